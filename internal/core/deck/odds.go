package deck

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Odds returns the chances of this turn's draw from the present state. It changes nothing.
func (d *Deck) Odds() rule.Odds {
	candidates, silenced, outranking := d.candidates()
	amounts, fixed := d.weigh(candidates, silenced)
	var odds rule.Odds
	for i, row := range candidates {
		chance := 1.0
		switch amount, weight := d.weigh(candidates[i:i+1], silenced); {
		case len(candidates) == 1:
		case amounts.IsZero():
			chance = float64(weight) / float64(fixed)
		default:
			chance = amount.Add(d.fineOfFixed(weight)).Share(amounts.Add(d.fineOfFixed(fixed)))
		}
		odds.Chances = append(odds.Chances, rule.Chance{Key: d.Cards[row].Key, Chance: chance})
	}
	for row := range Row(d.Authored) {
		if _, hasChance := slices.BinarySearch(candidates, row); !hasChance {
			reason, detail := d.whyNot(row, outranking)
			odds.WhyNot = append(odds.WhyNot, rule.WhyNot{Key: d.Cards[row].Key, Reason: reason, Detail: detail})
		}
	}
	return odds
}

// CanDraw reports whether Draw would find a card. It changes nothing.
func (d *Deck) CanDraw() bool {
	rows, _, _ := d.candidates()
	return len(rows) > 0
}

// candidates follows Draw without drawing. It also says who may not speak, and what outranks the deck's other
// rows, if anything does.
func (d *Deck) candidates() (rows []Row, silenced world.Who, outranking string) {
	if d.ChainWaiting() {
		if rows = d.chainCandidates(); len(rows) > 0 {
			return rows, world.Nobody, fmt.Sprintf("the chain to %s comes first", d.Targets[d.chains.next].Name)
		}
	}
	if pillar := d.world.PillarAtEnd(); pillar >= 0 {
		name, value := d.world.Pillars[pillar].Name, d.world.PillarValues()[pillar]
		return d.deathCandidates(), world.Nobody, fmt.Sprintf("%s is %d, so death comes first", name, value)
	}
	for _, p := range d.chains.postponed.sorted() {
		if p.at > d.clock {
			break
		}
		if rows = d.poolCandidates(d.Targets[p.item].Rows); len(rows) > 0 {
			return rows, world.Nobody, fmt.Sprintf("the postponed chain to %s is due", d.Targets[p.item].Name)
		}
	}
	silenced = d.lastSpeaker
	if rows = d.deckCandidates(silenced); len(rows) == 0 {
		rows, silenced = d.deckCandidates(world.Nobody), world.Nobody
	}
	if len(rows) == 1 && d.Cards[rows[0]].Forced {
		outranking = d.Cards[rows[0]].Key + " is forced"
	}
	return rows, silenced, outranking
}

func (d *Deck) deckCandidates(silenced world.Who) []Row {
	var rows []Row
	for row := range Row(d.Authored) {
		if card := &d.Cards[row]; card.Drawable() && canShow(d.world, card, silenced) &&
			(card.Forced || hasWeight(d.world, card, silenced)) {
			rows = append(rows, row)
		}
	}
	return d.poolCandidates(rows)
}

func (d *Deck) whyNot(row Row, outranking string) (reason, detail string) {
	w, card, lock := d.world, &d.Cards[row], d.locks.rows[row]
	speaker := card.Speaker
	if card.Holder != world.Nothing {
		speaker = w.Holder(card.Holder)
	} else if speaker == Anyone {
		speaker = world.Nobody
		for who := world.Who(len(w.Cast)) - 1; who >= 0; who-- {
			if w.Present(who) {
				speaker = who
			}
		}
	}
	switch {
	case lock.destroyed:
		return "destroyed", "an outcome destroyed it"
	case d.locks.barred(row):
		return "locked", lock.explain(d.clock)
	case card.Holder != world.Nothing && speaker == world.Nobody:
		return "absent", w.Slots[card.Holder].Name + " is nobody"
	case card.Speaker == Anyone && speaker == world.Nobody:
		return "absent", "anyone may bring it, but nobody is present"
	case w.Killed(speaker):
		return "absent", w.ID(speaker) + " was killed"
	case speaker != world.Nobody && !w.Present(speaker):
		return "absent", w.ID(speaker) + " is not present"
	case !canShow(w, card, world.Nobody):
		detail = card.Condition.Explain(w, rule.Actors{speaker})
		if card.Speaker == Anyone && card.Holder == world.Nothing && card.Condition.NeedsActors() {
			detail += " (and nobody else who is present fits)"
		}
		return "condition", detail
	case card.Hidden:
		return "chain_only", "it is hidden, so only a chain leads to it"
	case !card.Drawable() && mayBeCause(card, w.Schema):
		return "chain_only", "it is a cause card with no weight, so only a death or a chain brings it"
	case !card.Drawable():
		return "chain_only", "it has no weight, so it is never drawn at random"
	case card.WeightAmount != nil && !hasWeight(w, card, world.Nobody):
		return "zero_weight", explainWeight(w, card, speaker)
	case outranking != "" && d.causeShown(row):
		return "outranked", outranking + "; it has shown once already"
	case outranking != "":
		return "outranked", outranking
	}
	return "same_bearer", w.ID(d.lastSpeaker) + " spoke the last card"
}

func explainWeight(w *world.State, card *Card, speaker world.Who) string {
	weight := card.WeightAmount
	if card.weighsBySpeaker() { // the first who fits stands for all
		for speaker = 0; !mayBring(w, card, card.Condition, speaker); {
			speaker++
		}
	}
	actors := rule.Actors{speaker}
	detail := "its weight " + weight.Source + " comes to " + weight.Exact(w, nil, actors).String()
	if values := weight.Values(w, actors); values != "" {
		detail += ", since " + values
	}
	return detail
}

func (l rowLock) explain(clock int64) string {
	switch {
	case l.forever:
		return "it is locked for ever"
	case l.reign:
		return "it is locked for the rest of the reign"
	}
	return rule.SitsOut(l.until - clock)
}
