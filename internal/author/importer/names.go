package importer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/cardloom/cardloom/internal/core/text"
)

// names hands out the valid and distinct names of one kind of thing.
type names struct {
	kind  string
	notes *notes
	byKey map[string]string
	taken map[string]int // how often each was asked for
}

// Words and prefixes that mean something in rules, in a bearer cell or in a column's heading.
var (
	reservedWords = strings.Fields(`and or not above below equal modulo after for
		turn overall age year dynasty monarch bearer hero anyone end custom`)
	reservedPrefixes = strings.Fields("has seen done add del kill sfx mus eff nb inc yes no")
)

const longestName = 60

func newNames(kind string, notes *notes) *names {
	return &names{kind: kind, notes: notes, byKey: map[string]string{}, taken: map[string]int{}}
}

// of returns the name of what the source knows by key, made from its spelling on first use.
func (n *names) of(key, spelling string) string {
	name, known := n.byKey[key]
	if !known {
		name = n.fresh(spelling)
		n.byKey[key] = name
		if name != snakeCase(spelling) {
			n.notes.add(Changed, "Names that were reserved, taken or not valid are replaced.", spelling+" → "+name)
		}
	}
	return name
}

// fresh returns a name that nothing has yet.
func (n *names) fresh(spelling string) string {
	letters := []rune(snakeCase(spelling))
	base := text.Fold(strings.TrimRight(string(letters[:min(len(letters), longestName)]), "_"))
	prefix, _, _ := strings.Cut(base, "_")
	// A bare prefix counts, since a number may yet be put after it.
	if base == "" || !unicode.IsLetter(letters[0]) || slices.Contains(reservedPrefixes, prefix) || slices.Contains(reservedWords, base) {
		base = joinFilled("_", n.kind, base)
	}
	if strings.HasSuffix(base, "_keep") {
		base += "_" + n.kind
	}
	name := base
	for n.taken[name] > 0 {
		n.taken[base]++
		name = base + "_" + strconv.Itoa(n.taken[base])
	}
	n.taken[name]++
	return name
}

// firstWords names a card that has no name. It passes over the short words, which tell little.
func firstWords(question string) string {
	words := strings.Split(snakeCase(question), "_")
	if long := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return utf8.RuneCountInString(w) < 4 }); len(long) > 1 {
		words = long
	}
	// Some scripts have no spaces.
	letters := []rune(strings.Join(words[:min(len(words), 3)], "_"))
	return string(letters[:min(len(letters), longestName/2)])
}

// snakeCase turns "grainRelief" and "Grain-relief!" into grain_relief.
func snakeCase(s string) string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range norm.NFC.String(s) {
		if !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			r = ' '
		} else if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		previous = r
	}
	return norm.NFC.String(text.Fold(strings.Join(strings.Fields(spaced.String()), "_")))
}
