package input

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// ReportColumn refuses a heading that is nearly a known one, and passes over any other with a warning.
func (f Field) ReportColumn(alsoKnown []string) {
	heading := diag.Quote(f.Heading)
	if meant := f.ColumnMeant(alsoKnown); meant != "" {
		hint := diag.Meant(meant)
		if f.Kind == EventRows && strings.TrimRight(f.Heading, "0123456789_ ") == meant {
			hint = "keep one column " + diag.Quote(meant) + ", and give each choice a row of its own"
		}
		f.Report(diag.UnknownColumn, "no column is named "+heading, hint)
		return
	}
	f.Report(diag.Ignored, "the column "+heading+" is not read", `head it "notes" if it is for people only`)
}

// columnSynonyms are words that people reach for, whose column would change the game if it went unread.
var columnSynonyms = map[string]string{
	"speaker": "bearer", "character": "bearer", "name": "card", "if": "conditions", "requires": "conditions",
	"lock": "lockturn", "cooldown": "lockturn", "chance": "weight", "duration": "length", "turns": "length",
	"yes_outcome": "yes_custom", "no_outcome": "no_custom", "yes_outcomes": "yes_custom", "no_outcomes": "no_custom",
	"yes_answer": "answer_yes", "no_answer": "answer_no", "yes_override": "override_yes", "no_override": "override_no",
}

var eventSynonyms = map[string]string{
	"score": "weight", "trigger": "action", "description": "text", "option": "choice", "answer": "choice",
	"outcome": "do", "outcomes": "do", "effect": "do", "effects": "do", "custom": "do", "lockturn": "cooldown",
}

// AnswerPrefixes start the headings of the columns that each answer has.
var AnswerPrefixes = [...]string{"yes_", "no_"}

var likeChange = regexp.MustCompile(`^[-+−]?\d+( ?[?/|] ?([-+−]?\d+)?)?$`)

// holdsChanges reports whether a column seems to be a pillar's, with no answer in its heading. Numbers with
// no sign, which could count anything, say so only in a table that changes no pillar otherwise.
func (s *Sheet) holdsChanges(col Field, pillarHeadings []string) bool {
	if slices.Contains(pillarHeadings, AnswerPrefixes[0]+col.Heading) {
		return true
	}
	if col.ColumnMeant(pillarHeadings) != "" || rule.CheckName(col.Heading) != "" {
		return false
	}
	changes, others, signed := 0, 0, false
	for _, row := range s.Rows {
		switch cell := row.At(int(col.Column)); {
		case cell.Row <= col.Row || cell.Text == "" || cell.Formula:
		case likeChange.MatchString(cell.Text):
			changes, signed = changes+1, signed || strings.ContainsAny(cell.Text, "-+−")
		default:
			others++
		}
	}
	isPillars := func(other Field) bool { return slices.Contains(pillarHeadings, other.Heading) }
	return changes > others && (signed || !slices.ContainsFunc(s.Others, isPillars))
}

// warnOfUnanswered reports such columns of a table once.
func (g *Game) warnOfUnanswered(columns []Field) {
	if len(columns) == 0 {
		return
	}
	var names, pairs []string
	for _, col := range columns {
		names = append(names, diag.Quote(col.Heading))
		pairs = append(pairs, AnswerPrefixes[0]+col.Heading+" and "+AnswerPrefixes[1]+col.Heading)
	}
	message := "the column " + names[0] + " is not read"
	if last := len(names) - 1; last > 0 {
		message = "the columns " + strings.Join(names[:last], ", ") + " and " + names[last] + " are not read"
	}
	g.Findings.Add(diag.Ignored, columns[0].Place(), message,
		"a pillar takes a column for each answer: "+strings.Join(pairs, ", "))
}

