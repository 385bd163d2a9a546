package text

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func outline(t Template, nodes []Node) string {
	var parts []string
	forms := map[Kind]string{Conditional: "if", Variation: "any", Plural: "plural ", Select: "select "}
	for _, n := range nodes {
		switch head := n.Head.Of(t.Source); {
		case n.Kind == Placeholder:
			parts = append(parts, n.Name)
		case n.Kind == Braces:
			parts = append(parts, fmt.Sprintf("%q(%s)", t.Written(n), outline(t, n.Inner)))
		case n.Kind == Broken:
			parts = append(parts, "broken "+t.Written(n))
		case n.Kind == Branch:
			parts = append(parts, fmt.Sprintf("[%s→%s]%s", head, n.Body.Of(t.Source), outline(t, n.Inner)))
		case n.Kind.IsForm():
			parts = append(parts, fmt.Sprintf("%s%s(%s)", forms[n.Kind], head, outline(t, n.Inner)))
		default:
			parts = append(parts, t.Written(n))
		}
	}
	return strings.Join(parts, " ")
}

var parsed = map[string]string{
	"Plain: #1 | 4 > 3, l'a \\|":          "",
	"<Gold> { cook.Title }":               "gold cook.title",
	"<i>a</i> <b>{b}</b> <I>":             "<i> </i> <b> b </b> i",
	"{gold>4: {cook}|<i>} and {x}":        "if([gold>4→{cook}]cook [→<i>]<i>) x",
	"{a<b and c>d:  x|e<f and g>h: y|z}":  "if([a<b and c>d→ x] [e<f and g>h→y] [→z])",
	"{a<5: <3|a>9: b: c}":                 "if([a<5→<3] [a>9→b: c])",
	"{war\u00a0:\u00a0!|<cook>： b}":       "if([war\u00a0→\u00a0!] [<cook>→b]cook)",
	`{war: a\|b|c\: #}`:                   `if([war→a\|b]\| [→c\: #]\:)`,
	"{~a: b||{~c}}":                       "any([→a: b] [→] [→{~c}]any([→c]))",
	"{n,plural,=0{a|b}other {l'#{~#}}}":   "plural n([=0→a|b] [other→l'#{~#}]# any([→#]#))",
	"{min(a, b), select, f {#} other {}}": "select min(a, b)([f→#] [other→])",
	"{n, plurl, one {a} other {b}} {c}":   "broken {n, plurl, one {a} other {b}} c",
	"{n, plural, one a other {b}} {c}":    "broken {n, plural, one a other {b}} c",
	"{n, plural, other {b} {c}":           "broken {n, plural, other {b} {c}",
	"{a: b|c|d}":                          "broken {a: b|c|d}",
	`\{a} \{b\} \\{c}`:                    `\{ \{ \} \\ c`,
	"{a {b {c}}}":                         `"{a {b {c}}}"("{b {c}}"(c))`,
	"a} {b: <c>":                          `"}"() "{b: <c>"(c)`,
}

func TestParse(t *testing.T) {
	for source, want := range parsed {
		if got := Parse(source); outline(got, got.Nodes) != want {
			t.Errorf("%q gave %s, want %s", source, outline(got, got.Nodes), want)
		}
	}
}

func TestFormsNestUpToTheLimit(t *testing.T) {
	for depth, want := range map[int]Kind{MaxNesting: Conditional, MaxNesting + 1: Broken, 100_000: Broken} {
		nodes := Parse(strings.Repeat("{a: ", depth) + strings.Repeat("}", depth) + "{b}").Nodes
		if len(nodes) != 2 || nodes[0].Kind != want || nodes[1].Name != "b" {
			t.Errorf("%d deep gave %d nodes, the first of kind %d", depth, len(nodes), nodes[0].Kind)
		}
	}
}

func TestOnlyWhatICUShowsAlikeIsICU(t *testing.T) {
	for source, want := range map[string]bool{
		"It's <i>{n, plural, offset:1 =0 {none} one {# {x}} other {#}}</i>: <gold>": true,

		"{job, select, smith {a} other {b}}": true, "{cook.gender, select, f {a} other {b}}": false,
		"{n, plural, one {a}}": false, "{n*2, plural, other {a}}": false, "{n, Plural, other {a}}": false,
		"l'{x}": false, "{war: a}": false, "{~a|b}": false, `\{`: false, "a}": false,
		"{n, plural, other {{j, select, other {#}}}}": false, "{n, plural,\u00a0other {a}}": false,
	} {
		if Parse(source).IsICU() != want {
			t.Errorf("%q: want %v", source, want)
		}
	}
}

func TestAPlaceholderIsFilledHoweverDeepItStands(t *testing.T) {
	open := strings.Repeat("{", 1_000_000)
	if got := FillPairs(open+"<x>", "x", "1"); got != open+"1" {
		t.Errorf("it ends in %q", got[len(open):])
	}
}

// FuzzParse holds every node within its parent, and a text without forms or escapes to a plain statement of what
// a name in brackets is.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"<a>{b}<i>\x1b[2J<<}", "{a>1: {{b}}|</b>} }{", "<x} {x> <\x00 <>{}\xff"} {
		f.Add(seed)
	}
	for seed := range parsed {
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
		got := parsed.Fill(func(n Node) (string, bool) { return "«" + n.Name + "»", true })
		if got != want && !strings.ContainsAny(s, `:：~,\`) && strings.Count(s, "{") <= MaxNesting {
			t.Errorf("%q was filled as %q, want %q", s, got, want)
		}
		if got, want := Unmarked(s), mark.ReplaceAllString(s, ""); got != want {
			t.Errorf("%q without marks is %q, want %q", s, got, want)
		}
	})
}

func mustNest(t *testing.T, nodes []Node, from, to int) {
	for _, n := range nodes {
		if n.Start < from || n.End < n.Start || n.End > to {
			t.Fatalf("%v does not stand between %d and %d", n, from, to)
		}
		for _, part := range []Span{n.Head, n.Body} {
			if part != (Span{}) && (part.Start < n.Start || part.End < part.Start || part.End > n.End) {
				t.Fatalf("%v has a part outside it", n)
			}
		}
		mustNest(t, n.Inner, n.Start, n.End)
		from = n.End
	}
}
