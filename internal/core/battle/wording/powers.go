package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// played speaks of what a card does as it is played.
func (w *writer) played(def *battle.Def) (sentences []string) {
	w.begin(moment{})
	switch w.ownTurn, w.playing = true, true; {
	case def.Kind == battle.Spell && def.Effects != 0:
		clauses, _ := w.clauses(w.effectsOf(def.Effects), def.Target, false)
		for _, clause := range clauses {
			sentences = append(sentences, w.sentence(clause))
		}
	case def.Kind != battle.Spell && (def.Effects != 0 || def.Target != nil):
		sentences = append(sentences, w.say("played", "effects", w.sequence(def.Effects, def.Target)))
	}
	return sentences
}

func (w *writer) trigger(t *battle.Trigger) string {
	event := battle.EventNames[t.On]
	key := "on-" + event
	if t.When == battle.After {
		key = "after-" + event
	}
	var head string
	if by := t.By; by != nil && by.Who == battle.Self && t.Of.Who == battle.Filtered && has("dealt-"+event) &&
		w.holder != battle.Player {
		head = w.when("dealt-"+event, eventMoment(t.On), t.Of)
	} else {
		head = w.by(w.when(key, eventMoment(t.On), t.Of, "status", w.anyStatus(t.Statuses)), by)
	}
	if t.When == battle.Before {
		head = w.say("timed-before", "when", head)
	}
	// Where a card is as it is drawn, discarded or exiled goes without saying.
	if obvious := t.Of.Who == battle.Self && t.On.Moment().OffBoard && t.On != battle.Played &&
		t.Zone == t.On.SubjectZone(); t.Zone != battle.Board && !obvious {
		head = w.say("while", "effect", head, "if", w.isIn(t.Zone))
	}
	head, w.usedUp = w.provided(head, t.If), t.Once || w.hidden
	if t.Once {
		head = w.say("once", "when", head)
	}
	return w.say("trigger", "when", head, "effects", w.sequence(t.Effects, nil))
}

func (w *writer) anyStatus(among []int32) string {
	if len(among) == 0 {
		return w.say("any-status")
	}
	return w.list("or", lists.Map(among, w.status))
}

func (w *writer) ability(a *battle.Ability) string {
	w.begin(moment{})
	w.ownTurn = true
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
	head, frame := w.by(w.when("at-"+timing, timingMoment(r.Timing), r.Of), r.By), "power"
	switch {
	case r.Auto && w.hidden && key == "response-board": // it acts once, at no cost, just as a trigger would
		frame = "trigger"
	case r.Auto:
		head = w.count(key, r.Cost, "when", w.say("automatically", "when", head))
	default:
		head = w.count(key, r.Cost, "when", head)
	}
	head, w.usedUp = w.provided(head, r.If), frame == "trigger"
	var does []string
	if r.Cancel {
		does = append(does, w.say("cancel-"+timing))
	}
	if !r.Cancel || r.Effects != 0 || r.Target != nil {
		does = append(does, w.sequence(r.Effects, r.Target))
	}
	return w.say(frame, "head", head, "when", head, "effects", w.list("and", does))
}

func (w *writer) provided(head string, all []battle.Comparison) string {
	if len(all) == 0 {
		return head
	}
	return w.say("provided", "head", head, "if", w.condition(all))
}
