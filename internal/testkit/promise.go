package testkit

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// KeepCommands fails if a program's help lacks a command or a flag that testdata/promised lists.
// Each line there is a command, and then those of its flags that a release's manual showed.
func KeepCommands(t testing.TB, program string, run func(args ...string) string) {
	promised, err := os.ReadFile(Root(t, "testdata/promised/"+program+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(promised)) {
		command, _, _ := strings.Cut(strings.TrimSpace(line), " -")
		help := run(append(strings.Fields(command)[1:], "--help")...)
		if !regexp.MustCompile(`Usage:\s+` + command + `\s`).MatchString(help) {
			t.Errorf("scripts rely on the command %q, and it is gone", command)
		}
		for _, flag := range strings.Fields(strings.TrimPrefix(line, command)) {
			if !regexp.MustCompile(`(?m)^ +(-\w, )?` + flag + `[ ,]`).MatchString(help) {
				t.Errorf("scripts rely on %s %s, and it is gone", command, flag)
			}
		}
	}
}
