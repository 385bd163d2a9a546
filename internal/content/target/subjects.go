package target

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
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
	}
	return names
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
	case f.Source&Matchups != 0 && len(content.Battle.Encounters) == 0:
		return "encounter"
	case f.Subject != Game && len(f.Subject.In(content)) == 0:
		return string(f.Subject)
	}
	return ""
}
