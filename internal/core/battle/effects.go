package battle

import "slices"

// StandardEffect is a row of the table of effects. It is all that the engine, the loader, the schemas,
// rules text, prices, the checker and the AI know of a type of effect.
type StandardEffect struct {
	Name          string
	Arg           Argument
	Cards         Kind // what its CardArg may be
	DefaultAmount int32
	DefaultTo     Who
	Timed         bool // it takes turns
	Repeats       bool // it happens one at a time, amount times
	Takes         Extras

	// It skips a recipient that is not of these kinds or, unless this is NoZone, not in this zone.
	Kinds Kind
	Zone  Zone
	// Its rule, for each recipient in turn or for all at once.
	apply    func(s *State, st *step, to ID)
	applyAll func(s *State, st *step, row *StandardEffect)

	impact   func(arg int32) Impact
	Price    func(Use) Worth // what one recipient's side gains by it
	Words    []Phrase
	WordedAs string // in place of Words, the effect whose phrases it shares
}

// Argument is the key of an effect's one argument beside its amount.
type Argument string

const (
	CardArg    Argument = "card"    // a DefID
	StatusArg  Argument = "status"  // a place in Content.Statuses
	ZoneArg    Argument = "zone"    // a Zone
	StatArg    Argument = "stat"    // one of ModifiableStats
	KeywordArg Argument = "keyword" // Keywords with one bit
	HandlerArg Argument = "handler" // a place in Content.Customs
	ListArg    Argument = "effects" // a ListID
	MoveArg    Argument = "move"    // a MoveID, or 0 for none
	OptionsArg Argument = "options" // 0, since they are the effect's Options
)

// Extras is a set of the keys that only some effects have.
type Extras uint16

const (
	TakesUntil Extras = 1 << iota
	TakesZone         // beside its card
	TakesPlace        // in a deck
	TakesKeepMax
	TakesDamageKeys // pierce, split and by
	TakesFixed
	TakesNoTo // it has no recipient but its owner
)

// Manner is a set of the ways in which an effect can differ from the usual.
type Manner uint16

const (
	Pierces  Manner = 1 << iota // no status absorbs the damage
	Splits                      // the damage is dealt 1 at a time, picking afresh among those not doomed
	KeepsMax                    // it sets health, and not its maximum
	OnTop
	AtBottom
	AtRandom // of a OneOf
	varies   // its card comes from its Origin
	tallied  // of a step that plays a card
	Fixed    // no add or percent changes its amount, and its damage is no Hit
	optional // its owner may choose fewer
)

// NoAmount is the DefaultAmount of an effect that takes none, and Required of one that must be given one.
const (
	NoAmount = -1
	Required = 0
)

// Impact is what an effect does to a recipient, as far as can be told without a battle.
type Impact struct {
	// Raises is the events that it brings about, without those that follow from them, as death does from damage.
	// One that cannot be about a player is, for a player, about a card that the effect brings them.
	Raises       Events
	Makes        DefID // the card that it brings into the battle
	Replaces     bool  // the recipient itself becomes that card
	Moves        bool  // to the zone that it names
	Shifts       bool  // it adds its amount, which may be below 0, to Stat
	Stat         Stat
	Gains, Loses Keywords
	// Of the status that it names.
	AddsStacks, RemovesStacks bool
	Sets                      bool // it gives Stat a value
	Swaps, Silences, Takes    bool // Takes: control
	Creates                   bool // it Makes a card off the board
	Unknown                   bool // it may do anything that the others can
}

// ShiftsStat reports whether it adds its amount to that stat.
func (i Impact) ShiftsStat(stat Stat) bool { return i.Shifts && i.Stat == stat }

// Phrase is one way to say an effect, in English. Package wording says which variants and placeholders there are.
type Phrase struct {
	Variant   string
	One, Many string // Many is for an amount other than 1, if any language may need another form
}

// EffectType is an effect's place in the table.
type EffectType uint8

