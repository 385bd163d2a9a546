//go:build unix

package e2e

import (
	"bufio"
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAStoppedPipeLeavesItsRecording(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		recording := filepath.Join(t.TempDir(), "run.json")
		pipe := exec.Command("cardloom", "pipe", "kingdom", "--record", recording)
		in, inErr := pipe.StdinPipe()
		out, outErr := pipe.StdoutPipe()
		if err := errors.Join(inErr, outErr, pipe.Start()); err != nil {
			t.Fatal(err)
		}
		_, writeErr := io.WriteString(in, `{"op": "start", "seed": 7}`+"\n")
		_, readErr := bufio.NewReader(out).ReadString('\n')
		if err := errors.Join(writeErr, readErr, pipe.Process.Signal(signal)); err != nil {
			t.Fatal(err)
		}
		_ = pipe.Wait() // it fails, having been stopped
		if report := run(t, "", "replay", "kingdom", recording, "--json"); !strings.Contains(report, `"ok": true`) {
			t.Errorf("after %v: %s", signal, report)
		}
	}
}
