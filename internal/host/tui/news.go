package tui

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/text"
)

// announcement is something to read about the last action.
type announcement struct {
	kind newsKind
	text string
}

// newsKind orders announcements, so that the first are the ones to keep when room is short.
type newsKind int

const (
	warningNews newsKind = iota
	replyNews
	triumphNews
	ordinaryNews
)

func (t *table) announce(kind newsKind, what string) {
	news := announcement{kind, what}
	if what == "" || slices.Contains(t.news, news) {
		return
	}
	t.news = append(t.news, news)
	slices.SortStableFunc(t.news, func(a, b announcement) int { return cmp.Compare(a.kind, b.kind) })
}

// warning tells of an error, if there is one.
func (t *table) warning(m text.Message, err error) func() []string {
	if err == nil {
		return nil
	}
	return func() []string { return []string{t.say(m, "error", err.Error())} }
}

// report turns an action's events into news and the pillars' changes.
func (t *table) report(events []engine.Event) {
	for _, e := range events {
		switch e.Type {
		case engine.EventNewReign:
			// What follows only puts the world back as it started, which is no news.
			clear(t.changes)
			t.reignEnded = true
			if t.view.Mode != engine.ModeOver {
				t.announce(ordinaryNews, t.say(words.NewReign, "monarch", t.view.Reign.Monarch))
			}
			return
		case engine.EventPillarChanged:
			t.changes[e.Name] += e.To - e.From
		case engine.EventArrived:
			t.announce(ordinaryNews, t.say(words.Arrived, "name", t.characterName(e.Name)))
		case engine.EventLeft:
			died := func(k engine.Event) bool { return k.Type == engine.EventKilled && k.Name == e.Name }
			if !slices.ContainsFunc(events, died) {
				t.announce(ordinaryNews, t.say(words.Left, "name", t.characterName(e.Name)))
			}
		case engine.EventKilled:
			t.announce(ordinaryNews, t.say(words.Killed, "name", t.characterName(e.Name)))
		case engine.EventEffectStarted:
			if slices.Contains(t.view.Effects, e.Name) { // and not ended again, with the reign
				t.announce(ordinaryNews, t.say(words.EffectStarted, "title", t.effect(e.Name).Title))
			}
		case engine.EventEffectEnded:
			t.announce(ordinaryNews, t.say(words.EffectEnded, "title", t.effect(e.Name).Title))
		case engine.EventObjectiveAchieved:
			objective := find(t.about.Objectives, func(o engine.ObjectiveInfo) bool { return o.Name == e.Name })
			t.announce(triumphNews, t.say(words.Achieved, "title", cmp.Or(objective.Title, e.Name)))
		}
	}
}

func (t *table) characterName(id string) string { return cmp.Or(t.character(id).Name, id) }

func (t *table) nameAndTitle(id string) string {
	if title := t.character(id).Title; title != "" {
		return t.say(words.Titled, "name", t.characterName(id), "title", title)
	}
	return "<b>" + t.characterName(id) + "</b>"
}

func (t *table) character(id string) engine.CharacterInfo {
	return find(t.about.Cast, func(c engine.CharacterInfo) bool { return c.ID == id })
}

func (t *table) effect(tag string) engine.EffectInfo {
	effect := find(t.about.Effects, func(e engine.EffectInfo) bool { return e.Tag == tag })
	effect.Title = cmp.Or(effect.Title, tag)
	return effect
}

// find returns the first item that matches, or the zero value.
func find[T any](items []T, matches func(T) bool) (found T) {
	if at := slices.IndexFunc(items, matches); at >= 0 {
		return items[at]
	}
	return found
}
