package wording

import (
	"reflect"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// aura has a sentence for each sort of thing that it changes.
func (w *writer) aura(aura *battle.Aura) (sentences []string) {
	w.begin(moment{})
	for _, sentence := range []string{w.auraBonus(aura), w.auraCost(aura)} {
		if sentence != "" {
			sentences = append(sentences, sentence)
		}
	}
	for _, name := range battle.NamesOf(aura.HandRules, battle.HandRuleNames) {
		w.last = nobody
		who := w.reached(w.among(&aura.To, battle.AnyCard))
		clause := w.inflect("aura-"+name, who.count(), "who", who.text)
		sentences = append(sentences, w.sentence(w.while(clause, aura, who.word != "self")))
	}
	for i := range aura.Modifies {
		clause := w.modification(&aura.Modifies[i], &aura.To, false)
		sentences = append(sentences, w.sentence(w.while(clause, aura, true)))
	}
	if len(sentences) == 0 {
		return []string{w.say("aura-idle")}
	}
	return sentences
}

// while adds when an aura holds, and where its card must be.
func (w *writer) while(clause string, aura *battle.Aura, withZone bool) string {
	var all []string
	if withZone && aura.Zone != battle.Board {
		all = append(all, w.isIn(aura.Zone))
	}
	if len(aura.If) > 0 {
		all = append(all, w.condition(aura.If))
	}
	if len(all) == 0 {
		return clause
	}
	return w.say("while", "effect", clause, "if", w.list("and", all))
}

func (w *writer) isIn(zone battle.Zone) string {
	return w.say("is-in", "who", w.refer(battle.Self).text, "zone", w.zone(zone, w.sideName(battle.Ally)))
}

// reached speaks of all that an aura reaches, with no "all".
func (w *writer) reached(g group) mention {
	if one, known := w.certain(g); known {
		return one
	}
	return mention{text: w.say("bare", "noun", w.noun(g, several, "and")), plural: true}
}

func (w *writer) auraBonus(aura *battle.Aura) string {
	kinds, arms := battle.Creature, aura.Attack != 0 || aura.AttackBy != nil || aura.Keywords != 0
	if arms && w.content.PlayersAttack || aura.Keywords&w.content.PlayerKeywords() != 0 {
		kinds |= battle.Player
	}
	if arms && (aura.To.Slot == battle.Weapon || aura.To.Is.Has(battle.Self)) {
		kinds |= battle.Field
	}
	g := w.among(&aura.To, kinds)
	if g.Kinds == 0 || aura.Bonus == (battle.Bonus{}) && aura.AttackBy == nil && aura.HealthBy == nil {
		return ""
	}
	who, known := w.certain(g)
	key, pairs := "aura-one", []string{"who", who.text}
	switch {
	case w.addressed(who):
		key = "aura-you"
	case known:
	case g.Side == battle.AnySide && g.Beside == 0:
		key, pairs = "aura-all", []string{"noun", w.noun(g, several, "and")}
	default:
		key, pairs = "aura", []string{"noun", w.noun(g, several, "and")}
	}
	gains := w.bonus(aura.Bonus)
	switch {
	case aura.Sets && aura.AttackBy != nil:
		total := w.amount(*aura.AttackBy)
		gains = append(gains, w.say("where-equal", "stat", w.stat(battle.StatAttack), "value", total))
		gains = append(gains, w.statBy(battle.StatHealth, aura.HealthBy)...)
	case aura.AttackBy != nil && reflect.DeepEqual(aura.AttackBy, aura.HealthBy):
		gains = append(gains, w.shifted(*aura.AttackBy, func(n string, down bool) string {
			return w.say("body", "attack", w.signed(n, down), "health", w.signed(n, down))
		}))
	default:
		gains = append(gains, w.statBy(battle.StatAttack, aura.AttackBy)...)
		gains = append(gains, w.statBy(battle.StatHealth, aura.HealthBy)...)
	}
	return w.say(key, append(pairs, "bonus", w.while(w.list("and", gains), aura, true))...)
}

func (w *writer) statBy(stat battle.Stat, by *battle.Amount) []string {
	if by == nil {
		return nil
	}
	return []string{w.shifted(*by, func(n string, down bool) string {
		return w.say("one-stat", "n", w.signed(n, down), "stat", w.stat(stat))
	})}
}

func (w *writer) auraCost(aura *battle.Aura) string {
	g := w.among(&aura.To, battle.AnyCard)
	if aura.Cost == nil || g.Kinds == 0 {
		return ""
	}
	w.last = nobody
	who := w.reached(g)
	clause := w.inflect("aura-cost", who.count(), "who", who.text, "change", w.costChange(aura))
	if aura.MinCost > 0 && !aura.Sets {
		clause = w.count("cost-least", aura.MinCost, "effect", clause)
	}
	// A card's own cost can change only in the hand, which then goes without saying.
	return w.sentence(w.while(clause, aura, who.word != "self"))
}

func (w *writer) costChange(aura *battle.Aura) string {
	if aura.Sets {
		return w.scaled(*aura.Cost, func(n string, _ int32) string { return n })
	}
	return w.shifted(*aura.Cost, func(n string, down bool) string {
		if down {
			return w.say("cost-less", "n", n)
		}
		return w.say("cost-more", "n", n)
	})
}

// modification speaks of a change to what some deal or take. A status's is for its holder, and adds for each stack.
func (w *writer) modification(m *battle.Modification, to *battle.Filter, perStack bool) string {
	scene := moment{kinds: mortals, role: "taker", other: "source", measure: "threat"}
	heals := m.What == battle.HealingGiven || m.What == battle.HealingTaken
	if heals {
		scene.other, scene.measure = "healer", "healing"
	}
	switch m.What {
	case battle.HealthLost:
		scene.measure = "loss"
	case battle.StacksGained:
		scene.other, scene.measure = "giver", "stacks"
	}
	w.begin(scene)
	what := w.modified(m, to)
	var changes []string
	if m.Add.Source != battle.Number || m.Add.Times != 0 {
		added := w.shifted(m.Add, func(n string, down bool) string {
			if down {
				return w.say("modify-down", "n", n)
			}
			return w.say("modify-up", "n", n)
		})
		if perStack {
			added = w.say("per-stack", "bonus", added)
		}
		changes = append(changes, added)
	}
	switch percent, key := m.Percent, "modify-percent-"+digits(m.Percent); {
	case percent == 100:
	case percent < 0 && heals:
		changes = append(changes, w.say("modify-harm"))
		if percent != -100 {
			changes = append(changes, w.count("modify-percent", -percent))
		}
	case has(key):
		changes = append(changes, w.say(key))
	case w.content.HasFoes && percent > 100:
		changes = append(changes, w.count("modify-percent-up", percent-100))
	case w.content.HasFoes && percent > 0:
		changes = append(changes, w.count("modify-percent-down", 100-percent))
	default:
		changes = append(changes, w.count("modify-percent", percent))
	}
	if m.AtLeast != nil {
		changes = append(changes, w.say("modify-least", "amount", w.amount(*m.AtLeast)))
	}
	if m.AtMost != nil {
		changes = append(changes, w.say("modify-limit", "amount", w.amount(*m.AtMost)))
	}
	if len(changes) == 0 {
		changes = append(changes, w.say("modify-none"))
	}
	clause := w.say("modify", "what", what, "change", w.list("then", changes))
	if len(m.If) > 0 {
		w.last = nobody
		return w.say("if-last", "effect", clause, "if", w.condition(m.If))
	}
	return clause
}

// modified names the damage or healing that a modification acts on.
func (w *writer) modified(m *battle.Modification, to *battle.Filter) string {
	key, from := "modified-"+battle.ModifiedNames[m.What], m.From
	deals, kinds := m.What == battle.DamageDealt || m.What == battle.HealingGiven, mortals
	if deals {
		kinds = battle.AnyKind
	}
	who := w.reached(w.narrowed(to, kinds))
	// A player deals what their spells do, too.
	if deals && who.kinds == battle.Player && who.side != battle.AnySide {
		spells := battle.Filter{Kinds: battle.Spell}
		if from != nil && from.Kinds == battle.Spell && from.Side == battle.AnySide {
			spells, from, who.text = *from, nil, ""
		}
		spells.Side = who.side
		if theirs := w.reached(w.narrowed(&spells, battle.Spell)).text; who.text == "" {
			who.text = theirs
		} else {
			who.text = w.say("and", "a", who.text, "b", theirs)
		}
	}
	pairs := []string{"who", who.text}
	if m.What == battle.StacksGained {
		pairs = append(pairs, "status", w.status(m.Status))
	}
	what := w.say(key, pairs...)
	switch {
	case from == nil:
		return what
	case deals:
		return w.say("modified-through", "what", what, "who", w.one(w.narrowed(from, battle.AnyKind)).text)
	}
	return w.say("modified-from", "what", what, "who", w.one(w.narrowed(from, battle.AnyKind)).text)
}
