package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

func findMissingKeeps(p *pass) {
	for _, v := range p.variablesWith(lacksKeep) {
		p.reportEveryUse(v, cmp.Or(lack(v), v.words()+" does not end in _keep, so a new reign clears it"))
	}
	if !p.content.HasCards() {
		return
	}
	opensReign := p.reignOpeners()
	for _, v := range p.variablesWith(soundName) {
		if !v.builtIn && v.raised && len(v.reads) > 0 && !world.Keeps(v.name) && !p.Unsure(v.name) {
			p.findLostAtDeath(v)
			p.findLateReads(v, opensReign)
		}
	}
	for _, d := range p.steps {
		// An epitaph's own chains do reach the next reign.
		if card := p.cardOf(d.owner); d.Verb == rule.Chain && d.Intent.Delay > 0 && !world.Keeps(d.Intent.Name) && card != nil && !card.Epitaph && p.leadsToDeath(d.group) {
			p.report(p.Step(d.Step), "this answer leads straight to an epitaph, and a new reign drops a postponed chain", "give the card a name that ends in _keep, or make the chain on the epitaph")
		}
	}
}

// reportCleared says how a new reign clears a variable before it is needed.
func (p *pass) reportCleared(at input.Node, v *variable, how string) {
	p.report(at, v.words()+" "+how, "name it "+diag.Quote(v.name+"_keep")+" everywhere", v.name)
}

// isCleared reports whether a new reign surely restores what an operand reads, and to what.
func (p *pass) isCleared(o rule.Operand) (start int32, is bool) {
	return o.Def(p.content.Schema).Start, o.Actor == rule.Fixed && p.content.Schema.Restores(o.Slot)
}

// findLostAtDeath finds what is set as a reign ends, and read only after it has.
func (p *pass) findLostAtDeath(v *variable) {
	var onEpitaphs, onTheWay []stepAt
	elsewhere := false
	for _, d := range v.changes {
		start, cleared := p.isCleared(d.Target)
		switch card := p.cardOf(d.owner); {
		case d.Verb == rule.Clear || d.Verb == rule.Set && d.Amount == rule.Number(start):
		case card == nil || !cleared || d.onShow || firstStep(d.group, rule.End) != nil:
			elsewhere = true
		case card.Epitaph:
			onEpitaphs = append(onEpitaphs, d)
		case p.leadsToDeath(d.group), p.failsToRescue(d):
			onTheWay = append(onTheWay, d)
		default:
			elsewhere = true
		}
	}
	if len(onEpitaphs) > 0 && !slices.ContainsFunc(v.reads, func(r reading) bool { return p.seesEpitaph(r, onEpitaphs[0], !elsewhere) }) {
		for _, d := range onEpitaphs {
			p.reportCleared(p.Step(d.Step), v,
				"is set on an epitaph, so the new reign clears it before anything reads it")
		}
	}
	if !elsewhere && !slices.ContainsFunc(v.reads, p.readsBeforeRestart) {
		for _, d := range onTheWay {
			p.reportCleared(p.Step(d.Step), v,
				"is set only on the way to an epitaph, so the new reign clears it before anything reads it")
		}
	}
}

// seesEpitaph reports whether a reading can make use of what an epitaph has set, in the moment before the new reign.
// If nothing but epitaphs set it, an objective must be content with one of them.
func (p *pass) seesEpitaph(r reading, d stepAt, alone bool) bool {
	switch card := p.cardOf(r.owner); {
	case r.text != nil:
		return strings.HasPrefix(r.text.Field, "answer_")
	case r.step != nil:
		return card != nil && card.Epitaph
	case r.owner.Kind != game.OfObjective:
		return false
	}
	start, _ := p.isCleared(d.Target)
	limit, isLimit := r.term.Limit()
	added, isNumber := d.Amount.Number()
	return !alone || d.Verb != rule.Add || !isLimit || !isNumber || limit.HoldsAt(start+added)
}

