package flow_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/testkit"
)

// Shapes on which a careless fixpoint takes the square of the game's size. Row n stands below the row that it needs.
var shapes = []struct {
	name string
	row  func(n int) string
}{
	{"flags", func(n int) string { return fmt.Sprintf("c%d,,f%d,1,,?,f%d", n, n+1, n) }},
	{"stages", func(n int) string { return fmt.Sprintf("c%d,,stage=%d,1,,?,stage=%d", n, n, n+1) }},
	{"counter", func(n int) string { return fmt.Sprintf("c%d,,nb_x>=%d,1,del,?,nb_x+", n, n) }},
	{"dead", func(n int) string { return fmt.Sprintf("c%d,,stage=%d,1,,?,stage=%d", n, n+1, n+2) }},
	{"loop", func(n int) string { return fmt.Sprintf("c%d,,,1,,?,>c%d,>c%[2]d", n, n+1) }},
	{"pool", func(n int) string { return fmt.Sprintf("p,,x=%d,1,,?,x+ and >p", n) }},
	{"pools", func(n int) string { return fmt.Sprintf("p%d,,x>%d,1,,?,x=0?9 and >p%d", n/2, n%7-1, n/2+1) }},
	{"forced", func(n int) string { return fmt.Sprintf("c%d,,x=%d,max,,?,x=0?99", n, n%100) }},
	{"anyone", func(n int) string { return fmt.Sprintf("c%d,anyone,bearer.skill>%d,1,,?,bearer.skill+", n, n%50-1) }},
}

func shaped(name string, size int, row func(int) string) testkit.Files {
	rows := []string{"card,bearer,conditions,weight,lockturn,question,yes_custom,no_custom"}
	for n := range size {
		rows = append(rows, row(n))
	}
	rows = append(rows, fmt.Sprintf("c%d,,,1,3,?,f%[1]d and >c0,>c0", size), fmt.Sprintf("p%d,,,,,?", size/2))
	return testkit.Files{"deck/cards.csv": strings.Join(rows, "\n"), "cast.csv": "id\nann\nbob\ncy", "cardloom.toml": "title = '" + name + "'"}
}

// BenchmarkAnalysis runs all that a check asks of the analysis. Ten times the size should take about ten times as long.
func BenchmarkAnalysis(b *testing.B) {
	for _, scale := range []int{1, 10} {
		games := map[string]testkit.Files{"deck": testkit.WorkloadDeck(b, scale), "events": testkit.WorkloadEvents(b, scale)}
		names := []string{"deck", "events"}
		for _, shape := range shapes {
			games[shape.name], names = shaped(shape.name, 1000*scale, shape.row), append(names, shape.name)
		}
		for _, name := range names {
			b.Run(fmt.Sprintf("%s/x%d", name, scale), func(b *testing.B) {
				content := games[name].Compile(b)
				for b.Loop() {
					a := flow.Analyse(content)
					for id := range flow.ID(len(a.Nodes)) {
						if kind := a.Nodes[id].Kind; !a.Possible(id) && (kind == flow.Card || kind == flow.Event) {
							a.Root(id)
						}
					}
					a.Loops()
					a.Repeating()
					a.EmptyPools(true)
					a.DryDeck()
				}
			})
		}
	}
}
