package narrate

import (
	"slices"
	"strconv"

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
)

// News says what one of a story's events means to a player, or "" if it is no news. name gives the name of what it
// is about. A new reign puts the world back as it started, and one who is killed also leaves: neither is news.
func News(catalog *text.Catalog, events []save.Event, at int, name func(save.Event) string) string {
	e, m, times := events[at], word{}, ""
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
		return catalog.Format(achieved.message(), "name", name(e))
	case save.Left:
		if !slices.ContainsFunc(events, is(save.Killed, e.Name)) {
			m = left
		}
	case save.EffectStarted:
		if !slices.ContainsFunc(events[at:], newReign) {
			m = effectStarted
		}
	case save.DeckChanged:
		if !slices.ContainsFunc(events[:at], is(e.Type, e.Name)) {
			m, times = deckChange(events[at:])
		}
	}
	if m.key == "" || slices.ContainsFunc(events[:at], newReign) {
		return ""
	}
	return catalog.Format(m.message(), "name", name(e)+times)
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
