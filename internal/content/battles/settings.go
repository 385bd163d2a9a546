package battles

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// ReadSettings reads the section [battle].
func (l *Loader) ReadSettings(section source.Setting) {
	settings := &l.content.Battle.Settings
	section.Read(source.Readers{
		"board_size":      func(s source.Setting) { settings.BoardSize = s.Number(1, battle.MaxZone) },
		"hand_limit":      func(s source.Setting) { settings.HandLimit = s.Number(1, battle.MaxZone) },
		"opening_hand":    func(s source.Setting) { settings.OpeningHand = s.Number(0, battle.MaxZone) },
		"max_energy":      func(s source.Setting) { settings.MaxEnergy = s.Number(0, battle.MaxNumber) },
		"starting_energy": func(s source.Setting) { settings.StartingEnergy = s.Number(0, battle.MaxNumber) },
		"energy_growth":   func(s source.Setting) { settings.EnergyGrowth = s.Number(0, battle.MaxNumber) },
		"draw_per_turn":   func(s source.Setting) { settings.DrawPerTurn = s.Number(0, battle.MaxZone) },
		"discard_hand":    func(s source.Setting) { settings.DiscardHand = s.Flag() },
		"empty_deck": func(s source.Setting) {
			at := slices.Index(battle.EmptyDeckNames, s.OneOf(battle.EmptyDeckNames))
			settings.EmptyDeck = battle.EmptyDeck(max(0, at))
		},
		"full_hand": func(s source.Setting) {
			settings.FullHandWaits = s.OneOf([]string{"discard", "wait"}) == "wait"
		},
		"rounding":       func(s source.Setting) { settings.RoundsOnce = s.OneOf([]string{"each", "once"}) == "once" },
		"mulligan":       func(s source.Setting) { settings.Mulligan = s.Flag() },
		"keep_health":    func(s source.Setting) { settings.KeepHealth = s.Flag() },
		"rarities":       l.readRarities,
		"keep_deck":      func(s source.Setting) { settings.KeepDeck = s.Flag() },
		"positions":      func(s source.Setting) { settings.Positions = s.Flag() },
		"players_attack": func(s source.Setting) { settings.PlayersAttack = s.Flag() },
		"responses":      func(s source.Setting) { settings.AskUntilPass = s.OneOf([]string{"one", "all"}) == "all" },
		"slots":          l.readSlots,
		"keywords":       l.readKeywordNames,
		"pt":             l.readPrices,
		"character":      func(s source.Setting) { l.character = s },
		"tags": func(s source.Setting) {
			l.allowedTags = map[string]bool{}
			for _, item := range s.List(`a list, like ["soldier", "siege"]`) {
				l.allowedTags[item.Name()] = true
				l.names.Add(alias.Tag, input.NodeOf(item))
			}
		},
	})
	checkSettings(settings, section)
}

// checkSettings warns of those that are each sound, and do not go together.
func checkSettings(b *battle.Settings, section source.Setting) {
	written, _ := section.Fields()
	for _, s := range written {
		warn := func(key string, applies bool, code diag.Code, message, hint string) {
			if applies && text.Fold(s.Key) == key {
				s.Report(code, message, hint)
			}
		}
		warn("starting_energy", b.StartingEnergy > b.MaxEnergy, diag.Ignored,
			fmt.Sprintf("the maximum energy stops at max_energy, which is %d", b.MaxEnergy), "raise max_energy too")
		warn("energy_growth", b.EnergyGrowth == 0 && b.StartingEnergy == 0 && b.MaxEnergy > 0, diag.Ambiguous,
			"energy starts at 0 and never grows", "set starting_energy, as in starting_energy = 3")
		warn("mulligan", b.Mulligan && b.OpeningHand == 0, diag.Ignored,
			"with an opening_hand of 0 there are no cards to swap", "remove this, or raise opening_hand")
		warn("draw_per_turn", b.DrawPerTurn > b.HandLimit, diag.Ignored,
			fmt.Sprintf("a hand holds only %d cards", b.HandLimit), "raise hand_limit too")
		warn("discard_hand", b.DiscardHand && b.EmptyDeck == battle.Fatigues && !isGiven(written, "empty_deck"),
			diag.Ambiguous, "discarded cards never come back, so the deck soon runs out and brings fatigue",
			`write empty_deck = "reshuffle", or "fatigue" if that is meant`)
	}
}

func isGiven(settings []source.Setting, key string) bool {
	return slices.ContainsFunc(settings, func(s source.Setting) bool { return text.Fold(s.Key) == key })
}

// readKeywordNames reads [battle.keywords].
func (l *Loader) readKeywordNames(section source.Setting) {
	readers := source.Readers{}
	for i, id := range battle.KeywordNames {
		readers[text.Fold(id)] = func(s source.Setting) {
			l.content.Battle.KeywordCaptions[i] = l.caption(input.Message("keyword:"+id, "name", s.Text()))
		}
	}
	section.Read(readers)
}
