package rule

import (
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

// tally links a function that takes a name.
func (l *Linker) tally(call *parsedTree, name Word, scope *Scope) Amount {
	if kind := functions[call.function].names; kind != PlayedRef {
		return l.loadoutTally(kind, name)
	}
	isCard, isEvent := l.Content.Plays(name.Text)
	who, isPerson := l.findPerson(name.Text, scope)
	tally := world.Tally{Counts: world.Times, Of: name.Text, OfSpeaker: !isCard && !isEvent}
	switch {
	case call.function == lastWord && (isCard || isPerson):
		return l.last(name, isCard, who, isPerson)
	case call.function == lastWord && isEvent:
		l.fail(name.Span, diag.BadValue, "last is about cards and characters, and "+diag.Quote(name.Text)+" is an event",
			"for an event that ran in this turn, write times("+name.Text+") and since("+name.Text+")=0")
	case tally.OfSpeaker && !isPerson:
		l.unknownMark(name, world.Seen, diag.UnknownCard, "card, event or character")
	case tally.OfSpeaker && l.Schema.Find(name.Text) == world.Nobody:
		l.fail(name.Span, diag.BadValue, call.function+" needs the name of a card, an event or one character",
			"for whoever is "+name.Text+", count in a stat, as in "+name.Text+".visits+1")
	case call.function == timesWord:
		return l.kept(tally, name)
	default:
		tally.Counts = world.LastTurn
		passed := combine(sum, Amount{operand: Operand{Slot: world.Turn}}, l.kept(tally, name).Negated())
		since := combine(greatest, passed, Number(0)) // an outcome may have set turn back
		since.node.label = call.source
		return since
	}
	return Amount{}
}

// loadoutTally links cards, relic, character and upgradable.
func (l *Linker) loadoutTally(kind RefKind, name Word) Amount {
	verb, counts := Gain, world.Copies
	switch {
	case kind == RelicRef:
		verb, counts = Relic, world.Relics
	case kind == FighterRef:
		verb, counts = Character, world.FightsAs
	case kind == TagRef:
		verb, counts = Upgrade, world.Upgradable
	case l.Content.IsOnlyTag(name.Text):
		verb, counts = Remove, world.Tagged
	}
	if _, fault := l.Content.Find(l, verb, name); fault != nil {
		l.Faults = append(l.Faults, *fault)
		return Amount{}
	}
	return l.kept(world.Tally{Counts: counts, Of: name.Text}, name)
}

// last links last(X), where X may be both a card and a character.
func (l *Linker) last(name Word, isCard bool, who person, isPerson bool) Amount {
	var either Condition
	if isCard {
		was := l.kept(world.Tally{Counts: world.WasLast, Of: name.Text}, name)
		either = append(either, Group{{Test: newTest(was, Above, Number(0))}})
	}
	if isPerson {
		speaker := l.kept(world.Tally{Counts: world.LastSpeaker}, name)
		spoke := Group{{Test: newTest(speaker, Equals, who.amount(name.Text))}}
		if who.who == world.Nobody { // it may be nobody, which a card with no speaker must not match
			spoke = append(spoke, Term{Test: newTest(speaker, Above, Number(0))})
		}
		either = append(either, spoke)
	}
	return either.truth()
}

// kept returns the amount that reads a tally. A game keeps only those that its rules ask for, so in play it is too
// late to add one.
func (l *Linker) kept(tally world.Tally, name Word) Amount {
	if _, isKept := l.Schema.Tallies.Slots[tally]; isKept || !l.Shared {
		return Amount{operand: Operand{Slot: l.Schema.TallySlot(tally)}}
	}
	if l.Recall != nil {
		if now, known := l.Recall(tally); known {
			return Number(now)
		}
	}
	l.fail(name.Span, diag.BadValue, "the game has not kept track of that for "+diag.Quote(name.Text),
		"it does so only if one of its own rules or texts asks")
	return Amount{}
}
