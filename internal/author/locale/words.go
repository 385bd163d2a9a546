package locale

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/host/tui"
)

// engineWords lists Cardloom's own words for a game with these rule sets, with the pieces of its cards' text.
func engineWords(has tui.RuleSets, pieces []wanted, web fs.FS) ([]wanted, error) {
	common := slices.DeleteFunc(text.Messages(text.Words), func(m text.Message) bool { return m == text.Words.FightRestarted && !has.Battles })
	all := slices.Concat(described("Said by the engine.", common), pieces)
	if has.Battles {
		all = append(all, described("A reason for a hint in a battle.", ai.Messages())...)
	}
	browser, err := webWords(has, web)
	for _, word := range browser {
		where := "Shown in the browser."
		if keyed(text.WebPrefix + "desktop-*")(word) {
			where = "Shown in Godot."
		}
		all = append(all, described(where, []text.Message{word})...)
	}
	return append(all, described("Shown in the terminal.", tui.Words(has))...), err
}

// described gives each message the notes that its key and its placeholders call for.
func described(where string, messages []text.Message) (all []wanted) {
	for _, m := range messages {
		w := wanted{Passage: text.Passage{Message: m}, notes: []string{where}}
		for _, advice := range advices {
			if advice.applies(m) {
				w.notes = append(w.notes, advice.note)
			}
		}
		if names := text.Parse(m.Source + m.Plural).Names(); names != nil {
			w.notes = append(w.notes, "Keep {"+strings.Join(names, "}, {")+"}.")
		}
		all = append(all, w)
	}
	return all
}

var advices = []struct {
	applies func(text.Message) bool
	note    string
}{
	{keyed("type-*"), "A command that the player types: one word. The English works too. Use the same word where the help names it."},
	{keyed("key-*", "battle-key-*"), "A hint in the bottom line. Keep it short, and keep the letter: keys do not change with the language."},
	{keyed("regnal-name"), "A ruler's name and Roman number: Ada II."},
	{keyed("rules-kind-*", "rules-stat-*"), "A noun. If words must agree with it, put its gender after it: créature[f]."},
	{keyed("rules-a", "rules-another", "rules-that", "rules-all", "rules-side-*", "rules-pick-*"), "To agree with the noun's gender, write [un|f:une]."},
	{keyed("rules-who-it"), "To agree with what it stands for, write [celui-ci|f:celle-ci], and give a gender to the other rules-who pieces."},
	{keyed("rules-starts-an"), "Not prose: a list of beginnings, in small letters. A noun that starts with one takes rules-an instead of rules-a. For none, write -."},
	{keyed("rules-starts-a"), "Not prose: a list of beginnings that take rules-a although they are in rules-starts-an. For none, write -."},
	{keyed("rules-contractions"), "Not prose: words that run together once the pieces are joined, as in: de le = du; de un* = d’un. For none, write -."},
	{keyed("rules-sentence"), "Makes a sentence of a clause: a capital and a full stop."},
	{keyed("rules-sentences"), "Joins two sentences. Leave the space out if your language does."},
	{keyed("rules-*-held"), "Used in a status, whose holder may be on either side."},
	{holding("{^"), "{^x} is {x} with a capital first letter. Either may stand for the other."},
	{holding("{_"), "{_x} is {x} with a small first letter. Either may stand for the other."},
}

func keyed(patterns ...string) func(text.Message) bool {
	return func(m text.Message) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool {
			matches, _ := path.Match(pattern, m.Field)
			return matches
		})
	}
}

func holding(part string) func(text.Message) bool {
	return func(m text.Message) bool { return strings.Contains(m.Source, part) }
}

// webWords reads the browser client's files of words, without those for a rule set that the game lacks.
func webWords(has tui.RuleSets, web fs.FS) (all []text.Message, err error) {
	unused := map[string]bool{"battle.json": !has.Battles, "story.json": !has.Cards && !has.Events}
	names, _ := fs.Glob(web, "*.json") // the pattern is sound
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return unused[name] }) {
		var words map[string]webWord
		data, err := fs.ReadFile(web, name)
		if err == nil {
			err = json.Unmarshal(data, &words)
		}
		if err != nil {
			return nil, fmt.Errorf("the browser's words in %s: %w", name, err)
		}
		for _, key := range slices.Sorted(maps.Keys(words)) {
			all = append(all, text.OwnCounted(text.WebPrefix+key, words[key][0], words[key][1]))
		}
	}
	return all, nil
}

// webWord is a text, or a text and its plural.
type webWord [2]string

func (w *webWord) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &w[0])
	}
	return json.Unmarshal(data, (*[2]string)(w))
}
