package battle_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func saved(s *battle.State) []byte { return save.Encode(s.Save()) }

func randomFight(t testing.TB, seed uint64) *battle.State {
	return game.New(testkit.RandomBattle(seed).Compile(t), seed).Fight.State
}

// eachPrompt plays random fights of random cards to their end, and visits each prompt with the action about to be played.
func eachPrompt(t *testing.T, fights int, visit func(at string, s *battle.State, next battle.Action)) {
	for seed := range uint64(fights) {
		s, player := randomFight(t, seed), ai.Player{Memory: ai.Memory{Rand: seed}, Level: ai.Random}
		for step := 0; s.Result == battle.Undecided; step++ {
			at, next := fmt.Sprint("seed ", seed, ", step ", step), player.Choose(s)
			if step > 20_000 {
				t.Fatalf("%s: the fight does not end", at)
			}
			if visit(at, s, next); !s.Execute(next) {
				t.Fatalf("%s: %+v was refused", at, next)
			}
		}
		checkCards(t, fmt.Sprint("seed ", seed, ", the end"), s)
	}
}

// checkCards fails unless each card is in exactly the one zone that it says, or is being played.
func checkCards(t *testing.T, at string, s *battle.State) {
	places := make([]int, len(s.Cards))
	for _, player := range []battle.ID{1, 2} {
		zones := s.Side(player).Zones
		for zone, cards := range zones {
			for _, id := range cards {
				if places[id]++; s.Cards[id].Zone != battle.Zone(zone) || s.Cards[id].Owner() != player {
					t.Fatalf("%s: card %d is in player %d's %s, and says %+v", at, id, player, battle.ZoneNames[zone], s.Cards[id])
				}
			}
		}
		inSlot := func(id battle.ID) bool { return s.Cards[id].Slot() != 0 }
		if len(slices.DeleteFunc(slices.Clone(zones[battle.Board]), inSlot)) > int(s.BoardSize) || len(zones[battle.Hand]) > int(s.HandLimit) {
			t.Fatalf("%s: player %d has too many cards: %v", at, player, zones)
		}
	}
	for id := 3; id < len(s.Cards); id++ {
		card, resolving := &s.Cards[id], s.Resolving()
		if places[id] > 1 || places[id] == 0 && (!resolving || card.Zone != battle.NoZone) || card.Health > card.MaxHealth {
			t.Fatalf("%s: card %d is in %d zones: %+v", at, id, places[id], card)
		}
		if card.Zone == battle.Board && card.Doomed() && !resolving && s.Result == battle.Undecided {
			t.Fatalf("%s: card %d is doomed, and the state has settled", at, id)
		}
	}
}

func TestNoCardIsLostOrDoubledAndEveryFightEnds(t *testing.T) {
	happened := map[string]int{}
	eachPrompt(t, 250, func(at string, s *battle.State, next battle.Action) {
		checkCards(t, at, s)
		if window, open := s.OpenWindow(); open {
			happened[battle.TimingNames[window.Timing]]++
		}
		for _, e := range s.Events {
			happened[battle.EventNames[e.Kind]]++
		}
		happened["action "+battle.ActionNames[next.Kind]]++
	})
	delete(happened, battle.EventNames[battle.EndlessLoop])
	events := battle.EndlessLoop - (battle.Watchable - battle.BattleStarted) // the quiet ones are not reported
	if want := len(battle.TimingNames) + int(events) + len(battle.ActionNames); len(happened) != want {
		t.Errorf("only %d of %d kinds of thing happened, too few to show much: %v", len(happened), want, happened)
	}
}

func TestEveryListedActionExecutesAndNoOtherDoes(t *testing.T) {
	var scratch battle.State
	eachPrompt(t, 25, func(at string, s *battle.State, next battle.Action) {
		legal := s.LegalActions(nil)
		for i, a := range legal {
			if !s.Clone(&scratch).Execute(a) || slices.Index(legal, a) != i {
				t.Fatalf("%s: %+v is listed, and is refused or listed twice", at, a)
			}
		}
		// Every action that differs from a listed one in a single field.
		s.Clone(&scratch)
		for _, near := range []battle.Action{next, legal[0], legal[len(legal)-1]} {
			for n := int32(-1); n <= int32(min(len(s.Cards), 90)); n++ {
				others := [...]battle.Action{near, near, near, near}
				others[0].Kind, others[1].Source, others[2].Index, others[3].Target = battle.ActionKind(n), battle.ID(n), n, battle.ID(n)
				for _, a := range others {
					if !slices.Contains(legal, a) && scratch.Execute(a) {
						t.Fatalf("%s: %+v is not listed, and executes", at, a)
					}
				}
			}
		}
		if !slices.Equal(scratch.Cards, s.Cards) || scratch.Rand != s.Rand {
			t.Fatalf("%s: a refused action changed the state", at)
		}
	})
}

