package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

// reignsAgent converts a content bundle, or a bare list of cards.
type reignsAgent struct {
	*game
	groups   map[string]string   // a card's id to its chapter
	hookTags map[string][]string // by hook
	round    string              // the variable that counts passes through the deck
	forms    map[string]form     // by variable
	codes    map[string]string   // a value, as JSON, to its constant
}

func readReignsAgent(title string, top source.JSON, findings *diag.List) *game {
	root := newValue(top, "", "", findings)
	r := reignsAgent{game: newGame("ReignsAgent", top.Place().File, title), groups: map[string]string{}}
	bundle, list := root, root
	if root.isList() {
		bundle = &value{json: top, findings: findings}
	} else if list = root.field("cards"); !list.present {
		hint := knownFormats
		if root.field("leftAction").present {
			hint = "this is one card of a DeckSwipe deck: name its Collection folder instead"
		}
		root.fail(diag.MissingValue, `this has no list of "cards", so it is no ReignsAgent deck`, hint)
		return nil
	}
	if len(list.items()) == 0 && !findings.Blocked() {
		list.fail(diag.EmptyGame, "this deck has no cards", "")
	}
	r.readMetadata(bundle.field("metadata"))
	r.scanDeck(list.items())
	r.round = r.variableNames.fresh("round")
	r.variables = append(r.variables, variable{name: r.round, start: 1, remark: "each card comes once a round"})
	for _, item := range list.items() {
		r.readCard(item)
	}
	r.addReshuffle()
	for _, asset := range bundle.field("assets").items() {
		r.notes.add(Dropped, "Art and other assets, with their credits: no file is copied or fetched.", cmp.Or(asset.field("uri").text(), asset.field("id").id()))
		asset.fields()
	}
	bundle.field("schemaVersion")
	r.noteUnread(bundle, "")
	r.notes.add(Added, "Where a gauge at 0 or 100 ended the game, Cardloom's own epitaph ends the reign and the next begins.")
	return r.game
}

func (r *reignsAgent) readMetadata(metadata *value) {
	r.title = cmp.Or(metadata.field("title").text(), r.title)
	for _, key := range []string{"description", "author", "authorUrl", "titleUrl", "version", "license"} {
		if said, is := metadata.field(key).anything().(string); is && said != "" {
			r.credit = append(r.credit, key+": "+said)
		} else {
			metadata.field(key).read = false
		}
	}
	languages := metadata.field("i18n")
	r.language = languages.field("defaultLocale").text()
	r.readGauges(metadata.field("presentation").field("gauges"))
	for _, group := range metadata.field("story").field("groups").items() {
		label := cmp.Or(group.field("label").text(), group.field("id").id())
		for _, id := range group.field("cardIds").items() {
			r.groups[id.id()] = cmp.Or(r.groups[id.id()], label)
		}
		group.fields()
		r.notes.add(Changed, "Of story groups only the label stays, in the thematic column of the cards that they list by id (the first, if several do).", label)
	}
}

var (
	gaugeKeys       = []string{"gauge0", "gauge1", "gauge2", "gauge3"}
	legacyGaugeKeys = []string{"faith", "people", "military", "treasury"}
)

// gauge returns which gauge a field's key names.
func gauge(field *value) int {
	at := max(slices.Index(gaugeKeys, field.key), slices.Index(legacyGaugeKeys, field.key))
	if at < 0 {
		field.fail(diag.UnknownKey, "no gauge is named "+diag.Quote(field.key), "there are: "+strings.Join(gaugeKeys, ", "))
	}
	return max(at, 0)
}

// gaugeFields refuses a gauge that is given under both of its keys.
func gaugeFields(v *value) []*value {
	for i, key := range gaugeKeys {
		if older := v.field(legacyGaugeKeys[i]); older.present && v.field(key).present {
			older.fail(diag.Repeated, diag.Quote(older.key)+" and "+diag.Quote(key)+" are one gauge", "keep one of them")
		}
	}
	return v.fields()
}

