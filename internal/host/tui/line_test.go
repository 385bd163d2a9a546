package tui

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestWrap(t *testing.T) {
	for source, want := range map[string][]string{
		"one two three four":      {"one two", "three four"},
		"unpronounceable":         {"unpronounc", "eable"},
		"陛下北方的敌人来了":               {"陛下北方的", "敌人来了"},
		"陛下北方的，敌人":                {"陛下北方", "的，敌人"},
		"わたしはきょう":                 {"わたしは", "きょう"},
		"가나 다라마바":                 {"가나", "다라마바"},
		"مرحبا بكم في":            {"مرحبا بكم", "       في"},
		"quel beau\u00a0!":        {"quel", "beau\u00a0!"},
		"one\r\ntwo":              {"one", "two"},
		"<b>bold</b> <i>talk</i>": {"bold talk"},
		"<script> <":              {"<script> <"},
		"":                        {""},
	} {
		var got []string
		for _, l := range wrap(source, style{}, 10) {
			got = append(got, l.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", source, got, want)
		}
	}
}

func TestEmphasis(t *testing.T) {
	var got []style
	for _, g := range slices.Concat(wrap("a<i>b\n<b>c</i>d</b>e", style{}, 10)...) {
		got = append(got, g.style)
	}
	if want := []style{{}, {italic: true}, {italic: true, bold: true}, {bold: true}, {}}; !slices.Equal(got, want) {
		t.Errorf("the styles are %v", got)
	}
}

func TestAuthorsTextStaysText(t *testing.T) {
	const hostile = "\x1b[2J\x1b]0;x\a\u009b31m\u202e\b\xff<script>陛下👩‍👩‍👧❤️e\u0301"
	content := tale.Compile(t)
	translate(content, func(m text.Message, source string) string {
		if m.IsOwn() {
			return source
		}
		return hostile
	})
	isControl := func(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == '\u202e' }
	ownCodes := regexp.MustCompile(`\x1b\[[0-9;]*m`)

	g := start(content, pseudo)
	g.Notices = notices(hostile)
	p := newPlayer(t, g)
	p.sees("␛[2J", "<script>")
	p.tour(func() {
		p.fillsExactly(80, 24)
		if shown := ownCodes.ReplaceAllString(p.m.View().Content, ""); strings.ContainsFunc(shown, isControl) {
			t.Fatalf("a control character is in %q", shown)
		}
	})
	if out := playLines(t, g, hostile+"\n"+tourLines); strings.ContainsFunc(out, isControl) {
		t.Errorf("a control character is in %q", out)
	}
}

func asking(t *testing.T, question string) *player {
	return playing(t, testkit.Files{"deck/cards.csv": "bearer,question,yes_gold\nsage," + question + ",1\n"})
}

func TestLongQuestionsFit(t *testing.T) {
	for word, count := range map[string]int{"majesty ": 50, "陛": 400, "مَوْلاي ": 60} {
		p := asking(t, strings.Repeat(word, count))
		if got := strings.Count(p.screen(), strings.TrimSpace(word)); got != count {
			t.Errorf("%d of %d are shown:\n%s", got, count, p.screen())
		}
		p.fillsExactly(80, 24)
	}
}

func TestFarLongerQuestionScrolls(t *testing.T) {
	p := asking(t, "Alpha "+strings.Repeat("majesty ", 600)+"Omega")
	p.sees("Alpha", "↑ ↓ line")
	p.doesNotSee("Omega")
	p.press(strings.Repeat("down ", 100))
	p.sees("Omega")
	p.press("right right")
	p.sees("Alpha")
}
