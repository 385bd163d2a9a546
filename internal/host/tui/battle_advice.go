package tui

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/engine"
)

// advicePage says what the AI would do in the player's place, and why.
func (t *table) advicePage() (_ page, action engine.Action, given bool) {
	hint, err := t.game.Session.Hint("")
	if err != nil {
		return page{}, action, false
	}
	p := page{title: t.say("battle-hint")}
	for i, step := range hint.Steps {
		if a := hint.Line[i]; slices.Contains(t.legal, a) && (i == 0 || a.Place == 0 && sourceOf(a) >= 0) {
			step = battlePrompt{t}.actionText(a) // as it is listed
		}
		p.entries = append(p.entries, entry{text: t.say("plain-numbered", "number", i+1, "text", step)})
	}
	verdict := t.say("battle-advice-gains", "score", signed(hint.Score))
	switch {
	case hint.Wins:
		verdict = t.say("battle-advice-wins")
	case hint.Score == 0:
		verdict = t.say("battle-advice-idle")
	case hint.Open:
		p.entries = append(p.entries, entry{text: t.say("battle-advice-open")})
	}
	p.entries = append(p.entries, entry{}, entry{text: verdict})
	for _, reason := range hint.Why {
		if gain := signed(reason.Gain); gain[1:] != "0.0" {
			said := t.say("battle-advice-reason", "gain", gain, "reason", reason.Label)
			p.entries = append(p.entries, entry{depth: 1, text: said})
		}
	}
	return p, hint.Action, true
}

func signed(points float64) string { return fmt.Sprintf("%+.1f", points) }

// advise leaves the cursor where the hint's first action starts, and returns its page.
func (s *battleScreen) advise() (page, bool) {
	advice, action, given := s.advicePage()
	switch {
	case !given, s.view.Battle.Window != nil:
	case action == noMore:
		s.cursor = endTurnSpot
	case action.Type == engine.ActionChooseTarget:
		s.cursor = action.Target
	case action.Type == engine.ActionChooseOption:
		if s.reset(); s.inMenu() {
			s.menu.point(slices.IndexFunc(s.offered, func(o move) bool { return o.Option == action.Option }))
		} else {
			s.cursor = sourceOf(action)
		}
	case action == endTurn, action == keep:
		s.reset()
		s.cursor = endTurnSpot
	default:
		s.reset()
		s.cursor = action.Source
	}
	s.refresh()
	return advice, given
}
