package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/text"
)

// table is the game as its player knows it: the present prompt, and what the last action did.
type table struct {
	game    Game
	inLines bool // played in plain lines
	about   engine.Description
	view    engine.View
	legal   []engine.Action
	news    []announcement
	changes map[string]int // by pillar
	// reignEnded is whether the last action ended one.
	reignEnded bool
	fight      fight
	// moments are the last, or all those of the fight that is on, kept to be told again in another language.
	moments []moment
}

// moment is what brought a prompt about.
type moment struct {
	view     engine.View
	events   []engine.Event
	acted    bool            // the events followed an action, and not the start of a game
	warnings func() []string // may be nil
}

func newTable(g Game) *table {
	t := &table{game: g, about: g.Session.Describe()}
	if g.Opening == nil {
		t.recall()
		return t
	}
	t.look(deed{})
	t.tell(moment{events: g.Opening, warnings: g.Notices})
	return t
}

// look reads the session afresh, after that deed, and forgets the one before.
func (t *table) look(after deed) {
	s := t.game.Session
	about := t.about
	about.StoryDescription = s.DescribeStory()
	*t = table{
		game: t.game, inLines: t.inLines, fight: t.fight, moments: t.moments,
		about: about, view: s.View(), legal: s.Legal(), changes: map[string]int{},
	}
	t.announce(replyNews, t.sequel(after))
}

// tell turns the moment that led to the view into news and the fight's log.
func (t *table) tell(m moment) {
	if !t.fighting() || slices.ContainsFunc(m.events, startsFight) || t.moments != nil && t.moments[0].view.Battle == nil {
		t.moments = nil
	}
	m.view = t.view
	t.moments = append(t.moments, m)
	if m.acted {
		t.report(m.events)
	}
	t.follow(m.events)
	if m.warnings != nil {
		for _, warning := range m.warnings() {
			t.announce(warningNews, warning)
		}
	}
}

func (t *table) act(action engine.Action) {
	done := t.deedOf(action)
	events, err := t.game.Session.Act(action)
	if err != nil {
		t.look(deed{})
		t.tell(moment{warnings: t.warning(words.Refused, err)})
		return
	}
	if t.game.Played != nil {
		err = t.game.Played()
	}
	t.look(done)
	t.tell(moment{events: events, acted: true, warnings: t.warning(words.NotSaved, err)})
	if t.game.Late != nil {
		for _, notice := range t.game.Late() {
			t.announce(warningNews, notice)
		}
	}
}

func (t *table) restart() {
	opening, err := t.game.Restart()
	t.fight, t.moments, t.about = fight{}, nil, t.game.Session.Describe()
	t.look(deed{})
	t.tell(moment{events: opening, warnings: t.warning(words.NotRestarted, err)})
}

func (t *table) say(m text.Message, pairs ...string) string {
	return bridge.Session(t.game.Session).Catalog().Format(m, pairs...)
}

// count is say for a message with a plural and a {count}.
func (t *table) count(m text.Message, n int, pairs ...string) string {
	return text.FillPairs(bridge.Session(t.game.Session).Catalog().Count(m, n), append(pairs, "count", strconv.Itoa(n))...)
}

// hasReigns is false for a game with no cards, which has no rulers, and no death at a pillar's end.
func (t *table) hasReigns() bool { return t.about.Cards > 0 }

// byReigns picks the wording that fits the game.
func (t *table) byReigns(with, without text.Message) text.Message {
	if t.hasReigns() {
		return with
	}
	return without
}

// turn is the number of this one in a game with no reigns, counted from 1.
func (t *table) turn() string { return strconv.Itoa(t.view.Reign.Age + 1) }

// timeLine says how far the game has come.
func (t *table) timeLine() string {
	if t.fighting() {
		return t.fightHeading()
	}
	if !t.hasReigns() {
		return t.say(words.Turn, "turn", t.turn())
	}
	reign := t.view.Reign
	return t.count(words.Reign, reign.Age, "monarch", reign.Monarch, "year", strconv.Itoa(reign.Year))
}

// effectsLine names the lasting effects in force, and is empty if there are none.
func (t *table) effectsLine() string {
	var titles []string
	for _, tag := range t.view.Effects {
		titles = append(titles, t.effect(tag).Title)
	}
	if titles == nil {
		return ""
	}
	return t.say(words.InForce, "effects", strings.Join(titles, ", "))
}

// endingLines say how a game that is over came to be so.
func (t *table) endingLines() []string {
	how := t.say(words.Ending, "ending", strings.ReplaceAll(t.view.Ending, "_", " "))
	if t.view.Epilogue != "" {
		how = t.view.Epilogue
	} else if t.view.Ending == "stuck" {
		how = t.say(t.byReigns(words.Stuck, words.StuckInEvents))
	}
	if !t.hasReigns() {
		return []string{how, t.say(words.LastTurn, "turn", t.turn())}
	}
	return []string{how, t.count(words.LastRuler, t.view.Reign.Dynasty, "monarch", t.view.Reign.Monarch)}
}

// A pillar runs from 0 to pillarTop, and the player is warned within dangerZone of either end.
const (
	pillarTop  = 100
	dangerZone = 15
)

func dangerouslyLow(value int) bool  { return value <= dangerZone }
func dangerouslyHigh(value int) bool { return value >= pillarTop-dangerZone }
