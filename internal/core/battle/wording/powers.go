package wording

import "github.com/cardloom/cardloom/internal/core/battle"

// played speaks of what a card does as it is played.
func (w *writer) played(def *battle.Def) (sentences []string) {
	w.begin(moment{})
	switch {
	case def.Kind == battle.Spell && def.Effects != 0:
		clauses, _ := w.clauses(def.Effects, def.Target, false)
		for _, clause := range clauses {
			sentences = append(sentences, w.sentence(clause))
		}
	case def.Kind != battle.Spell && (def.Effects != 0 || def.Target != nil):
		sentences = append(sentences, w.say("played", "effects", w.sequence(def.Effects, def.Target)))
	}
	return sentences
}

func (w *writer) aura(aura *battle.Aura) string {
	w.begin(moment{})
	g, gains := w.narrowed(&aura.To, battle.Creature), w.bonus(aura.Bonus)
	if g.Kinds == 0 || len(gains) == 0 {
		return w.say("aura-idle")
	}
	key := "aura"
	if g.Side == battle.AnySide {
		key = "aura-all"
	}
	return w.say(key, "noun", w.noun(g, several, "and"), "bonus", w.list("and", gains))
}

func (w *writer) trigger(t *battle.Trigger) string {
	head := w.provided(w.when("on-"+battle.EventNames[t.On], eventMoment(t.On), t.Of), t.If)
	if t.Once {
		head = w.say("once", "when", head)
	}
	return w.say("trigger", "when", head, "effects", w.sequence(t.Effects, nil))
}

func (w *writer) ability(a *battle.Ability) string {
	w.begin(moment{})
	head := w.say("ability-free")
	if a.Cost > 0 {
		head = w.count("ability-paid", a.Cost)
	}
	head = w.provided(head, a.If)
	return w.say("power", "head", head, "effects", w.sequence(a.Effects, a.Target))
}

func (w *writer) response(r *battle.Response) string {
	key := "response-board"
	switch {
	case w.holder == battle.Spell:
		key = "response-spell"
	case r.From == battle.Hand:
		key = "response-hand"
	}
	if r.Cost > 0 || r.Cost == 0 && r.From == battle.Hand {
		key += "-paid"
	}
	timing := battle.TimingNames[r.Timing]
	head := w.provided(w.count(key, r.Cost, "when", w.when("at-"+timing, timingMoment(r.Timing), r.Of)), r.If)
	var does []string
	if r.Cancel {
		does = append(does, w.say("cancel-"+timing))
	}
	if !r.Cancel || r.Effects != 0 || r.Target != nil {
		does = append(does, w.sequence(r.Effects, r.Target))
	}
	return w.say("power", "head", head, "effects", w.list("and", does))
}

func (w *writer) provided(head string, all []battle.Comparison) string {
	if len(all) == 0 {
		return head
	}
	return w.say("provided", "head", head, "if", w.condition(all))
}
