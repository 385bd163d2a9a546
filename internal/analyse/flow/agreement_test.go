package flow_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/testkit"
)

var games = flag.Uint64("games", 500, "how many random games the analysis is held against")

func TestPlayStaysWithinTheAnalysis(t *testing.T) {
	if loops := holdToPlay(t, sparseOrRandom, func(*game.Content, uint64) {}); loops < 5 {
		t.Errorf("only %d loops were put to the test", loops)
	}
}

func TestPlayStaysWithinTheAnalysisOfOpaqueRules(t *testing.T) {
	holdToPlay(t, sparseOrRandom, func(content *game.Content, seed uint64) {
		testkit.AddBranches(content, seed)
		testkit.MakeOpaque(content, seed, 3)
	})
}

func TestPlayStaysWithinTheAnalysisOfTheWholeLanguage(t *testing.T) {
	holdToPlay(t, testkit.SparseStory, func(*game.Content, uint64) {})
}

func TestRunsStayWithinTheAnalysis(t *testing.T) {
	impossible := map[flow.Kind]int{}
	for seed := range *games / 5 {
		files := testkit.RandomRun(seed)
		a := flow.Analyse(files.Compile(t))
		for id := range flow.ID(len(a.Nodes)) {
			if kind := a.Nodes[id].Kind; !a.Possible(id) && kind != flow.Action && a.Explain(id) != "" {
				impossible[kind]++
			}
		}
		for run := range uint64(6) {
			if fault := disagreement(a, nil, run); fault != "" {
				t.Fatalf("seed %d, run %d: %s\n%s", seed, run, fault, files)
			}
		}
	}
	if min(impossible[flow.Pick], impossible[flow.Branch]) < 5 {
		t.Errorf("too little is impossible to show anything: %v", impossible)
	}
}

func sparseOrRandom(seed uint64) testkit.Files {
	if seed%11 == 0 {
		return testkit.RandomGame(seed)
	}
	return testkit.SparseGame(seed)
}

func holdToPlay(t *testing.T, write func(uint64) testkit.Files, rewrite func(*game.Content, uint64)) (loops int) {
	faults, possible := map[flow.Fault]int{}, 0
	for seed := range *games {
		files := write(seed)
		content := files.Compile(t)
		rewrite(content, seed)
		a := flow.Analyse(content)
		for id := range flow.ID(len(a.Nodes)) {
			if kind := a.Nodes[id].Kind; a.Possible(id) {
				possible++
			} else if kind != flow.Action && kind != flow.Pool {
				if faults[a.Why(id).Fault]++; a.Explain(id) == "" || a.Why(a.Root(id)).Hint == "" {
					t.Fatalf("seed %d: %s has no reason or no hint: %+v", seed, a.Name(id), a.Why(a.Root(id)))
				}
			}
		}
		looping := map[flow.ID]bool{}
		for _, ring := range a.Loops() {
			looping[a.Top(ring[0].From)] = true
			loops++
		}
		for run := range uint64(12) {
			if fault := disagreement(a, looping, run); fault != "" {
				t.Fatalf("seed %d, run %d: %s\n%s", seed, run, fault, files)
			}
		}
	}
	for fault := range flow.Weightless + 1 {
		if faults[fault] < 5 {
			t.Errorf("only %d things are impossible by fault %d, so little was put to the test", faults[fault], fault)
		}
	}
	t.Logf("%d possible; impossible, by fault: %v; %d loops", possible, faults, loops)
	return loops
}

