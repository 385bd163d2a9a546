package check

import (
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

// BenchmarkLoadAndCheck reports how many times as long it takes to load and check a game as to read its files with Go's plain decoders.
func BenchmarkLoadAndCheck(b *testing.B) {
	for _, workload := range []struct {
		name  string
		files func(testing.TB, int) testkit.Files
	}{{"deck", testkit.WorkloadDeck}, {"events", testkit.WorkloadEvents}} {
		for _, scale := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", workload.name, scale), func(b *testing.B) {
				files := workload.files(b, scale)
				folder := files.FS()
				for b.Loop() {
					project := compile.ReadFolder(folder, "test")
					if Run(project); project.Broken() {
						b.Fatal(project.Findings())
					}
				}
				start := time.Now()
				for range b.N {
					decodePlainly(b, files)
				}
				plain := time.Since(start)
				b.ReportMetric(float64(plain.Nanoseconds())/float64(b.N), "plain-ns/op")
				b.ReportMetric(float64(b.Elapsed())/float64(plain), "x-plain")
			})
		}
	}
}

func decodePlainly(b *testing.B, files testkit.Files) {
	for name, text := range files {
		switch {
		case strings.HasSuffix(name, ".csv"):
			if _, err := csv.NewReader(strings.NewReader(text)).ReadAll(); err != nil {
				b.Fatal(err)
			}
		case strings.HasSuffix(name, ".xml"):
			for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
				if _, err := decoder.Token(); err != nil {
					break
				}
			}
		}
	}
}

// BenchmarkManyFaults checks games in which every row or card has names and faults of its own. The time for each should not grow with their number.
func BenchmarkManyFaults(b *testing.B) {
	word := func(n int) string {
		return strings.Map(func(digit rune) rune { return 'a' + 2*(digit-'0') }, fmt.Sprintf("%06d", n*7919%1_000_000))
	}
	for _, size := range []int{2000, 20000} {
		var table, cards strings.Builder
		table.WriteString("card,bearer,conditions,weight,question,art,yes_custom,no_custom\n")
		for n := range size {
			fmt.Fprintf(&table, "c%d,smith,read_%s and dynasty>1,max,<show_%[2]s>,%[2]s,set_%[2]s and >c%d,read_%s or end:%[2]s\n", n, word(n), n+1, word(2*n))
			fmt.Fprintf(&cards, `{"id": "c%d", "type": "Field", "tags": ["%s"], "triggers": [{"on": "EnterField", "of": {"tags": ["%s"]},`+
				`"effects": [{"type": "Summon", "card": "c%d"}]}]},`+"\n", n, word(n), word(2*n), (n+1)%size)
		}
		for _, file := range [][2]string{{"deck/a.csv", table.String()}, {"battle/cards/a.json", "[" + cards.String() + "]"}} {
			b.Run(fmt.Sprintf("%s/%d", strings.Split(file[0], "/")[0], size), func(b *testing.B) {
				folder := testkit.Files{file[0]: file[1]}.FS()
				for b.Loop() {
					Run(compile.ReadFolder(folder, "test"))
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/thing")
			})
		}
	}
}
