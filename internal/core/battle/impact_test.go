package battle_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/testkit"
)

// sampleArguments are those with which each effect is tried. The ox has Guard and a stack of rust, and no Ward.
var sampleArguments = map[battle.Argument][]string{
	"": {""}, battle.CardArg: {"newt"}, battle.StatusArg: {"rust"}, battle.ZoneArg: {"deck", "board", "exile"},
	battle.KeywordArg: {"Guard", "Ward"}, battle.StatArg: {"attack", "health", "cost", "supply", "max_energy", "counter"},
}

// tryEffect plays an effect at the enemy and at their oxen in every zone, and returns what it was seen to do.
func tryEffect(t *testing.T, row *battle.StandardEffect, arg string) (said, seen battle.Impact) {
	for _, zone := range battle.ZoneNames {
		effect := map[string]any{"type": row.Name, "to": map[string]any{
			"side": "enemy", "zone": zone, "kinds": battle.NamesOf(row.Kinds, battle.KindNames),
		}}
		if row.Arg != "" {
			effect[string(row.Arg)] = arg
		}
		if row.DefaultAmount != battle.NoAmount {
			effect["amount"] = 1
		}
		written, _ := json.Marshal(effect)
		content := &testkit.Files{"battle/statuses.json": `{"id": "rust"}`, "battle/cards.json": `[
			{"id": "ox", "type": "Creature", "health": 9, "countdown": 5, "keywords": ["Guard"]},
			{"id": "newt", "type": "Creature", "health": 1},
			{"id": "it", "type": "Spell", "effects": [` + string(written) + `]}]`}.Compile(t).Battle
		ox := func(id int32) []battle.PositionCard {
			return []battle.PositionCard{{ID: id, Card: "ox", Health: new(int32(5))}}
		}
		s, err := battle.FromPosition(content, &battle.Position{Players: []battle.PositionPlayer{
			{Hand: []battle.PositionCard{{ID: 3, Card: "it"}}},
			{Board: ox(4), Hand: ox(5), Deck: ox(6), Graveyard: ox(lastOx)},
		}}, 1)
		if err != nil {
			t.Fatal(err)
		}
		s.Stacks = []battle.Stack{{Holder: 4, Stacks: 1}}
		s.Execute(battle.Action{Kind: battle.PlayCard, Source: 3})
		said = content.Lists[s.Def(3).Effects].Effects[0].Impact()
		observe(s, &seen)
	}
	// These show in the same events as a shift, a move or a status that goes.
	switch {
	case said.Sets:
		seen.Sets, seen.Shifts = seen.Shifts, false
	case said.Swaps && seen.Shifts, seen.Silences:
		seen = battle.Impact{Swaps: !seen.Silences, Silences: seen.Silences}
	}
	return said, seen
}

const lastOx = 7

func observe(s *battle.State, seen *battle.Impact) {
	newt := s.Content.Cards["newt"]
	if slices.ContainsFunc(s.Cards, func(c battle.Card) bool { return c.Def == newt }) {
		seen.Makes, seen.Replaces = newt, seen.Replaces || s.Cards[len(s.Cards)-1].Number == lastOx
	}
	shift := func(stat battle.Stat) { seen.Shifts, seen.Stat = true, stat }
	for _, e := range s.Events[1:] { // the first is the playing of the spell
		if e.Kind < battle.Watchable {
			seen.Raises |= 1 << e.Kind
		}
		switch {
		case e.Kind == battle.Moved && e.Other != 0:
			seen.Takes = true
		case e.Kind == battle.Created:
			seen.Creates = true
		case e.Kind == battle.Silenced:
			seen.Silences = true
		case e.Kind == battle.Moved:
			seen.Moves = true
		case e.Kind == battle.StatChanged:
			shift(battle.Stat(e.Detail))
		case e.Kind == battle.CountdownChanged:
			shift(battle.StatCountdown)
		case e.Kind == battle.EnergyChanged:
			shift(battle.StatEnergy)
		case e.Kind == battle.KeywordChanged && e.Amount > 0:
			seen.Gains |= battle.Keywords(e.Detail)
		case e.Kind == battle.KeywordChanged:
			seen.Loses |= battle.Keywords(e.Detail)
		case e.Kind == battle.StatusChanged:
			seen.AddsStacks, seen.RemovesStacks = seen.AddsStacks || e.Amount > 0, seen.RemovesStacks || e.Amount < 0
		}
	}
}

func TestEachEffectHasTheImpactThatItsRowSays(t *testing.T) {
	for _, row := range battle.Standard {
		if (&battle.Effect{Type: battle.EffectType(battle.EffectNamed(row.Name))}).Impact().Unknown {
			continue // it may do anything
		}
		acted := false
		for _, arg := range sampleArguments[row.Arg] {
			// It does nothing with a keyword that the ox already has, or lacks.
			if said, seen := tryEffect(t, &row, arg); seen != (battle.Impact{}) {
				if acted = true; said != seen {
					t.Errorf("%s %s: its row says\n%+v, and it does\n%+v", row.Name, arg, said, seen)
				}
			}
		}
		if !acted {
			t.Errorf("%s was never seen to do anything", row.Name)
		}
	}
}
