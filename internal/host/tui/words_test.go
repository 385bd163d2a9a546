package tui

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/narrate"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

const pseudo = "xx"

// translate gives content a catalogue of every message that a translator would be offered, the engine's and this client's included.
func translate(content *game.Content, into func(m text.Message, source string) string) {
	catalog := &text.Catalog{Language: text.Language{Code: pseudo, Name: "Псевдо"}, Forms: map[text.Key][]string{}}
	all := slices.Concat(content.Messages(), text.Messages(text.Words), wording.Pieces(), ai.Messages(), narrate.BattleWords())
	if content.HasStory() {
		all = append(all, narrate.StoryWords()...)
	}
	for _, file := range words.Files() {
		if file.UsedBy(content) {
			all = append(all, file.Messages...)
		}
	}
	for _, m := range all {
		if !m.IsOwn() || words.CanShow(content, m) {
			catalog.Forms[m.Key] = []string{into(m, m.Source), into(m, m.Plural)}
		}
	}
	testkit.AddCatalog(content, pseudo, catalog)
}

// inCyrillic leaves no Latin letter but those of markup.
func inCyrillic(_ text.Message, source string) string {
	return testkit.Reworded(source, func(prose string) string {
		return strings.Map(func(r rune) rune {
			if small := r | 0x20; 'a' <= small && small <= 'z' {
				return 'а' + small - 'a'
			}
			return r
		}, prose)
	})
}

var latin = regexp.MustCompile(`[A-HJ-Za-z{}]+`) // I is a regnal number

func mustBeTranslated(t *testing.T, shown string) {
	t.Helper()
	if found := latin.FindAllString(shown, -1); found != nil {
		t.Fatalf("%q is not translated in:\n%s", found, shown)
	}
}

func TestEveryWordOfAFightIsTranslated(t *testing.T) {
	content := arena.Compile(t)
	translate(content, inCyrillic)
	for seed := range uint64(2) {
		p := newPlayer(t, startAlone(t, content, seed, pseudo))
		p.fightAtRandom(seed, func() { mustBeTranslated(t, p.screen()) })
		lines := "help\n@\n" + strings.Repeat("cards\n1\n2\nlog\n", 60)
		mustBeTranslated(t, playLines(t, startAlone(t, content, seed, pseudo), lines))
	}
}

func TestEveryWordIsTranslated(t *testing.T) {
	check := func(shown string) { mustBeTranslated(t, shown) }
	stuck := testkit.Deck(t, "question,lockturn\n"+strings.Repeat("Long. ", 400)+",del\n")
	for _, tour := range []struct {
		content     *game.Content
		keys, lines string
	}{
		{tale.Compile(t), tourKeys, tourLines}, {stuck, tourKeys, tourLines},
		{inn.Compile(t), innKeys, innLines}, {trek.Compile(t), trekKeys, trekLines}, {bandOf(0, 0).Compile(t), "t", "end\n"},
		{toll.Compile(t), tollKeys, tollLines}, {market.Compile(t), marketKeys, marketLines},
	} {
		content := tour.content
		translate(content, inCyrillic)
		g := start(content, pseudo)
		g.Played = func() error { return errors.New("сбой") }
		for _, size := range [][2]int{{80, 24}, {140, 40}, {40, 14}, {20, 5}} {
			p := newPlayer(t, g)
			p.resize(size[0], size[1])
			for _, msg := range []tea.Msg{tea.MouseClickMsg(leftButton(0)), tea.MouseMotionMsg(leftButton(20)), tea.BlurMsg{}} {
				p.send(msg)
				check(p.screen())
			}
			p.visit(tour.keys, func() { check(p.screen()) })
		}
		_ = g.Restart()
		check(playLines(t, g, tour.lines))
	}
}

// Keys are strings, so this does for them what the compiler would.
func TestEachKeyNamesAWordAndEachOfTheTerminalsWordsIsUsed(t *testing.T) {
	names, _ := filepath.Glob("*.go")
	literal, said := regexp.MustCompile(`"([a-z-]+)"`), regexp.MustCompile(`(?:\.say|notify|Key)\("([^"]*)"|"([a-z]+(?:-[a-z]+)+)"`)
	written := map[string]bool{}
	for _, name := range append(names, "../cli/play_saves.go") {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		} else if strings.HasSuffix(name, "_test.go") {
			continue
		}
		for _, found := range literal.FindAllSubmatch(source, -1) {
			written[string(found[1])] = true
		}
		for _, found := range said.FindAllStringSubmatch(string(source), -1) {
			if key := words.Key(found[1] + found[2]); key.Message().Source == "" {
				t.Errorf("%s: no word has the key %q", name, key)
			}
		}
	}
	for _, file := range words.Files() {
		for _, m := range file.Messages {
			if file.OfTerminal() && !written[m.Field] {
				t.Errorf("%s: nothing says %q", file.Name, m.Field)
			}
		}
	}
}
