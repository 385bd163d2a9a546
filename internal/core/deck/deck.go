package deck

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Deck is a deck in play: the overlay on its content, and the orchestrator of its peers.
type Deck struct {
	*Content
	world *world.State
	rand  *rng.Rand

	// Table is the card that waits for an answer.
	Table Table
	// Passed holds the intents that are not the deck's to route. Its owner takes them.
	Passed []rule.Intent

	clock       int64 // answers so far; unlike the variable turn, no outcome can move it
	lastSpeaker world.Who
	causesShown []Row
	selector    selector
	locks       locks
	chains      chains
	effects     effects
	only        Sign // that the effects allow, as of the last Settle

	// Buffers, so that a turn allocates nothing.
	intents  []rule.Intent
	causes   []Row
	pool     []Row
	speakers []world.People
	levels   [world.MaxPillars]int64
}

// Table is a drawn card.
type Table struct {
	Row     Row
	Speaker world.Who
	Source  Source
	// Chained says that the waiting chain is that of the card's own OnShow, and so is for after it.
	Chained bool
}

var emptyTable = Table{Row: NoRow, Speaker: world.Nobody}

// New returns a deck at the start of a game, with no card drawn yet.
func New(content *Content, w *world.State, r *rng.Rand) *Deck {
	d := &Deck{
		Content: content, world: w, rand: r, Table: emptyTable, lastSpeaker: world.Nobody,
		selector: newSelector(&content.index, w),
		locks:    locks{rows: make([]rowLock, content.Authored)},
		chains:   chains{next: noTarget},
		effects:  make(effects, len(content.Effects)),
	}
	d.Settle()
	return d
}

// Only returns the one answer that the card on the table allows, or else the topmost effect in force; or Either.
func (d *Deck) Only() Sign {
	if only := d.Cards[d.Table.Row].Only; only != Either {
		return only
	}
	return d.only
}

// Show runs the OnShow of the card that was just drawn.
func (d *Deck) Show() {
	d.clock++ // a postponed chain counts the cards after this one, as in an answer
	d.Run(d.Cards[d.Table.Row].OnShow, rule.Actors{d.Table.Speaker})
	d.clock--
	d.Table.Chained = d.JustChained()
	d.Settle()
}

// JustChained reports whether the last outcome to run named the next card.
func (d *Deck) JustChained() bool {
	return slices.ContainsFunc(d.intents, func(i rule.Intent) bool { return i.Verb == rule.Chain && i.Delay == 0 })
}

// Answer plays the card on the table and leaves its reply. It reports whether a new reign began.
func (d *Deck) Answer(sign Sign, reply *rule.Reply) (newReign bool) {
	table, card := d.Table, &d.Cards[d.Table.Row]
	actors, side := rule.Actors{table.Speaker}, card.Side(sign)

	d.takeFromTable(card, sign)
	d.PassTime()
	if card.Epitaph {
		// Before the epitaph's outcomes, since its own chains reach the next reign.
		d.chains.endReign(d.Content, table.Chained)
	}
	if d.index.cellsVary {
		d.changePillars(side.Changes, actors)
	} else {
		for i := range side.Changes {
			change := &side.Changes[i]
			d.world.Add(change.Pillar, int64(change.Least)+rule.Roll(d.rand, change.Spread))
		}
	}
	d.Run(side.Outcome, actors)
	reply.Make(side.Reply, d.world, actors)
	d.CloseTurn()
	if card.Epitaph {
		d.newReign(table.Row)
	}
	d.Settle()
	return card.Epitaph
}

// changePillars applies an answer's cells. Each reads the pillars as they were before any, so their order is no matter.
func (d *Deck) changePillars(changes []Change, actors rule.Actors) {
	w := d.world
	for i := range changes {
		if c := &changes[i]; c.Varies != nil {
			d.levels[i] = c.Varies.AddedTo(w.Values[c.Pillar], w, d.rand, actors)
		} else {
			d.levels[i] = int64(w.Values[c.Pillar]) + int64(c.Least) + rule.Roll(d.rand, c.Spread)
		}
	}
	for i := range changes {
		w.Set(changes[i].Pillar, d.levels[i])
	}
}

// takeFromTable uses up what brought the card, and remembers that it was played.
func (d *Deck) takeFromTable(card *Card, sign Sign) {
	row, speaker := d.Table.Row, d.Table.Speaker
	switch d.Table.Source {
	case FromChain:
		if !d.Table.Chained {
			d.chains.next = noTarget
		}
	case FromPostponed:
		d.chains.postponed.pop()
	}
	if d.Table.Source != FromDeck && d.world.PillarAtEnd() >= 0 && !card.Hidden && !d.causeShown(row) {
		d.causesShown = append(d.causesShown, row)
	}
	for _, mark := range card.Marks {
		d.world.Mark(mark)
	}
	d.world.TallyAnswer(card.Marks, speaker)
	d.lock(row, card)
	d.lastSpeaker = speaker
	d.world.Speak(speaker, int(sign))
	d.Table = emptyTable
}

