package sim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

type oddKind int

const (
	stuckStory oddKind = iota
	endlessTurn
	loopedFight
	unfinishedFight
	shortestReign
	oddKinds
)

// ShortestReign is the one kind of oddity that every deck has.
const ShortestReign = "shortest_reign"

var oddNames = [oddKinds]string{game.Stuck, target.Endless, Looped, Unfinished, ShortestReign}

func (m *measurer) oddities() []Oddity {
	all := []Oddity{}
	for kind, w := range m.tally.Odd {
		if w.Count == 0 {
			continue
		}
		odd := Oddity{Kind: oddNames[kind], Count: w.Count, Run: w.Round, Steps: w.Steps}
		if odd.Message = m.describe(oddKind(kind), w); w.Series != inStory {
			odd.Fight = new(m.series[w.Series].Matchup)
			odd.Message += ", as in " + odd.Fight.String()
		}
		odd.Message += "."
		all = append(all, odd)
	}
	return all
}

func (m Matchup) String() string {
	if m.Character == "" {
		return m.Encounter
	}
	return m.Encounter + " as " + m.Character
}

func (m *measurer) describe(kind oddKind, w Witness) string {
	switch kind {
	case stuckStory:
		return fmt.Sprintf("%s got stuck with nothing to come next, the soonest after %s", diag.Counted(w.Count, "run"), diag.Counted(w.Steps, "action"))
	case endlessTurn:
		return fmt.Sprintf("%s never got past one turn, in %s", diag.Counted(w.Count, "run"), diag.Counted(maxActionsInTurn, "action"))
	case loopedFight:
		return diag.Counted(w.Count, "fight") + " ended in a draw because cards trigger each other for ever"
	case unfinishedFight:
		return fmt.Sprintf("%s had no winner after %s", diag.Counted(w.Count, "fight"), diag.Counted(m.plan.Turns, "turn"))
	}
	return fmt.Sprintf("The shortest reign lasted %s", target.Years.Format(float64(w.Length)))
}

// Record plays an oddity's run again, as far as the oddity, and returns the recording of that.
func Record(content *game.Content, plan Plan, odd Oddity) (*save.Recording, error) {
	if err := plan.Check(content); err != nil {
		return nil, err
	}
	deal, playerSeed := plan.seeds(odd.Run)
	s := newStoryDriver(newLayout(content, plan))
	begin := func() *game.Game { return s.begin(odd.Run) }
	if odd.Fight != nil {
		_, character, encounter, err := odd.Fight.find(content)
		if err != nil {
			return nil, err
		}
		begin = func() *game.Game {
			g := game.NewFight(content, deal, character, encounter)
			g.Fight.Restart(deal)
			s.fighters.reseed(playerSeed)
			return g
		}
	} else if !plan.playsStory() {
		return nil, errors.New("this plan plays no story")
	}
	var picks []int32
	var legal []game.Action
	for g := begin(); int64(len(picks)) < odd.Steps && g.Mode != game.ModeOver; {
		a := s.choose(g)
		legal = g.Legal(legal[:0])
		picks = append(picks, int32(slices.Index(legal, *a)))
		s.act(g, a)
	}
	recording := bridge.Record(begin(), deal, picks)
	if odd.Fight != nil {
		recording.Seed = "" // it was dealt again, so `battle --seed` would not give this fight
	}
	return recording, nil
}
