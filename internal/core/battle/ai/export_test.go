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
