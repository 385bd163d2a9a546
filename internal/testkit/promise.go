package testkit

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var promise = flag.Bool("promise", false, "add what is new to testdata/promised")

// Keep fails if a line of a list is gone, or if there is a new one that nobody has chosen to promise.
func Keep(t testing.TB, name string, now []string) {
	file := Root(t, "testdata/promised/"+name)
	stored, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(stored), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("programs rely on this, and it is gone: %s", line)
		}
	}
	for _, line := range now {
		if slices.Contains(promised, line) {
			continue
		}
		if promised = append(promised, line); !*promise {
			t.Errorf("this would be promised for ever; hide it, or run with -promise: %s", line)
		}
	}
	if slices.Sort(promised); *promise {
		if err := os.WriteFile(file, []byte(strings.Join(promised, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// KeepCommands is Keep for all the commands and flags that a program's help lists.
func KeepCommands(t testing.TB, program string, run func(args ...string) string) {
	commands, flags := regexp.MustCompile(`(?m)^  ([a-z]+) {2,}[A-Z]`), regexp.MustCompile(`(?m)^  (?:(-\w), | {4})(--[\w-]+)`)
	var lines []string
	var walk func(words ...string)
	walk = func(words ...string) {
		name, help := strings.Join(append([]string{program}, words...), " "), run(append(words, "--help")...)
		lines = append(lines, name)
		for _, match := range flags.FindAllStringSubmatch(help, -1) {
			if match[2] != "--help" {
				lines = append(lines, strings.TrimSpace(name+" "+match[2]+" "+match[1]))
			}
		}
		_, listed, _ := strings.Cut(help, "Available Commands:")
		for _, match := range commands.FindAllStringSubmatch(listed, -1) {
			walk(append(slices.Clone(words), match[1])...)
		}
	}
	walk()
	Keep(t, program+".txt", lines)
}
