package testkit

import (
	"encoding/csv"
	"slices"
	"strings"
)

// withKinds gives one in three random games declared variables, a pillar of its own shape, and cards that act as they
// are shown. It has dice of its own, so the rest of the game is as it would have been.
func withKinds(files Files, seed uint64) Files {
	d := newDice(^seed)
	if d.IntN(3) > 0 {
		return files
	}
	files["cardloom.toml"] = strings.Replace(files["cardloom.toml"], "[variables]\n", `[variables]
share = { start = 0.5, decimals = 2, min = 0, max = 1.5, show = true }
job = { values = ["none", "smith", "baker"], show = `+d.one("true", "false")+` }
lover = { character = true`+d.maybe(2, `, start = "ann"`)+` }
`, 1) + "\n[[pillars]]\nname = 'gold'\n" + d.one("", "max = 500\n", "min = -40\nmax = 60\n", "max = 8\n") +
		"fatal = '" + d.one("both", "low", "high", "none") + "'\n"
	if strings.Contains(files["deck/cards.csv"], "yes_army") {
		files["cardloom.toml"] += "[[pillars]]\nname = 'army'\n"
	}
	files["cast.csv"] = withColumn(files["cast.csv"], "gender", func(row int, _ cells) string {
		return []string{"f", "m", ""}[row%3]
	})
	files["deck/cards.csv"] = withColumn(files["deck/cards.csv"], "on_show", d.reviseCard)
	return files
}

// cells finds a row's cell by its heading.
type cells func(heading string) *string

// withColumn adds a column to a table. fill returns each row's cell, and may change its others.
func withColumn(table, heading string, fill func(row int, cell cells) string) string {
	reader := csv.NewReader(strings.NewReader(table))
	rows, err := reader.ReadAll()
	if err != nil {
		panic(err)
	}
	for i, row := range rows[1:] {
		rows[1+i] = append(row, fill(i, func(heading string) *string { return &row[slices.Index(rows[0], heading)] }))
	}
	rows[0] = append(rows[0], heading)
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(rows) // a Builder cannot fail
	return out.String()
}

// reviseCard brings the declared variables into a card's rules, and returns its on_show.
func (d *dice) reviseCard(_ int, cell cells) string {
	if *cell("card") == "idle" {
		return ""
	}
	if *cell("bearer") != "end" && d.IntN(6) == 0 {
		*cell("bearer") = "lover"
	}
	prefix := func(heading string, oneIn int, rule string) {
		if at := cell(heading); d.IntN(oneIn) == 0 {
			*at = strings.TrimSuffix(rule+" and "+*at, " and ")
		}
	}
	prefix("conditions", 5, d.one("job=smith", "job!=none", "share>0.5", "share<=0.25", "has_lover", "lover=bob",
		"lover.gender=f", "ann.gender!=m"))
	prefix("yes_custom", 3, d.kindStep())
	prefix("no_custom", 3, d.kindStep())
	switch d.IntN(8) {
	case 0:
		return d.kindStep()
	case 1:
		return *cell("no_custom") // any mix of the game's own steps
	case 2:
		moved := *cell("yes_custom")
		*cell("yes_custom") = ""
		return moved
	}
	return ""
}

func (d *dice) kindStep() string {
	return d.one("job=smith", "job=baker", "!job", "share+0.25", "share-0.1", "share*2", "lover=bearer", "lover=bob",
		"!lover", "lover.skill+1", "ann.gender=m", "gold-30", "a+1")
}