// Row returns the effect's row of the table.
func (t EffectType) Row() *StandardEffect { return &effectTable[t] }

// EffectNamed returns the place of an effect in the table, or -1.
func EffectNamed(name string) int {
	return slices.IndexFunc(effectTable[:], func(row StandardEffect) bool { return row.Name == name })
}

func (row *StandardEffect) fits(card *Card) bool {
	return card.Kind&row.Kinds != 0 && (row.Zone == NoZone || row.Zone == card.Zone)
}

// Effect is one item of a list.
type Effect struct {
	Type    EffectType
	Arg     int32
	Turns   int32
	Amount  Amount
	To      Selector
	If      []Comparison
	Else    ListID // runs if If fails
	Repeat  *Amount
	From    *Origin // in place of a card as its Arg
	Options []Option
	By      *Who // the source of its damage, if that is not self
	Zone    Zone // in which it creates
	Until   Until
	Manner  Manner
	Also    Kind // that it affects in this game, such as players who can have attack; set by the loader
}

// Option is one of those of a OneOf.
type Option struct {
	Ability         // which costs nothing
	Text    Caption // with none, it is written from the data
	Weight  int32   // for a pick at random
}

// Impact returns what the effect does to a recipient.
func (e *Effect) Impact() Impact {
	impact := e.Type.Row().impact(e.Arg)
	impact.Unknown = impact.Unknown || e.From != nil || e.Else != 0
	return impact
}

// Mentions reports whether the effect is for one of the words, or reads anything of it.
// The lists within it have effects of their own to ask.
func (e *Effect) Mentions(who Who) bool {
	return e.To.Who == who || e.To.Filter.reads(who) || e.Amount.reads(who) || e.Repeat.reads(who) ||
		anyReads(e.If, who) || e.By != nil && *e.By == who ||
		e.From != nil && (e.From.Pool == nil && e.From.Copy == who || e.From.Pool.reads(who))
}

func anyReads(all []Comparison, who Who) bool {
	return slices.ContainsFunc(all, func(c Comparison) bool {
		return c.Left.reads(who) || c.Right.reads(who) || c.Matches != nil && (c.Is == who || c.Matches.reads(who)) ||
			anyReads(c.Any, who) || anyReads(c.All, who)
	})
}

func (a *Amount) reads(who Who) bool {
	return a != nil &&
		((a.Source == FromStat || a.Source == FromStacks) && a.Of == who || a.Filter.reads(who) || a.Plus.reads(who))
}

func (f *Filter) reads(who Who) bool {
	inner := func(inner Filter) bool { return inner.reads(who) }
	return f != nil && ((f.Is | f.Not | f.Beside).Has(who) || slices.ContainsFunc(f.Any, inner) ||
		slices.ContainsFunc(f.None, inner) || slices.ContainsFunc(f.Where, func(w Where) bool {
		return w.Value.reads(who)
	}))
}

// AnyEffect reports whether an effect of a list, or of a list within it, passes a test.
func (c *Content) AnyEffect(list ListID, test func(*Effect, *Scope) bool) bool {
	for i := range c.Lists[list].Effects {
		e := &c.Lists[list].Effects[i]
		if test(e, &c.Lists[list].Scope) || c.AnyEffect(e.Else, test) ||
			e.Type.Row().Arg == ListArg && c.AnyEffect(ListID(e.Arg), test) ||
			slices.ContainsFunc(e.Options, func(o Option) bool { return c.AnyEffect(o.Effects, test) }) {
			return true
		}
	}
	return false
}

// Affects returns the kinds that the effect does anything to.
func (e *Effect) Affects() Kind {
	switch impact := e.Impact(); {
	case impact.Shifts || impact.Sets:
		return impact.Stat.holders() | e.Also
	case impact.Gains|impact.Loses != 0:
		return Creature | e.Also
	}
	return e.Type.Row().Kinds
}
