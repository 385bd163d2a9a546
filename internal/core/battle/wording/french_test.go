package wording_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

func bundledFrench(t *testing.T) *text.Catalog {
	_, all, findings := compile.Translations(os.DirFS(testkit.Root(t, "internal/author/locale/engine")))
	if len(all) != 1 || len(findings) > 0 {
		t.Fatal(findings)
	}
	catalog := &text.Catalog{Forms: map[text.Key][]string{}}
	for _, e := range all[0].Entries {
		if key, own := strings.CutPrefix(e.Context, text.Engine+"/"); own && e.Translated(all[0].Rule) && !e.Fuzzy() {
			catalog.Forms[text.Key{Owner: text.Engine, Field: key}] = e.Forms
		}
	}
	return catalog
}

// Names and tags stay in English here, since they are the games' own.
func TestFrenchReadsAsRecorded(t *testing.T) {
	var out strings.Builder
	french := bundledFrench(t)
	fault := regexp.MustCompile(`[{}\[\]]|  |\b(de|à) les? |\b(de|que) une? |\b(le|la|de) [aeiou]|\bsi il`)
	for _, g := range someGames(t, "phrases", "collection", "climb") {
		eachText(g.content, french, func(id, written string) {
			if fmt.Fprintf(&out, "%s: %s\n", id, written); fault.MatchString(written) {
				t.Errorf("%s: %q in %q", id, fault.FindString(written), written)
			}
		})
	}
	testkit.Golden(t, "testdata/french.golden", out.String())
}

// A catalogue of the first release has only the pieces in released.txt. Cards that it could tell in full must stay so.
func TestAnOlderCatalogueIsNotMixedWithEnglish(t *testing.T) {
	older, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	french := bundledFrench(t)
	for _, m := range wording.Pieces() {
		if !slices.Contains(strings.Fields(string(older)), strings.TrimPrefix(m.Field, text.RulesPrefix)) {
			delete(french.Forms, m.Key)
		}
	}
	english := regexp.MustCompile(`\b(the|this|to|for|each|of|you|your|is|it|if|with|times|gain|make|return|otherwise)\b`)
	c := someGames(t, "phrases")[0].content
	eachText(c, french, func(id, written string) {
		if own := id == "cull" || strings.HasPrefix(id, "custom") || id == "authored"; !own && english.MatchString(written) {
			t.Errorf("%s: %q", id, written)
		}
	})
}