// disagreement plays at random, and returns the first thing to happen that the analysis rules out.
func disagreement(a *flow.Analysis, looping map[flow.ID]bool, seed uint64) string {
	g, player := game.New(a.Content, seed), rng.Rand(seed+1)
	for trapped, step := flow.None, 0; step < 120; step++ {
		for _, id := range happened(a, g) {
			if !a.Possible(id) {
				return a.Name(id) + " happened, though " + a.Explain(id)
			}
		}
		for slot, value := range g.World.Values {
			if def := &g.World.Slots[slot]; def.Kind != world.Death && !a.Values(world.Slot(slot)).Has(int64(value)) {
				return fmt.Sprintf("%s is %d, not %v", def.Name, value, a.Values(world.Slot(slot)))
			}
		}
		if seed == 0 {
			if fault := ruledOutOfAText(a, g); fault != "" {
				return fault
			}
		}
		legal := g.Legal(nil)
		if len(legal) == 0 {
			break
		}
		action := legal[player.Index(len(legal))]
		if id := answerOf(a, g, action); id != flow.None && !a.Possible(id) {
			return a.Name(id) + " was played, though " + a.Explain(id)
		} else if id != flow.None && looping[a.Top(id)] && g.Ending == "" && g.Mode == game.ModeDeck {
			trapped = a.Top(id)
		}
		if g.Act(action); trapped != flow.None && (g.Mode == game.ModeDeck && g.Deck.Table.Source.String() != "chain" || g.Mode == game.ModeOver && g.Ending != game.Stuck) {
			return "play left the loop of " + a.Name(trapped)
		}
	}
	return ""
}

// ruledOutOfAText takes the conditions of a few cards for those of a text on the card that is on show.
func ruledOutOfAText(a *flow.Analysis, g *game.Game) string {
	table, cards := g.Deck.Table, a.Content.Deck.Cards[:a.Content.Deck.Authored]
	if g.Mode != game.ModeDeck || int(table.Row) >= len(cards) {
		return ""
	}
	for _, other := range cards[:min(len(cards), 4)] {
		holds := other.Condition.Holds(g.World, rule.Actors{table.Speaker})
		claim := flow.Claim{Condition: other.Condition, Fails: !holds}
		if r := a.WhyNeverShown(a.Find(flow.Card, int32(table.Row)), true, []flow.Claim{claim}); r != nil {
			return "a text showed on " + cards[table.Row].Key + ", though " + r.Text
		}
	}
	return ""
}

func happened(a *flow.Analysis, g *game.Game) (ids []flow.ID) {
	if row := int32(g.Deck.Table.Row); g.Mode == game.ModeDeck && int(row) < a.Content.Deck.Authored {
		ids = append(ids, a.Find(flow.Card, row))
	}
	for _, e := range g.World.Events {
		switch e.Kind {
		case world.EventRan:
			ids = append(ids, a.Find(flow.Event, e.Subject))
		case world.RelicGained:
			ids = append(ids, a.FindItem(game.RelicItem(e.Subject)))
		case world.EffectStarted:
			ids = append(ids, a.Find(flow.Effect, e.Subject))
		}
	}
	if g.Mode.Picks() {
		ids = append(ids, a.FindPick(&g.Pick))
	}
	for i := 0; i < len(g.Pick.Items) && (g.Mode == game.ModeReward || g.Mode == game.ModeShop); i++ {
		ids = append(ids, a.FindItem(g.Pick.Items[i]))
	}
	if ending := a.FindEnding(g.Ending); g.Mode == game.ModeOver && ending != flow.None {
		ids = append(ids, ending)
	}
	return ids
}

func answerOf(a *flow.Analysis, g *game.Game, action game.Action) flow.ID {
	switch {
	case action.Kind == game.Decide && int(g.Deck.Table.Row) < a.Content.Deck.Authored:
		return a.Nodes[a.Find(flow.Card, int32(g.Deck.Table.Row))].Children[(1-action.Sign)/2]
	case action.Kind == game.Choose && len(g.OpenEvent().Choices) > 0 && g.Offered(action.Offer()) == &g.OpenEvent().Choices[action.Choice]:
		return a.Nodes[a.Find(flow.Event, int32(g.Open.Event))].Children[action.Choice]
	}
	return flow.None
}
