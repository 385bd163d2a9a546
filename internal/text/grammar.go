package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentences that are made of pieces need two things in most languages that English does without: words that
// agree with a noun, and words that run together. A translation of a piece says so in square brackets.
var (
	genderMark = regexp.MustCompile(`\[([a-z])\]`)                     // créature[f]
	agreeing   = regexp.MustCompile(`\[[^][|]*(?:\|[a-z]:[^][|]*)+\]`) // [un|f:une]
)

// carried comes before a gender's letter in a phrase that is being built. No keyboard types it.
const carried = "\U000F0000"

// Agree readies a piece for filling from pairs of name and value. Each [un|f:une] in it
// takes the form for the gender of its first value that has one, and each [f] gives the piece a gender.
func Agree(piece string, pairs ...string) string {
	if !strings.Contains(piece, "[") {
		return piece
	}
	gender := genderOf(piece, pairs)
	piece = agreeing.ReplaceAllStringFunc(piece, func(written string) string {
		forms := strings.Split(written[1:len(written)-1], "|")
		for _, form := range forms[1:] {
			if word, agrees := strings.CutPrefix(form, gender+":"); agrees {
				return word
			}
		}
		return forms[0]
	})
	return genderMark.ReplaceAllString(piece, carried+"$1")
}

// genderOf looks at the values in the piece's order, and then at those that it does not show, such as what an "it" stands for.
func genderOf(piece string, pairs []string) string {
	for _, name := range append(Placeholders(piece), "") {
		for pair := range slices.Chunk(pairs, 2) {
			if _, after, _ := strings.Cut(pair[1], carried); after != "" && (name == "" || pair[0] == strings.TrimLeft(name, "^_")) {
				return after[:1]
			}
		}
	}
	return ""
}

// StrayBracket reports whether a piece has a square bracket that Agree would leave for a player to read.
func StrayBracket(piece string) bool { return strings.ContainsAny(Agree(piece), "[]") }

var carriedGender = regexp.MustCompile(carried + "[a-z]")

// Finish ends a text that was built with Agree, and applies contractions such as "de le = du; de un* = d’un".
// Each matches whole words, or with a * the start of the last.
func Finish(s, contractions string) string {
	if strings.Contains(s, carried) {
		s = carriedGender.ReplaceAllString(s, "")
	}
	for rule := range strings.FieldsFuncSeq(contractions, func(r rune) bool { return r == ';' || r == '\n' }) {
		from, to, isRule := strings.Cut(rule, "=")
		if from, open := strings.CutSuffix(Trim(from), "*"); isRule && from != "" {
			s = contract(s, from, Trim(to), open)
		}
	}
	return s
}

func contract(s, from, to string, open bool) string {
	parts := strings.Split(s, from)
	if len(parts) == 1 {
		return s
	}
	var out strings.Builder
	out.WriteString(parts[0])
	for i, part := range parts[1:] {
		before, _ := utf8.DecodeLastRuneInString(parts[i])
		after, _ := utf8.DecodeRuneInString(part)
		if unicode.IsLetter(before) || !open && unicode.IsLetter(after) {
			out.WriteString(from + part)
		} else {
			out.WriteString(to + part)
		}
	}
	return out.String()
}
