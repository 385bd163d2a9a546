package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// tree is a folder's files and their contents. A folder within it ends in a slash.
type tree map[string]string

var (
	oldTree = tree{"a": "1", "deck/": "", "deck/b": "2", "art/": "", "art/c": "3", "same": "4"}
	newTree = tree{"a": "one", "deck/": "", "deck/b": "two", "new/": "", "new/er/": "", "new/er/c": "3", "same": "4"}
)

// oldToNew replaces, creates and removes, and so makes folders and empties one.
func oldToNew(dir string) *Batch {
	b := NewBatch(dir)
	b.Write("a", []byte("one"))
	b.Write("deck/b", []byte("two"))
	b.Create("new/er/c", []byte("3"))
	b.Remove("art/c")
	b.Write("same", []byte("4"))
	return b
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func (files tree) plant(t *testing.T) string {
	dir := t.TempDir()
	for name, data := range files {
		folder, file := filepath.Split(dir + "/" + name)
		if check(t, os.MkdirAll(folder, 0o777)); file != "" {
			check(t, os.WriteFile(folder+file, []byte(data), 0o666))
		}
	}
	return dir
}

func treeAt(t *testing.T, dir string) tree {
	files := tree{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case entry.IsDir():
			files[name+"/"] = ""
		case entry.Name() != lockName: // Windows lets nobody read it
			data, _ := os.ReadFile(filepath.Join(dir, name))
			files[name] = string(data)
		}
		return err
	}))
	return files
}

func holds(t *testing.T, dir string, want tree) {
	t.Helper()
	if got := treeAt(t, dir); !maps.Equal(got, want) {
		t.Fatalf("the folder holds\n%q, want\n%q", got, want)
	}
}

func fails(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want %q", err, want)
	}
}

// watching runs do, with hook called before each write.
func watching(hook func() error, do func() error) error {
	defer func(usual func() error) { BeforeWrite = usual }(BeforeWrite)
	BeforeWrite = hook
	return do()
}

// killed returns what a kill would leave of a folder, before each write that do makes.
func killed(t *testing.T, dir string, do func() error) (left []tree) {
	check(t, watching(func() error { left = append(left, treeAt(t, dir)); return nil }, do))
	return left
}

func recoverAt(dir string) error {
	_, err := Recover(dir)
	return err
}

func TestAWriteThatFailsAnywhereChangesNothing(t *testing.T) {
	for failing := 1; ; failing++ {
		dir, writes := oldTree.plant(t), 0
		err := watching(func() error {
			if writes++; writes == failing {
				return errors.New("the disk is full")
			}
			return nil
		}, oldToNew(dir).Commit)
		if err != nil {
			fails(t, err, "the disk is full, so nothing was changed")
			holds(t, dir, oldTree)
			continue
		}
		check(t, recoverAt(dir))
		if holds(t, dir, newTree); writes < failing {
			return
		}
	}
}

func TestAKillAtAnyWriteAndAnotherWhileRecoveringLeaveOldOrNew(t *testing.T) {
	dir, undone := oldTree.plant(t), 0
	for _, left := range killed(t, dir, oldToNew(dir).Commit) {
		dir, want := left.plant(t), oldTree
		if _, midway := left[stageName+"/"+journalName]; midway {
			undone++
		} else if left["a"] == "one" {
			want = newTree
		}
		for _, leftAgain := range killed(t, dir, func() error { return recoverAt(dir) }) {
			dir := leftAgain.plant(t)
			check(t, recoverAt(dir))
			holds(t, dir, want)
		}
		holds(t, dir, want)
	}
	if undone < 5 {
		t.Errorf("only %d kills came between the first rename and the last", undone)
	}
}

func TestWhatIsEditedAfterAKillIsNeverLost(t *testing.T) {
	dir := oldTree.plant(t)
	var half tree
	for _, left := range killed(t, dir, oldToNew(dir).Commit) {
		if left["a"] == "one" && left["deck/b"] == "2" {
			half = left
		}
	}
	with := func(files, edits tree) tree {
		files = maps.Clone(files)
		maps.Copy(files, edits)
		return files
	}
	for name, c := range map[string]struct {
		edits, rest tree
		did         Recovery
	}{
		"a file that was still old":    {tree{"deck/b": "mine"}, oldTree, Undone},
		"a file that was already new":  {tree{"a": "mine"}, newTree, Finished},
		"a file where one was removed": {tree{"art/c": "mine"}, oldTree, Undone},
		"a checkout of the old files":  {oldTree, oldTree, Undone},
	} {
		dir := with(half, c.edits).plant(t)
		if did, err := Recover(dir); did != c.did || err != nil {
			t.Errorf("after %s: %q, %v", name, did, err)
		}
		holds(t, dir, with(c.rest, c.edits))
	}
	for want, edits := range map[string]tree{
		"both a, which it had changed, and deck/b": {"a": "mine", "deck/b": "mine"},
		"a is open in a spreadsheet":               {"~$a": ""},
	} {
		dir := with(half, edits).plant(t)
		fails(t, recoverAt(dir), want)
		fails(t, oldToNew(dir).Commit(), want)
		holds(t, dir, with(half, edits))
	}
}

func TestWhatIsDeletedAfterAKillDoesNotStopRecovery(t *testing.T) {
	dir := oldTree.plant(t)
	for _, left := range killed(t, dir, oldToNew(dir).Commit) {
		maps.DeleteFunc(left, func(name, _ string) bool { return !strings.HasPrefix(name, stageName) })
		dir := left.plant(t)
		check(t, recoverAt(dir), oldToNew(dir).Commit())
		holds(t, dir, newTree)
	}
}

