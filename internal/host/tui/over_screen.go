package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"github.com/cardloom/cardloom/clients/words"
)

// overScreen shows the ending, and offers a new game.
type overScreen struct {
	*model
	face face
}

func (s *overScreen) place(stage rect) {
	s.face = face{
		look:    faceLook{uv.DoubleBorder(), style{fg: chalk, bg: wax}, style{fg: paper, bg: wax}},
		picture: crownPicture(), heading: "<b>" + s.say("the-end") + "</b>",
		text: strings.Join(s.endingLines(), "\n\n"),
	}
	if !s.hasReigns() {
		s.face.picture = bookPicture()
	}
	s.face.fit(stage, s.coloured)
}

func (s *overScreen) draw(c *canvas) {
	c.paste(s.face.draw(s.table), s.face.place.x, s.face.place.y, 0)
}

func (s *overScreen) key(name string) { s.face.body.key(name) }

func (s *overScreen) hints() (hints []string, busy bool) {
	if s.game.Restart != nil {
		hints = append(hints, s.say("key-new-game"))
	}
	return hints, false
}

func (s *overScreen) mouse(event tea.MouseMsg) { s.face.body.wheel(event) }
func (*overScreen) letGo()                     {}
func (*overScreen) help() []words.Key          { return nil }
