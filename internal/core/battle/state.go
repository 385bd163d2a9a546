package battle

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rng"
)

// ID is a card's place in State.Cards. The players are 1 and 2, and 0 is nothing.
type ID int32

// Opponent returns the other player.
func (player ID) Opponent() ID { return 3 - player }

// IsPlayer reports whether id is one of the two players.
func (id ID) IsPlayer() bool { return id == 1 || id == 2 }

// Zone is where a card is.
type Zone uint8

const (
	Deck Zone = iota // the top card last
	Hand
	Board // in order of entry; the players count as being here
	Graveyard
	Exile
	NoZone // while it is being played
)

// ZoneNames are in the order of the zones.
var ZoneNames = []string{"deck", "hand", "board", "graveyard", "exile"}

// Card is a card in play, or a player.
type Card struct {
	Def    DefID
	Number int32 // its id outside the engine

	Own, Granted Keywords
	Kind         Kind
	Zone         Zone
	Attacks      uint8 // how often it has attacked in this turn
	Fresh        bool
	marks        marks

	UsedAbilities, UsedResponses uint16 // a bit for each, in this turn
	FiredOnce                    uint16 // a bit for each trigger, in this battle

	// Health and MaxHealth include the bonus; OwnAttack does not.
	OwnAttack, Health, MaxHealth int32
	Cost, Supply, Countdown      int32
	BonusAttack, BonusHealth     int32

	// When it last moved, and last left the board, by the clock of the action being resolved.
	movedAt, leftAt int32
}

// marks packs what else is true of a card, which must stay within 64 bytes.
type marks uint16

const (
	owned     marks = 1 | 2 // its owner
	veil      marks = 4 | 8 // the player, if any, who sees only that it is there
	marked    marks = 16    // doomed by Destroy, Lethal or its countdown
	silenced  marks = 32
	moving    marks = 64 // it has moves, and so does not attack
	veilShift       = 2
	slotShift       = 7 // the bits above are its Slot
)

func (c *Card) mark(m marks, is bool) {
	if c.marks &^= m; is {
		c.marks |= m
	}
}

// Silenced reports whether it has lost its triggers, abilities, auras and responses.
func (c *Card) Silenced() bool { return c.marks&silenced != 0 }

// Owner returns the player whose card it is.
func (c *Card) Owner() ID { return ID(c.marks & owned) }

func (c *Card) setOwner(player ID) { c.marks = c.marks&^owned | marks(player) }

func (c *Card) hasMoves() bool { return c.marks&moving != 0 }

// Attack returns its attack as it shows and counts.
func (c *Card) Attack() int32 { return min(max(0, c.OwnAttack+c.BonusAttack), MaxNumber) }

// Keywords returns its own keywords and those of its bonuses.
func (c *Card) Keywords() Keywords { return c.Own | c.Granted }

// Has reports whether it has a keyword.
func (c *Card) Has(keyword Keywords) bool { return c.Keywords()&keyword != 0 }

// Doomed reports whether an entity will go when the state next settles.
func (c *Card) Doomed() bool { return c.marks&marked != 0 || c.Kind == Creature && c.Health <= 0 }

// Side is what a player has beside their Card.
type Side struct {
	Zones                      [NoZone][]ID
	Energy, MaxEnergy, Fatigue int32
}

// Result is how a battle stands.
type Result uint8

const (
	Undecided Result = iota
	FirstWins        // player 1
	SecondWins
	Drawn
)

// Winner returns 1 or 2, or 0 if nobody has won.
func (r Result) Winner() int { return int(r % Drawn) }

// State is a battle.
type State struct {
	*Content
	Cards    []Card
	Sides    [2]Side
	Stacks   []Stack // the oldest first
	Changes  []Change
	tallies  [][2]int32 // by tally and player
	plans    []plan     // of those with moves, the oldest first
	Rand     rng.Rand
	Active   ID
	Turn     int32
	Result   Result
	Clear    bool    // the enemy is only their creatures
	Deckless bool    // the enemy has no deck, and so neither draws nor takes fatigue
	Untold   bool    // nobody will read Events, so it stays empty. Clone leaves this as it was.
	Events   []Event // of the last action
	Looping  []ID    // whose effects were running as the limit came near
	reactive reactive
	auras    []heldAura // a buffer
	gained   int32      // the status, while the triggers on its gain are asked
	ready    []ID       // a buffer
	fitting  []DefID    // a buffer
	forecast *forecast  // nil unless this is a copy on which a move is tried

	pending
}