func (r *reignsAgent) readGauges(gauges *value) {
	r.pillars = make([]variable, len(gaugeKeys))
	for _, field := range gaugeFields(gauges) {
		p := &r.pillars[gauge(field)]
		p.label, p.remark = strings.TrimSpace(field.field("label").text()), field.field("description").text()
		if p.remark != "" {
			r.notes.add(Changed, "The descriptions of gauges are comments in cardloom.toml.", field.key)
		}
	}
	for i := range r.pillars {
		p := &r.pillars[i]
		p.name, p.start = r.variableNames.of(gaugeKeys[i], cmp.Or(p.label, legacyGaugeKeys[i])), world.PillarHalf
		if p.label == "" {
			r.notes.add(Added, "Gauges with no label take the names that ReignsAgent first gave them.", gaugeKeys[i]+" → "+p.name)
		}
	}
}

func (r *reignsAgent) readCard(item *value) {
	id := item.required("id").id()
	if _, repeated := r.cardNames.byKey[id]; repeated && id != "" {
		item.field("id").fail(diag.Repeated, "there is already a card with the id "+diag.Quote(id), "")
	}
	c := &card{name: r.cardNames.of(id, id), question: item.field("text").text(), group: r.groups[id], weight: "1"}
	if weight := item.field("weight"); weight.present {
		n := weight.number()
		if n <= 0 {
			weight.mustBe("a number above 0")
		}
		c.weight = r.weight(n, c.name)
	}
	played := r.variableNames.fresh("played_" + c.name)
	c.when = r.requirements(item.field("requirements"), term{name: played, op: "<", value: r.round})
	r.readChoices(c, item.required("choices"))
	c.always(played + "=" + r.round)
	for _, translation := range item.field("i18n").fields() {
		r.notes.add(Dropped, "The translation into "+translation.key+".", c.name)
	}
	r.noteUnread(item, c.name)
	r.cards = append(r.cards, c)
}

func (r *reignsAgent) readChoices(c *card, list *value) {
	choices := slices.Clone(list.items())
	if len(choices) == 0 {
		if list.present && list.isList() {
			list.fail(diag.MissingValue, "a card needs at least one choice", "")
		}
		return
	}
	take := func(id string) (choice *value) {
		if at := slices.IndexFunc(choices, func(v *value) bool { return v.field("id").id() == id }); at >= 0 {
			choice = choices[at]
			choices = slices.Delete(choices, at, at+1)
		}
		return choice
	}
	left, right := take("left"), take("right")
	for _, side := range []**value{&left, &right} {
		if *side == nil && len(choices) > 0 {
			*side, choices = choices[0], choices[1:]
			r.notes.add(Changed, "Choices that are not named left and right are taken in order: no, then yes.", c.name)
		}
	}
	if left == nil || right == nil {
		left, right, c.only = cmp.Or(left, right), cmp.Or(left, right), "yes"
		r.notes.add(Changed, "A card with one choice allows only yes.", c.name)
	}
	c.yes, c.no = r.choice(right, c.name), r.choice(left, c.name)
	for _, extra := range choices {
		r.notes.add(Dropped, "Choices past the second.", c.name+": "+cmp.Or(extra.field("label").text(), extra.field("id").id()))
		extra.children = nil
	}
}

// addReshuffle follows the source's loop: each card comes once, until none can, and then all may come again.
// A lock would not do, since only a new reign lifts it.
func (r *reignsAgent) addReshuffle() {
	// A card that asks for nothing but a new round can always come after a reshuffle.
	neverStalls := slices.ContainsFunc(r.cards, func(c *card) bool { return len(c.when[0]) == 1 })
	at := r.variableNames.fresh("reshuffled_at")
	reshuffle := r.addCard(&card{
		name: r.cardNames.fresh("reshuffle"), when: condition{{{name: "age", op: ">", value: at}}}, weight: tinyWeight,
		question: "Time passes, and old matters come round again.",
	}, "Each card comes once a round. When none is left a card starts the next round, which the source does unseen.")
	reshuffle.always(r.round+"+1", at+"=age")
	if !neverStalls {
		r.endReignWhenOutOfCards(condition{{{name: "age", op: "=", value: at}}})
	}
}
