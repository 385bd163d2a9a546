package tui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/cardloom/cardloom/internal/core/text"
)

// glyph is one character as a reader sees it, one or two columns wide.
type glyph struct {
	text  string
	width int
	style style
}

// line is text that is ready to draw. Only styled makes one, so none holds a control character.
type line []glyph

// unmarked makes text safe to print as it is.
func unmarked(s string) string { return text.Unmarked(text.Printable(s)) }

// styled reads the emphasis marks in s, and takes all else as text.
func styled(s string, base style) line { return styledFrom(s, new(base), base) }

// styledFrom is styled for text that goes on from other text, whose emphasis may still be open.
func styledFrom(s string, current *style, base style) (out line) {
	for run, mark := range text.Runs(text.Printable(s)) {
		out = out.withText(run, *current)
		current.emphasise(mark, base)
	}
	return out
}

func (l line) withText(s string, look style) line {
	for s != "" {
		cluster, width := ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
		s = s[len(cluster):]
		// Terminals disagree on the width of a joined emoji, but not on that of its first part.
		if first, _ := utf8.DecodeRuneInString(cluster); width > 1 && len(cluster) > utf8.RuneLen(first) && isPictograph(first, cluster) {
			cluster = string(first)
			width = ansi.StringWidth(cluster)
		}
		if width > 0 {
			l = append(l, glyph{cluster, width, look})
		}
	}
	return l
}

func isPictograph(first rune, cluster string) bool {
	const firstEmoji, emojiSelector = 0x1F300, '\ufe0f'
	return first >= firstEmoji || strings.ContainsRune(cluster, emojiSelector)
}

func (s *style) emphasise(mark text.Kind, base style) {
	switch mark {
	case text.Italic, text.EndItalic:
		s.italic = mark == text.Italic || base.italic
	case text.Bold, text.EndBold:
		s.bold = mark == text.Bold || base.bold
	}
}

func blank(width int, look style) line { return slices.Repeat(line{{" ", 1, look}}, max(0, width)) }

func (l line) width() (total int) {
	for _, g := range l {
		total += g.width
	}
	return total
}

func (l line) String() string {
	var out strings.Builder
	for _, g := range l {
		out.WriteString(g.text)
	}
	return out.String()
}

// fitting counts the glyphs at the start of l that fit in width.
func (l line) fitting(width int) int {
	for i, g := range l {
		if width -= g.width; width < 0 {
			return i
		}
	}
	return len(l)
}

// cut shortens l to width, with an ellipsis if there is room for it to be worth a column.
func (l line) cut(width int) line {
	fit := l.fitting(width)
	if fit == len(l) || width < 4 {
		return l[:fit]
	}
	fit = l.fitting(width - 1)
	return append(slices.Clone(l[:fit]), glyph{"…", 1, l[fit].style})
}

func (l line) trimmed() line {
	for len(l) > 0 && l[0].text == " " {
		l = l[1:]
	}
	for len(l) > 0 && l[len(l)-1].text == " " {
		l = l[:len(l)-1]
	}
	return l
}

// wrap breaks s into lines no wider than width, keeping its own line breaks.
func wrap(s string, base style, width int) (lines []line) {
	current := base
	for paragraph := range strings.SplitSeq(strings.TrimSpace(s), "\n") {
		rest, first := styledFrom(paragraph, &current, base).trimmed(), len(lines)
		fromRight := rest.readsFromRight()
		for {
			end := rest.breakAt(width)
			lines = append(lines, rest[:end].trimmed())
			if rest = rest[end:].trimmed(); len(rest) == 0 {
				break
			}
		}
		if fromRight {
			flushRight(lines[first:], base)
		}
	}
	return lines
}

// wrapWithin is wrap in so many rows at most, of which there must be one. An ellipsis stands for the rest.
func wrapWithin(s string, base style, width, rows int) []line {
	lines := wrap(s, base, width)
	if len(lines) > rows {
		last := lines[rows-1]
		lines = append(lines[:rows-1], slices.Concat(last[:last.fitting(width-1)], styled("…", base)))
	}
	return lines
}

// hanging is wrap after a mark, with the later lines clear of it.
func hanging(mark line, s string, base style, width int) (lines []line) {
	for _, l := range wrap(s, base, width-mark.width()) {
		lines, mark = append(lines, slices.Concat(mark, l)), blank(mark.width(), base)
	}
	return lines
}

// readsFromRight reports whether the first letter of l is of a script that is written from right to left.
func (l line) readsFromRight() bool {
	for _, g := range l {
		if r, _ := utf8.DecodeRuneInString(g.text); unicode.IsLetter(r) {
			return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
		}
	}
	return false
}

// flushRight makes lines start under one another at the right. Their letters stay in
// the order of reading, since it is the terminal that turns them round and joins them.
func flushRight(lines []line, look style) {
	widest := 0
	for _, l := range lines {
		widest = max(widest, l.width())
	}
	for i, l := range lines {
		lines[i] = slices.Concat(blank(widest-l.width(), look), l)
	}
}

// Punctuation of scripts without spaces, which stays with the character beside it.
const (
	neverStartsLine = "，。、；：！？）」』】》〉”’…ー,.!?:;)]%．・〕］｝々〜～ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
	neverEndsLine   = "（「『【《〈“‘〔［｛(["
)

// breakAt returns where the first line of l ends: at a space, beside a wide character, or else where it is full.
func (l line) breakAt(width int) int {
	fit := l.fitting(width)
	if fit == len(l) {
		return fit
	}
	for at := fit; at > 0; at-- {
		before, after := l[at-1], l[at]
		if before.text == " " || after.text == " " {
			return at
		}
		wide := (before.width > 1 || after.width > 1) && !before.isKorean() && !after.isKorean()
		if wide && !strings.Contains(neverStartsLine, after.text) && !strings.Contains(neverEndsLine, before.text) {
			return at
		}
	}
	return max(fit, 1)
}

// isKorean is for the one wide script that has spaces, and keeps its words whole.
func (g glyph) isKorean() bool {
	r, _ := utf8.DecodeRuneInString(g.text)
	return unicode.Is(unicode.Hangul, r)
}
