package battle

// EventKind says what happened.
type EventKind uint8

const (
	// A trigger can watch these.
	Damaged EventKind = iota
	Healed
	Drew
	Discarded
	Destroyed
	Entered
	Left
	CountdownChanged
	SupplyGenerated
	CountdownEnded
	Played
	Attacked
	TurnStarted
	TurnEnded
	Revealed // a hidden field has acted
	Exiled
	Acted      // Detail is the place of the move that it makes
	Reshuffled // Amount cards went from a player's graveyard into their deck

	// A trigger can watch these too, but clients are not sent them.
	BattleStarted
	Victory
	Hit          // damage that is not Fixed is about to land, whether or not it will be prevented
	StatusGained // Amount stacks, from Other

	// These are for clients only.
	Activated      // Detail is the ability; Other the target
	Responded      // Detail is the response; Other the target
	Cancelled      // Detail is the timing
	Prevented      // Amount of damage to Subject, from Other
	Moved          // to the zone Detail
	StatChanged    // the stat Detail, by Amount
	KeywordChanged // the keywords Detail were gained, or with an Amount of -1 lost
	StatusChanged  // the status Detail, by Amount stacks
	EnergyChanged
	Transformed // from Card into OtherCard
	Created     // in the zone Detail
	Silenced
	Redirected   // Subject, an attacker or a card that is being played, is now aimed at Other
	Countered    // Subject, which was being played, by Other
	OptionChosen // Detail is the option; Other the target
	EndlessLoop

	// Watchable is how many kinds a trigger can watch.
	Watchable = Activated
)

// EventNames are in the order of the kinds.
var EventNames = []string{
	"Damage", "Heal", "Draw", "Discard", "Destroy", "EnterField", "LeaveField", "CountdownChanged", "SupplyGenerated",
	"CountdownEnded", "PlayCard", "Attack", "TurnStart", "TurnEnd", "Reveal", "Exile", "Move", "Reshuffle",
	"BattleStart", "Victory", "Hit", "GainStatus",
	"Activate", "Respond", "Cancelled", "Prevented", "MoveCard", "StatChanged", "KeywordChanged", "StatusChanged",
	"EnergyChanged", "Transform", "Create", "Silence", "Redirect", "Counter", "ChooseOption", "EndlessLoop",
}

// Events is a set of kinds of event.
type Events uint32

// Has reports whether a kind is in the set.
func (set Events) Has(kind EventKind) bool { return set>>kind&1 != 0 }

// Quiet reports whether only triggers learn of such an event.
func (k EventKind) Quiet() bool { return k >= BattleStarted && k < Watchable }

// Revealing reports whether the mere fact of such an event would tell what kind of card a hidden subject is.
func (k EventKind) Revealing() bool {
	return k == StatChanged || k == KeywordChanged || k == Transformed
}

// Event is something that happened.
type Event struct {
	Kind            EventKind
	Hidden          uint8 // a bit for each player who could not see the subject then
	Subject, Other  ID
	Card, OtherCard DefID // what those two were then
	Amount, Detail  int32
}

// HiddenFrom reports whether a player could not see the event's subject.
func (e Event) HiddenFrom(player ID) bool { return e.Hidden&uint8(player) != 0 }

// Veiled reports whether the event is the coming or going of a hidden Field, whose id is no secret.
func (e Event) Veiled() bool {
	return e.Hidden != 0 && (e.Kind == Played || e.Kind == Entered || e.Kind == Destroyed || e.Kind == Left)
}

// hidden returns a bit for each player who cannot see a card.
func (c *Card) hidden() uint8 {
	return hiddenIn[c.Zone][c.marks&(owned|veil)]
}

// hiddenIn is by zone, owner and veil. It is a table since every event asks, and a branch would often be guessed wrong.
var hiddenIn = func() (table [NoZone + 1][owned | veil + 1]uint8) {
	for m := range owned | veil + 1 {
		for zone := range table {
			table[zone][m] = uint8(m >> veilShift)
		}
		table[Deck][m] = 1 | 2
		table[Hand][m] |= uint8(ID(m & owned).Opponent())
	}
	return table
}()

// HiddenFrom reports whether a player cannot see the card.
func (c *Card) HiddenFrom(player ID) bool { return c.hidden()&uint8(player) != 0 }

// report tells clients of an event.
func (s *State) report(kind EventKind, subject, other ID, amount int32, detail int) {
	if !s.Untold {
		s.tell(kind, subject, other, amount, detail)
	}
}

func (s *State) tell(kind EventKind, subject, other ID, amount int32, detail int) {
	// Filled in place: a literal is built on the stack and then copied, which stalls on its small fields.
	at, card := len(s.Events), &s.Cards[subject]
	s.Events = append(s.Events, Event{})
	e := &s.Events[at]
	e.Kind, e.Hidden, e.Detail = kind, card.hidden(), int32(detail)
	e.Subject, e.Other, e.Amount = subject, other, amount
	e.Card, e.OtherCard = card.Def, s.Cards[other].Def
}

// amend changes an event that was reported when there were so many.
func (s *State) amend(at int, change func(*Event)) {
	if !s.Untold {
		change(&s.Events[at])
	}
}

// whisper sets waiting the triggers that watch for a quiet event.
func (s *State) whisper(kind EventKind, subject ID, other ref, amount int32) {
	if s.reactive.listens.Has(kind) {
		s.wake(kind, Usually, context{Subject: s.ref(subject), Other: other, Amount: amount})
	}
}

// raise reports an event, and sets waiting the triggers that watch for it.
func (s *State) raise(kind EventKind, subject ID, other ref, amount int32) {
	if !s.Untold || s.reactive.listens != 0 {
		s.spread(kind, subject, other, amount)
	}
}

// spread is apart from raise so that the rest of that is inlined.
func (s *State) spread(kind EventKind, subject ID, other ref, amount int32) {
	if !s.Untold {
		s.tell(kind, subject, other.ID, amount, 0)
	}
	if s.reactive.listens.Has(kind) {
		s.whisper(kind, subject, other, amount)
	}
}
