package input

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Names holds the nodes that are just one name, by what that can name. Under 0 are those that only Go code reads.
type Names map[alias.Kind][]Node

// Add notes one.
func (all Names) Add(kind alias.Kind, name Node) { all[kind] = append(all[kind], name) }

// LabelFor makes a name fit to show: "public_order" is "Public order".
func LabelFor(name string) string {
	name = strings.TrimSpace(strings.ReplaceAll(strings.TrimSuffix(name, "_keep"), "_", " "))
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return name
	}
	return string(unicode.ToTitle(first)) + name[size:]
}

// Message returns an author's text, with the key by which it is translated.
func Message(owner, field, source string) text.Message {
	return text.Message{Key: text.Key{Owner: owner, Field: field}, Source: source}
}

// Fingerprint hashes what is written, for saves to know it by.
// It starts with a sign that a spreadsheet leaves alone and that no usual name has.
func Fingerprint(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return "#" + hex.EncodeToString(sum[:6])
}