// pending is the action being resolved. It is empty whenever the active player is free to act.
type pending struct {
	steps     []step
	hits      []hit     // the recipients of the steps, each step's above those of the one before
	waiting   []waiting // triggers, the oldest first
	started   int32     // how many of waiting have started
	ghosts    []ghost
	moved     []ID
	noted     []noted
	offers    []DefID // among which a player is asked to pick
	clock     int32
	effects   int32 // how many have run
	unsettled bool  // something may be doomed
}

// Side returns a player's zones and energy.
func (s *State) Side(player ID) *Side { return &s.Sides[(player-1)&1] }

// Def returns a card's definition.
func (s *State) Def(id ID) *Def { return &s.Defs[s.Cards[id].Def] }

// Powers returns the definition whose triggers, abilities, auras and responses a card has: none, once it is silenced.
func (s *State) Powers(id ID) *Def {
	if s.Cards[id].Silenced() {
		return &s.Defs[0]
	}
	return s.Def(id)
}

// inOrder returns the players in the order that settles every tie: the active one first.
func (s *State) inOrder() [2]ID { return [2]ID{s.Active, s.Active.Opponent()} }

// Clone copies s into another state, reusing what that one has allocated, and returns it. Its Events start empty.
func (s *State) Clone(into *State) *State {
	if into == nil {
		into = &State{}
	}
	into.Content, into.Rand, into.Active, into.Turn, into.Result, into.reactive = s.Content, s.Rand, s.Active, s.Turn, s.Result, s.reactive
	into.Clear, into.Deckless = s.Clear, s.Deckless
	into.Cards, into.Events = append(into.Cards[:0], s.Cards...), into.Events[:0]
	for i := range s.Sides {
		from, to := &s.Sides[i], &into.Sides[i]
		to.Energy, to.MaxEnergy, to.Fatigue = from.Energy, from.MaxEnergy, from.Fatigue
		for zone := range from.Zones {
			refill(&to.Zones[zone], from.Zones[zone])
		}
	}
	refill(&into.Stacks, s.Stacks)
	refill(&into.Changes, s.Changes)
	refill(&into.tallies, s.tallies)
	refill(&into.plans, s.plans)
	refill(&into.Looping, s.Looping)
	refill(&into.steps, s.steps)
	refill(&into.hits, s.hits)
	refill(&into.waiting, s.waiting)
	refill(&into.ghosts, s.ghosts)
	refill(&into.moved, s.moved)
	refill(&into.noted, s.noted)
	refill(&into.offers, s.offers)
	into.started, into.clock, into.effects, into.unsettled = s.started, s.clock, s.effects, s.unsettled
	return into
}

// refill makes one list a copy of another. Most are empty, and writing even those would cost as much as the rest.
func refill[T any](list *[]T, from []T) {
	if len(*list)|len(from) != 0 {
		*list = (*list)[:0]
		*list = append(*list, from...)
	}
}

// print makes a card as its definition gives it, in no zone.
func (c *Card) print(def *Def, owner ID, number int32) {
	*c = def.printed
	c.marks, c.Number = c.marks|marks(owner), number
}

// create adds a card, in no zone. Its number follows the last card's, which is the highest.
func (s *State) create(def DefID, owner ID) ID {
	id := ID(len(s.Cards))
	s.Cards = append(s.Cards, Card{})
	s.Cards[id].print(&s.Defs[def], owner, s.Cards[id-1].Number+1)
	s.reactive.add(&s.Defs[def])
	return id
}

// Find returns the card or player with that number, or 0.
func (s *State) Find(number int32) ID {
	at, found := slices.BinarySearchFunc(s.Cards, number, func(c Card, number int32) int { return int(int64(c.Number) - int64(number)) })
	if !found {
		return 0
	}
	return ID(at)
}

// clamp stops a number at the limit instead of letting it overflow.
func clamp(n int64) int32 { return int32(min(max(n, -MaxNumber), MaxNumber)) }

func sum(a, b int32) int32 { return clamp(int64(a) + int64(b)) }
