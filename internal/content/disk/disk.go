// Package disk writes files all or nothing, and hides how systems differ over files and their names.
package disk

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// Move renames a file, over any that has the new name.
func Move(from, to string) error {
	if err := retry(func() error { return atomic.ReplaceFile(from, to) }); err != nil {
		return cmp.Or(held(to), held(from), err)
	}
	return nil
}

// retry outwaits the virus scanners and sync clients of Windows, which hold each new file for a moment.
func retry(try func() error) error {
	err := try()
	for wait := time.Millisecond; err != nil && runtime.GOOS == "windows" && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		err = try()
	}
	return err
}

// IsFile reports whether a mode is that of an ordinary file. Go may call those that OneDrive keeps irregular.
func IsFile(mode fs.FileMode) bool { return (mode &^ fs.ModeIrregular).IsRegular() }

// IsLink reports whether an entry, which files has at name, is a symbolic link or one of Windows' junctions.
func IsLink(files fs.FS, name string, entry fs.DirEntry) bool {
	if entry.Type() != fs.ModeIrregular {
		return entry.Type()&fs.ModeSymlink != 0
	}
	target, err := fs.Stat(files, name)
	return err != nil || target.IsDir()
}

// IsEmpty reports whether a folder is empty to its owner: a fresh repository, or one that a file manager has looked into.
func IsEmpty(entries []fs.DirEntry) bool {
	return !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := strings.ToLower(entry.Name())
		return !strings.HasPrefix(name, ".") && name != "desktop.ini" && name != "thumbs.db"
	})
}

// Abs returns an absolute path. On Windows it has the disk's own spelling, in whatever case it was typed.
func Abs(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil || runtime.GOOS != "windows" {
		return path, err
	}
	if spelt, err := filepath.EvalSymlinks(path); err == nil {
		path = spelt
	}
	return path, nil
}

// Same reports whether two paths name one file, or would once it is written.
func Same(a, b string) bool {
	one, noOne := os.Stat(a)
	if other, noOther := os.Stat(b); noOne == nil && noOther == nil {
		return os.SameFile(one, other)
	}
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return a == b || (runtime.GOOS == "windows" || runtime.GOOS == "darwin") && strings.EqualFold(a, b)
}

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)`)

// NotOnWindows says why Windows cannot have a file at a slash-separated path, or returns "" if it can.
func NotOnWindows(path string) string {
	for name := range strings.SplitSeq(path, "/") {
		if device := deviceName.FindStringSubmatch(name); device != nil {
			return device[1] + " is the name of a device there"
		}
		if at := strings.IndexAny(name, `<>:"\|?*`); at >= 0 {
			return "a name there cannot hold " + name[at:at+1]
		}
		if strings.HasSuffix(name, ".") || strings.HasSuffix(name, " ") {
			return "a name there cannot end in a dot or a space"
		}
	}
	return ""
}

// CheckClosed returns an error if a spreadsheet has a file of a folder open: saving there would undo a change to it.
func CheckClosed(dir, name string) error {
	folder, file := filepath.Split(filepath.FromSlash(name))
	for _, lock := range []string{folder + "~$" + file, folder + ".~lock." + file + "#"} { // Excel's and LibreOffice's
		if exists(filepath.Join(dir, lock)) {
			return &openError{name, filepath.ToSlash(lock)}
		}
	}
	return retry(func() error { return held(filepath.Join(dir, folder, file)) })
}

type openError struct{ name, lock string }

func (e *openError) Error() string { return e.name + " is open in a spreadsheet" + e.advice() }

func (e *openError) advice() string { return "; close it, or if it is closed, delete " + e.lock }