func TestACloneAndASaveAreIndependentAndPlayOnTheSame(t *testing.T) {
	var clone, ahead battle.State
	eachPrompt(t, 25, func(at string, s *battle.State, next battle.Action) {
		before := saved(s)
		var stored battle.Saved
		if err := json.Unmarshal(before, &stored); err != nil {
			t.Fatal(err)
		}
		restored, dropped, err := battle.Restore(s.Content, &stored)
		if err != nil || len(dropped) > 0 {
			t.Fatalf("%s: %v, %v", at, err, dropped)
		}
		s.Clone(&clone).Clone(&ahead)
		if !ahead.Execute(next) || !restored.Execute(next) || !bytes.Equal(saved(&ahead), saved(restored)) || !slices.Equal(ahead.Events, restored.Events) {
			t.Fatalf("%s: a clone and a save part after %+v:\n%s\n%s", at, next, saved(&ahead), saved(restored))
		}
		if !bytes.Equal(saved(&clone), before) {
			t.Fatalf("%s: playing a clone changed its original", at)
		}
	})
}

func TestAnIntentChangesNothingAndIsKnownToBothPlayers(t *testing.T) {
	var blind battle.State
	seen := 0
	eachPrompt(t, 30, func(at string, s *battle.State, _ battle.Action) {
		before := saved(s)
		s.Blind(&blind, s.ToAct(), nil, 1)
		for id := range battle.ID(len(s.Cards)) {
			intent, has := s.Intent(id)
			if has {
				seen++
			}
			if intent.Move != blind.NextMove(id) || has && s.Cards[id].Zone != battle.Board {
				t.Fatalf("%s: card %d intends %+v, and in a blind copy %+v", at, id, intent.Move, blind.NextMove(id))
			}
		}
		if !bytes.Equal(saved(s), before) {
			t.Fatalf("%s: reading the intents changed the battle", at)
		}
	})
	if seen == 0 {
		t.Error("nobody ever had an intent")
	}
}

func TestSummoningOnACloneAndItsOriginalGivesTheSameIDs(t *testing.T) {
	content := testkit.Files{"battle/cards/a.json": `[{"id": "rat", "type": "Creature", "health": 1},
		{"id": "swarm", "type": "Spell", "effects": [{"type": "Summon", "card": "rat", "amount": 2}]}]`}.Compile(t)
	s, err := battle.FromPosition(&content.Battle, &battle.Position{Players: []battle.PositionPlayer{{Hand: []battle.PositionCard{{ID: 7, Card: "swarm"}}}, {}}}, 1)
	if err != nil {
		t.Fatal(err)
	}
	clone, swarm := s.Clone(nil), s.LegalActions(nil)[0]
	if clone.Execute(swarm); len(s.Side(1).Zones[battle.Board]) != 0 {
		t.Error("the clone summoned onto its original's board")
	}
	if s.Execute(swarm); !bytes.Equal(saved(s), saved(clone)) || s.Cards[s.Side(1).Zones[battle.Board][1]].Number != 9 {
		t.Errorf("they differ:\n%s\n%s", saved(s), saved(clone))
	}
}

func TestListingExecutingAndCloningAllocateNothing(t *testing.T) {
	for seed := range uint64(10) {
		fight := game.New(testkit.RandomBattle(seed).Compile(t), seed).Fight
		player := ai.Player{Level: ai.Random}
		var clone battle.State
		// AllocsPerRun plays the same fights once before, which lets the buffers grow.
		if allocations := testing.AllocsPerRun(1, func() {
			for run := range uint64(10) {
				fight.Restart(run)
				for player.Memory = (ai.Memory{Rand: run}); fight.State.Result == battle.Undecided; {
					fight.State.Clone(&clone)
					fight.State.Execute(player.Choose(fight.State))
				}
			}
		}); allocations > 0 {
			t.Errorf("seed %d: ten fights made %.0f allocations", seed, allocations)
		}
	}
}

// readsMore reports whether some bonus may rest on what a position has no place for.
func readsMore(s *battle.State) bool {
	return slices.ContainsFunc(s.Cards, func(c battle.Card) bool {
		return slices.ContainsFunc(s.Defs[c.Def].Auras, func(a battle.Aura) bool {
			return a.HasBonus() && (a.AttackBy != nil || a.HealthBy != nil || len(a.If) > 0 || !a.To.NotSelf)
		})
	})
}

func TestABattleWithNoStatusesIsTheSameAsItsPosition(t *testing.T) {
	compared := 0
	eachPrompt(t, 40, func(at string, s *battle.State, _ battle.Action) {
		if s.Resolving() || len(s.Stacks)+len(s.Changes) > 0 || readsMore(s) || s.Result != battle.Undecided {
			return
		}
		again, err := battle.FromPosition(s.Content, s.Position(), 1)
		if err != nil {
			t.Fatal(at, err)
		}
		if got, want := save.Encode(again.Position()), save.Encode(s.Position()); !bytes.Equal(got, want) {
			t.Fatalf("%s: it is\n%s\nand not\n%s", at, got, want)
		}
		for _, id := range slices.Concat(s.Side(1).Zones[battle.Board], s.Side(2).Zones[battle.Board]) {
			was := &s.Cards[id]
			if is := &again.Cards[again.Find(was.Number)]; is.Attack() != was.Attack() || is.Health != was.Health || is.Keywords() != was.Keywords() {
				t.Fatalf("%s: %+v became %+v", at, was, is)
			}
			compared++
		}
	})
	if compared == 0 {
		t.Error("no card was ever on a board")
	}
}

func TestACardFitsALineOfTheCache(t *testing.T) {
	if size := reflect.TypeFor[battle.Card]().Size(); size > 64 {
		t.Errorf("a card has %d bytes", size)
	}
}
