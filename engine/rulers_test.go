package engine_test

import (
	"fmt"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

const (
	drowned       = "<monarch> drowned with <boats> boats."
	adaDrowned    = "Ada I drowned with 7 boats."
	adaDrownedFr  = "Avec 7 barques, Ada I a coulé."
	graveyardRows = "id,card,bearer,conditions,weight,question,yes_custom\n1,,,,1,Sail?,boats+7\n" +
		"%d,,end,boats>0,max,%s,\n%d,,end,boats<0,max,<monarch> fell over <boats> boats.,\n"
)

// graveyard is a game in which the first answer leads to an epitaph, whose id and words can be chosen.
func graveyard(t *testing.T, id int, epitaph string) *game.Content {
	return testkit.Files{
		"cardloom.toml":  "monarchs = ['Ada', 'Bran']",
		"deck/cards.csv": fmt.Sprintf(graveyardRows, id, epitaph, 5-id),
		"locale/fr.po": "msgid \"" + drowned + "\"\nmsgstr \"Avec <boats> barques, <monarch> a coulé.\"\n\n" +
			"msgid \"<monarch> fell over <boats> boats.\"\nmsgstr \"<monarch> a trébuché sur <boats> barques.\"\n",
	}.Compile(t)
}

func diedIn(t *testing.T, lang string) *engine.Game {
	s := bridge.Open(graveyard(t, 2, drowned))
	s.Start(engine.Options{Lang: lang})
	must(s.Act(engine.Decide(1)))
	must(s.Act(engine.Decide(1)))
	return s
}

func expectEpitaphs(t *testing.T, what string, s *engine.Game) {
	t.Helper()
	for lang, want := range map[string]string{"en": adaDrowned, "fr": adaDrownedFr} {
		if s.SetLanguage(lang); s.Rulers()[0].Epitaph != want {
			t.Errorf("%s, the epitaph in %s is %q, want %q", what, lang, s.Rulers()[0].Epitaph, want)
		}
	}
}

func TestAnEpitaphFollowsThePlayersLanguage(t *testing.T) {
	for _, lang := range []string{"en", "fr"} {
		s := diedIn(t, lang)
		expectEpitaphs(t, "in play", s)
		for _, id := range []int{2, 3} {
			at, content := fmt.Sprintf("dead in %s and now card %d", lang, id), graveyard(t, id, drowned)
			resumed, _ := reloaded(s, content)
			expectEpitaphs(t, at, resumed)

			old := must(save.Decode(s.Save()))
			old.Rulers[0].Source, old.Rulers[0].Numbers = "", nil
			must(bridge.Session(resumed).Load(old, nil))
			expectEpitaphs(t, at+", saved with only the text shown", resumed)
		}
	}
}

func TestAnEpitaphWhoseCardIsRewordedKeepsItsWords(t *testing.T) {
	resumed, _ := reloaded(diedIn(t, "fr"), graveyard(t, 2, "<monarch> burned <boats> boats."))
	expectEpitaphs(t, "reworded", resumed)
}
