package text

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func outline(t Template, nodes []Node) string {
	var parts []string
	for _, n := range nodes {
		switch n.Kind {
		case Placeholder:
			parts = append(parts, n.Name)
		case Braces:
			parts = append(parts, fmt.Sprintf("%q(%s)", t.Written(n), outline(t, n.Inner)))
		default:
			parts = append(parts, t.Written(n))
		}
	}
	return strings.Join(parts, " ")
}

func TestParse(t *testing.T) {
	for source, want := range map[string]string{
		"Plain, and 4 > 3.":            "",
		"<Gold> { cook.Title }":        "gold cook.title",
		"<i>a</i> <b>{b}</b> <I>":      "<i> </i> <b> b </b> i",
		"{gold>4: {cook}|<i>} and {x}": `"{gold>4: {cook}|<i>}"(cook <i>) x`,
		"{a {b {c}}}":                  `"{a {b {c}}}"("{b {c}}"(c))`,
		"a} {b <c>":                    `"}"() "{b <c>"(c)`,
	} {
		if parsed := Parse(source); outline(parsed, parsed.Nodes) != want {
			t.Errorf("%q gave %s, want %s", source, outline(parsed, parsed.Nodes), want)
		}
	}
}

func TestAPlaceholderIsFilledHoweverDeepItStands(t *testing.T) {
	open := strings.Repeat("{", 1_000_000)
	if got := FillPairs(open+"<x>", "x", "1"); got != open+"1" {
		t.Errorf("it ends in %q", got[len(open):])
	}
}

func TestOnlyTextsWithMarkupAreKeptAndNoneIsParsedAgain(t *testing.T) {
	all := Templates{}
	all.Add("Plain.")
	all.Add("{gold} coins")
	if len(all) != 1 || !slices.Equal(all.Of("{silver}").Names(), []string{"silver"}) {
		t.Errorf("kept %v", all)
	}
	if allocs := testing.AllocsPerRun(10, func() { all.Of("Plain."); all.Of("{gold} coins") }); allocs > 0 {
		t.Errorf("%v allocations", allocs)
	}
}

// FuzzParse holds the parser equal to a plain statement of what a name in brackets is.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"<a>{b}<i>\x1b[2J<<}", "{a>1: {{b}}|</b>} }{", "<x} {x> <\x00 <>{}\xff"} {
		f.Add(seed)
	}
	bracketed, mark := regexp.MustCompile(`<[^<>{}]*>|\{[^<>{}]*\}`), regexp.MustCompile(`</?[ib]>`)
	f.Fuzz(func(t *testing.T, s string) {
		parsed := Parse(s)
		mustNest(t, parsed.Nodes, 0, len(s))
		want := bracketed.ReplaceAllStringFunc(s, func(written string) string {
			if mark.MatchString(written) {
				return written
			}
			return "«" + Fold(written[1:len(written)-1]) + "»"
		})
		if got := parsed.Fill(func(n Node) (string, bool) { return "«" + n.Name + "»", true }); got != want {
			t.Errorf("%q was filled as %q, want %q", s, got, want)
		}
		if got, want := Unmarked(s), mark.ReplaceAllString(s, ""); got != want {
			t.Errorf("%q without marks is %q, want %q", s, got, want)
		}
	})
}

func mustNest(t *testing.T, nodes []Node, from, to int) {
	for _, n := range nodes {
		if n.Start < from || n.End <= n.Start || n.End > to {
			t.Fatalf("%v does not stand between %d and %d", n, from, to)
		}
		mustNest(t, n.Inner, n.Start+1, n.End)
		from = n.End
	}
}
