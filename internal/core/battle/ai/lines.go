package ai

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Candidate is one of the lines that a search weighed.
type Candidate struct {
	Advice
	// Playable says that it is within the threshold of the best, so that a player with those settings might pick it.
	Playable bool
}

// Lines returns the best lines that some settings find for whoever is to act, at most so many and the best first.
// A sure win comes alone, since the search ends at one. The battle must not be over, and the level not Random.
func Lines(s *battle.State, settings Settings, most int) []Candidate {
	thinker := Player{legal: s.LegalActions(nil)}
	if isMulligan(s) {
		return []Candidate{{thinker.Advise(s, settings.Level), true}}
	}
	picked := thinker.think(s, settings)
	search, nodes := thinker.search, thinker.search.spent
	if picked == search.won {
		return []Candidate{{search.explain(picked), true}}
	}
	ranked := slices.Clone(search.lines)
	slices.SortStableFunc(ranked, func(a, b int32) int { return cmp.Compare(search.nodes[b].value, search.nodes[a].value) })
	var found []Candidate
	for _, line := range ranked {
		advice := search.explain(line)
		advice.Nodes = nodes
		// Lines that part only after a draw or a chance read alike.
		if slices.ContainsFunc(found, func(c Candidate) bool { return slices.Equal(c.Line, advice.Line) }) {
			continue
		}
		if found = append(found, Candidate{advice, search.mayPick(line, ranked[0])}); len(found) == most {
			break
		}
	}
	return found
}
