package target

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// ByStory is the cause of a death that no pillar set off.
const ByStory = "story"

// Endless is how a run is said to end when one turn never does, as with events that call each other.
const Endless = "endless"

// In lists a game's things of this kind, by the names that reports and targets use.
// Causes are each pillar's low end and then its high one, and last ByStory.
func (s Subject) In(content *game.Content) (names []string) {
	switch s {
	case Cause:
		for _, pillar := range content.Schema.Pillars {
			names = append(names, pillar.Name+":low", pillar.Name+":high")
		}
		return append(names, ByStory)
	case Pillar:
		for _, pillar := range content.Schema.Pillars {
			names = append(names, pillar.Name)
		}
	case Resource:
		for _, shown := range content.Schema.Resources {
			if def := &content.Schema.Slots[shown.Slot]; def.Type == world.Number {
				names = append(names, def.Name)
			}
		}
	case Value:
		for _, shown := range content.Schema.Resources {
			names = append(names, ValuesOf(content.Schema, shown.Slot)...)
		}
	case Card, Epitaph:
		for row := range content.Deck.Cards {
			if card := &content.Deck.Cards[row]; s == Epitaph && card.Epitaph || s == Card && row < content.Deck.Authored {
				names = append(names, card.Key)
			}
		}
	case Objective:
		for i := range content.Deck.Objectives {
			names = append(names, content.Deck.Objectives[i].Name)
		}
	case Ending:
		return endings(content)
	case Event:
		return slices.Sorted(maps.Keys(content.Events.Named))
	case Encounter:
		return slices.Sorted(maps.Keys(content.Battle.EncounterIDs))
	case BattleCard:
		return slices.Sorted(maps.Keys(content.Battle.Cards))
	case Fighter:
		return lists.Map(content.Playable(), func(id battle.DefID) string { return content.Battle.Defs[id].ID })
	case Pick:
		return lists.Map(content.Offered(), content.ItemName)
	}
	return names
}

// Ends are those of a pillar, in the order of the causes.
var Ends = [...]world.Ends{world.LowEnd, world.HighEnd}

// IsHarmless reports whether a cause is the end of a pillar at which the reign goes on.
func IsHarmless(content *game.Content, cause string) bool {
	at, pillars := slices.Index(Cause.In(content), cause), content.Schema.Pillars
	return at >= 0 && at/2 < len(pillars) && !pillars[at/2].IsFatal(Ends[at%2])
}

// ValuesOf names what a variable can hold, as in "job:smith", in the order stored. A number has none.
func ValuesOf(schema *world.Schema, slot world.Slot) (names []string) {
	def := &schema.Slots[slot]
	for stored := int32(0); def.Type != world.Number && stored <= def.Max; stored++ {
		names = append(names, def.Name+":"+cmp.Or(schema.Spell(def.Form, stored), world.NobodyWord))
	}
	return names
}

// Limits returns the least and the most that the figure can be for a thing, or for "" for any of them.
func (f *Figure) Limits(content *game.Content, of string) (low, high float64) {
	if f.Subject != Pillar && f.Subject != Resource {
		return f.Unit.Limits()
	}
	low, high = math.Inf(1), math.Inf(-1)
	for _, name := range f.Subject.In(content) {
		if def := &content.Schema.Slots[content.Schema.Named[name]]; of == "" || of == name {
			low, high = min(low, def.Decimal(def.Min).Float()), max(high, def.Decimal(def.Max).Float())
		}
	}
	return low, high
}

func endings(content *game.Content) []string {
	named := map[string]bool{game.Stuck: true, Endless: true}
	for part := range content.Parts() {
		if part.Outcome == nil {
			continue
		}
		for step := range part.Outcome.Steps {
			if step.Verb == rule.End {
				named[step.Intent.Name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(named))
}

// Lack names what a game would need to have this figure, or nothing.
func (f *Figure) Lack(content *game.Content) string {
	switch ofDeck := f.Unit == Years || f == Repeats || f.Subject == Cause || f.Subject == Epitaph; {
	case ofDeck && !content.HasCards():
		return "deck"
	case f.Source == Story && !content.HasStory():
		return "story"
	case f.OfRuns && !content.HasRuns():
		return "reward, shop, relic or keep_health"
	case f.Source&Matchups != 0 && len(content.Battle.Encounters) == 0:
		return "encounter"
	case f.Subject != Game && len(f.Subject.In(content)) == 0:
		return string(f.Subject)
	}
	return ""
}
