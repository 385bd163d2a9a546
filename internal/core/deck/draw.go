package deck

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Source says which rule gave a card.
type Source uint8

const (
	FromDeck Source = iota
	FromChain
	FromDeath
	FromPostponed
)

var sourceNames = []string{FromDeck: "deck", FromChain: "chain", FromDeath: "death", FromPostponed: "postponed"}

func (s Source) String() string { return sourceNames[s] }

// Draw puts this turn's card on the table, and reports whether there is one.
func (d *Deck) Draw() bool {
	d.Table = emptyTable
	return d.drawChain() || d.drawDeath() || d.drawPostponed() || d.drawDeck()
}

func (d *Deck) drawChain() bool {
	if !d.ChainWaiting() {
		return false
	}
	if d.deal(d.chainCandidates(), FromChain) {
		return true
	}
	d.reportDropped(d.chains.next)
	d.chains.next = noTarget
	return false
}

func (d *Deck) drawDeath() bool {
	return d.world.PillarAtEnd() >= 0 && d.deal(d.deathCandidates(), FromDeath)
}

func (d *Deck) drawPostponed() bool {
	for d.chains.postponed.due(d.clock) {
		target := d.chains.postponed.first()
		if d.deal(d.poolCandidates(d.Targets[target].Rows), FromPostponed) {
			return true
		}
		d.reportDropped(target)
		d.chains.postponed.pop()
	}
	return false
}

func (d *Deck) drawDeck() bool {
	d.selector.catchUp(d.world)
	row := d.selector.pick(d.Content, d.world, d.rand, d.lastSpeaker)
	if row == NoRow && d.lastSpeaker != world.Nobody {
		row = d.selector.pick(d.Content, d.world, d.rand, world.Nobody)
	}
	if row != NoRow {
		d.lay(row, FromDeck)
	}
	return row != NoRow
}

// WaitsFor reports whether a card could be drawn but for its speaker, who is away and may yet arrive.
func (d *Deck) WaitsFor(who world.Who) bool {
	if d.world.Present(who) || d.world.Killed(who) {
		return false
	}
	for row := range Row(d.Authored) {
		card := &d.Cards[row]
		theirs := card.Speaker == who || card.Holder != world.Nothing && d.world.Holder(card.Holder) == who
		if theirs && card.Drawable() && !d.locks.barred(row) && card.Condition.Holds(d.world, rule.Actors{who}) {
			return true
		}
	}
	return false
}

// LastSpeaker returns who spoke the last card of this reign, or world.Nobody.
func (d *Deck) LastSpeaker() world.Who { return d.lastSpeaker }

func (d *Deck) reportDropped(target int32) {
	d.world.ReportNamed(world.ChainDropped, d.Targets[target].Name)
}

// chainCandidates lets a chain to a single row past everything but its destruction.
func (d *Deck) chainCandidates() []Row {
	rows := d.Targets[d.chains.next].Rows
	if len(rows) == 1 && !d.locks.rows[rows[0]].destroyed {
		return rows
	}
	return d.poolCandidates(rows)
}

// deathCandidates chooses among the cause cards, and failing that gives the built-in epitaph.
func (d *Deck) deathCandidates() []Row {
	d.causes = d.causes[:0]
	for _, row := range d.index.causes {
		card := &d.Cards[row]
		if canShow(d.world, card, world.Nobody) && !d.causeShown(row) && (card.Forced || !d.holdsOneStepInside(card)) {
			d.causes = append(d.causes, row)
		}
	}
	if candidates := d.poolCandidates(d.causes); len(candidates) > 0 {
		return candidates
	}
	d.pool = append(d.pool, d.builtInEpitaph(d.world, d.world.PillarAtEnd()))
	return d.pool
}

func (d *Deck) causeShown(row Row) bool { return slices.Contains(d.causesShown, row) }

// holdsOneStepInside tries the card with the pillars that are at a fatal end moved one step from it.
func (d *Deck) holdsOneStepInside(card *Card) bool {
	var actual [world.MaxPillars]int32
	pillars := d.world.PillarValues()
	copy(actual[:], pillars)
	for i, value := range pillars {
		low, high := d.world.Pillars[i].Safe()
		pillars[i] = min(max(value, low), high)
	}
	holds := canShow(d.world, card, world.Nobody)
	copy(pillars, actual[:])
	return holds
}

// poolCandidates returns the rows of a pool that have a chance: the first
// forced one, else those with a weight, else the first.
func (d *Deck) poolCandidates(rows []Row) []Row {
	d.pool = d.pool[:0]
	first := NoRow
	for _, row := range rows {
		switch card := &d.Cards[row]; {
		case d.locks.barred(row) || !canShow(d.world, card, world.Nobody):
		case card.Forced:
			d.pool = append(d.pool[:0], row)
			return d.pool
		case hasWeight(d.world, card, world.Nobody):
			d.pool = append(d.pool, row)
		case first == NoRow:
			first = row
		}
	}
	if len(d.pool) == 0 && first != NoRow {
		d.pool = append(d.pool, first)
	}
	return d.pool
}

// deal lays one of the candidates, by weight if there are several.
func (d *Deck) deal(candidates []Row, source Source) bool {
	if len(candidates) == 0 {
		return false
	}
	row := candidates[0]
	if len(candidates) > 1 {
		row = d.pickByWeight(candidates)
	}
	d.lay(row, source)
	return true
}

func (d *Deck) lay(row Row, source Source) {
	d.Table = Table{Row: row, Speaker: d.Cards[row].Speaker, Source: source}
	if d.Table.Speaker == Anyone {
		d.Table.Speaker = d.cast(&d.Cards[row])
	}
}

func (d *Deck) cast(card *Card) world.Who {
	if card.weighsBySpeaker() {
		if who := d.castByWeight(card); who != world.Nobody {
			return who
		}
	}
	return d.castAnyone(card.Holder, card.Condition)
}

// castAnyone picks who brings a card that anyone may bring, or whoever a variable holds.
func (d *Deck) castAnyone(holder world.Slot, condition rule.Condition) world.Who {
	if holder != world.Nothing {
		return d.world.Holder(holder)
	}
	d.speakers = d.speakers[:0]
	count := 0
	for block := range d.world.CastBlocks() {
		fit := speakersIn(d.world, block, holder, condition) &^ world.Only(d.lastSpeaker, block)
		d.speakers, count = append(d.speakers, fit), count+fit.Count()
	}
	switch {
	case count > 0:
		return world.Nth(d.speakers, d.rand.Index(count))
	case fits(d.world, condition, d.lastSpeaker):
		return d.lastSpeaker
	case condition != nil:
		// Only a chain gets here, and a chain ignores conditions.
		return d.castAnyone(holder, nil)
	}
	return world.Nobody
}

// canShow reports whether a card's conditions hold, with a speaker who is present and is not silenced.
func canShow(w *world.State, card *Card, silenced world.Who) bool {
	switch card.Speaker {
	case world.Nobody:
		return card.Condition.Holds(w, nil)
	case Anyone:
		sole := soleSpeaker(w, card.Holder, card.Condition)
		return sole != world.Nobody && sole != silenced
	}
	return card.Speaker != silenced && fits(w, card.Condition, card.Speaker)
}

func fits(w *world.State, condition rule.Condition, who world.Who) bool {
	return w.Present(who) && condition.Holds(w, rule.Actors{who})
}
