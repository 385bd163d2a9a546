package price_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle/price"
	"github.com/cardloom/cardloom/internal/testkit"
)

const prices = "[battle.pt]\ndamage = 2\nheal = 1\ndraw = 3\nenergy = 2\nattack = 1\nhealth = 0.5\nGuard = 1\nward = 4\ndelay_discount = 0.5\n"

func appraise(t *testing.T, cards ...string) price.Report {
	return price.Appraise(&testkit.Files{
		"cardloom.toml": prices, "battle/cards.json": "[" + strings.Join(cards, ",") + "]",
		"battle/statuses.json": `[{"id": "armour", "absorbs": true}, {"id": "fury", "attack": 2}]`,
	}.Compile(t).Battle)
}

func TestEachPartHasTheValueThatTheTableGives(t *testing.T) {
	const (
		spell, field = `"type": "Spell", `, `"type": "Field", `
		hit          = `"effects": [{"type": "Damage", "amount": 4, "to": "opponent"}]`
		foe          = `"target": {"side": "enemy", "kinds": ["Creature"]}, `
		friend       = `"target": {"side": "ally", "kinds": ["Creature"]}, `
	)
	for _, c := range []struct {
		card     string
		points   float64
		unpriced int
	}{
		{`"type": "Creature", "attack": 3, "health": 4, "keywords": ["Guard", "Ward"]`, 3 + 2 + 1 + 4, 0},
		{spell + hit, 8, 0},
		{spell + `"effects": [{"type": "Damage", "amount": 1, "to": "owner"}, {"type": "Draw", "amount": 2}]`, -2 + 6, 0},
		{spell + `"effects": [{"type": "Heal", "amount": 3, "to": "opponent"}, {"type": "GenerateEnergy", "amount": 1}]`, -3 + 2, 0},
		{spell + foe + `"effects": [{"type": "ModifyStat", "stat": "attack", "amount": -2}]`, 2, 0},
		{spell + `"target": {"kinds": ["Creature"]}, "effects": [{"type": "Damage", "amount": 1}]`, 2, 0},
		{spell + `"effects": [{"type": "Damage", "amount": 1, "to": {"side": "enemy", "pick": "random", "count": 3}}]`, 6, 0},
		{spell + `"effects": [{"type": "Summon", "card": "imp", "amount": 2}]`, 2 * 2, 0},
		{spell + friend + `"effects": [{"type": "AddStatus", "status": "armour", "amount": 4}, {"type": "AddStatus", "status": "fury"}]`, 2 + 2, 0},
		{field + `"countdown": 2, "triggers": [{"on": "CountdownEnded", ` + hit + `}]`, 8 * 0.25, 0},
		{field + `"countdown": 2, "triggers": [{"on": "CountdownChanged", ` + hit + `}]`, 8 * (0.5 + 0.25), 0},
		{field + `"countdown": 2, "triggers": [{"on": "TurnStart", ` + hit + `}]`, 8 * 0.5, 0},
		{field + `"countdown": 2, "triggers": [{"on": "TurnEnd", ` + hit + `}]`, 8 * (1 + 0.5), 0},
		{field + `"countdown": 2, "supply": 2`, 4 * (0.5 + 0.25), 0},

		{spell + `"effects": [{"type": "Damage", "amount": 1, "to": "opponent", "repeat": 3}]`, 6, 0},
		{spell + `"effects": [{"type": "Damage", "amount": 3, "split": true, "to": {"side": "enemy", "kinds": ["Creature", "Player"], "pick": "random"}}]`, 6, 0},
		{spell + `"effects": [{"type": "Group", ` + hit + `}]`, 8, 0},
		{field + `"slot": "weapon", "attack": 3, "durability": 2, "keywords": ["Lethal"]`, 8 + 2.5, 0},

		{field + `"supply": 2`, 0, 1},
		{spell + `"cost": "all", "effects": [{"type": "Damage", "amount": "spent", "to": "opponent"}]`, 0, 2},
		{spell + friend + `"effects": [{"type": "ModifyStat", "stat": "attack", "amount": 2, "until": "turn_end"}]`, 0, 1},
		{spell + `"effects": [{"type": "Summon", "card": {"random": {}}}]`, 0, 1},
		{field + `"triggers": [{"on": "Draw", ` + hit + `}]`, 0, 1},
		{field + `"abilities": [{` + hit + `}], "auras": [{"to": {"side": "ally"}, "attack": 1}]`, 0, 2},
		{spell + `"responses": [{"timing": "OnAttack", ` + hit + `}]`, 0, 1},
		{spell + foe + `"effects": [{"type": "Destroy"}, {"type": "Draw", "amount": 1}]`, 3, 1},
		{spell + foe + `"effects": [{"type": "Damage", "amount": 99}]`, 0, 1},
		{spell + `"effects": [{"type": "Damage", "amount": 1, "to": {"side": "enemy"}}]`, 0, 1},
		{spell + `"effects": [{"type": "Draw", "amount": {"count": {}}}]`, 0, 1},
		{spell + `"effects": [{"type": "Draw", "amount": 1, "if": [{"left": {"count": {}}, "op": "above", "right": 1}]}]`, 0, 1},
		{spell + friend + `"effects": [{"type": "AddStatus", "status": "fury", "turns": 1}]`, 0, 1},
		{field + `"countdown": 1, "triggers": [{"on": "CountdownEnded", "effects": [{"type": "Summon", "card": "it"}]}]`, 0, 1},
	} {
		report := appraise(t, `{"id": "it", `+c.card+`}`, `{"id": "imp", "type": "Creature", "attack": 1, "health": 2, "effects": [{"type": "Draw", "amount": 1}]}`)
		got := report.Cards[slices.IndexFunc(report.Cards, func(c price.Card) bool { return c.ID == "it" })]
		if got.Points.Float() != c.points || len(got.Unpriced) != c.unpriced {
			t.Errorf("%s\nis %+v, not %v with %d unpriced", c.card, got, c.points, c.unpriced)
		}
	}
}