// PillarOfColumn returns the x of yes_x or no_x, unless the heading is a slip for a fixed one.
func PillarOfColumn(heading string) (string, bool) {
	for _, prefix := range AnswerPrefixes {
		if name, is := strings.CutPrefix(heading, prefix); is {
			// Two slips are allowed only in a word no longer than it, which spares custody and customers.
			misspelt := diag.Nearest(name, slices.Values([]string{"custom"})) != "" && name != "customs" ||
				len(name) <= len("custom") && diag.Nearest(heading, slices.Values([]string{prefix + "custom"})) != ""
			return name, !misspelt && columnSynonyms[heading] == ""
		}
	}
	return "", false
}

// answerSlips are mistyped answers, too short for a distance to tell from other words.
var answerSlips = map[string]string{
	"y": "yes", "ys": "yes", "ye": "yes", "es": "yes", "yse": "yes", "eys": "yes", "yess": "yes", "yees": "yes", "yas": "yes", "yed": "yes",
	"n": "no", "noo": "no", "nno": "no", "np": "no", "ni": "no", "mo": "no",
}

// answerColumnMeant returns the yes_x or no_x that a card table's heading has mistyped or turned around, or "".
func (s *Sheet) answerColumnMeant(heading string, known []string) string {
	if s.Kind != Cards {
		return ""
	}
	if first, name, _ := strings.Cut(heading, "_"); answerSlips[first] != "" && name != "" {
		return answerSlips[first] + "_" + name
	}
	if diag.Nearest(heading, slices.Values([]string{"answer_yes", "answer_no", "override_yes", "override_no"})) != "" {
		return ""
	}
	if name, is := strings.CutSuffix(heading, "_yes"); is {
		return "yes_" + name
	}
	// Alone, a heading such as card_no is more likely a number.
	name, is := strings.CutSuffix(heading, "_no")
	if _, paired := s.Columns[name+"_yes"]; is && (paired || slices.Contains(known, "no_"+name)) {
		return "no_" + name
	}
	return ""
}

// PillarStart returns where the pillar starts in a heading such as yes_gold or "No - Gold".
func PillarStart(heading string) int {
	parts := func(r rune) bool { return text.PlainSign(r) == '_' || text.PlainSign(r) == '-' || text.IsBlank(r) }
	rest := strings.TrimLeftFunc(strings.TrimLeftFunc(heading, parts), func(r rune) bool { return !parts(r) })
	if pillar, plain := strings.CutPrefix(rest, "_"); plain {
		return len(heading) - len(pillar)
	}
	return len(heading) - len(strings.TrimLeftFunc(rest, parts))
}

// CheckPillarColumns reports the columns of card tables that are neither fixed nor a pillar's.
// listed says that the settings list the pillars.
func (g *Game) CheckPillarColumns(pillars []string, listed bool) {
	var headings []string
	for _, name := range pillars {
		headings = append(headings, AnswerPrefixes[0]+name, AnswerPrefixes[1]+name)
	}
	for _, s := range g.Sheets[Cards] {
		var unanswered []Field
		for _, col := range s.Others {
			switch name, isPillar := PillarOfColumn(col.Heading); {
			case slices.Contains(headings, col.Heading):
			case isPillar && diag.Nearest(col.Heading, slices.Values(headings)) == "":
				if listed {
					col.Report(diag.UnknownColumn, "no pillar is named "+diag.Quote(name),
						"list it under [[pillars]] in "+SettingsFile)
				}
			case s.holdsChanges(col, headings):
				unanswered = append(unanswered, col)
			default:
				col.ReportColumn(headings)
			}
		}
		g.warnOfUnanswered(unanswered)
	}
}

// ColumnMeant returns the known column that a heading was likely meant for, or "".
func (f Field) ColumnMeant(alsoKnown []string) string {
	known, synonym := slices.Concat(tableColumns[f.Kind], alsoKnown), columnSynonyms[f.Heading]
	if f.Kind == EventRows {
		synonym = cmp.Or(eventSynonyms[f.Heading], synonym)
	}
	if _, present := f.Columns[synonym]; present || !f.Kind.Knows(synonym) {
		synonym = ""
	}
	return cmp.Or(f.answerColumnMeant(f.Heading, known), diag.Nearest(f.Heading, slices.Values(known)), synonym)
}
