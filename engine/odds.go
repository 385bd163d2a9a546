package engine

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
	Odds    map[string]float64 `json:"odds"`             // from 0 to 1, for each that has a chance
	WhyNot  map[string]WhyNot  `json:"why_not"`          // for each that has none
	Scores  map[string]Score   `json:"scores,omitzero"`  // of a request for one hero
	Working []Working          `json:"working,omitzero"` // of the query's Event, for each hero
}

// WhyNot is the first thing that keeps a card or an event from coming.
type WhyNot struct {
	Reason string `json:"reason"` // a code, such as "cooldown"
	Detail string `json:"detail"` // such as "needs gold<20, but gold is 50"
}

// Score is what an event's conditions come to.
type Score struct {
	Priority   float64 `json:"priority"`   // only events of the highest are in the roll
	Score      float64 `json:"score"`      // the sum of what the conditions add
	Multiplier float64 `json:"multiplier"` // the product of what they multiply by
	Weight     float64 `json:"weight"`     // its share of the roll
}

// Working is how one event was judged for one hero.
type Working struct {
	Hero       string      `json:"hero"`
	Conditions []Condition `json:"conditions"`
	Total      Score       `json:"total"`             // after all the conditions
	Chance     float64     `json:"chance"`            // from 0 to 1
	WhyNot     *WhyNot     `json:"why_not,omitempty"` // if that is 0
	// OutrankedBy is the events of a higher priority that have a weight.
	OutrankedBy []Rival `json:"outranked_by"`
	// Rivals is the other events in the roll, if it is in it.
	Rivals []Rival `json:"rivals"`
}

// Condition is one condition's result, what that did, and the totals after it.
type Condition struct {
	Condition  string   `json:"condition"` // as it was written
	Succeeded  bool     `json:"succeeded"`
	Found      string   `json:"found"` // the values that it read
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

// Odds returns the chances of this turn's card, or of the request that the query names. It needs Options.Author.
func (g *Game) Odds(query Query) (Odds, error) {
	if err := g.needAuthor(opOdds); err != nil {
		return Odds{}, err
	}
	return g.reader().odds(query)
}

func (r reader) odds(query Query) (Odds, error) {
	action := text.Fold(query.Action)
	if action == "" && query.Hero+query.Event != "" {
		return Odds{}, refuse(ErrBadRequest, `the odds of a hero or an event need an "action", such as "endofturn"`)
	} else if action == "" {
		return byKey(r.Game.Deck.Odds()), nil
	}
	heroes := r.Game.Heroes()
	if query.Hero != "" {
		hero, err := r.findCharacter(query.Hero)
		if err != nil {
			return Odds{}, err
		}
		heroes = []world.Who{hero}
	}
	odds := byKey(r.Game.Scheduler.Odds(action, heroes))
	if len(heroes) == 1 {
		odds.Scores = map[string]Score{}
		for i, verdict := range r.judge(action, heroes[0]) {
			if verdict.Scored {
				odds.Scores[r.Content.Events.Events[i].Name] = scoreAt(verdict.Step)
			}
		}
	}
	if name := text.Fold(query.Event); name != "" {
		event, known := r.Content.Events.Named[name]
		if !known {
			return Odds{}, refuse(ErrBadRequest, "%s", diag.NoSuch("event", name, maps.Keys(r.Content.Events.Named)))
		}
		odds.Working = []Working{}
		for _, hero := range heroes {
			odds.Working = append(odds.Working, r.working(event, hero, r.judge(action, hero)))
		}
	}
	return odds, nil
}

func (r reader) findCharacter(id string) (world.Who, error) {
	id = text.Fold(id)
	who := r.Game.World.Find(id)
	if who == world.Nobody {
		return who, refuse(ErrBadRequest, "%s", diag.NoSuch("character", id, maps.Keys(r.Game.World.ByID)))
	}
	return who, nil
}

func (r reader) judge(action string, hero world.Who) []scheduler.Verdict {
	request := scheduler.Request{Action: r.Content.Events.FindAction(action), Hero: hero, Name: action}
	return r.Game.Scheduler.Judge(request)
}

func (r reader) working(event scheduler.ID, hero world.Who, verdicts []scheduler.Verdict) Working {
	own := &verdicts[event]
	w := Working{
		Hero: r.Game.World.ID(hero), Total: scoreAt(own.Step), Chance: own.Chance,
		Conditions: []Condition{}, OutrankedBy: []Rival{}, Rivals: []Rival{},
	}
	if own.Reason != "" {
		w.WhyNot = &WhyNot{own.Reason, own.Detail}
	}
	for _, step := range own.Steps {
		c := Condition{
			Condition: step.Condition.Source, Succeeded: step.Succeeded, Found: step.Found,
			Adds: step.Effect.Score.Float(), Multiplies: step.Effect.Multiplier.Float(), After: scoreAt(step),
		}
		if step.Amounts != "" {
			c.Found += "; " + step.Amounts
		}
		if step.Effect.SetsPriority {
			c.Priority = new(step.Effect.Priority.Float())
		}
		w.Conditions = append(w.Conditions, c)
	}
	for i := range verdicts {
		switch other, rival := &verdicts[i], (Rival{r.Content.Events.Events[i].Name, scoreAt(verdicts[i].Step)}); {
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
	return Score{step.Priority.Float(), step.Sum().Float(), step.Multiplier.Float(), step.Weight().Float()}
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