func TestOutliersComeFirstAndDoNotBendTheLine(t *testing.T) {
	creature := func(id string, cost, attack int, more string) string {
		return fmt.Sprintf(`{"id": %q, "type": "Creature", "cost": %d, "attack": %d, "health": 2%s}`, id, cost, attack, more)
	}
	const boon = `, "abilities": [{"effects": [{"type": "Draw", "amount": 1}]}]`
	cards := []string{creature("feeble", 5, 2, ""), creature("giant", 1, 40, ""), creature("sage", 6, 0, boon), creature("blessed", 2, 10, boon)}
	// Nothing is known of these but a guess, of 0 or even of less.
	cards = append(cards, `{"id": "truce", "type": "Field", "cost": 6, "auras": [{"to": {}, "attack": 1}]}`,
		`{"id": "purge", "type": "Spell", "cost": 6, "effects": [{"type": "Destroy", "to": {"side": "ally"}}]}`)
	for cost := range 7 {
		cards = append(cards, creature(fmt.Sprint("plain", cost), cost, 2*cost, ""))
	}
	report := appraise(t, cards...)
	var outliers []string
	for _, card := range report.Cards {
		if card.Outlier {
			outliers = append(outliers, card.ID)
		}
	}
	if *report.Usual != (price.Line{Base: 1000, PerEnergy: 2000}) || !slices.Equal(outliers, []string{"giant", "feeble", "blessed"}) {
		t.Errorf("the line is %+v and the outliers %v", report.Usual, outliers)
	}
}

func TestAnyCardHasABoundedValue(t *testing.T) {
	for seed := range uint64(50) {
		for _, card := range price.Appraise(&testkit.RandomBattle(seed).Compile(t).Battle).Cards {
			if card.Points.Float() < -500 || card.Points.Float() > 500 {
				t.Errorf("game %d: %+v", seed, card)
			}
		}
	}
}
