package store

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/save"
)

func numbered(n int) *save.Save {
	s := &save.Save{Format: save.Format, Rulers: make([]save.Ruler, 2000)}
	s.Game = fmt.Sprint(n)
	return s
}

func accept(*save.Save) error { return nil }

// slotWithTwoSaves returns a slot's path after the saves 1 and 2.
func slotWithTwoSaves(t *testing.T) string {
	slot := Slot{Path: filepath.Join(t.TempDir(), "saves", "game.json")}
	if err := errors.Join(slot.Save(numbered(1)), slot.Save(numbered(2))); err != nil {
		t.Fatal(err)
	}
	return slot.Path
}

func cutInHalf(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err = errors.Join(err, os.WriteFile(path, data[:len(data)/2], 0o644)); err != nil {
		t.Fatal(err)
	}
	return data[:len(data)/2]
}

func TestACutSaveFallsBackToTheOneBeforeAndIsKept(t *testing.T) {
	slot := Slot{Path: slotWithTwoSaves(t)}
	for n := 1; n <= 2; n++ {
		half := cutInHalf(t, slot.Path)
		opened, err := slot.Open(accept)
		if err != nil || !opened.FellBack || opened.Save.Game != "1" || !slices.Equal(opened.SetAside, []string{fmt.Sprint(slot.Path, ".damaged-", n)}) {
			t.Fatalf("got %v, %v", opened.SetAside, err)
		}
		if err := slot.Save(numbered(3)); err != nil {
			t.Fatal(err)
		}
		if kept, _ := os.ReadFile(opened.SetAside[0]); !slices.Equal(kept, half) {
			t.Error("the damaged file was not kept as it was")
		}
	}
}

func TestWithBothSavesCutThereIsNoneAndBothAreKept(t *testing.T) {
	slot := Slot{Path: slotWithTwoSaves(t)}
	cutInHalf(t, slot.Path)
	cutInHalf(t, slot.backup())
	if opened, err := slot.Open(accept); err != nil || opened.Save != nil || len(opened.SetAside) != 2 {
		t.Errorf("got %v, %v", opened, err)
	}
}

func TestANewerSaveIsLeftAlone(t *testing.T) {
	slot := Slot{Path: slotWithTwoSaves(t)}
	if err := Write(slot.Path, []byte(`{"format": 99}`)); err != nil {
		t.Fatal(err)
	}
	_, err := slot.Open(accept)
	if kept, _ := os.ReadFile(slot.Path); !errors.Is(err, save.ErrNewer) || string(kept) != `{"format": 99}` {
		t.Errorf("got %v, and the file is %.20s", err, kept)
	}
}

func TestAProcessKilledWhileItSavesLeavesAGoodSave(t *testing.T) {
	if path := os.Getenv("SAVE_FOR_EVER_TO"); path != "" {
		slot := Slot{Path: path}
		for n := 0; n < 10_000 && slot.Save(numbered(n)) == nil; n++ {
			fmt.Print(".")
		}
		return
	}
	for saves := 1; saves <= 8; saves++ {
		slot := Slot{Path: filepath.Join(t.TempDir(), "game.json")}
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), "SAVE_FOR_EVER_TO="+slot.Path)
		dots, err := child.StdoutPipe()
		if err = errors.Join(err, child.Start()); err != nil {
			t.Fatal(err)
		}
		// Reading along also shows that no moment between two saves has half a file.
		for range saves {
			if _, err := dots.Read(make([]byte, 1)); err != nil {
				t.Fatal(err)
			}
			if data, err := os.ReadFile(slot.Path); err == nil {
				if _, err := save.Decode(data); err != nil {
					t.Errorf("in the middle of a save: %v", err)
				}
			}
		}
		if err := child.Process.Kill(); err != nil || child.Wait() == nil {
			t.Fatalf("the process was not killed: %v", err)
		}
		if opened, err := slot.Open(accept); err != nil || opened.Save == nil || len(opened.SetAside) > 0 {
			t.Errorf("after %d saves: %v, %v", saves, opened.SetAside, err)
		}
	}
}

func TestAFilePastTheLimitIsNotRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "save.json")
	if err := os.WriteFile(path, nil, 0o644); err != nil || os.Truncate(path, MaxBytes+1) != nil {
		t.Fatal(err)
	}
	if _, err := (&Slot{Path: path}).Open(accept); err == nil || !strings.Contains(err.Error(), "limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestTwoProgramsOnOneSaveKeepBothGames(t *testing.T) {
	path := slotWithTwoSaves(t)
	first, second := Slot{Path: path}, Slot{Path: path}
	_, firstErr := first.Open(accept)
	_, secondErr := second.Open(accept)
	err := errors.Join(firstErr, secondErr,
		second.Save(numbered(20)), first.Save(numbered(10)), first.Save(numbered(11)), second.Save(numbered(21)))
	if err != nil || first.Forked != path+".other-1" || second.Forked != "" {
		t.Fatalf("forked to %q and %q: %v", first.Forked, second.Forked, err)
	}
	for path, want := range map[string]string{path: "21", first.Forked: "11"} {
		if opened, err := (&Slot{Path: path}).Open(accept); err != nil || opened.Save.Game != want {
			t.Errorf("%s does not hold game %s: %v", path, want, err)
		}
	}
}
