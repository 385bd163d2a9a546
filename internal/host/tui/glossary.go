package tui

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// explain says what each term means, once.
func (t *table) explain(terms []engine.Term) (lines []string) {
	for i, term := range terms {
		if slices.Index(terms, term) < i {
			continue
		}
		switch term.Kind {
		case engine.TermKeyword:
			info := termOf(t.about.Keywords, term.ID)
			lines = append(lines, t.meaning(info.Name, info.Text))
		case engine.TermStatus:
			info := termOf(t.about.Statuses, term.ID)
			lines = append(lines, t.meaning(info.Name, info.Text))
		case engine.TermCard:
			lines = append(lines, t.cardLine(term.ID))
		}
	}
	return lines
}

func (t *table) meaning(name, text string) string {
	if text == "" {
		return "<b>" + name + "</b>"
	}
	return t.say("battle-term", "name", name, "text", oneLine(text))
}

func oneLine(s string) string { return strings.ReplaceAll(s, "\n", " ") }

// cardLine is a card as it is printed, on one line.
func (t *table) cardLine(id string) string {
	info := t.printed(id)
	headline := t.cardHeadline(piece{BattleCard: t.asPrinted(0, id)}, info.Name)
	return strings.Join(nonEmpty(headline, oneLine(info.Text)), " · ")
}

// glossary explains the keywords and statuses that something has, and then all that its texts name.
func (t *table) glossary(id int) []string {
	keywords, statuses := t.traits(id)
	held := lists.Map(keywords, func(id string) engine.Term { return engine.Term{Kind: engine.TermKeyword, ID: id} })
	lines, named, names := t.explain(held), t.rules(id).Terms, t.statusNames(statuses)
	if next := t.intent(id); next != nil {
		named = slices.Concat(next.Terms, named)
	}
	for i, status := range slices.Sorted(maps.Keys(statuses)) {
		info := termOf(t.about.Statuses, status)
		if t.isRelic(id, status) {
			names[i] = info.Name
		}
		held = append(held, engine.Term{Kind: engine.TermStatus, ID: status})
		lines, named = append(lines, t.meaning(names[i], info.Text)), slices.Concat(named, info.Terms)
	}
	if p := t.seen[id]; p.Silenced {
		lines = append(lines, t.meaning(t.say("battle-silenced"), t.say("battle-silenced-meaning")))
	} else if p.Hidden && !p.isUnknown() {
		lines = append(lines, t.meaning(t.say("battle-concealed"), t.say("battle-concealed-meaning")))
	}
	isNew := func(term engine.Term) bool { return !slices.Contains(held, term) }
	return append(lines, t.explain(lists.Filter(named, isNew))...)
}
