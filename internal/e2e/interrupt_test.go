//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/cardloom/cardloom/internal/content/disk"
)

// These variables tell a cardloom that the tests start what to do before its writes.
const (
	interruptAt = "CARDLOOM_TEST_INTERRUPT" // the number of a write, and a signal to send itself there
	imagesIn    = "CARDLOOM_TEST_IMAGES"    // a folder, for what a kill would leave at each write
)

func init() {
	var write, chosen, signal int
	_, _ = fmt.Sscan(os.Getenv(interruptAt), &chosen, &signal) // with none, no write is chosen
	images := os.Getenv(imagesIn)
	if chosen == 0 && images == "" {
		return
	}
	disk.BeforeWrite = func() error {
		if write++; images != "" {
			return linkAll(".", filepath.Join(images, fmt.Sprint(write)))
		}
		if write == chosen {
			_ = syscall.Kill(os.Getpid(), syscall.Signal(signal))
			time.Sleep(2 * time.Millisecond) // for it to arrive; a later arrival must do no harm either
		}
		return nil
	}
}

// linkAll copies a folder at little cost. That is sound because no tool writes into a file that exists.
func linkAll(from, to string) error {
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(to, name), 0o777)
		}
		return os.Link(filepath.Join(from, name), filepath.Join(to, name))
	})
}

// writingTool is a command line, run in a copy of testdata/interrupted.txtar after those of before.
type writingTool struct {
	before  []string
	command string
	folder  string // that it writes to
	stride  int    // real signals come at one write in so many, since an export is slow to repeat
}

var writingTools = map[string]writingTool{
	"rename":  {nil, "rename game miller baker --write", "game", 1},
	"tune":    {nil, "tune game --write", "game", 1},
	"fix":     {nil, "check game --fix", "game", 1},
	"extract": {nil, "locale extract game --lang de,es", "game", 1},
	"extract again": {
		[]string{"locale extract game --lang de", "check game --fix"}, "locale extract game --lang es", "game", 1,
	},
	"sheet":  {[]string{"locale export game fr.csv --lang fr"}, "locale import game fr.csv", "game", 1},
	"new":    {nil, "new fresh", "fresh", 1},
	"import": {nil, "import ferry.cards.json fresh", "fresh", 1},
	"sim": {
		[]string{"sim game --csv out/r.csv --seed 2"},
		"sim game --html out/r.html --csv out/r.csv --recordings out", "out", 1,
	},
	"compare": {nil, "compare game game --html out/r.html --csv out/r.csv", "out", 1},
	"reach":   {nil, "check game --reach --recordings out", "out", 1},
	"export":  {nil, "export web game -o out", "out", 22},
	"export again": {
		[]string{"export web game -o out", "rename game miller baker --write"}, "export web game -o out", "out", 22,
	},
	"export zip":   {nil, "export web game -o out/game.zip", "out", 1},
	"export godot": {nil, "export godot game -o out", "out", 100},
}

func TestEveryToolInterruptedAtEveryWriteLeavesOldOrNew(t *testing.T) {
	for name, tool := range writingTools {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			start, images := gameToInterrupt(t), t.TempDir()
			for _, line := range tool.before {
				mustRunIn(t, start, line)
			}
			mustRunIn(t, copyOf(t, start), tool.command) // a first export also writes to its cache, which no later one does
			done := copyOf(t, start)
			mustRunIn(t, done, tool.command, imagesIn+"="+images)
			trial := interruption{tool, start, filesIn(t, start), filesIn(t, done)}
			writes, _ := os.ReadDir(images)
			changed := trial.old.differences(trial.new)
			if t.Logf("%d writes", len(writes)); len(changed) == 0 || len(writes) <= len(changed) {
				t.Fatalf("the command changes %q in %d writes of package disk", changed, len(writes))
			}
			for write := 1; write <= len(writes); write++ {
				trial.recovers(t, filepath.Join(images, fmt.Sprint(write)), write)
				if write%tool.stride == 0 {
					trial.kill(t, write)
					trial.stop(t, write, []syscall.Signal{syscall.SIGINT, syscall.SIGTERM}[write/tool.stride%2])
				}
			}
		})
	}
}

