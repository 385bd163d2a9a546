package battles

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// holder is a card, a status, a fighter or an encounter, while its effects are read.
type holder struct {
	*Loader
	key       string
	signature string
	self      battle.Kind // what it can be
	battle.Scope
	scene
}

func (l *Loader) holderOf(o *object, key string, self battle.Kind, in battle.Scope) holder {
	var rules []string
	for _, m := range o.members {
		if !slices.Contains(input.Wording, m.Name) {
			rules = append(rules, m.Name+"="+m.Value.Canonical())
		}
	}
	slices.Sort(rules)
	return holder{Loader: l, key: key, signature: input.Fingerprint(rules...), self: self, Scope: in}
}

func (v value) number() int32 { return v.whole(0, 0, battle.MaxNumber) }
func (v value) signed() int32 { return v.whole(0, -battle.MaxNumber, battle.MaxNumber) }

func (l *Loader) card(o *object, id battle.DefID) {
	def := &l.content.Battle.Defs[id]
	def.ID, def.Name = identity(o, "battle")
	def.Text = input.Message(def.Name.Owner, "text", o.get("text").text())
	def.Flavor = input.Message(def.Name.Owner, "flavor", o.get("flavor").text())
	def.Art, def.Cost = o.get("art").text(), o.get("cost").number()
	h := l.holderOf(o, "card:"+def.ID, cmp.Or(def.Kind, battle.AnyCard), battle.Scope{Def: id, Status: -1})
	// only reads a key that other types of card cannot have.
	only := func(kinds battle.Kind, key string) value {
		v := o.get(key)
		if items, isList := v.Items(); v.given && def.Kind&^kinds != 0 && string(v.Literal()) != "0" && (!isList || len(items) > 0) {
			v.report(diag.BadValue, fmt.Sprintf("a %s has no %s", def.Kind.Name(), key),
				"remove it, or make the card a "+kindWords(kinds))
			v.given = false
		}
		if !v.given && def.Kind&^kinds != 0 {
			v.JSON = o.at // an exporter writes null for what a type does not have
		}
		return v
	}
	def.Attack, def.Keywords = only(battle.Creature, "attack").number(), battle.Keywords(only(battle.Creature, "keywords").bits(battle.KeywordNames))
	health := only(battle.Creature, "health")
	if def.Kind == battle.Creature {
		health = o.need("health")
	}
	def.Health = health.number()
	def.Countdown, def.Supply = only(battle.Entity, "countdown").number(), only(battle.Entity, "supply").number()
	def.Target, def.Effects = h.aimed(o.get("target"), o.get("effects"), "effects")
	def.Triggers = h.triggers(only(battle.Entity, "triggers"), true)
	def.Abilities = h.abilities(only(battle.Entity, "abilities"))
	def.Responses = h.responses(o.get("responses"), def.Kind)
	for _, item := range only(battle.Entity, "auras").list() {
		aura := item.object("an aura")
		to := h.filter(aura.need("to"), auraFilter)
		if to.Kinds&battle.Creature == 0 {
			aura.get("to").warn(diag.Ignored, "this aura does nothing, since only creatures have bonuses", "")
		}
		def.Auras = append(def.Auras, battle.Aura{To: *to, Bonus: bonus(aura)})
		aura.done()
	}
	if def.Kind == battle.Creature && def.Health == 0 && int(def.Effects)+len(def.Triggers)+len(def.Responses)+len(def.Auras) == 0 {
		health.warn(diag.Ambiguous, "with no health this creature is destroyed as it enters",
			"give it at least 1, unless an aura is to keep it alive")
	}
	for i, t := range def.Triggers {
		if def.Countdown == 0 && t.Of.Who == battle.Self && (t.On == battle.CountdownEnded || t.On == battle.CountdownChanged) {
			o.get("triggers").list()[i].warn(diag.DeadTrigger, "this never happens, since the card has no countdown",
				`give it "countdown"`)
		}
	}
}

func (l *Loader) tag(v value) string {
	tag := v.name()
	if tag == "" {
		v.report(diag.MissingValue, "a tag cannot be empty", "")
	} else if allowed := l.allowedTags; allowed != nil && !allowed[tag] {
		v.report(diag.UnknownBattle, "no tag is named "+diag.Quote(tag),
			cmp.Or(l.suggestTag(v, allowed), "add it to tags under [battle] in "+input.SettingsFile))
	}
	return tag
}

func (l *Loader) suggestTag(v value, tags map[string]bool) string {
	if keyword := diag.NearestInAnyCase(v.name(), battle.KeywordNames); keyword != "" && v.key == "without" {
		return diag.Meant(keyword)
	}
	if indexInAnyCase(battle.KeywordNames, v.name()) >= 0 {
		return `a keyword goes under "keywords"`
	}
	return suggest(l, v.name(), tags)
}

func bonus(o *object) battle.Bonus {
	keywords := o.get("keywords")
	b := battle.Bonus{Attack: o.get("attack").signed(), Health: o.get("health").signed(), Keywords: battle.Keywords(keywords.bits(battle.KeywordNames))}
	for _, id := range (b.Keywords & battle.Spent.Keywords()).IDs() {
		message := "a bonus cannot give " + id + ", since " + id + " is lost when it works"
		keywords.report(diag.BadValue, message, "give it with the effect AddKeyword")
	}
	return b
}

