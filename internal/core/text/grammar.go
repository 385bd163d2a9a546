package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// carried comes before a gender's letter in a phrase that is being built. No keyboard types it.
const carried = "\U000F0000"

// Agree readies a piece of a sentence for filling from pairs of name and value. Most languages need words to agree
// with a noun, so a translation may give a piece a gender, as in créature[f], and choose by that of its values: [un|f:une].
func Agree(piece string, pairs ...string) string {
	if !strings.Contains(piece, "[") {
		return piece
	}
	var out strings.Builder
	gender := genderOf(piece, pairs)
	for part := range strings.SplitAfterSeq(piece, "]") {
		if open := strings.LastIndexByte(part, '['); open >= 0 && strings.HasSuffix(part, "]") {
			part = part[:open] + agreed(part[open:], gender)
		}
		out.WriteString(part)
	}
	return out.String()
}

// agreed returns what a pair of brackets stands for, or the same if it is neither a gender nor a choice.
func agreed(bracketed, gender string) string {
	forms := strings.Split(bracketed[1:len(bracketed)-1], "|")
	chosen := forms[0]
	if len(forms) == 1 && isGender(chosen) {
		return carried + chosen
	} else if len(forms) == 1 {
		return bracketed
	}
	for _, form := range forms[1:] {
		switch letter, word, labelled := strings.Cut(form, ":"); {
		case !labelled || !isGender(letter):
			return bracketed
		case letter == gender:
			chosen = word
		}
	}
	return chosen
}

func isGender(s string) bool { return len(s) == 1 && "a" <= s && s <= "z" }

// genderOf looks at the values in the piece's order, and then at those that it does not show, such as what an "it" stands for.
func genderOf(piece string, pairs []string) string {
	for _, name := range append(Parse(piece).Names(), "") {
		for pair := range slices.Chunk(pairs, 2) {
			if _, after, _ := strings.Cut(pair[1], carried); after != "" && (name == "" || pair[0] == strings.TrimLeft(name, "^_")) {
				return after[:1]
			}
		}
	}
	return ""
}

// Like gives a pronoun the gender of the noun that it stands for, so that later words agree with it.
func Like(pronoun, noun string) string {
	if gender := genderOf("", []string{"noun", noun}); gender != "" {
		return pronoun + carried + gender
	}
	return pronoun
}

// StrayBracket reports whether a piece has a square bracket that Agree would leave for a player to read.
func StrayBracket(piece string) bool { return strings.ContainsAny(Agree(piece), "[]") }

// Finish ends a text that was built with Agree, and applies contractions such as "de le = du; de un* = d’un".
// Each matches whole words, or with a * the start of the last.
func Finish(s, contractions string) string {
	parts := strings.Split(s, carried)
	for i, part := range parts[1:] {
		if part != "" && isGender(part[:1]) {
			parts[i+1] = part[1:]
		}
	}
	s = strings.Join(parts, "")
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
