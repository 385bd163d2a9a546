package testkit

import (
	"bytes"
	"os/exec"
	"testing"
)

// Program runs a program in a folder, with more in its environment, and returns its output if it succeeds.
func Program(t testing.TB, dir string, env []string, args ...string) string {
	t.Helper()
	command := exec.Command(args[0], args[1:]...)
	var stderr bytes.Buffer
	command.Dir, command.Stderr = dir, &stderr
	command.Env = append(command.Environ(), env...)
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

// Need is Missing for a program that is not on the PATH.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Missing(t, program)
		}
	}
}