// readsBeforeRestart reports whether a reading can happen between a chain to an epitaph and the new reign.
func (p *pass) readsBeforeRestart(r reading) bool {
	if r.text != nil || r.owner.Kind != game.OfCard {
		return r.text != nil || r.owner.Kind != game.OfEffect
	}
	row := r.owner.Index
	return r.step != nil || r.cell != nil || p.isDoomed(deck.Row(row)) || p.causeEnds[row]|p.endsInDoubt(row) != 0
}

// findLateReads finds terms that wait for what an earlier reign has set.
func (p *pass) findLateReads(v *variable, opensReign []bool) {
	onlyByCards, onlyOnce := true, true
	firstReign, lastReign := int32(world.MaxValue), int32(0)
	for _, d := range v.changes {
		if d.Verb == rule.Clear {
			continue
		}
		card := p.cardOf(d.owner)
		first, last := p.reignsOf(d.owner)
		firstReign, lastReign, onlyByCards = min(firstReign, first), max(lastReign, last), onlyByCards && card != nil
		onlyOnce = onlyOnce && (card != nil && card.Lock == deck.LockForever ||
			d.owner.Kind == game.OfEvent && p.content.Events.Events[d.owner.Index].Repeat == scheduler.Once)
	}
	for _, r := range v.reads {
		if r.term == nil {
			continue
		}
		limit, isLimit := r.term.Limit()
		if start, cleared := p.isCleared(limit.Subject); !isLimit || !cleared || limit.HoldsAt(start) {
			continue
		}
		youngest, oldest := flow.Bounds(r.group, world.Age)
		atStart := youngest <= oldest && oldest <= 0
		switch from, _ := flow.Bounds(r.group, world.Dynasty); {
		case onlyByCards && r.owner.Kind == game.OfCard && (atStart || opensReign[r.owner.Index]):
			p.reportCleared(p.Term(r.term), v, "is read as a reign begins, when it has just been cleared")
		case from > lastReign:
			p.reportCleared(p.Term(r.term), v,
				"is set only in earlier reigns than this waits for, and a new reign clears it")
		case from > firstReign && onlyOnce:
			p.reportCleared(p.Term(r.term), v,
				"is set once in a game and this waits for a later reign, but a new reign clears it")
		}
	}
}

// reignsOf returns the first and the last reign in which a card or an event may play, as its own conditions say.
func (p *pass) reignsOf(owner game.Owner) (first, last int32) {
	card := p.cardOf(owner)
	switch first = world.MaxValue; {
	case owner.Kind == game.OfOpening:
		return 1, 1
	case card == nil || p.isChained(card) || len(card.Condition) == 0:
		return 1, world.MaxValue
	case !card.Condition.IsPlain():
		return first, first // it may wait for any reign
	}
	for _, group := range card.Condition {
		least, most := flow.Bounds(group, world.Dynasty)
		first, last = min(first, max(least, 1)), max(last, most)
	}
	return first, last
}

// reignOpeners says, by row, which cards come only right after an epitaph, and are then chosen by their conditions.
func (p *pass) reignOpeners() []bool {
	opens, otherwise := make([]bool, len(p.cards)), make([]bool, len(p.cards))
	for target, chains := range p.chainsTo {
		rows := p.content.Deck.Targets[target].Rows
		afterEpitaph := lists.Every(chains, func(d stepAt) bool {
			card := p.cardOf(d.owner)
			return card != nil && card.Epitaph && d.Intent.Delay == 0
		})
		for _, row := range rows {
			opens[row] = opens[row] || len(chains) > 0 && len(rows) > 1
			otherwise[row] = otherwise[row] || !afterEpitaph
		}
	}
	for row := range opens {
		card := &p.cards[row]
		opens[row] = opens[row] && !otherwise[row] && !card.Drawable() && p.causeEnds[row] == 0 && !p.unsureOfCard(card)
	}
	return opens
}
