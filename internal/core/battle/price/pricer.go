// Package price puts point values on battle cards, from their data and the table [battle.pt].
package price

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Worth is what something gives its owner.
type Worth = battle.Worth

// guess is a worth that depends on something in the situation.
func guess(points int64, depends string) Worth { return Worth{Points: points, Depends: depends} }

// Pricer prices the cards of one game.
type Pricer struct {
	battle.Prices
	content  *battle.Content
	toughest int32
	within   [longestWait + 1]int64 // the worth of 1 in each of the next n turns
	cards    map[battle.DefID]Worth
	statuses map[int32]bool // those being priced, since one can add itself
}

// longestWait is the number of turns past which nothing has a worth.
const longestWait = 60

// New returns a pricer for a game.
func New(content *battle.Content) *Pricer {
	p := &Pricer{Prices: content.Prices, content: content, cards: map[battle.DefID]Worth{}, statuses: map[int32]bool{}}
	for i := range content.Defs {
		if def := &content.Defs[i]; def.Kind == battle.Creature {
			p.toughest = max(p.toughest, def.Health)
		}
	}
	const fine = 1e9 // so that rounding does not pile up from turn to turn
	left, sum := int64(battle.Whole*fine), int64(0)
	for turn := 1; turn <= longestWait; turn++ {
		left = left * p.DelayDiscount / battle.Whole
		sum += left
		p.within[turn] = (sum + fine/2) / fine
	}
	return p
}

// Within returns the worth of getting 1 at the start of each of the next so many turns.
func (p *Pricer) Within(turns int32) int64 { return p.within[min(max(turns, 0), longestWait)] }

// After returns the worth of getting 1 after so many turns.
func (p *Pricer) After(turns int32) int64 { return p.Within(turns) - p.Within(turns-1) }

// Toughest returns the most health that any creature is printed with.
func (p *Pricer) Toughest() int32 { return p.toughest }

const (
	howLong  = "how long it stays"
	howOften = "how often it happens"
)

// Firings returns how many times a trigger will run, each discounted for its delay, given the turns that its holder has left (0 if nobody knows).
func (p *Pricer) Firings(t *battle.Trigger, turns int32) (times int64, depends string) {
	life, ownTurn, own := turns, t.Of.Who == battle.Owner, t.Of.Who == battle.Self
	if turns == 0 {
		life, depends = battle.UsualLife, howLong
	}
	switch {
	case own && t.On == battle.Entered, t.On == battle.BattleStarted, t.On == battle.Victory:
		times, depends = battle.Whole, ""
	case own && turns == 0 && (t.On == battle.CountdownEnded || t.On == battle.CountdownChanged):
		return 0, "" // it has no countdown, and nothing can give it one
	case own && slices.Contains([]battle.EventKind{battle.CountdownEnded, battle.Destroyed, battle.Left}, t.On):
		times = p.After(life)
	case own && (t.On == battle.CountdownChanged || t.On == battle.SupplyGenerated):
		times = p.Within(life)
	case ownTurn && t.On == battle.TurnStarted && turns > 0:
		times = p.Within(life - 1) // it has gone before its last turn starts
	case ownTurn && t.On == battle.TurnStarted:
		times = p.Within(life)
	case ownTurn && t.On == battle.TurnEnded:
		times = battle.Whole + p.Within(life-1)
	default:
		times, depends = p.Within(life)/2, howOften
	}
	if t.Once && times > battle.Whole {
		if times = battle.Whole; t.On != battle.TurnEnded {
			times = p.After(1)
		}
	}
	if len(t.If) > 0 {
		return times / 2, whetherIf
	}
	return times, depends
}
