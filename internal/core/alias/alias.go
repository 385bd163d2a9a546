// Package alias says what a game's names used to be, and finds the names in a rule or a text.
package alias

import (
	"maps"
	"math/bits"
	"slices"
	"strings"
)

// Kind is what a name names. A use that could mean several kinds has the bit of each.
type Kind uint16

const (
	Card Kind = 1 << iota
	Event
	Character
	Variable
	Stat
	Objective
	BattleCard
	BattleCharacter
	Enemy
	Encounter
	Status
	Value // a named value, spelt with its variable or stat: job=smith
	Tag   // of battle cards and statuses

	// Seen is the kinds that seen_ reads. Those of one name share one mark.
	Seen = Card | Event | Character
	Any  = Tag<<1 - 1
)

// kinds has each kind's name, and how the keys of its messages start.
var kinds = [...]struct {
	name   string
	owners []string
}{
	{"card", []string{"card:"}}, {"event", []string{"event:"}}, {"character", []string{"cast:"}}, {"variable", []string{"pillar:", "effect:", "variable:"}},
	{"stat", []string{"stat:"}}, {"objective", []string{"objective:"}}, {"battle-card", []string{"battle:"}}, {"battle-character", []string{"character:"}},
	{"enemy", []string{"enemy:"}}, {"encounter", []string{"encounter:"}}, {"status", []string{"status:"}},
	{"value", nil}, {"tag", []string{"tag:"}},
}

// Names lists the names of the kinds in k.
func (k Kind) Names() (names []string) {
	for i, kind := range kinds {
		if k&(1<<i) != 0 {
			names = append(names, kind.name)
		}
	}
	return names
}

func (k Kind) String() string { return strings.Join(k.Names(), ", ") }

// KindNamed returns the kind of a name, or 0.
func KindNamed(name string) Kind {
	if at := slices.Index(Any.Names(), name); at >= 0 {
		return 1 << at
	}
	return 0
}

// Rename is one change of a name.
type Rename struct {
	// Number grows from one to the next. A save holds the last that its game had.
	Number   int
	Kind     Kind
	From, To string
	// Shared says that something of another kind kept the old name, and with it the mark that seen_ reads.
	Shared bool
	// Keys holds what else changed because it is made from the name: the keys of cards, and the signatures of battle rules.
	Keys map[string]string
}

// Of returns what a name of some kind becomes.
func (r Rename) Of(kind Kind, name string) string {
	if kind&r.Kind != 0 && name == r.From {
		return r.To
	}
	if key, changed := r.Keys[name]; changed && kind&Card != 0 {
		return key
	}
	return name
}

// OfSlot is Of for a variable, or for a stat as in miller.wealth.
func (r Rename) OfSlot(name string) string {
	if owner, stat, isStat := strings.Cut(name, "."); isStat {
		return r.Of(Character, owner) + "." + r.Of(Stat, stat)
	}
	return r.Of(Variable, name)
}

// OfValue is Of for a named value of a variable or a stat.
func (r Rename) OfValue(of, name string) string {
	return strings.TrimPrefix(r.Of(Value, of+"="+name), of+"=")
}

// OfMessage is Of for the key of a message, as in card:tax/question.
func (r Rename) OfMessage(key string) string {
	if owner, name, isValue := strings.Cut(key, "/="); isValue && r.Kind == Value {
		_, of, _ := strings.Cut(owner, ":")
		return owner + "/=" + r.OfValue(of, name)
	}
	if rest, isCard := strings.CutPrefix(key, "card:"); isCard {
		if row, _, _ := strings.Cut(rest, "/"); r.Keys[row] != "" {
			return "card:" + r.Keys[row] + rest[len(row):]
		}
	}
	return r.within(key, kinds[bits.TrailingZeros16(uint16(r.Kind))].owners...)
}

// OfList is Of for the key of a battle's list of effects, as in card:pikeman/effects.
func (r Rename) OfList(key string) string {
	switch r.Kind {
	case BattleCard:
		return r.within(key, "card:")
	case BattleCharacter, Enemy, Encounter, Status:
		return r.within(key, kinds[bits.TrailingZeros16(uint16(r.Kind))].owners...)
	}
	return key
}

func (r Rename) within(key string, owners ...string) string {
	for _, owner := range owners {
		if rest, is := strings.CutPrefix(key, owner+r.From+"/"); is {
			return owner + r.To + "/" + rest
		}
	}
	return key
}

// History is a game's renames, the oldest first. A name may come back in it, or pass to something else.
type History []Rename

// Last returns the number of the last rename, or 0.
func (h History) Last() int {
	if len(h) == 0 {
		return 0
	}
	return h[len(h)-1].Number
}

// Since returns the renames that came after a number.
func (h History) Since(number int) History {
	for len(h) > 0 && h[0].Number <= number {
		h = h[1:]
	}
	return h
}

// Undone returns the renames that lead back to the names before h.
func (h History) Undone() (back History) {
	for _, r := range slices.Backward(h) {
		keys := make(map[string]string, len(r.Keys))
		for _, from := range slices.Sorted(maps.Keys(r.Keys)) {
			keys[r.Keys[from]] = from
		}
		back = append(back, Rename{Kind: r.Kind, From: r.To, To: r.From, Keys: keys})
	}
	return back
}

// Of returns what a name of some kind has become.
func (h History) Of(kind Kind, name string) string {
	for _, r := range h {
		name = r.Of(kind, name)
	}
	return name
}
