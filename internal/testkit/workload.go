package testkit

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// WorkloadDeck returns the deck on which speed is measured. At scale 1 it has
// 883 cards, the size of a shipped game: a quarter behind one of 60 flags, a
// quarter behind a pillar. Each answer moves two pillars, and one in five a flag.
func WorkloadDeck(t testing.TB, scale int) Files {
	if table, given := givenWorkload(t, scale, "deck/deck/cards.csv"); given {
		return Files{"deck/cards.csv": table}
	}
	d := newDice(1)
	pillars := []string{"church", "people", "army", "treasury"}
	side := func() string {
		cells := make([]string, len(pillars))
		for _, moved := range d.Perm(len(pillars))[:2] {
			cells[moved] = d.one("", "-") + fmt.Sprint(5+d.IntN(11))
		}
		return strings.Join(cells, ",") + "," + d.maybe(5, d.one("", "!")+fmt.Sprint("flag", d.IntN(60)))
	}
	var table strings.Builder
	table.WriteString("card,conditions,weight,question")
	for _, answer := range []string{",yes_", ",no_"} {
		table.WriteString(answer + strings.Join(pillars, answer) + answer + "custom")
	}
	for n := range 883 * scale {
		condition := []string{fmt.Sprint("flag", d.IntN(60)), d.one(pillars...) + ">39", "", ""}[n%4]
		fmt.Fprintf(&table, "\ncard%d,%s,%d,Petition %d?,%s,%s", n, condition, 1+d.IntN(10), n, side(), side())
	}
	return Files{"deck/cards.csv": table.String()}
}

// WorkloadAmounts is WorkloadDeck with the language at work in every row: a fifth of the weights and one cell of each
// card are amounts, a quarter of the conditions have brackets or arithmetic, and every yes branches.
func WorkloadAmounts(scale int) Files {
	d := newDice(1)
	pillars := []string{"church", "people", "army", "treasury"}
	flag := func() string { return fmt.Sprint("flag", d.IntN(60)) }
	var table strings.Builder
	table.WriteString("card,conditions,weight,question,yes_church,yes_army,yes_custom,no_people,no_treasury,no_custom")
	for n := range 883 * scale {
		condition := []string{flag(), "", "", d.one(
			"("+flag()+" or "+flag()+") and !(army>70)", fmt.Sprintf("times(card%d)<3", n), "army+people>support*100",
		)}[n%4]
		weight := cmp.Or(d.maybe(5, d.one("1+"+flag()+"*4", d.one(pillars...)+"/10", "support*10")),
			fmt.Sprint(1+d.IntN(10)))
		fmt.Fprintf(&table, "\ncard%d,%s,%s,Petition %d?,%s,(50-army)/3,"+
			"if %s then !%[6]s and support*0.9 else %[6]s,-9?9,-9?9,support+(1-support)/10",
			n, condition, weight, n, d.one("7", "-7"), flag())
	}
	return Files{"deck/cards.csv": table.String(),
		"cardloom.toml": "[variables]\nsupport = { start = 0.5, decimals = 2 }"}
}

// WorkloadEvents returns the events on which speed is measured. At scale 1 there are 1,000,
// each with two or three comparisons on 50 variables, one of three priorities, and a choice that changes a variable.
func WorkloadEvents(t testing.TB, scale int) Files {
	if events, given := givenWorkload(t, scale, "events/events/events.xml"); given {
		settings, _ := givenWorkload(t, scale, "events/cardloom.toml")
		return Files{"events/events.xml": events, "cardloom.toml": settings}
	}
	d := newDice(1)
	var events, settings strings.Builder
	for n := range 1000 * scale {
		var terms []string
		for _, variable := range d.Perm(50)[:2+d.IntN(2)] {
			terms = append(terms, fmt.Sprintf("v%d %s %d", variable, d.one("above", "below"), 2+d.IntN(6)))
		}
		priority := []int{3, 2, 2, 2, 1}[min(d.IntN(20), 4)]
		fmt.Fprintf(&events, `<event name="event%d"><conditions>`+
			`<condition type="ActionCondition" action="endofturn"><failCondition multiplier="0"/></condition>`+
			`<condition type="StateCondition" test="%s"><failCondition multiplier="0"/><successCondition priority="%d" score="%d"/></condition>`+
			`</conditions><text>Tiding %d.</text><choice text="Go on" do="v%d=0?9"/></event>`+"\n",
			n, strings.Join(terms, " and "), priority, 1+d.IntN(10), n, n%50)
	}
	for variable := range 50 {
		fmt.Fprintf(&settings, "v%d = %d\n", variable, d.IntN(10))
	}
	return Files{"events/events.xml": "<events>" + events.String() + "</events>", "cardloom.toml": "[variables]\n" + settings.String()}
}

// givenWorkload reads $CARDLOOM_WORKLOADS/<scale>/<name>, to measure on the very files that a peer is given.
func givenWorkload(t testing.TB, scale int, name string) (text string, given bool) {
	folder := os.Getenv("CARDLOOM_WORKLOADS")
	if folder == "" {
		return "", false
	}
	data, err := os.ReadFile(filepath.Join(folder, fmt.Sprint(scale), filepath.FromSlash(name)))
	if err != nil {
		t.Fatal(err)
	}
	return string(data), true
}
