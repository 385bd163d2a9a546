// Package wording writes the rules text of battle cards, fighters and statuses from their data.
//
// Code only chooses pieces and nests them: every word and stop is in a piece, which a catalogue can translate.
package wording

import (
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Rules is what a card or a fighter does, in words.
type Rules struct {
	Text                 string   // all of it: the author's own, if they gave one
	Abilities, Responses []string // each alone, with its cost
	Moves                []string // their order, and then each. An enemy's are not in Text: its intent shows them.
	named                []Term
}

// Of writes the rules of a card, a character or an enemy.
func Of(content *battle.Content, catalog *text.Catalog, def *battle.Def) Rules {
	return OfNow(content, catalog, def, nil)
}

// OfNow is Of with other numbers, such as those that battle.State.NumbersOf gives for a card in a hand.
func OfNow(content *battle.Content, catalog *text.Catalog, def *battle.Def, numbers battle.Numbers) Rules {
	w := writerOf(content, catalog, def)
	w.numbers = numbers
	rules := Rules{Text: ownText(catalog, def), Abilities: []string{}, Responses: []string{}}
	parts := w.traits(def)
	traits := len(parts)
	parts = append(parts, w.played(def)...)
	for i := range def.Auras {
		parts = append(parts, w.aura(&def.Auras[i])...)
	}
	for i := range def.Triggers {
		w.opening = len(parts) == traits
		parts = append(parts, w.trigger(&def.Triggers[i]))
	}
	for i := range def.Abilities {
		rules.Abilities = append(rules.Abilities, w.finish(w.ability(&def.Abilities[i])))
	}
	parts = append(parts, rules.Abilities...)
	for _, response := range def.Responses {
		parts = append(parts, w.response(&response))
		if response.Cost == battle.CardCost {
			response.Cost = def.Cost // a menu does not show the corner of the card
		}
		rules.Responses = append(rules.Responses, w.finish(w.response(&response)))
	}
	closing := w.whereItGoes(def)
	rules.named = slices.Clip(w.named)
	for _, line := range w.moves(def) {
		rules.Moves = append(rules.Moves, w.finish(line))
	}
	if w.voice != ofFoe {
		parts, rules.named = append(parts, rules.Moves...), w.named
	}
	if rules.Text == "" {
		rules.Text = w.finish(w.chain("sentences", append(parts, closing...)))
	}
	return rules
}

func writerOf(content *battle.Content, catalog *text.Catalog, def *battle.Def) writer {
	w := writer{content: content, catalog: catalog, def: def, holder: def.Kind, hidden: def.Hidden}
	if def.Foe || def.Kind == battle.Player && isEnemy(content, def) && w.fluent() {
		w.voice = ofFoe
	}
	return w
}

// ownText returns what the author wrote, with the card's values in it.
func ownText(catalog *text.Catalog, def *battle.Def) string {
	written := catalog.Lookup(def.Text)
	if len(def.Values) == 0 {
		return written
	}
	return text.Parse(written).Fill(func(n text.Node) (string, bool) {
		value, has := def.Values[n.Name]
		return strconv.Itoa(int(value)), has
	})
}

func isEnemy(content *battle.Content, def *battle.Def) bool {
	id, known := content.Enemies[def.ID]
	return known && &content.Defs[id] == def
}

// OfStatus returns what a status does: the author's own words, if they gave any.
func OfStatus(content *battle.Content, catalog *text.Catalog, status *battle.Status) string {
	if given := catalog.Lookup(status.Text); given != "" {
		return given
	}
	w := writer{content: content, catalog: catalog, voice: ofHolder}
	return w.statusRules(status)
}

func (w *writer) statusRules(status *battle.Status) string {
	var gains, parts []string
	if stats := w.bonus(battle.Bonus{Attack: status.Attack, Health: status.Health}); len(stats) > 0 {
		gains = append(gains, w.say("per-stack", "bonus", stats[0]))
	}
	forHolder := func(key string) string {
		if status.Keywords&w.content.PlayerKeywords() != 0 || status.Attack != 0 && w.content.PlayersAttack {
			return key + "-any"
		}
		return key
	}
	barring := battle.Bars.Keywords()
	if gains = append(w.keywords(status.Keywords&^barring), gains...); len(gains) > 0 {
		parts = append(parts, w.say(forHolder("status-bonus"), "bonus", w.list("and", gains)))
	}
	if status.Keywords&barring != 0 {
		parts = append(parts, w.say(forHolder("status-cannot-attack")))
	}
	if status.ForPlayer {
		w.voice, w.holder = toOwner, battle.Player
	}
	for i, is := range []bool{status.Absorbs, status.Resists, status.StopsDraws} {
		if is {
			parts = append(parts, w.say([]string{"absorbs", "resists", "stops-draws"}[i]))
		}
	}
	holder := &battle.Filter{Kinds: battle.AnyKind, Relations: battle.Relations{Is: 1 << battle.Self}}
	for i := range status.Modifies {
		parts = append(parts, w.sentence(w.modification(&status.Modifies[i], holder, true)))
	}
	for i := range status.Auras {
		parts = append(parts, w.aura(&status.Auras[i])...)
	}
	if status.ForGiver && len(status.Triggers) > 0 {
		parts, w.voice = append(parts, w.say("for-giver")), toGiver
	}
	for i := range status.Triggers {
		parts = append(parts, w.trigger(&status.Triggers[i]))
	}
	if status.Fades.At != battle.Never {
		parts = append(parts, w.fading(&status.Fades))
	}
	if status.Variable != world.Nothing {
		parts = append(parts, w.say("tied"))
	}
	if status.Signed {
		parts = append(parts, w.say("signed"))
	}
	if status.Harmful {
		parts = append(parts, w.say("harmful"))
	}
	return w.finish(w.chain("sentences", parts))
}

// OfOption returns what one option of a OneOf does: the author's own words, if they gave any.
func OfOption(content *battle.Content, catalog *text.Catalog, holder battle.Kind, option *battle.Option) string {
	w := writer{content: content, catalog: catalog, holder: holder}
	w.begin(moment{kinds: battle.AnyKind, other: "other", measure: "any"}) // it may stand in a trigger
	w.previous = w.word("previous")
	if given := catalog.Lookup(content.Caption(option.Text)); given != "" {
		return given
	}
	// Where it stands, its effects may have a target that has been chosen already.
	if w.target = content.Lists[option.Effects].Target; option.Target == nil {
		w.described = true
	}
	return w.finish(w.sentence(w.sequence(option.Effects, option.Target)))
}

// Keyword returns the name to show for one of battle.KeywordNames, and a sentence that explains it.
func Keyword(content *battle.Content, catalog *text.Catalog, id string) (name, meaning string) {
	w := writer{content: content, catalog: catalog}
	key := "meaning-" + id
	if has(key+"-renamed") && OwnName(content, catalog, id) != "" {
		key += "-renamed"
	}
	return w.finish(w.keyword(id)), w.finish(w.say(key, "keyword", w.keyword(id)))
}

// OwnName returns a game's own name for one of battle.KeywordNames, or "".
func OwnName(content *battle.Content, catalog *text.Catalog, id string) string {
	return catalog.Lookup(content.Caption(content.KeywordCaptions[slices.Index(battle.KeywordNames, id)]))
}

// traits are the short facts that head a text.
func (w *writer) traits(def *battle.Def) (parts []string) {
	if def.Slot == battle.Weapon {
		parts = append(parts, w.sentence(w.say("kind-weapon")))
	} else if def.Slot != 0 {
		parts = append(parts, w.sentence(w.slotName(def.Slot)))
	}
	if def.Hidden {
		parts = append(parts, w.say("hidden"))
	}
	if def.Keywords != 0 {
		parts = append(parts, w.sentence(w.chain("comma", w.keywords(def.Keywords))))
	}
	if def.Countdown > 0 {
		parts = append(parts, w.count("countdown", def.Countdown))
	}
	if def.Supply > 0 {
		parts = append(parts, w.count("supply", def.Supply))
	}
	if def.Kind == battle.Player && !def.Shuffle {
		parts = append(parts, w.say("no-shuffle"))
	}
	if def.Kind == battle.Player && !def.Fatigue {
		parts = append(parts, w.say("no-fatigue"))
	}
	if def.HealthSpread > 0 && w.voice != ofFoe { // an enemy's frame shows what was rolled
		parts = append(parts, w.say("health-range", "a", digits(def.Health), "b", digits(def.Health+def.HealthSpread)))
	}
	idle := def.Kind == battle.Spell && def.Effects == 0 && len(def.Responses) == 0
	if def.HandRules&battle.Barred != 0 || idle && w.fluent() {
		parts = append(parts, w.say("hand-unplayable"))
	}
	if w.begin(moment{}); len(def.If) > 0 {
		w.playing = true
		parts = append(parts, w.say("play-if", "if", w.condition(def.If)))
	}
	if def.CostsAll {
		parts = append(parts, w.say("costs-all"))
	}
	return parts
}