func TestWhatABatchRefuses(t *testing.T) {
	for want, spoil := range map[string]func(b *Batch){
		"deck/b has changed":     func(b *Batch) { b.Expect("deck/b", []byte("0")) },
		"art/c has changed":      func(b *Batch) { b.Expect("art/c", nil) },
		"mine has changed":       func(b *Batch) { b.Create("mine", nil); check(t, touch(b.dir, "mine")) },
		"delete deck/.~lock.b#":  func(b *Batch) { check(t, touch(b.dir, "deck/.~lock.b#")) },
		"delete art/~$c":         func(b *Batch) { check(t, touch(b.dir, "art/~$c")) },
		"a is read-only":         func(b *Batch) { check(t, os.Chmod(b.dir+"/a", 0o444)) },
		"a and a are one file":   func(b *Batch) { b.Remove("a") },
		"../out leads out":       func(b *Batch) { b.Write("../out", nil) },
		"deck cannot be written": func(b *Batch) { b.Write("deck", nil) },
	} {
		b := oldToNew(oldTree.plant(t))
		spoil(b)
		before := treeAt(t, b.dir)
		err := b.Commit()
		fails(t, err, want)
		fails(t, err, "so nothing was changed")
		holds(t, b.dir, before)
	}
}

func touch(dir, name string) error { return os.WriteFile(filepath.Join(dir, name), nil, 0o666) }

func TestAFileSavedWhileOthersAreWrittenIsKept(t *testing.T) {
	dir, saved := oldTree.plant(t), false
	err := watching(func() error {
		if saved || !exists(filepath.Join(dir, stageName, journalName)) {
			return nil
		}
		saved = true
		return touch(dir, "deck/b")
	}, oldToNew(dir).Commit)
	fails(t, err, "deck/b has changed since it was read, so nothing was changed")
	want := maps.Clone(oldTree)
	want["deck/b"] = ""
	holds(t, dir, want)
}

func TestAFolderThatWasToBeMadeIsNotLeftByARefusal(t *testing.T) {
	dir := tree{"open/": "", "open/r.csv": "1", "open/~$r.csv": ""}.plant(t)
	before := treeAt(t, dir)
	err := WriteFiles(map[string][]byte{dir + "/a/b/r.html": {1}, dir + "/open/r.csv": {2}})
	fails(t, err, "is open in a spreadsheet")
	holds(t, dir, before)
}

func TestModesAndLinksAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and lets few users make links")
	}
	dir, outside := tree{"real/a": "1", "real/b": "2"}.plant(t), tree{"c": "3"}.plant(t)
	at := func(name string) string { return filepath.Join(dir, name) }
	check(t, os.Chmod(at("real/a"), 0o750), os.Symlink("real/a", at("a")), os.Symlink("real/b", at("b")),
		os.Symlink("real", at("folder")), os.Symlink(outside, at("out")), os.Symlink("gone", at("broken")))
	b := NewBatch(dir)
	b.Write("a", []byte("one"))
	b.Remove("b")
	b.Write("folder/new/d", []byte("4"))
	check(t, b.Commit(), Replace(at("out/c"), []byte("three")), Replace(at("alone"), nil))
	holds(t, at("real"), tree{"a": "one", "b": "2", "new/": "", "new/d": "4"})
	holds(t, outside, tree{"c": "three"})

	check(t, touch(dir, "usual"), os.Mkdir(at("usual folder"), 0o777))
	mode := func(name string) fs.FileMode {
		info, err := os.Lstat(at(name))
		check(t, err)
		return info.Mode()
	}
	if mode("real/a") != 0o750 || mode("a")&fs.ModeSymlink == 0 || exists(at("b")) || mode("alone") != mode("usual") ||
		mode("real/new/d") != mode("usual") || mode("real/new") != mode("usual folder") {
		t.Error(mode("real/a"), mode("a"), exists(at("b")), mode("alone"), mode("real/new/d"), mode("real/new"))
	}
	for name, want := range map[string]string{"out/c": "leads out", "broken": "leads nowhere"} {
		b := NewBatch(dir)
		b.Write(name, nil)
		fails(t, b.Commit(), want)
	}
}

func TestAJournalThatCameWithAGameReachesOnlyItsFiles(t *testing.T) {
	for text, want := range map[string]string{
		`{"format":1,"steps":[{"name":"../out","old":"x"}]}`:      "no file of the folder",
		`{"format":1,"steps":[{"name":".git/config","old":"x"}]}`: "no file of the folder",
		`{"format":2}`: "a later Cardloom",
		`{"form`:       "damaged",
	} {
		dir := tree{"game/" + stageName + "/" + journalName: text, "game/" + stageName + "/0.old": "theirs"}.plant(t)
		before := treeAt(t, dir)
		fails(t, recoverAt(filepath.Join(dir, "game")), want)
		holds(t, dir, before)
	}
}

func TestWritersAndReadersOfOneFolderTakeTurns(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for writer := range 4 {
		all.Go(func() {
			for round := range 10 {
				b := NewBatch(dir)
				b.Write("a", fmt.Append(nil, writer, round))
				b.Write("b", fmt.Append(nil, writer, round))
				if err := b.Commit(); err != nil {
					t.Error(err)
				}
				if did, err := Recover(dir); did != "" || err != nil {
					t.Errorf("a batch under way was %s: %v", did, err)
				}
			}
		})
	}
	all.Wait()
	last := treeAt(t, dir)["a"]
	holds(t, dir, tree{"a": last, "b": last})
}
