package tui

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/narrate"
)

const fightsKey = "f"

// choosesFights reports whether the game is one fight, in whose place the player may start another.
func (t *table) choosesFights() bool {
	_, is := t.sameFight()
	return is
}

// opponent is an encounter, or a character for a second person to play.
type opponent struct {
	row
	fight engine.Fight // without its character
	about []entry
}

func (t *table) opponents() []opponent {
	all := lists.Map(t.about.Encounters, func(e engine.EncounterInfo) opponent {
		o := opponent{row: row{text: cmp.Or(e.Name, e.ID)}, fight: engine.Fight{Encounter: e.ID}}
		if slices.Contains(t.game.Trophies.Beaten, e.ID) {
			o.aside = "✓ " + t.say("fight-beaten")
		}
		l, said := listing{table: t}, map[bool]words.Key{false: "fight-enemy", true: "fight-boss"}[e.Boss]
		enemy := lists.Find(t.about.Enemies, func(f engine.FighterInfo) bool { return f.ID == e.Enemy })
		if enemy.ID != "" {
			l.heading(t.say(said, "name", enemy.Name, "health", enemy.Health))
			l.entries = append(l.entries, entriesOf("", append(nonEmpty(enemy.Text), enemy.Moves...))...)
			l.terms = enemy.Terms
		}
		o.about = l.explained()
		return o
	})
	for _, f := range t.about.Characters {
		name := t.say("fight-versus", "name", narrate.ShortName(f.Name, ""))
		all = append(all, opponent{row{text: name}, engine.Fight{Versus: f.ID}, t.aboutCharacter(f)})
	}
	return all
}

func (t *table) aboutCharacter(f engine.FighterInfo) []entry {
	l := listing{table: t}
	l.character(f)
	return l.explained()
}

// fightsScreen asks whom to play as, and then whom to fight. The fight in play goes on if it is left.
type fightsScreen struct {
	*model
	showcase
	stage     rect
	character string // once it is chosen
	choices   []opponent
}

func newFightsScreen(m *model) *fightsScreen {
	s := &fightsScreen{model: m}
	s.askCharacter()
	return s
}

func (s *fightsScreen) askCharacter() {
	current := cmp.Or(s.character, s.player(1).Character)
	s.character, s.choices = "", lists.Map(s.about.Characters, func(f engine.FighterInfo) opponent {
		return opponent{row{text: f.Name}, engine.Fight{Character: f.ID}, s.aboutCharacter(f)}
	})
	s.list.cursor = max(0, slices.IndexFunc(s.choices, func(o opponent) bool { return o.fight.Character == current }))
}

func (s *fightsScreen) place(stage rect) {
	s.stage = stage
	rows := lists.Map(s.choices, func(o opponent) row { return o.row })
	s.lay(rect{stage.x, stage.y + 2, stage.width, stage.height - 2}, rows)
}

func (s *fightsScreen) heading() string {
	if s.character == "" {
		return s.say("fight-as")
	}
	return s.say("fight-whom", "name", narrate.ShortName(s.fighter(s.character).Name, ""))
}

func (s *fightsScreen) detailsPage() page {
	o := s.choices[max(0, s.list.cursor)]
	return page{title: o.text, entries: o.about}
}

func (s *fightsScreen) draw(c *canvas) {
	c.centre(s.stage, s.stage.y, styled(s.heading(), accented))
	s.list.draw(c, true)
	lines := s.detailsPage().lines(s.preview.width)
	c.write(s.preview.x, s.preview.y, fitted(lines, s.preview.height, s.moreDetails())...)
}

func (s *fightsScreen) pick(item int) {
	if item == noItem {
		return
	}
	fight := s.choices[item].fight
	if s.character != "" {
		fight.Character = s.character
		s.newGame(func() error { return s.game.StartFight(fight) })
		return
	}
	s.character, s.choices, s.shownAt = fight.Character, s.opponents(), s.now()
	s.list.cursor = slices.IndexFunc(s.choices, func(o opponent) bool { return o.aside == "" })
	s.place(s.stage)
}

func (s *fightsScreen) key(name string) {
	switch {
	case name == "esc" && s.character != "":
		s.askCharacter()
		s.place(s.stage)
	case name == "esc":
		s.showScreen()
	case name == "enter", name == "space":
		s.pick(s.list.cursor)
	default:
		s.list.key(name)
		s.pick(itemOfNumber(name, len(s.choices)))
	}
}

func (s *fightsScreen) mouse(event tea.MouseMsg) {
	clicked := s.list.mouse(event)
	if s.list.hover(event); !s.justShown() {
		s.pick(clicked)
	}
}

func (s *fightsScreen) letGo() { s.list.pressed = false }

func (s *fightsScreen) hints() (hints []string, busy bool) {
	hints = []string{s.say("key-choose", "last", min(len(s.choices), numberedKeys))}
	return append(hints, s.sayEach("battle-key-cancel", "battle-key-details", "key-quit")...), true
}

func (*fightsScreen) help() []words.Key { return nil }

// fightsPage is for plain lines, where another fight is started by the command's flags.
func (t *table) fightsPage() page {
	l := listing{table: t}
	for _, f := range t.about.Characters {
		f.Name += " (--character " + f.ID + ")"
		l.character(f)
	}
	l.heading("<b>" + t.say("fight-against") + "</b>")
	for _, o := range t.opponents()[:len(t.about.Encounters)] {
		l.entries = append(l.entries, entry{text: o.text + " (--encounter " + o.fight.Encounter + ")", detail: o.aside})
	}
	return page{title: t.say("fights"), entries: l.explained()}
}
