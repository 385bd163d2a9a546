package battles_test

import (
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestNamingACardOfABrokenFileAddsNoFinding(t *testing.T) {
	_, findings := compile.Folder(testkit.Files{
		"battle/cards/a.json": `{"id": "wolf" "type": "Creature", "health": 1}`,
		"battle/cards/b.json": `{"id": "howl", "type": "Spell", "effects": [{"type": "Summon", "card": "wolf"}]}`,
	}.FS(), "test")
	if len(findings) != 1 {
		t.Errorf("only the syntax error is expected, not %v", findings)
	}
}