func gameToInterrupt(t *testing.T) string {
	archive, err := txtar.ParseFile("testdata/interrupted.txtar")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	ferry, err := os.ReadFile("internal/author/importer/testdata/ferry.cards.json")
	archive.Files = append(archive.Files, txtar.File{Name: "ferry.cards.json", Data: ferry})
	if err := errors.Join(err, txtar.Write(archive, dir)); err != nil {
		t.Fatal(err)
	}
	return dir
}

type interruption struct {
	writingTool
	start    string
	old, new snapshot
}

// recovers holds what a kill would leave to being old or new, with nothing left over.
func (i interruption) recovers(t *testing.T, image string, write int) {
	if _, err := disk.Recover(filepath.Join(image, i.folder)); err != nil {
		t.Fatalf("at write %d: %v", write, err)
	}
	i.expect(t, image, fmt.Sprint("recovered from write ", write), i.old, i.new)
}

// kill leaves it to the commands to recover: a game's folder to one that only reads, and any other to the retry.
func (i interruption) kill(t *testing.T, write int) {
	dir, when := copyOf(t, i.start), fmt.Sprint("killed at write ", write)
	if said, err := runIn(dir, i.command, fmt.Sprintf("%s=%d %d", interruptAt, write, syscall.SIGKILL)); err == nil {
		t.Fatalf("it was not %s:\n%s", when, said)
	}
	if i.folder != "out" {
		_, _ = runIn(dir, "check "+i.folder) // it fails where no game was made
		if maps.Equal(i.expect(t, dir, when+" and checked", i.old, i.new), i.new) {
			return
		}
	}
	mustRunIn(t, dir, i.command)
	i.expect(t, dir, when+" and run again", i.new)
}

// stop sends a signal that can be caught, so the exit status must tell the truth and nothing is left to recover.
func (i interruption) stop(t *testing.T, write int, signal syscall.Signal) {
	dir, when := copyOf(t, i.start), fmt.Sprint("given ", signal, " at write ", write)
	if _, err := runIn(dir, i.command, fmt.Sprintf("%s=%d %d", interruptAt, write, signal)); err != nil {
		if exit, is := errors.AsType[*exec.ExitError](err); is && !exit.Exited() {
			// On a busy machine the signal can arrive once the batch is over, and nothing catches it.
			i.expect(t, dir, when+" and died of it", i.old, i.new)
			return
		}
		i.expect(t, dir, when+" and failed", i.old)
		mustRunIn(t, dir, i.command)
	}
	i.expect(t, dir, when+" and succeeded", i.new)
}

func (i interruption) expect(t *testing.T, dir, when string, allowed ...snapshot) snapshot {
	t.Helper()
	now := filesIn(t, dir)
	if !slices.ContainsFunc(allowed, func(s snapshot) bool { return maps.Equal(s, now) }) {
		t.Fatalf("%s, it differs from the old in %q and from the new in %q",
			when, now.differences(i.old), now.differences(i.new))
	}
	return now
}

func runIn(dir, line string, env ...string) (string, error) {
	command := exec.Command("cardloom", strings.Fields(line)...)
	command.Dir, command.Env = dir, append(os.Environ(), env...)
	said, err := command.CombinedOutput()
	return string(said), err
}

func mustRunIn(t *testing.T, dir, line string, env ...string) {
	t.Helper()
	if said, err := runIn(dir, line, env...); err != nil {
		t.Fatalf("cardloom %s: %v\n%s", line, err, said)
	}
}

func copyOf(t *testing.T, dir string) string {
	to := t.TempDir()
	if err := os.CopyFS(to, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	return to
}

// snapshot holds a sum of each file of a folder, and of each hidden folder, by name.
type snapshot map[string]string

var randomID = regexp.MustCompile(`(?m)^id = "fresh-\w+"`)

func filesIn(t *testing.T, dir string) snapshot {
	files := snapshot{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && (name == "." || entry.Name()[0] != '.') {
			return err
		}
		data, _ := os.ReadFile(filepath.Join(dir, name))
		if entry.Name() == "cardloom.toml" {
			data = randomID.ReplaceAll(data, []byte("id"))
		}
		files[name] = fmt.Sprint(crc32.ChecksumIEEE(data))
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (s snapshot) differences(other snapshot) (names []string) {
	both := maps.Clone(s)
	maps.Copy(both, other)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(name string) bool { return s[name] == other[name] })
}
