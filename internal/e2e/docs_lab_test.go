package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheManualListsEveryFigure(t *testing.T) {
	page, err := os.ReadFile("docs/targets.md")
	for _, figure := range target.Figures {
		if !strings.Contains(string(page), "`"+figure.Name+"`") {
			t.Errorf("%s is missing: %v", figure.Name, err)
		}
	}
}

func TestTheManualsTargetsLoad(t *testing.T) {
	eachMatch(t, "(?s)```toml\n(\\[targets\\].*?)```", func(page string, groups []string) {
		project := compile.ReadFolder(testkit.Files{
			"cardloom.toml":          groups[0],
			"deck/cards.csv":         "card,question,yes_gold\ntax,?,10\nwar_drums,?,-10",
			"battle/cards.json":      `{"id": "pike", "type": "Creature", "health": 1}`,
			"battle/characters.json": `{"id": "knight"}`,
			"battle/enemies.json":    `{"id": "king", "health": 30}`,
			"battle/encounters.json": `{"id": "keep", "enemy": "king", "boss": true}`,
		}.FS(), "test")
		if found := project.Findings(); len(found) > 0 || len(project.Targets.Targets) == 0 {
			t.Errorf("%s: %v", page, found)
		}
	})
}
