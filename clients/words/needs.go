package words

import (
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
)

// needs lists the words that a game shows only if it has something, beyond what their file says.
// The patterns are of keys as catalogues have them, so they cover the engine's words too.
var needs = []struct {
	has      func(*game.Content) bool
	patterns string
}{
	{(*game.Content).HasBattles, "fight-restarted web-fight* web-help-battle* web-help-*run"},
	{(*game.Content).HasCards, "yes no pillar-low pillar-high chain-lost stuck-without refused-answer " +
		"web-help-reigns* web-help-answering web-help-swipe web-help-dots web-help-keys-deck web-help-pad-deck " +
		"web-in-power web-drag-me web-epitaph-of web-moves-* web-rulers web-reign* web-years " +
		"web-deaths-discovered web-new-death web-long-live web-last-ruler"},
	{(*game.Content).HasEvents, "web-event-with"},
	{func(c *game.Content) bool { return !c.HasCards() }, "refused-has-acted web-help-band web-help-keys-band " +
		"web-help-pad web-what-* web-has-acted web-all-acted web-turn web-last-turn"},
	{func(c *game.Content) bool { return !c.HasCards() || c.HasBattles() }, "web-end-turn key-act key-*end*-turn"},
	{func(c *game.Content) bool { return c.HasEvents() || c.HasBattles() },
		"key-choose plain-ask-choice plain-ask-lone"},
	{func(c *game.Content) bool { return len(c.Deck.Effects) > 0 }, "news-effect-* web-in-force"},
	{func(c *game.Content) bool { return len(c.Deck.Objectives) > 0 }, "news-achieved objective-* web-objective-done " +
		"web-objectives-hidden"},
	{func(c *game.Content) bool { return len(c.Schema.Cast) > 0 }, "news-arrived news-left news-killed " +
		"stuck-without titled web-speaker web-titled-speaker"},
	{func(c *game.Content) bool { return len(c.Schema.Resources) > 0 }, "web-resource-is"},
	{func(c *game.Content) bool { return len(c.Schema.Pillars)+len(c.Schema.Resources) > 0 || c.HasRuns() },
		"plain-pillar plain-rose plain-fell"},
	{(*game.Content).HasRuns, "offer-* refused-pick-first refused-must-take refused-not-offered refused-sold " +
		"refused-price refused-purse news-relic-* news-heal* news-hurt news-max-* help-offer " +
		"plain-help-offer key-point-offer key-leave run-health"},
	{func(c *game.Content) bool { return len(c.Battle.MoveIDs) > 0 }, "intent-* log-moves* battle-help-moves " +
		"web-battle-next-* web-battle-intends web-battle-help-intents"},
	{func(c *game.Content) bool { return c.Battle.Mulligan }, "ask-mulligan do-swap do-keep refused-must-swap " +
		"battle-key-mark battle-key-done web-battle-keep web-battle-swap web-battle-is-marked"},
	{func(c *game.Content) bool { return len(c.Schema.Pillars) > 0 }, "pillar-* " +
		"plain-low plain-high web-gauge-* web-moves-a-* web-pillar-*"},
}

// CanShow reports whether a game has what one of the clients' or the engine's words speaks of.
func CanShow(c *game.Content, m text.Message) bool {
	for _, need := range needs {
		if slices.ContainsFunc(strings.Fields(need.patterns), matching(m)) && !need.has(c) {
			return false
		}
	}
	return true
}

func matching(m text.Message) func(pattern string) bool {
	return func(pattern string) bool {
		matches, _ := path.Match(pattern, m.Field)
		return matches
	}
}
