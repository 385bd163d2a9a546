package studio

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// schedulerRequest is what the scheduler is asked.
type schedulerRequest struct {
	Action string `json:"action"`
	Hero   string `json:"hero"`
}

// oddsQuery chooses a roll of the scheduler, and which rows are wanted.
type oddsQuery struct {
	// Supposed is a request as if it were made now. Without one it is a request of the last move: the last, or so many Back.
	Supposed *schedulerRequest `json:"supposed,omitempty"`
	Back     int
	Search   string
	Limit    int
	Event    string // whose working is wanted
}

type oddsRow struct {
	prompt
	Chance float64        `json:"chance"`
	Came   bool           `json:"came"`
	WhyNot *engine.WhyNot `json:"why_not,omitempty"`
	Score  *engine.Score  `json:"score,omitempty"`
	Action string         `json:"action,omitempty"` // that an event usually answers
}

// oddsList is the first of the rows that match a search, the likeliest first.
type oddsList struct {
	Rows     []oddsRow `json:"rows"`
	Matching int       `json:"matching"`
	Possible int       `json:"possible"` // how many have a chance, matching or not
	Sum      float64   `json:"sum"`
}

type oddsAnswer struct {
	Cards   oddsList           `json:"cards"`
	Events  oddsList           `json:"events"`
	Made    []schedulerRequest `json:"made"`    // in the last move, the last first
	Request schedulerRequest   `json:"request"` // that Events is of
	Real    bool               `json:"real"`    // it was made, and is not supposed
	Working []engine.Working   `json:"working,omitempty"`
}

type placeAnswer struct {
	Key   string      `json:"key"`
	Place *diag.Place `json:"place"`
}

func (s *Studio) routeOdds() {
	routePlaying(s, "odds", (*play).odds)
	route(s, "place", func(c call, wanted subject) (placeAnswer, error) {
		return placeAnswer{wanted.Key, c.edition.placeOf(wanted)}, nil
	})
	route(s, "way", s.takeThere)
}

func (p *play) odds(in oddsQuery) (*oddsAnswer, error) {
	session := p.now()
	cards, err := session.Odds(engine.Query{})
	if err != nil {
		return nil, err
	}
	answer := &oddsAnswer{Made: []schedulerRequest{}, Request: schedulerRequest{Action: scheduler.EndOfTurnName}}
	p.replayRequests(func(_ *engine.Game, made schedulerRequest) { answer.Made = append(answer.Made, made) })
	slices.Reverse(answer.Made)

	var events engine.Odds
	judge := func(at *engine.Game, asked schedulerRequest) {
		answer.Request = asked
		events, err = at.Odds(engine.Query{Action: asked.Action, Hero: asked.Hero, Event: in.Event})
	}
	if answer.Real = in.Supposed == nil && len(answer.Made) > 0; answer.Real {
		left := len(answer.Made) - min(max(in.Back, 0), len(answer.Made)-1)
		p.replayRequests(func(at *engine.Game, made schedulerRequest) {
			if left--; left == 0 {
				judge(at, made)
			}
		})
	} else {
		judge(session, *cmp.Or(in.Supposed, &answer.Request))
	}

	subjects, showing := subjectsOf(p.content), promptOf(session.View())
	if showing.Kind == "card" && !slices.ContainsFunc(subjects, func(s prompt) bool { return s.subject == showing.subject }) {
		subjects = append(subjects, showing) // a built-in epitaph
	}
	answer.Cards = listOdds(subjects, "card", "", cards, in, func(row *oddsRow) { row.Came = row.subject == showing.subject })
	ran := p.withRenames(p.present()).ran
	answer.Events = listOdds(subjects, "event", answer.Request.Action, events, in, func(row *oddsRow) {
		event := &p.content.Events.Events[p.content.Events.Named[row.Key]]
		row.Came = answer.Real && row.Chance > 0 && slices.Contains(ran, row.Key)
		row.Action = p.content.Events.Actions[event.UsualAction()].Name
	})
	answer.Working = events.Working
	return answer, err
}

// replayRequests plays the last move again, and stops by just before each roll of the scheduler.
// Afterwards would be too late: the event that won has gone on cooldown, and changed the world.
func (p *play) replayRequests(visit func(*engine.Game, schedulerRequest)) {
	parent, session := p.find(p.present().parent), authorSession(p.content)
	if parent == nil || !p.content.HasEvents() {
		return
	}
	if _, err := bridge.Session(session).Resume(p.withRenames(parent).saved()); err != nil {
		return
	}
	g := bridge.Session(session).Game()
	g.BeforePick = func(r scheduler.Request) { visit(session, schedulerRequest{r.Name, g.World.ID(r.Hero)}) }
	for _, step := range p.withRenames(p.present()).steps {
		if played, _ := repeat(session, step); !played {
			return
		}
	}
}

func listOdds(subjects []prompt, kind, action string, odds engine.Odds, in oddsQuery, complete func(*oddsRow)) oddsList {
	list, words := oddsList{Rows: []oddsRow{}, Possible: len(odds.Odds)}, strings.Fields(strings.ToLower(in.Search))
	for _, shown := range subjects {
		if shown.Kind != kind {
			continue
		}
		row, said := oddsRow{prompt: shown, Chance: odds.Odds[shown.Key]}, strings.ToLower(shown.Key+" "+shown.Speaker+" "+shown.Text)
		if list.Sum += row.Chance; slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(said, word) }) {
			continue
		}
		if why, barred := odds.WhyNot[shown.Key]; barred {
			row.WhyNot = &why
		}
		if score, scored := odds.Scores[shown.Key]; scored {
			row.Score = &score
		}
		complete(&row)
		list.Rows = append(list.Rows, row)
	}
	// What was searched for by its very name leads, and then what came, so that the limit hides neither.
	rank := func(row oddsRow) float64 {
		switch {
		case len(words) == 1 && row.Key == words[0]:
			return 3
		case row.Came:
			return 2
		case row.WhyNot != nil && strings.HasSuffix(row.WhyNot.Reason, "_only"):
			return -1 // only a chain or a call ever brings it, which is no news
		case row.Chance == 0 && row.Action != action:
			return -0.5
		}
		return row.Chance
	}
	slices.SortStableFunc(list.Rows, func(a, b oddsRow) int { return cmp.Compare(rank(b), rank(a)) })
	list.Matching = len(list.Rows)
	list.Rows = list.Rows[:min(max(in.Limit, 1), len(list.Rows))]
	return list
}

// placeOf says where a card, an event or an encounter is written, or returns nil.
func (e *edition) placeOf(wanted subject) (place *diag.Place) {
	e.withProject(func(p *compile.Project) {
		event, isEvent := e.content.Events.Named[wanted.Key]
		encounter, isEncounter := e.content.Battle.EncounterIDs[wanted.Key]
		row := slices.IndexFunc(e.content.Deck.Cards[:e.content.Deck.Authored], func(card deck.Card) bool { return card.Key == wanted.Key })
		switch {
		case wanted.Kind == "event" && isEvent:
			place = new(p.Event(int(event)).Place())
		case wanted.Kind == "encounter" && isEncounter:
			place = new(p.Encounter(int(encounter)).Place())
		case wanted.Kind == "card" && row >= 0:
			place = new(p.Card(row).Place())
		}
	})
	return place
}
