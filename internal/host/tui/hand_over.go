package tui

import (
	"io"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/clients/words"
)

// mustHandOver reports whether two people fight, and the view is for the one who does not have the screen yet.
func (t *table) mustHandOver() bool {
	return t.fighting() && t.view.Battle.HandOver != "" && t.view.Battle.Viewer != t.holder
}

// handOverScreen hides the table, but not the log, which both may read.
type handOverScreen struct {
	*model
	stage rect
}

func (s *handOverScreen) place(stage rect) { s.stage = stage }

func (s *handOverScreen) draw(c *canvas) {
	area := s.stage.centred(min(s.stage.width-2, widestNews-12), s.stage.height)
	asked := wrap(s.view.Battle.HandOver, accented, area.width)
	told := s.fight.freshLines(area.width)
	told = told[clamp(len(told)+len(asked)+2-area.height, 0, len(told)):]
	y := area.y + (area.height-len(told)-len(asked)-1)/2
	c.write(area.x, y, told...)
	c.centre(area, y+len(told)+1, asked...)
}

func (s *handOverScreen) reveal() {
	s.holder = s.view.Battle.Viewer
	s.showNextPrompt()
}

func (s *handOverScreen) key(name string) {
	// The Enter that ended a turn may have been pressed twice.
	if slices.Contains([]string{"enter", "space"}, name) && !s.justShown() {
		s.reveal()
	}
}

func (s *handOverScreen) mouse(event tea.MouseMsg) {
	if _, clicked := event.(tea.MouseClickMsg); clicked && !s.justShown() {
		s.reveal()
	}
}

func (s *handOverScreen) hints() (hints []string, busy bool) {
	return []string{s.say("key-enter-does", "what", s.say("battle-show-hand")), s.say("key-quit")}, true
}

func (*handOverScreen) letGo()            {}
func (*handOverScreen) help() []words.Key { return nil }

// linesToScrollAway takes the last hand out of sight where no escape code may clear it.
const linesToScrollAway = 60

// handOver waits until the other player has the screen.
func (p *plain) handOver() error {
	if p.holder != 0 {
		p.printParagraphs(strings.Repeat("\n", linesToScrollAway))
	}
	p.print(p.view.Battle.HandOver + " " + p.say("plain-hand-over"))
	line, err := p.readLine()
	if p.holder = p.view.Battle.Viewer; err == nil && p.isQuit(line) {
		return io.EOF
	}
	return err
}
