// Package store keeps players' files safe on disk.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/cardloom/cardloom/internal/save"
)

// Write replaces a file in one step: a reader finds the old one or the new, never part of either.
func Write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	// Renaming would replace a link or a device, such as /dev/null, and not what it stands for.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o644)
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

// Slot is the file that a game in play is saved to, with the save before it kept beside it.
type Slot struct {
	Path string

	lastGood []byte
}

func (s *Slot) backup() string { return s.Path + ".bak" }

// Opened is what Open found.
type Opened struct {
	Save     *save.Save // nil if there is no good one
	SetAside []string   // where damaged files are now
	FellBack bool       // Save is the one before the last
}

// Open reads the last good save. A damaged file is set aside, so that nothing overwrites it.
func (s *Slot) Open() (Opened, error) {
	var opened Opened
	for _, path := range []string{s.Path, s.backup()} {
		data, err := readOrdinary(path)
		if errors.Is(err, fs.ErrNotExist) && path == s.Path || err == nil && data == nil {
			return opened, nil // a deleted save means a new game, not the one before
		}
		if errors.Is(err, fs.ErrNotExist) {
			break
		}
		if err != nil {
			return opened, err
		}
		saved, err := save.Decode(data)
		if err == nil {
			s.lastGood, opened.Save, opened.FellBack = data, saved, path != s.Path
			if opened.FellBack {
				return opened, Write(s.Path, data)
			}
			return opened, nil
		}
		if errors.Is(err, save.ErrNewer) {
			return opened, fmt.Errorf("%s: %w", path, err)
		}
		aside, err := setAside(path)
		if err != nil {
			return opened, err
		}
		opened.SetAside = append(opened.SetAside, aside)
	}
	return opened, nil
}

// readOrdinary returns nil for a device, which holds no save.
func readOrdinary(path string) ([]byte, error) {
	if info, err := os.Stat(path); err != nil || info.Mode()&fs.ModeDevice != 0 {
		return nil, err
	}
	return os.ReadFile(path)
}

// Save writes a save, keeping the one before it.
func (s *Slot) Save(saved *save.Save) error {
	if info, err := os.Stat(s.Path); s.lastGood != nil && err == nil && info.Mode().IsRegular() {
		if err := Write(s.backup(), s.lastGood); err != nil {
			return err
		}
	}
	data := append(save.Encode(saved), '\n')
	if err := Write(s.Path, data); err != nil {
		return err
	}
	s.lastGood = data
	return nil
}

// Retire keeps the slot's game as the previous one, before a new game takes the slot. It returns where, or "" if there was none.
func (s *Slot) Retire() (string, error) {
	data, err := readOrdinary(s.Path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && data == nil {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	previous := s.Path + ".previous"
	return previous, Write(previous, data)
}

func setAside(path string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(aside); errors.Is(err, fs.ErrNotExist) {
			return aside, os.Rename(path, aside)
		} else if err != nil {
			return "", err
		}
	}
}
