package protocol

import (
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Manual gives a game.Manual names and text. It keeps no history.
type Manual struct {
	game.Manual
	shown Session
}

// NewManual returns the scheduler of content, for use inside another game.
func NewManual(content *game.Content, options Options) *Manual {
	m := &Manual{Manual: game.NewManual(content, options.Seed)}
	m.shown = Session{content: content, catalog: content.Catalog(options.Lang), author: true, playthrough: playthrough{game: m.Game}}
	return m
}

// Pick requests an action for a character, or for a random hero if hero is "". It returns the event's name, or "".
func (m *Manual) Pick(action, hero string) (event string, err error) {
	who := world.Nobody
	if hero != "" {
		if who, err = m.shown.findCharacter(hero); err != nil {
			return "", err
		}
	}
	m.Request(text.Fold(action), who)
	return m.OpenName(), nil
}

// OpenName returns the name of the open event, or "".
func (m *Manual) OpenName() string {
	if event := m.OpenEvent(); event != nil {
		return event.Name
	}
	return ""
}

// Scene returns the open event, or nil.
func (m *Manual) Scene() *Scene {
	if m.OpenEvent() == nil {
		return nil
	}
	return m.shown.scene()
}

// Answer makes one of the open event's choices, and returns its reply.
func (m *Manual) Answer(choice int) (reply string, err error) {
	if choice != int(int32(choice)) || !m.Choose(int32(choice)) {
		return "", refuse("illegal_action", "no open event offers the choice %d", choice)
	}
	return m.shown.reply(), nil
}

// Changes returns what the last call made happen.
func (m *Manual) Changes() []Event { return m.shown.events() }

// Odds answers a query from the present state.
func (m *Manual) Odds(query Query) (Odds, error) { return m.shown.Odds(query) }

// Decode reads a save. Its error is a refusal in the language in force.
func (m *Manual) Decode(data []byte) (*save.Save, error) { return m.shown.Decode(data) }

// Load resumes a save, with notices of what in it the content no longer has.
func (m *Manual) Load(saved *save.Save) (notices []string, err error) {
	restored, lost, err := game.RestoreManual(m.Content, saved.Saved)
	if err != nil {
		return nil, m.shown.Refusal(err)
	}
	m.Manual, m.shown.game = restored, restored.Game
	return m.shown.notices(lost), nil
}
