package narrate

import (
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

var (
	arrived       = word{"news-arrived", "<b>{name}</b> has arrived."}
	left          = word{"news-left", "<b>{name}</b> has left."}
	killed        = word{"news-killed", "<b>{name}</b> is gone for good."}
	effectStarted = word{"news-effect-started", "Now in force: <b>{name}</b>"}
	effectEnded   = word{"news-effect-ended", "No longer in force: <b>{name}</b>"}
	achieved      = word{"news-achieved", "Objective achieved: <b>{name}</b>"}
	cardGained    = word{"news-card-gained", "Added to your deck: <b>{name}</b>"}
	cardLost      = word{"news-card-lost", "Taken from your deck: <b>{name}</b>"}
	cardUpgraded  = word{"news-card-upgraded", "Upgraded: <b>{name}</b>"}
	relicGained   = word{"news-relic-gained", "A new relic: <b>{name}</b>"}
	healed        = word{"news-healed", "You regain {n} health."}
	hurt          = word{"news-hurt", "You lose {n} health."}
	maxRaised     = word{"news-max-raised", "You gain {n} maximum health."}
	maxLowered    = word{"news-max-lowered", "You lose {n} maximum health."}
	changed       = word{"news-spoil", "{name} {change}"}
	health        = word{"news-health", "Health"}

	// runWords are the news that only a story with battles has.
	runWords = []word{
		cardGained, cardLost, cardUpgraded, relicGained, healed, hurt, maxRaised, maxLowered, changed, health,
	}
)

// Change says that something named has risen or fallen by an amount.
func Change(catalog *text.Catalog, name string, rose bool, by string) string {
	sign := "−"
	if rose {
		sign = "+"
	}
	return changed.in(catalog, "name", name, "change", sign+by)
}

// Health names the player's, for a shop that is paid with it.
func Health(catalog *text.Catalog) string { return health.in(catalog) }

// News says what one of a story's events means to a player, or "" if it is no news. name gives the name of what it
// is about. A new reign puts the world back as it started, and one who is killed also leaves: neither is news.
func News(
	content *battle.Content, catalog *text.Catalog, events []save.Event, at int, name func(save.Event) string,
) string {
	e, m, times := &events[at], word{}, ""
	is := func(kind, name string) func(save.Event) bool {
		return func(other save.Event) bool { return other.Type == kind && other.Name == name }
	}
	newReign := is(save.NewReign, "")
	switch e.Type {
	case save.Arrived:
		m = arrived
	case save.Killed:
		m = killed
	case save.EffectEnded:
		m = effectEnded
	case save.ObjectiveAchieved:
		return catalog.Format(achieved.message(), "name", name(*e))
	case save.Left:
		if !slices.ContainsFunc(events, is(save.Killed, e.Name)) {
			m = left
		}
	case save.EffectStarted:
		if !slices.ContainsFunc(events[at:], newReign) {
			m = effectStarted
		}
	case save.DeckChanged:
		if isUpgrade(content, events, at) {
			m = cardUpgraded
		} else if !isUpgrade(content, events, at+1) && !slices.ContainsFunc(events[:at], is(e.Type, e.Name)) {
			m, times = deckChange(events[at:])
		}
	case save.RelicGained:
		m = relicGained
	case save.NothingToPick:
		m = nothingToPick(e.Name)
	case save.HealthChanged:
		m = healthChange(events[at:])
	}
	if m.key == "" || slices.ContainsFunc(events[:at], newReign) {
		return ""
	}
	return count(catalog, m.message(), max(e.To-e.From, e.From-e.To), "name", name(*e)+times)
}

// isUpgrade reports whether an event brings the upgrade of the card that the one before it took away.
func isUpgrade(content *battle.Content, events []save.Event, at int) bool {
	if at < 1 || at >= len(events) {
		return false
	}
	lost, gained := &events[at-1], &events[at]
	return lost.Type == save.DeckChanged && gained.Type == save.DeckChanged && lost.To < lost.From &&
		gained.To > gained.From && content.Defs[content.Defs[content.Cards[lost.Name]].Upgrade].ID == gained.Name
}

// healthChange is about the first event. The wounds that the player carries out of a fight are no news.
func healthChange(events []save.Event) word {
	next := slices.IndexFunc(events, func(e save.Event) bool { return e.Type != save.HealthChanged })
	switch e := events[0]; {
	case next >= 0 && events[next].Type == save.BattleEnded:
		return word{}
	case e.Name == save.MaxHealth && e.To > e.From:
		return maxRaised
	case e.Name == save.MaxHealth:
		return maxLowered
	case e.To > e.From:
		return healed
	}
	return hurt
}

// deckChange sums up all that happens to the card of the first event, so that it is told once.
func deckChange(events []save.Event) (m word, times string) {
	change := 0
	for _, e := range events {
		if e.Type == save.NewReign {
			break
		}
		if e.Type == save.DeckChanged && e.Name == events[0].Name {
			change += e.To - e.From
		}
	}
	if copies := max(change, -change); copies > 1 {
		times = " ×" + strconv.Itoa(copies)
	}
	switch {
	case change > 0:
		m = cardGained
	case change < 0:
		m = cardLost
	}
	return m, times
}

// StoryWords lists what can be said in a game with cards or events.
func StoryWords() []text.Message {
	return messages(
		arrived, left, killed, effectStarted, effectEnded, achieved,
		notNow.word, NotBegun.word, GameOver.word, AnswerFirst.word, ChooseFirst.word, HeroesFirst.word,
		OnlyOneAnswer.word, HasActed.word)
}
