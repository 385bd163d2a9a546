package ai_test

import (
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
)

func TestLinesAreRankedDistinctAndHoldWhatIsPlayed(t *testing.T) {
	several := 0
	eachPrompt(t, func(s *battle.State) {
		settings := quick(ai.Beam)
		lines := ai.Lines(s, *settings, ai.MaxNodes)
		if !lines[0].Playable {
			t.Fatalf("the best line would not be played: %+v", lines[0])
		}
		for i, line := range lines[1:] {
			if better := lines[i]; line.Score > better.Score || line.Playable && !better.Playable || slices.Equal(line.Line, better.Line) {
				t.Fatalf("%+v follows %+v", line, better)
			}
			several++
		}
		played := (&ai.Player{Use: settings}).Choose(s)
		if !slices.ContainsFunc(lines, func(c ai.Candidate) bool { return c.Playable && c.Line[0] == played }) {
			t.Fatalf("it plays %+v, which begins no playable line", played)
		}
	})
	if several == 0 {
		t.Error("no position had two lines")
	}
}
