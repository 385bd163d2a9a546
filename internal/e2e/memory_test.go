//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

// numbered joins copies of a text, in each of which # stands for its number.
func numbered(count int, text string) string {
	var all strings.Builder
	for n := range count {
		all.WriteString(strings.ReplaceAll(text, "#", fmt.Sprint(n)))
	}
	return all.String()
}

// BenchmarkPeakMemory reports the program's peak resident memory on large games of several shapes.
// With CARDLOOM_BASELINE naming another build's program, it also reports the share of that one's.
func BenchmarkPeakMemory(b *testing.B) {
	const draw = `{"type":"Draw","amount":1},`
	cards := func(count int, fields string) testkit.Files {
		return testkit.Files{"battle/cards/a.json": "[" + numbered(count, `{"id":"c#",`+fields+"},\n") + "]"}
	}
	nested := strings.Repeat(`{"count":{"side":"enemy","where":[{"stat":"attack","op":"above","value":`, 3) + "1" +
		strings.Repeat("}]}}", 3)
	program := filepath.Join(b.TempDir(), "cardloom")
	build := exec.Command("go", "build", "-o", program, testkit.Root(b, "cmd/cardloom"))
	if said, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, said)
	}
	for _, shape := range []struct {
		name, command string
		files         func() testkit.Files
	}{
		{"small cards", "check", func() testkit.Files {
			return cards(100_000, `"type":"Creature","cost":1,"attack":2,"health":3,"effects":[`+draw+"]")
		}},
		{"one list", "check", func() testkit.Files {
			return cards(1, `"type":"Spell","effects":[`+strings.Repeat(draw, 480_000)+"]")
		}},
		{"nested amounts", "check", func() testkit.Files {
			return cards(43_000, `"type":"Spell","effects":[{"type":"Draw","amount":`+nested+"}]")
		}},
		{"deck", "check", func() testkit.Files { return testkit.WorkloadDeck(b, 100) }},
		{"events", "rename v7 other", func() testkit.Files { return testkit.WorkloadEvents(b, 100) }},
	} {
		b.Run(shape.name, func(b *testing.B) {
			game, words := b.TempDir(), strings.Fields(shape.command)
			if err := os.CopyFS(game, shape.files().FS()); err != nil {
				b.Fatal(err)
			}
			args := append([]string{words[0], game}, words[1:]...)
			var peak float64
			for b.Loop() {
				peak = peakOf(b, program, args)
			}
			b.ReportMetric(peak, "peak-MB")
			if baseline := os.Getenv("CARDLOOM_BASELINE"); baseline != "" {
				b.ReportMetric(peak/peakOf(b, baseline, args), "of-baseline")
			}
		})
	}
}

func peakOf(b *testing.B, program string, args []string) (megabytes float64) {
	command := exec.Command(program, args...)
	if said, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%v: %.500s", err, said)
	}
	return float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
}