func (l *Loader) status(o *object) (s battle.Status) {
	s.ID, s.Name = identity(o, "status")
	s.Text, s.Art = input.Message(s.Name.Owner, "text", o.get("text").text()), o.get("art").text()
	s.Bonus, s.Absorbs = bonus(o), o.get("absorbs").flag(false)
	in := battle.Scope{Status: int32(len(l.content.Battle.Statuses))}
	s.Triggers = l.holderOf(o, "status:"+s.ID, battle.Entity|battle.Player, in).triggers(o.get("triggers"), false)
	return s
}

func (l *Loader) fighter(o *object, id battle.DefID, prefix string) {
	def := &l.content.Battle.Defs[id]
	def.ID, def.Name = identity(o, prefix)
	def.Text, def.Art = input.Message(def.Name.Owner, "text", o.get("text").text()), o.get("art").text()
	def.Health = o.get("health").whole(battle.UsualHealth, 1, battle.MaxNumber)
	def.Shuffle, def.Fatigue = o.get("shuffle").flag(true), o.get("fatigue").flag(true)
	for _, item := range o.get("deck").list() {
		card, count := item, int32(1)
		if item.isObject() {
			entry := item.object("an entry of a deck")
			card, count = entry.need("card"), entry.get("count").whole(1, 0, battle.MaxDeck)
			entry.done()
		}
		id, _ := reference(card, cardFolder, l.content.Battle.Cards)
		if def.Deck = append(def.Deck, slices.Repeat([]battle.DefID{id}, int(count))...); len(def.Deck) > battle.MaxDeck {
			item.report(diag.TooLarge, fmt.Sprintf("a deck may have at most %d cards", battle.MaxDeck), "")
			break
		}
	}
	h := l.holderOf(o, prefix+":"+def.ID, battle.Player, battle.Scope{Def: id, Status: -1})
	def.Triggers, def.Abilities, def.Responses = h.triggers(o.get("triggers"), true), h.abilities(o.get("abilities")), h.responses(o.get("responses"), battle.Player)
}

// powers returns the items of a list of triggers, abilities or responses.
func powers(v value) []value {
	items := v.list()
	if len(items) > battle.MaxPowers {
		items[battle.MaxPowers].report(diag.TooLarge, fmt.Sprintf("there may be at most %d %s", battle.MaxPowers, v.key), "")
		return items[:battle.MaxPowers]
	}
	return items
}

func (h holder) triggers(v value, mayBeOnce bool) (triggers []battle.Trigger) {
	for i, item := range powers(v) {
		o := item.object("a trigger")
		t := battle.Trigger{On: battle.EventKind(o.need("on").pick(0, battle.EventNames[:battle.Watchable]))}
		h.scene = scene{Moment: t.On.Moment()}
		t.Of, t.If = h.of(o.get("of"), battle.DefaultOf(t.On)), h.comparisons(o.get("if"))
		h.checkOf(o.get("of"), t.Of, battle.EventNames[t.On])
		if t.Once = o.get("once").flag(false); t.Once && !mayBeOnce {
			o.get("once").report(diag.BadValue, "a status's trigger cannot be once", "let it remove the status instead")
		}
		h.Of = new(t.Of)
		t.Effects = h.list(o.need("effects"), fmt.Sprint("triggers/", i))
		triggers = append(triggers, t)
		o.done()
	}
	return triggers
}

func (h holder) abilities(v value) (abilities []battle.Ability) {
	for i, item := range powers(v) {
		o := item.object("an ability")
		abilities = append(abilities, h.ability(o, 0, o.need("effects"), fmt.Sprint("abilities/", i)))
		o.done()
	}
	return abilities
}

func (h holder) ability(o *object, usualCost int32, effects value, path string) battle.Ability {
	a := battle.Ability{Cost: o.get("cost").whole(usualCost, 0, battle.MaxNumber), If: h.comparisons(o.get("if"))}
	a.Target, a.Effects = h.aimed(o.get("target"), effects, path)
	return a
}

// aimed reads a target, and the effects that know it.
func (h holder) aimed(target, effects value, path string) (*battle.Filter, battle.ListID) {
	if target.given {
		h.Target = h.filter(target, plainFilter)
	}
	return h.Target, h.list(effects, path)
}

func (h holder) responses(v value, kind battle.Kind) (responses []battle.Response) {
	for i, item := range powers(v) {
		o := item.object("a response")
		r := battle.Response{Timing: battle.Timing(o.need("timing").pick(0, battle.TimingNames)), From: battle.Board, Cancel: o.get("cancel").flag(false)}
		from, usualCost := o.get("from"), int32(0)
		if at := from.oneOf(-1, []string{"hand", "board"}); at == 0 || at < 0 && kind == battle.Spell {
			r.From, usualCost = battle.Hand, battle.CardCost
		}
		if kind == battle.Spell && r.From == battle.Board || kind == battle.Player && r.From == battle.Hand {
			from.report(diag.BadValue, fmt.Sprintf("a %s is never in that zone, so this could never be used", kind.Name()),
				`leave "from" out`)
		}
		h.scene = scene{Moment: r.Timing.Moment()}
		r.Of = h.of(o.get("of"), battle.Selector{Who: battle.Anything})
		h.Of = new(r.Of)
		r.Ability = h.ability(o, usualCost, o.get("effects"), fmt.Sprint("responses/", i))
		if h.checkOf(o.get("of"), r.Of, battle.TimingNames[r.Timing]); !r.Cancel && r.Effects == 0 {
			item.warn(diag.Ignored, "this response does nothing", `give it "effects", or "cancel": true`)
		}
		responses = append(responses, r)
		o.done()
	}
	return responses
}