func (d *Deck) lock(row Row, card *Card) {
	if card.Lock == NoLock {
		return
	}
	rows := []Row{row}
	if !card.Hidden && card.Lock != LockForever {
		rows = d.Targets[card.Pool].Rows
	}
	for _, locked := range rows {
		// The turn of the answer itself does not count toward the lock.
		d.locks.add(locked, card.Lock, d.clock+1)
		d.selector.bar(locked, true)
	}
}

// PassTime moves the clocks on, and lets the lasting effects act.
func (d *Deck) PassTime() {
	d.clock++
	d.world.PassTurn()
	for row := d.locks.expire(d.clock); row != NoRow; row = d.locks.expire(d.clock) {
		d.selector.bar(row, d.locks.barred(row))
	}
	if len(d.effects) > 0 {
		d.route(d.effects.act(d.Effects, d.world, d.rand, d.intents[:0]))
	}
}

// CloseTurn ends the effects that have lasted their length, then checks the objectives.
func (d *Deck) CloseTurn() {
	if len(d.effects) > 0 {
		d.effects.expire(d.Effects, d.world)
	}
	if len(d.Objectives) > 0 && d.selector.objectiveIsDue(d.world) {
		achieve(d.Objectives, d.world, false)
	}
}

// Run applies an outcome and routes its intents.
func (d *Deck) Run(outcome rule.Outcome, actors rule.Actors) {
	if d.intents = d.intents[:0]; len(outcome) > 0 {
		d.route(outcome.Apply(d.world, d.rand, actors, d.intents[:0]))
	}
}

func (d *Deck) route(intents []rule.Intent) {
	d.intents = intents
	for _, intent := range intents {
		switch intent.Verb {
		case rule.Arrive, rule.Leave, rule.Kill:
			intent.MoveCast(d.world)
		case rule.Chain:
			d.chains.add(intent.Target, intent.Delay, d.clock)
		case rule.Destroy:
			for _, row := range d.Targets[intent.Target].Rows {
				d.locks.rows[row].destroyed = true
				d.selector.bar(row, true)
			}
		case rule.Cue:
			d.world.ReportNamed(world.Cue, intent.Name)
		default:
			d.Passed = append(d.Passed, intent)
		}
	}
}

func (d *Deck) newReign(epitaph Row) {
	w := d.world
	w.Report(world.Event{Kind: world.ReignEnded, Subject: int32(epitaph), From: w.Values[world.Age], To: w.Values[world.Year]})
	d.effects.endReign(d.Effects, w)
	w.NewReign()
	for _, row := range d.locks.endReign() {
		d.selector.bar(row, d.locks.barred(row))
	}
	d.lastSpeaker, d.causesShown = world.Nobody, d.causesShown[:0]
}

// Settle does what happens only between answers or choices: effects start and
// stop, and once no pillar is at an end the cause cards may show again.
func (d *Deck) Settle() {
	if len(d.effects) > 0 {
		d.only = d.effects.settle(d.Effects, d.world)
	}
	if len(d.causesShown) > 0 && d.world.PillarAtEnd() < 0 {
		d.causesShown = d.causesShown[:0]
	}
}

// NoteChanges tells the selector of the world's changes. It must run before the world forgets its events.
func (d *Deck) NoteChanges() { d.selector.watcher.Note(d.world) }

// ChainWaiting reports whether a chain, not a postponed one, names the next card.
func (d *Deck) ChainWaiting() bool { return d.chains.next != noTarget }

// InForce reports whether a lasting effect is in force.
func (d *Deck) InForce(effect int) bool { return d.effects[effect].active }

// ClearTable takes back the drawn card, unplayed.
func (d *Deck) ClearTable() { d.Table = emptyTable }

// Turns returns how many turns have passed since this deck was started or restored.
func (d *Deck) Turns() int64 { return d.clock }

// Locked returns what keeps a row from being drawn for longest: a number of turns, or one of the constants.
func (d *Deck) Locked(row Row) Lock {
	switch held := d.locks.rows[row]; {
	case held.forever || held.destroyed:
		return LockForever
	case held.reign:
		return LockReign
	default:
		return Lock(max(0, held.until-d.clock))
	}
}

// Awaits reports whether a chain to a target is waiting, and how many cards are to come before it.
func (d *Deck) Awaits(target int32) (after int64, waiting bool) {
	waiting = d.chains.next == target
	for _, e := range d.chains.postponed.entries {
		if left := max(0, e.at-d.clock); e.item == target && (!waiting || left < after) {
			after, waiting = left, true
		}
	}
	return after, waiting
}
