// Package sim plays a game many times and measures it.
//
// A Plan is cut into numbered rounds, each of which depends on nothing but the seed and its number. A Runner
// plays them into a Tally, which holds only counts. Measure turns that into a Report, and Compare sets two side by side.
package sim

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
)

// Plan says what to play.
type Plan struct {
	Runs   int      `json:"runs"`
	Turns  int      `json:"turns"` // of each run, across reigns; a fight that outlasts them is a draw
	Seed   uint64   `json:"seed,string"`
	Policy string   `json:"policy"` // one of target.Players; empty is random
	Aims   []string `json:"aims,omitempty"`
	Fight  *Matchup `json:"fight,omitempty"` // what each run is, in place of the story
	// Trials says that each run of a game with rewards or shops is played once more, with picks by chance.
	Trials bool `json:"trials,omitempty"`

	// Beside the runs, each of the Matchups is fought so many times, and so many more with the other side first.
	Matchups []Matchup `json:"matchups,omitempty"`
	Fights   int       `json:"fights,omitempty"`
	Swapped  int       `json:"swapped,omitempty"`

	// How each side fights. The player's usual level is beam, and the enemy's is that of its `ai`.
	AI      ai.Level `json:"ai,omitempty"`
	EnemyAI ai.Level `json:"enemy_ai,omitempty"`

	Recall *Recall `json:"-"` // fights that need not be thought through again on this machine, or nil
}

// Matchup is a character against an encounter, by their ids. An empty one is the usual one.
type Matchup struct {
	Character string `json:"character"`
	Encounter string `json:"encounter"`
}

// What is played unless the game or the caller says otherwise.
const (
	UsualRuns   = 1000
	UsualTurns  = 1000
	UsualFights = 200
)

// PlanFor returns a game's usual plan: its story, or else its first fight, and every character against every encounter.
// A game with runs is played with care, and its fights only as the story brings them: a first deck would win few.
func PlanFor(content *game.Content, targets target.Set) Plan {
	plan := Plan{
		Runs: cmp.Or(targets.Runs, UsualRuns), Turns: cmp.Or(targets.Turns, UsualTurns), Seed: 1,
		Policy: cmp.Or(targets.Player, randomPolicy), Aims: targets.Aims, AI: ai.LevelNamed(targets.AI),
	}
	if content.HasRuns() {
		plan.Policy, plan.Trials = cmp.Or(targets.Player, carefulPolicy), true
	}
	ofMatchups := func(t target.Target) bool { return t.Figure.Source == target.Matchups }
	if !targets.NoFights && (!plan.Trials || targets.Fights > 0 || slices.ContainsFunc(targets.Targets, ofMatchups)) {
		plan.SetFights(cmp.Or(targets.Fights, UsualFights))
	}
	if !content.HasStory() {
		plan.Fight = &Matchup{}
	}
	b := &content.Battle
	characters := slices.Sorted(maps.Values(b.Characters))
	if len(characters) == 0 {
		characters = []battle.DefID{0}
	}
	for _, character := range characters {
		for i := range b.Encounters {
			plan.Matchups = append(plan.Matchups, Matchup{b.Defs[character].ID, b.Encounters[i].ID})
		}
	}
	return plan
}

// SetFights sets Fights, and Swapped to suit: few are needed, since the first player's edge is pooled over the matchups.
func (p *Plan) SetFights(fights int) { p.Fights, p.Swapped = fights, (fights+3)/4 }

