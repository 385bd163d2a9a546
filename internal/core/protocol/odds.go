package protocol

import (
	"maps"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Query says which odds are wanted. With no Action they are those of this turn's card.
type Query struct {
	Action string // the odds of this request
	Hero   string // for this character; by default, averaged over the heroes
	Event  string // and this event's working
}

// Odds is the exact chance of all that can come next, and why nothing else can, by key.
type Odds struct {
	Odds    map[string]float64 `json:"odds"`
	WhyNot  map[string]WhyNot  `json:"why_not"`
	Scores  map[string]Score   `json:"scores,omitzero"`  // of a request for one hero
	Working []Working          `json:"working,omitzero"` // of the query's Event, for each hero
}

// WhyNot is the first thing that keeps a card or an event from coming.
type WhyNot struct {
	Reason string `json:"reason"`
	Detail string `json:"detail"`
}

// Score is what an event's conditions come to.
type Score struct {
	Priority   float64 `json:"priority"`
	Score      float64 `json:"score"`
	Multiplier float64 `json:"multiplier"`
	Weight     float64 `json:"weight"`
}

// Working is how one event was judged for one hero.
type Working struct {
	Hero       string      `json:"hero"`
	Conditions []Condition `json:"conditions"`
	Total      Score       `json:"total"`
	Chance     float64     `json:"chance"`
	WhyNot     *WhyNot     `json:"why_not,omitempty"`
	// OutrankedBy is the events of a higher priority that have a weight.
	OutrankedBy []Rival `json:"outranked_by"`
	// Rivals is the other events in the roll, if it is in it.
	Rivals []Rival `json:"rivals"`
}

// Condition is one condition's result, what that did, and the totals after it.
type Condition struct {
	Condition  string   `json:"condition"`
	Succeeded  bool     `json:"succeeded"`
	Found      string   `json:"found"`
	Adds       float64  `json:"adds"`
	Multiplies float64  `json:"multiplies"`
	Priority   *float64 `json:"priority,omitempty"` // if it sets one
	After      Score    `json:"after"`
}

// Rival is another event that has a weight.
type Rival struct {
	Name string `json:"name"`
	Score
}

// Odds answers a query from the present state.
func (s *Session) Odds(query Query) (Odds, error) {
	if err := s.needAuthor("odds"); err != nil {
		return Odds{}, err
	}
	action := text.Fold(query.Action)
	if action == "" && query.Hero+query.Event != "" {
		return Odds{}, refuse("bad_request", `the odds of a hero or an event need an "action", such as "endofturn"`)
	} else if action == "" {
		return byKey(s.game.Deck.Odds()), nil
	}
	heroes := s.game.Heroes()
	if query.Hero != "" {
		hero, err := s.findCharacter(query.Hero)
		if err != nil {
			return Odds{}, err
		}
		heroes = []world.Who{hero}
	}
	odds := byKey(s.game.Scheduler.Odds(action, heroes))
	if len(heroes) == 1 {
		odds.Scores = map[string]Score{}
		for i, verdict := range s.judge(action, heroes[0]) {
			if verdict.Scored {
				odds.Scores[s.content.Events.Events[i].Name] = scoreAt(verdict.Step)
			}
		}
	}
	if name := text.Fold(query.Event); name != "" {
		event, known := s.content.Events.Named[name]
		if !known {
			return Odds{}, refuse("bad_request", "%s", diag.NoSuch("event", name, maps.Keys(s.content.Events.Named)))
		}
		odds.Working = []Working{}
		for _, hero := range heroes {
			odds.Working = append(odds.Working, s.working(event, hero, s.judge(action, hero)))
		}
	}
	return odds, nil
}

func (s *Session) findCharacter(id string) (world.Who, error) {
	id = text.Fold(id)
	who := s.game.World.Find(id)
	if who == world.Nobody {
		return who, refuse("bad_request", "%s", diag.NoSuch("character", id, maps.Keys(s.game.World.ByID)))
	}
	return who, nil
}

func (s *Session) judge(action string, hero world.Who) []scheduler.Verdict {
	return s.game.Scheduler.Judge(scheduler.Request{Action: s.content.Events.FindAction(action), Hero: hero, Name: action})
}

func (s *Session) working(event scheduler.ID, hero world.Who, verdicts []scheduler.Verdict) Working {
	own := &verdicts[event]
	w := Working{
		Hero: s.game.World.ID(hero), Total: scoreAt(own.Step), Chance: own.Chance,
		Conditions: []Condition{}, OutrankedBy: []Rival{}, Rivals: []Rival{},
	}
	if own.Reason != "" {
		w.WhyNot = &WhyNot{own.Reason, own.Detail}
	}
	for _, step := range own.Steps {
		c := Condition{step.Condition.Source, step.Succeeded, step.Found, step.Effect.Score.Float(), step.Effect.Multiplier.Float(), nil, scoreAt(step)}
		if step.Effect.SetsPriority {
			c.Priority = new(step.Effect.Priority.Float())
		}
		w.Conditions = append(w.Conditions, c)
	}
	for i := range verdicts {
		switch other, rival := &verdicts[i], (Rival{s.content.Events.Events[i].Name, scoreAt(verdicts[i].Step)}); {
		case other == own || !other.Contends() || !own.Contends():
		case other.Priority.Compare(own.Priority) > 0:
			w.OutrankedBy = append(w.OutrankedBy, rival)
		case other.Chance > 0 && own.Chance > 0:
			w.Rivals = append(w.Rivals, rival)
		}
	}
	return w
}

func scoreAt(step scheduler.Step) Score {
	return Score{step.Priority.Float(), step.Sum.Float(), step.Multiplier.Float(), step.Weight().Float()}
}

func byKey(listed rule.Odds) Odds {
	odds := Odds{Odds: map[string]float64{}, WhyNot: map[string]WhyNot{}}
	for _, c := range listed.Chances {
		odds.Odds[c.Key] = c.Chance
	}
	for _, why := range listed.WhyNot {
		odds.WhyNot[why.Key] = WhyNot{why.Reason, why.Detail}
	}
	return odds
}
