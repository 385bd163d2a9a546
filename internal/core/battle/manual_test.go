package battle_test

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheManualHasEachKeywordWithItsPrice(t *testing.T) {
	page, err := os.ReadFile(testkit.Root(t, "docs/battles.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, keyword := range battle.KeywordTable {
		row := fmt.Sprintf("(?m)^\\| `%s` \\|.+\\| %g \\|", keyword.ID, float64(keyword.Price)/battle.Whole)
		if !regexp.MustCompile(row).Match(page) {
			t.Errorf("docs/battles.md has no row like %s", row)
		}
	}
}
