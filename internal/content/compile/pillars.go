package compile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

var answerPrefixes = [...]string{"yes_", "no_"}

// pillars returns those that cardloom.toml lists, or else those that the deck has columns for, and checks those columns.
func (c *compiler) pillars() []world.PillarDef {
	pillars := c.manifest.pillars
	if len(pillars) == 0 {
		pillars = c.inferPillars()
	}
	var headings []string
	for _, p := range pillars {
		headings = append(headings, answerPrefixes[0]+p.Name, answerPrefixes[1]+p.Name)
	}
	for _, s := range c.sheets {
		var unanswered []column
		for _, col := range s.others {
			switch name, isPillar := pillarOfColumn(col.heading); {
			case slices.Contains(headings, col.heading):
			case isPillar && diag.Nearest(col.heading, slices.Values(headings)) == "":
				if len(c.manifest.pillars) > 0 {
					c.findings.Add(diag.UnknownColumn, s.Place(col.header), "no pillar is named "+diag.Quote(name), "list it under [[pillars]] in "+manifestName)
				}
			case s.holdsChanges(col, headings):
				unanswered = append(unanswered, col)
			default:
				c.unknownColumn(s, col, headings)
			}
		}
		c.warnOfUnanswered(s, unanswered)
	}
	return pillars
}

var likeChange = regexp.MustCompile(`^[-+−]?\d+( ?[?/|] ?([-+−]?\d+)?)?$`)

// holdsChanges reports whether a column seems to be a pillar's, with no answer in its heading. Numbers with
// no sign, which could count anything, say so only in a table that changes no pillar otherwise.
func (s *sheet) holdsChanges(col column, pillarHeadings []string) bool {
	if slices.Contains(pillarHeadings, answerPrefixes[0]+col.heading) {
		return true
	}
	if s.headingHint(col, pillarHeadings) != "" || rule.CheckName(col.heading) != "" {
		return false
	}
	changes, others, signed := 0, 0, false
	for _, row := range s.Rows {
		switch cell := row.At(int(col.header.Column)); {
		case cell.Row <= col.header.Row || cell.Text == "" || cell.Formula:
		case likeChange.MatchString(cell.Text):
			changes, signed = changes+1, signed || strings.ContainsAny(cell.Text, "-+−")
		default:
			others++
		}
	}
	isPillars := func(other column) bool { return slices.Contains(pillarHeadings, other.heading) }
	return changes > others && (signed || !slices.ContainsFunc(s.others, isPillars))
}

// warnOfUnanswered reports such columns of a table once.
func (c *compiler) warnOfUnanswered(s *sheet, columns []column) {
	if len(columns) == 0 {
		return
	}
	var names, pairs []string
	for _, col := range columns {
		names = append(names, diag.Quote(col.heading))
		pairs = append(pairs, answerPrefixes[0]+col.heading+" and "+answerPrefixes[1]+col.heading)
	}
	message := "the column " + names[0] + " is not read"
	if last := len(names) - 1; last > 0 {
		message = "the columns " + strings.Join(names[:last], ", ") + " and " + names[last] + " are not read"
	}
	c.findings.Add(diag.Ignored, s.Place(columns[0].header), message,
		"a pillar takes a column for each answer: "+strings.Join(pairs, ", "))
}

// pillarOfColumn returns the x of yes_x or no_x, unless the heading is a slip for a fixed one.
func pillarOfColumn(heading string) (string, bool) {
	for _, prefix := range answerPrefixes {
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
func (s *sheet) answerColumnMeant(heading string, known []string) string {
	if s.kind != cardTable {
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
	if _, paired := s.columns[name+"_yes"]; is && (paired || slices.Contains(known, "no_"+name)) {
		return "no_" + name
	}
	return ""
}

func (c *compiler) inferPillars() (pillars []world.PillarDef) {
	headed := map[string]bool{}
	for _, s := range c.sheets {
		for _, col := range s.others {
			headed[col.heading] = true
		}
	}
	for _, s := range c.sheets {
		for _, col := range s.others {
			name, isPillar := pillarOfColumn(col.heading)
			same := func(p world.PillarDef) bool { return p.Name == name || isSlipFor(name, p.Name, headed) }
			if isPillar && !slices.ContainsFunc(pillars, same) {
				pillars = c.addPillar(pillars, world.PillarDef{Name: name, Start: world.PillarHalf}, "", func() diag.Place { return s.Place(col.header) })
			}
		}
	}
	return pillars
}

// isSlipFor tells yes_gold and no_glod, which are one pillar and a slip, from
// two pillars with near names, which have a column for the same answer.
func isSlipFor(name, pillar string, headed map[string]bool) bool {
	for _, prefix := range answerPrefixes {
		if headed[prefix+name] && headed[prefix+pillar] {
			return false
		}
	}
	// "wood" and "food" are one letter apart too, but slips are rare in a first letter.
	return name != "" && name[0] == pillar[0] && diag.Nearest(name, slices.Values([]string{pillar})) != ""
}

func (c *compiler) addPillar(pillars []world.PillarDef, p world.PillarDef, label string, at func() diag.Place) []world.PillarDef {
	switch _, builtIn := world.NewSchema(nil).Named[p.Name]; {
	case !c.name(p.Name, at):
	case builtIn || p.Name == "custom":
		c.findings.Add(diag.BadName, at(), "a pillar cannot be named "+diag.Quote(p.Name), "that name has a meaning of its own")
	case slices.ContainsFunc(pillars, func(other world.PillarDef) bool { return other.Name == p.Name }):
		c.findings.Add(diag.Repeated, at(), "there is already a pillar named "+diag.Quote(p.Name), "")
	case len(pillars) == world.MaxPillars:
		c.findings.Add(diag.TooLarge, at(), fmt.Sprintf("a game may have at most %d pillars", world.MaxPillars), "")
	default:
		if label == "" {
			label = labelFor(p.Name)
		}
		p.Label = message("pillar:"+p.Name, "label", label)
		return append(pillars, p)
	}
	return pillars
}

// labelFor makes a name fit to show: "public_order" is "Public order".
func labelFor(name string) string {
	name = strings.TrimSpace(strings.ReplaceAll(strings.TrimSuffix(name, "_keep"), "_", " "))
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return name
	}
	return string(unicode.ToTitle(first)) + name[size:]
}