// Only returns the plan without the play that no target needs. What is left gives the targets the same figures.
func (p Plan) Only(content *game.Content, targets target.Set) Plan {
	needs := func(is func(target.Target) bool) bool { return slices.ContainsFunc(targets.Targets, is) }
	unneeded := func(m Matchup) bool {
		m, _, _, _ = m.find(content)
		return !needs(func(t target.Target) bool {
			ofOthers := t.Figure.Subject == target.Encounter && len(t.Of) > 0 && !slices.Contains(t.Of, m.Encounter)
			return t.Figure.Source&target.Matchups != 0 && !ofOthers
		})
	}
	p.Matchups = slices.DeleteFunc(slices.Clone(p.Matchups), unneeded)
	if !needs(func(t target.Target) bool { return t.Figure == target.FirstEdge }) {
		p.Swapped = 0
	}
	p.Trials = p.Trials && needs(func(t target.Target) bool { return t.Figure == target.PickEffect })
	if p.Fight != nil && unneeded(*p.Fight) || p.Fight == nil && !needs(func(t target.Target) bool { return t.Figure.Source&target.Story != 0 }) {
		p.Runs, p.Fight = 0, nil
	}
	return p
}

// Check says why a plan cannot be played with this content.
func (p Plan) Check(content *game.Content) error {
	_, err := p.series(content)
	switch {
	case min(p.Runs, p.Fights, p.Swapped) < 0 || p.Rounds() > target.MaxRuns:
		return fmt.Errorf("there can be from 0 to %d runs or fights", target.MaxRuns)
	case p.Turns < 1 || p.Turns > target.MaxTurns:
		return fmt.Errorf("a run can have from 1 to %d turns", target.MaxTurns)
	case p.Policy != "" && !slices.Contains(target.Players, p.Policy):
		return fmt.Errorf("no policy is named %q; there are: %s", p.Policy, strings.Join(target.Players, ", "))
	case max(p.AI, p.EnemyAI) > ai.Beam:
		return errors.New("the AI has no such level")
	case p.playsStory() && !content.HasStory():
		return errors.New("this game has no story, so each run must be a fight")
	}
	return err
}

func (p Plan) playsStory() bool { return p.Fight == nil && p.Runs > 0 }

// Rounds returns how many rounds there are. Round n is run n and fight n of each matchup, so far as there are that many.
func (p Plan) Rounds() int {
	if len(p.Matchups) == 0 {
		return p.Runs
	}
	return max(p.Runs, p.Fights, p.Swapped)
}

// Games returns how many runs and fights there are in all.
func (p Plan) Games() int { return p.GamesIn(0, p.Rounds()) }

// GamesIn returns how many runs and fights the rounds from one up to another hold.
func (p Plan) GamesIn(from, to int) int {
	within := func(count int) int { return max(0, min(count, to)-from) }
	return within(p.Runs) + len(p.Matchups)*(within(p.Fights)+within(p.Swapped))
}

// find numbers a matchup, and spells its ids as the content does.
func (m Matchup) find(content *game.Content) (_ Matchup, character battle.DefID, encounter int32, err error) {
	b := &content.Battle
	if character, encounter, err = game.FindFight(b, m.Character, m.Encounter); err != nil {
		return m, 0, 0, err
	}
	character = cmp.Or(character, b.Character)
	return Matchup{b.Defs[character].ID, b.Encounters[encounter].ID}, character, encounter, nil
}

// series is the fights of one matchup outside the story: one in each of the rounds from `from` up to `to`.
type series struct {
	Matchup
	character battle.DefID
	encounter int32
	from, to  int
	swapped   bool
	isRuns    bool
}

// series lists them, with the runs first if they are fights.
func (p Plan) series(content *game.Content) (all []series, err error) {
	add := func(m Matchup, s series) {
		if err != nil {
			return
		}
		s.Matchup, s.character, s.encounter, err = m.find(content)
		if len(all) > 0 && all[0].isRuns && all[0].Matchup == s.Matchup && !s.swapped {
			s.from = p.Runs // the runs are these very fights
		}
		all = append(all, s)
	}
	if p.Fight != nil {
		add(*p.Fight, series{to: p.Runs, isRuns: true})
	}
	for _, m := range p.Matchups {
		add(m, series{to: p.Fights})
		add(m, series{to: p.Swapped, swapped: true})
	}
	return all, err
}
