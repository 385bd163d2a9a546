package ai

import "github.com/cardloom/cardloom/internal/core/battle"

// ScoresOfChoiceAndBest plans a turn, and returns the score of the line that was picked and the highest that was found.
func (p *Player) ScoresOfChoiceAndBest(s *battle.State, settings Settings) (chosen, best int64, plan []battle.Action) {
	p.legal = s.LegalActions(nil)
	line := p.think(s, settings)
	if line == p.search.won {
		return 0, 0, nil
	}
	for _, other := range p.search.lines {
		best = max(best, p.search.score(other))
	}
	for _, n := range p.search.pathTo(line) {
		plan = append(plan, p.search.nodes[n].action)
	}
	return p.search.score(line), best, plan
}

// IsHopeless is the claim by which the search for a win drops a line.
func IsHopeless(s *battle.State) bool {
	k := learn(s.Content)
	return k.outlookOf(s, s.Active).hopeless()
}

// Prover holds the outlook of one game's states to plain search.
type Prover struct{ *search }

func NewProver(content *battle.Content) Prover { return Prover{newSearch(content)} }

// LeastHopelessHealth returns the least health of the enemy's at which the search for a win would not even begin.
func (p Prover) LeastHopelessHealth(s *battle.State) (health int32, bounded bool) {
	p.begin(s, s.LegalActions(nil), Usual, 1)
	o := p.outlookOf(&p.root, s.Active)
	return max(1, s.Cards[s.Active.Opponent()].Health+int32(o.margin)+1), o.unbounded == 0
}

// WinByAnyLine tries the lines of a turn as the AI imagines them, with no pruning, for up to so many states.
func (s Prover) WinByAnyLine(state *battle.State, states int) (line []battle.Action) {
	seen := map[uint64]bool{}
	s.begin(state, state.LegalActions(nil), Usual, 1)
	var wins func(*battle.State, int) bool
	wins = func(from *battle.State, depth int) bool {
		for _, a := range from.LegalActions(nil) {
			if states--; states < 0 {
				return false
			}
			next := from.Clone(s.frame(depth).state)
			if from.Cards[a.Source].IsBlank() || !s.apply(next, a, 0) {
				continue
			}
			key := next.Fingerprint(s.me, true)
			isNew := next.ToAct() == s.me && (next.Resolving() || !seen[key])
			if seen[key] = true; next.Result.Winner() == int(s.me) || isNew && wins(next, depth+1) {
				line = append([]battle.Action{a}, line...)
				return true
			}
		}
		return false
	}
	wins(&s.root, 0)
	return line
}
