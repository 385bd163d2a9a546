package game

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Manual is the scheduler inside someone else's game. Nothing in it plays of
// its own accord: no card is drawn, no turn ends, and even a silent event stays open.
type Manual struct {
	*Game
}

// NewManual returns a manual game at its starting values.
func NewManual(content *Content, seed uint64) Manual { return Manual{assemble(content, seed)} }

// RestoreManual is Restore for a manual game.
func RestoreManual(content *Content, saved Saved) (Manual, deck.Losses, error) {
	g, lost, err := restore(content, saved)
	return Manual{g}, lost, err
}

// Request drops whatever is open or waiting, and opens the event that the scheduler picks, if it picks one.
func (m Manual) Request(action string, hero world.Who) bool {
	m.forgetEvents()
	m.Open, m.agenda.asked, m.agenda.waiting = noScene, m.agenda.asked[:0], m.agenda.waiting[:0]
	m.pick(scheduler.Request{Action: m.Scheduler.FindAction(action), Hero: hero, Name: action})
	return m.OpenEvent() != nil
}

// Next leaves the open event, and opens the next that was asked for, if there is one.
func (m Manual) Next() bool {
	m.forgetEvents()
	for m.closeEvent(); m.OpenEvent() == nil && len(m.agenda.waiting) > 0 && m.Ending == ""; {
		m.start(m.agenda.next())
	}
	return m.OpenEvent() != nil
}

// Choose answers the open event, and reports whether it has an offer of that number.
func (m Manual) Choose(number int) bool {
	if m.OpenEvent() == nil {
		return false
	}
	for _, offer := range m.Offers() {
		if m.OpenEvent().Number(offer) == number {
			m.forgetEvents()
			m.Reply.Remark = nil
			m.choose(offer, m.Offered(offer))
			return true
		}
	}
	return false
}

// EndTurn leaves the open event, and lets a turn pass.
func (m Manual) EndTurn() {
	m.forgetEvents()
	m.closeEvent()
	m.passTurn()
}

// Supply sets a variable, a stat such as "rook.wealth", or a presence such as
// "has_rook". A name that the content lacks is added, and a new character is present.
func (m Manual) Supply(name string, value world.Value) error {
	name = text.Fold(name)
	slot, known := m.World.Named[name]
	if _, isName := value.Name(); !known && isName {
		return fmt.Errorf("cannot set %q to a name: the game does not declare it", name)
	} else if !known {
		if err := m.addName(name); err != nil {
			return fmt.Errorf("cannot set %q: %w", name, err)
		}
		slot = m.World.Named[name]
	}
	stored, fits := m.World.Stored(slot, value)
	if names := m.World.ValueNames(m.World.Slots[slot].Form); !fits {
		return fmt.Errorf("cannot set %q to %q: it takes %s", name, value, cmp.Or(strings.Join(names, ", "), "a number"))
	}
	m.forgetEvents()
	switch def := &m.World.Slots[slot]; {
	case def.Kind != world.Presence:
		m.World.Set(slot, int64(stored))
	case stored > 0:
		m.World.Arrive(def.Owner)
	default:
		m.World.Leave(def.Owner)
	}
	m.Deck.Settle()
	return nil
}

func (m Manual) addName(name string) error {
	id, own, isStat := strings.Cut(name, ".")
	id, isPresence := strings.CutPrefix(id, "has_")
	if !isStat && !isPresence {
		id, own = "", name
	}
	switch why := rule.CheckName(own); {
	case isStat && isPresence, (isStat || isPresence) && (id == "" || id != text.Trim(id)):
		return errors.New("it names no character")
	case why != "" && !isPresence:
		return errors.New(why)
	case m.World.CastFull():
		return errors.New("there are too many characters and stats")
	}
	schema := m.World.Schema
	if schema == m.Content.Schema {
		schema = schema.Clone()
	}
	newcomer := id != "" && schema.Find(id) == world.Nobody
	if newcomer {
		schema.AddCharacter(world.NewCharacter(id), false)
	}
	if isStat {
		schema.Stat(own)
	} else if !isPresence {
		schema.Variable(own)
	}
	if m.World.Adopt(schema); newcomer {
		m.World.Arrive(schema.Find(id))
	}
	return nil
}
