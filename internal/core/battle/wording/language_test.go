package wording_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

type game struct {
	name    string
	content *battle.Content
}

// games are compiled once, for all the tests.
var games []game

func eachGame(t *testing.T, visit func(name string, c *battle.Content)) {
	if games == nil {
		add := func(name string, c *battle.Content) { games = append(games, game{name, c}) }
		add("phrases", phrases(t))
		eachConformanceGame(t, add)
		for seed := range uint64(150) {
			add(fmt.Sprint("seed ", seed), &testkit.RandomBattle(seed).Compile(t).Battle)
		}
	}
	for _, g := range games {
		visit(g.name, g.content)
	}
}

func someGames(t *testing.T, names ...string) (some []game) {
	eachGame(t, func(name string, c *battle.Content) {
		if slices.Contains(names, name) {
			some = append(some, game{name, c})
		}
	})
	return some
}

func TestEveryTextIsWellFormed(t *testing.T) {
	fault := regexp.MustCompile(`[{}]|  | [,.;:]|[,.;:]{2}|^[^A-Z“]|[^.]$|\. [a-z]|\b[Aa] [aeio]|[Ww]hen you is|[Yy]ou (takes|draws|gains|summons)`)
	eachGame(t, func(name string, c *battle.Content) {
		eachText(c, nil, func(id, written string) {
			if found := fault.FindString(written); found != "" {
				t.Errorf("%s, %s: %q in %q", name, id, found, written)
			}
		})
	})
}

// The pseudo-language writes all but placeholders as #, so that a letter, a space or a stop can only have come from code.
func TestAPseudoLanguageLeavesNothingUntranslated(t *testing.T) {
	catalog, token := &text.Catalog{Forms: map[text.Key][]string{}}, regexp.MustCompile(`\{[^}]*\}|[^{]+`)
	translate := func(m text.Message) {
		for _, form := range []string{m.Source, m.Plural} {
			catalog.Forms[m.Key] = append(catalog.Forms[m.Key], token.ReplaceAllStringFunc(form, func(s string) string {
				if s[0] == '{' {
					return s
				}
				return "#"
			}))
		}
	}
	for _, m := range wording.Pieces() {
		translate(m)
	}
	// These tags are on no card, so no catalogue has them.
	allowed := regexp.MustCompile(`(?i)#|-?\d+|red|blue|elf|unicorn`)
	check := func(where, written string) {
		if left := allowed.ReplaceAllString(written, ""); left != "" {
			t.Errorf("%s: %q is untranslated in %q", where, left, written)
		}
	}
	eachGame(t, func(name string, c *battle.Content) {
		authored := slices.Clone(c.Captions)
		for _, slot := range c.Slots {
			authored = append(authored, text.CardTag(slot.Name))
		}
		for _, def := range c.Defs {
			authored = append(authored, def.Name, def.Text)
			for _, tag := range def.Tags {
				authored = append(authored, text.CardTag(tag))
			}
		}
		for _, status := range c.Statuses {
			authored = append(authored, status.Name, status.Text)
		}
		for _, custom := range c.Customs {
			authored = append(authored, custom.Text)
		}
		for _, m := range authored {
			delete(catalog.Forms, m.Key)
			translate(m)
		}
		eachText(c, catalog, func(id, written string) { check(name+", "+id, written) })
	})
	for _, id := range battle.KeywordNames {
		name, meaning := wording.Keyword(&battle.Content{}, catalog, id)
		check(id, name+meaning)
	}
}

func TestATranslatorCanReorderAndDropCapitals(t *testing.T) {
	c := &testkit.Files{"battle/cards/all.json": `{"id": "zap", "type": "Spell", "effects": [{"type": "Damage", "amount": 2, "to": "opponent"}]}`}.Compile(t).Battle
	catalog := &text.Catalog{Forms: map[text.Key][]string{}}
	for _, m := range wording.Pieces() {
		form := map[string]string{"sentence": "{text}!", "Damage": "{to} ki {n}", "who-opponent": "teki"}[strings.TrimPrefix(m.Field, "rules-")]
		catalog.Forms[m.Key] = []string{form, form}
	}
	if got := wording.Of(c, catalog, &c.Defs[c.Cards["zap"]]).Text; got != "teki ki 2!" {
		t.Errorf("got %q", got)
	}
}

func TestAGamesOwnNameForAKeywordIsUsedInEveryMeaning(t *testing.T) {
	settings := "[battle.keywords]\n"
	for i, id := range battle.KeywordNames {
		settings += fmt.Sprintf("%s = \"Own%d\"\n", id, i)
	}
	c := &testkit.Files{"cardloom.toml": settings, "battle/cards/all.json": `{"id": "ox", "type": "Creature", "health": 1}`}.Compile(t).Battle
	for _, id := range battle.KeywordNames {
		name, meaning := wording.Keyword(c, nil, id)
		for _, usual := range battle.KeywordTable {
			if strings.Contains(name+meaning, usual.Name) {
				t.Errorf("%s: %s", name, meaning)
			}
		}
	}
}
