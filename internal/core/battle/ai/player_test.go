package ai_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

// quick is a search that is small enough to run at thousands of prompts.
func quick(level ai.Level) *ai.Settings {
	settings := level.Settings()
	settings.Width, settings.Nodes = 3, 600
	return &settings
}

// eachPrompt visits the prompts of random play, in games whose cards are composed at random.
func eachPrompt(t *testing.T, visit func(*battle.State)) {
	for seed := range uint64(30) {
		s, player := game.New(testkit.RandomBattle(seed).Compile(t), seed).Fight.State, ai.Player{Level: ai.Random}
		for prompt := 0; prompt < 60 && s.Result == battle.Undecided; prompt++ {
			visit(s)
			s.Execute(player.Choose(s))
		}
	}
}

// disguised returns a state that the player to act cannot tell from s: other cards for the other player, another order for every deck, another generator.
func disguised(s *battle.State, random *rng.Rand) *battle.State {
	other, legal := s.Clone(nil), s.LegalActions(nil)
	other.Rand = rng.Rand(random.Next())
	unseen := func(ids []battle.ID) []battle.ID {
		return slices.DeleteFunc(slices.Clone(ids), func(id battle.ID) bool {
			return slices.ContainsFunc(legal, func(a battle.Action) bool { return a.Target == id })
		})
	}
	mine, theirs := other.Side(s.ToAct()), other.Side(s.ToAct().Opponent())
	for _, id := range unseen(slices.Concat(theirs.Zones[battle.Hand], theirs.Zones[battle.Deck])) {
		card, id := &other.Cards[id], battle.DefID(1+random.Index(len(s.Content.Cards)))
		def := &s.Defs[id]
		card.Def, card.Kind, card.Cost, card.Own, card.OwnAttack, card.Health = id, def.Kind, def.Cost, def.Keywords, def.Attack, def.Health
	}
	for _, id := range theirs.Zones[battle.Board] {
		for def := range s.Defs {
			if card := &other.Cards[id]; card.Concealed() && s.Defs[def].Hidden && s.Defs[def].Slot == card.Slot() && random.Index(2) == 0 {
				card.Def, card.Cost = battle.DefID(def), s.Defs[def].Cost
			}
		}
	}
	own := unseen(mine.Zones[battle.Deck])
	for i, id := range own {
		a, b := &other.Cards[id], &other.Cards[own[random.Index(i+1)]]
		*a, *b = *b, *a
		a.Number, b.Number = b.Number, a.Number
	}
	for _, zone := range [][]battle.ID{mine.Zones[battle.Deck], theirs.Zones[battle.Deck], theirs.Zones[battle.Hand]} {
		for i := range zone {
			j := random.Index(i + 1)
			zone[i], zone[j] = zone[j], zone[i]
		}
	}
	return other
}

func TestHiddenCardsAndTheGeneratorNeverChangeAChoice(t *testing.T) {
	random, compared := rng.Rand(1), 0
	eachPrompt(t, func(s *battle.State) {
		other, legal := disguised(s, &random), s.LegalActions(nil)
		// A hidden card that makes an action legal is not wholly hidden.
		if len(other.LegalActions(nil)) != len(legal) || slices.ContainsFunc(legal, func(a battle.Action) bool { return !other.Allows(a) }) {
			return
		}
		compared++
		for _, level := range []ai.Level{ai.Random, ai.Greedy, ai.Beam} {
			one := ai.Player{Memory: ai.Memory{Rand: random.Next()}, Use: quick(level)}
			two := one
			if a, b := one.Choose(s), two.Choose(other); a != b || !slices.Equal(one.Plan, two.Plan) || one.Spent != two.Spent || !s.Allows(a) {
				t.Fatalf("%s chose %v with %+v, and then %v with %+v", level, a, one.Memory, b, two.Memory)
			}
		}
	})
	if compared < 1000 {
		t.Errorf("only %d prompts were compared", compared)
	}
}

func TestChoicesVaryWithTheSeedAndStayWithinTheThreshold(t *testing.T) {
	content := testkit.Load(t, testkit.Root(t, "examples/skirmish"))
	roomy, random := content.Battle, rng.Rand(1)
	roomy.BoardSize = 10
	varied, worse := map[int32]int{}, map[int32]int{}
	const positions = 6
	for range positions {
		s := crowded(t, &roomy, &random)
		s.Cards[2].Health = 100
		for _, threshold := range []int32{500, ai.Usual.Threshold, 1000} {
			settings, plans := *quick(ai.Beam), map[string]bool{}
			settings.Threshold, settings.Nodes = threshold, 4000
			for seed := range uint64(6) {
				chosen, best, plan := (&ai.Player{Memory: ai.Memory{Rand: seed}}).ScoresOfChoiceAndBest(s, settings)
				if plans[fmt.Sprint(plan)] = true; best <= 0 || chosen*1000 < best*int64(threshold) {
					t.Errorf("with a threshold of %d it chose %d, and the best is %d", threshold, chosen, best)
				}
				if chosen < best {
					worse[threshold]++
				}
			}
			varied[threshold] += min(len(plans)-1, 1)
		}
	}
	if varied[500] != positions || varied[ai.Usual.Threshold] < positions/2 || worse[500] < worse[ai.Usual.Threshold] || worse[ai.Usual.Threshold] == 0 {
		t.Errorf("by threshold, the positions with several plans are %v, and the choices short of the best %v", varied, worse)
	}
}

func TestAPlanSurvivesASaveAndAFalseOneDoesNoHarm(t *testing.T) {
	content := testkit.Load(t, testkit.Root(t, "examples/skirmish"))
	s, player, resumed := game.New(content, 1).Fight.State, ai.Player{Use: quick(ai.Beam)}, 0
	for s.Result == battle.Undecided {
		loaded := ai.Player{Use: player.Use}
		if saved, _ := json.Marshal(player.Memory); json.Unmarshal(saved, &loaded.Memory) != nil {
			t.Fatalf("%s does not load", saved)
		}
		if resumed += min(len(loaded.Plan), 1); len(loaded.Plan) > 0 {
			forged := ai.Player{Use: player.Use, Memory: ai.Memory{Spent: -5, Plan: []ai.Move{{Before: loaded.Plan[0].Before, Kind: 99, Source: 1 << 30}}}}
			if a := forged.Choose(s); !s.Allows(a) {
				t.Fatalf("a false plan gave %v", a)
			}
		}
		action := player.Choose(s)
		if again := loaded.Choose(s); again != action || loaded.Rand != player.Rand {
			t.Fatalf("it chose %v, and after a save %v", action, again)
		}
		s.Execute(action)
	}
	if resumed < 10 {
		t.Errorf("only %d saves held a plan", resumed)
	}
}
