package ai

import (
	"sort"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/price"
)

// Advice is a line of play, and the reasons for it.
type Advice struct {
	Line  []battle.Action // at least one action
	Open  bool            // it would plan again before the end: after a draw, say, or a chance
	Wins  bool            // for sure, unless the other player responds
	Score price.Points    // the line's gain over doing nothing more
	Gains []Gain          // the terms of the score, the largest first
	Nodes int
	// End is where Line leads, in the AI's copy. It tells what the cards are that the line itself brings into play.
	End *battle.State
}

// Gain is one term's part in a score.
type Gain struct {
	Caption
	Points price.Points
}

// Advise returns the best line that a level finds for whoever is to act. The player's own game goes on as if it had not been asked.
func (p *Player) Advise(s *battle.State, level Level) Advice {
	adviser := Player{Memory: Memory{Rand: p.Rand}, legal: s.LegalActions(nil), search: p.search, thorough: true}
	if level == Random {
		return Advice{Line: []battle.Action{adviser.pickAtRandom(s)}, End: s}
	}
	if isMulligan(s) {
		a := p.searchFor(s).mulligan(s, adviser.legal)
		return Advice{Line: []battle.Action{a}, Open: a.Kind == battle.Swap, End: s}
	}
	settings := level.Settings()
	settings.Threshold = battle.Whole
	adviser.Rand = 0 // the same position always gets the same advice
	line := adviser.think(s, settings)
	p.search = adviser.search
	return p.search.explain(line)
}

// termsOf returns each term of a line's end, times its weight, and the worth of what is certain to come.
func (s *search) termsOf(line int32) (terms scores, toCome price.Points) {
	end := s.replay(line, &s.scratch, 0)
	if s.racing {
		return s.raceTerms(end), 0
	}
	s.measure(&terms, end, s.me, &s.Weights)
	for term := range termCount {
		terms[term] = terms.weighted(&s.Weights, term, term+1)
	}
	if end.Result == battle.Undecided {
		toCome = price.Points(s.foresee(end))
	}
	return terms, toCome
}

func (s *search) explain(line int32) Advice {
	advice := Advice{Wins: line == s.won, Nodes: s.spent, End: s.root.Clone(nil)}
	for i, n := range s.pathTo(line) {
		step := &s.nodes[n]
		// The copy's hidden cards are made up, so a later action cannot name one.
		if target := &advice.End.Cards[step.action.Target]; step.cut || i > 0 && (target.IsBlank() || target.HiddenFrom(s.me)) {
			advice.Open = true
			break
		}
		advice.Line = append(advice.Line, step.action)
		s.apply(advice.End, step.action, step.luck)
		advice.Open = advice.Open || !advice.Wins && (s.drew || step.rolled)
	}
	if advice.End.Content = s.content; advice.Wins {
		return advice
	}
	played, toCome := s.termsOf(line)
	idly, idlyToCome := s.termsOf(s.lines[0])
	toCome -= idlyToCome
	if toCome != 0 {
		advice.Gains = append(advice.Gains, Gain{foreseen, toCome})
	}
	advice.Score = price.Points(s.score(line))
	rest := advice.Score - toCome
	for term := range termCount {
		gain := price.Points(played[term] - idly[term])
		if gain != 0 {
			advice.Gains, rest = append(advice.Gains, Gain{Terms[term], gain}), rest-gain
		}
	}
	if rest != 0 {
		advice.Gains = append(advice.Gains, Gain{chance, rest})
	}
	size := func(i int) price.Points { return max(advice.Gains[i].Points, -advice.Gains[i].Points) }
	sort.SliceStable(advice.Gains, func(i, j int) bool { return size(i) > size(j) })
	return advice
}
