package engine_test

import (
	"errors"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

func camp(t *testing.T) (*engine.Content, *engine.Scheduler) {
	content, _ := load.Path("testdata/camp.xml")
	s := engine.NewScheduler(content, engine.Options{})
	if err := errors.Join(s.Set("Food", 9), s.Set("rook.knave", 1), s.Set("has_linnet", 1), s.Set("own_idea", 4)); err != nil {
		t.Fatal(err)
	}
	return content, s
}

func expectPick(t *testing.T, s *engine.Scheduler, hero, want string) {
	t.Helper()
	if got, err := s.Pick("rest", hero); got != want || err != nil {
		t.Fatalf("picked %q, %v; want %q", got, err, want)
	}
}

func TestTheSchedulerAloneKeepsHistoryAndFollowsCalls(t *testing.T) {
	content, s := camp(t)
	expectPick(t, s, "linnet", "sleep") // a silent event is given too
	expectPick(t, s, "rook", "midnight_snack")
	if _, err := s.Choose(2); err != nil || s.Scene() != nil || s.Events()[0].Name != "food" {
		t.Fatalf("choosing gave %v and %v", err, s.Events())
	}

	resumed := engine.NewScheduler(content, engine.Options{})
	if notices, err := resumed.Load(s.Save()); err != nil || len(notices) > 0 {
		t.Fatal(notices, err)
	}
	if next := resumed.Next(); next != "sleep" || resumed.Scene().Hero != "rook" || resumed.Next() != "" || resumed.Value("nights") != 2 || resumed.Value("own_idea") != 4 {
		t.Fatalf("the call gave %q, and nights is %d", next, resumed.Value("nights"))
	}
	resumed.EndTurn()
	if odds, _ := resumed.Odds(engine.Query{Action: "rest", Hero: "rook"}); odds.WhyNot["midnight_snack"].Reason != "cooldown" {
		t.Errorf("the odds are %v", odds)
	}
	resumed.EndTurn()
	expectPick(t, resumed, "rook", "midnight_snack")
	if _, err := resumed.Choose(1); err != nil || resumed.Ending() != "caught" {
		t.Errorf("got %v and the ending %q", err, resumed.Ending())
	}
}

func TestTheSchedulerAloneRefusesWhatItCannotMean(t *testing.T) {
	_, s := camp(t)
	before := string(s.Save())
	_, noHero := s.Pick("rest", "rock")
	_, noEvent := s.Choose(0)
	for i, err := range []error{noHero, noEvent, s.Set("two words", 1), s.Set("seen_nothing", 1), s.Set(".wealth", 1), s.Set("has_", 1), s.Set("newcomer.", 1)} {
		if err == nil {
			t.Errorf("call %d was accepted", i)
		}
	}
	if string(s.Save()) != before {
		t.Error("a refused call changed the state")
	}
}

func TestSupplyingStateAndPickingAllocateNothing(t *testing.T) {
	_, s := camp(t)
	if allocations := testing.AllocsPerRun(1, func() {
		for food := range 100 {
			event, err := s.Pick("rest", "rook")
			if s.EndTurn(); errors.Join(err, s.Set("food", food%3)) != nil || event == "" {
				t.Fatal(event, err)
			}
		}
	}); allocations > 0 {
		t.Errorf("100 picks made %.0f allocations", allocations)
	}
}
