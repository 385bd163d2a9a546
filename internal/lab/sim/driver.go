package sim

import (
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The policies, as target.Players names them.
const (
	randomPolicy  = "random"
	carefulPolicy = "careful"
	expertPolicy  = "expert"
)

// player answers a story. All that it learns is forgotten between runs, and all its chance comes from the generator that it is given.
type player interface {
	forget()
	// choose returns a place in legal, which has at least two actions.
	choose(g *game.Game, legal []game.Action, random *rng.Rand) int
	// watch sees the game after each action, of whoever.
	watch(g *game.Game, played game.ActionKind)
}

// storyDriver plays runs of a story: a player answers, or with none chance does, and the AI fights for both sides.
type storyDriver struct {
	*layout
	stories  game.Stories
	player   player
	drafter  *drafter // of that player, in a game with runs
	random   rng.Rand
	fighters fighters
	legal    []game.Action // what it last chose from
}

func newStoryDriver(l *layout) *storyDriver {
	s := &storyDriver{layout: l, stories: game.Stories{Content: l.content}, fighters: l.plan.fighters()}
	drafter := newDrafter(l)
	s.drafter = drafter
	switch policy := l.plan.Policy; {
	case !l.plan.playsStory():
	case policy == carefulPolicy:
		s.player = drafter.joins(newCareful(l, drafter), carefulDrafting, nil)
	case policy == expertPolicy:
		e := newExpert(l, drafter)
		s.player = drafter.joins(e, expertDrafting, e.evaluate)
	}
	return s
}

// seeds returns a round's seed for the game, and its seed for those who play it.
func (p *Plan) seeds(round int) (deal, playerSeed uint64) {
	number := 2 * (uint64(round) + 1)
	return rng.Derive(p.Seed, number), rng.Derive(p.Seed, number+1)
}

// begin starts the run of a round, in the memory of the run before.
func (s *storyDriver) begin(round int) *game.Game {
	deal, playerSeed := s.plan.seeds(round)
	s.random = rng.Rand(playerSeed)
	s.fighters.reseed(playerSeed)
	if s.drafter != nil {
		s.drafter.rota = round%groups + round/groups // which goes up by 1 within a group too
	}
	if s.player != nil {
		s.player.forget()
	}
	return s.stories.New(deal)
}

// choose returns the next action, which the next call may write over.
func (s *storyDriver) choose(g *game.Game) *game.Action {
	if g.Mode == game.ModeBattle {
		s.legal = append(s.legal[:0], game.Action{Kind: game.InBattle, Battle: s.fighters.choose(g.Fight.State)})
		return &s.legal[0]
	}
	if s.legal = g.Legal(s.legal[:0]); s.player == nil || len(s.legal) == 1 {
		return &s.legal[s.random.Index(len(s.legal))]
	}
	return &s.legal[s.player.choose(g, s.legal, &s.random)]
}

func (s *storyDriver) act(g *game.Game, a *game.Action) {
	if g.Act(*a); s.player != nil {
		s.player.watch(g, a.Kind)
	}
	if a.Kind == game.InBattle && eventAt(g, world.BattleEnded) >= 0 {
		s.fighters.end()
	}
}
