package battle

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/text"
)

// Handler is an effect that a team writes in Go, for what composition cannot reasonably do.
type Handler struct {
	// Build runs once for each use of the handler, as the game loads, and checks its args.
	// It returns the use's rules text, in which {to} stands for the recipients, and
	// what to do for each recipient. run must keep no state, and may be called from several goroutines.
	Build func(args map[string]any) (rulesText string, run func(Call), err error)
}

// Custom is one use of a handler.
type Custom struct {
	Key  string // names it in a save
	Text text.Message
	// Its name and its args as JSON, from which an export builds Run again.
	Handler, Args string
	Run           func(Call)
}

// Call is one run of a handler, for one recipient. It reads the battle as it
// stands, and queues standard steps, which run in order once it has returned.
// A step skips a card that it does not fit, and does nothing with an unknown name.
type Call struct {
	state      *State
	self       ref
	owner, who ID
}

// Info is a card or a player, as a handler sees it.
type Info struct {
	ID, Owner                       int
	Card, Kind, Zone                string
	Attack, Health, MaxHealth, Cost int
	Keywords, Tags                  []string
}

func (s *State) callHandler(st *step, to ID) {
	steps, hits := len(s.steps), len(s.hits)
	s.Customs[st.Arg].Run(Call{s, st.In.Self, st.In.Owner, to})
	// Steps are a stack, so the first that was queued must end up on top, with its hit.
	slices.Reverse(s.steps[steps:])
	slices.Reverse(s.hits[hits:])
	for i := range s.steps[steps:] {
		s.steps[steps+i].Base = int32(hits + i)
	}
}

func (c Call) info(id ID) Info {
	card, def := &c.state.Cards[id], c.state.Def(id)
	info := Info{
		ID: int(card.Number), Owner: int(card.owner), Card: def.ID, Kind: NamesOf(card.Kind, KindNames)[0],
		Attack: int(card.Attack()), Health: int(card.Health), MaxHealth: int(card.MaxHealth), Cost: int(card.Cost),
		Keywords: card.Keywords().IDs(), Tags: slices.Clone(def.Tags),
	}
	if card.Zone != NoZone {
		info.Zone = ZoneNames[card.Zone]
	}
	return info
}

// Owner returns the player whose effect this is: 1 or 2.
func (c Call) Owner() int { return int(c.owner) }

// Self returns the card or player whose effect this is.
func (c Call) Self() Info { return c.info(c.self.ID) }

// Recipient returns the card or player that the effect's `to` gave.
func (c Call) Recipient() Info { return c.info(c.who) }

func (c Call) queue(effect string, id int, arg int32, amount int) {
	if to := c.state.Find(clamp32(id)); to != 0 {
		st := c.state.push(effectStep)
		st.Order = Order{Type: EffectType(EffectNamed(effect)), Arg: arg, Amount: clamp(int64(amount))}
		st.In.Self, st.In.Owner = c.self, c.owner
		c.state.hits = append(c.state.hits, hit{To: c.state.ref(to)})
	}
}

func clamp32(n int) int32 { return int32(min(max(n, 0), 1<<31-1)) }

// Give hands an entity to a player, if their board has room.
// It keeps its wounds and statuses, is fresh, and neither leaves nor enters.
func (c Call) Give(id, player int) {
	if player == 1 || player == 2 {
		c.queue("Give", id, int32(player), 0)
	}
}

// Damage queues that effect.
func (c Call) Damage(id, amount int) { c.queue("Damage", id, 0, amount) }

// Heal queues that effect.
func (c Call) Heal(id, amount int) { c.queue("Heal", id, 0, amount) }

// Destroy queues that effect.
func (c Call) Destroy(id int) { c.queue("Destroy", id, 0, 0) }

// Summon queues that effect, for one card.
func (c Call) Summon(player int, card string) {
	if def, known := c.state.Content.Cards[text.Fold(card)]; known && c.state.Defs[def].Kind != Spell {
		c.queue("Summon", player, int32(def), 1)
	}
}

// MoveCard queues that effect.
func (c Call) MoveCard(id int, zone string) {
	if to := slices.Index(ZoneNames, zone); to >= 0 {
		c.queue("MoveCard", id, int32(to), 0)
	}
}

// ModifyStat queues that effect.
func (c Call) ModifyStat(id int, stat string, amount int) {
	if which := slices.Index(StatNames, stat); which >= 0 {
		c.queue("ModifyStat", id, int32(which), amount)
	}
}
