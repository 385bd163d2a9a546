package disk

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// BeforeWrite is called before each thing that a batch does to the disk. Tests replace it, to fail or to die there.
var BeforeWrite = func() error { return nil }

// create writes a new file through to the disk, and returns its sum. It takes the mode of like, if that exists.
func create(path, like string, content func(io.Writer) error) (sum string, err error) {
	if err := BeforeWrite(); err != nil {
		return "", err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", Cause(err)
	}
	if info, err := os.Stat(like); err == nil {
		_ = file.Chmod(info.Mode()) // some disks have no modes
	}
	hash := sha256.New()
	err = errors.Join(content(io.MultiWriter(file, hash)), file.Sync(), file.Close())
	return hex.EncodeToString(hash.Sum(nil)), err
}

func rename(from, to string) error {
	if err := BeforeWrite(); err != nil {
		return err
	}
	return Move(from, to)
}

func remove(path string) error {
	if err := BeforeWrite(); err != nil {
		return err
	}
	return retry(func() error { return os.Remove(path) })
}

// makeFolders makes a folder and those around it. It returns those that were missing, outermost first.
func makeFolders(dir string) (made []string, err error) {
	for at := filepath.Clean(dir); !exists(at) && at != filepath.Dir(at); at = filepath.Dir(at) {
		made = slices.Insert(made, 0, at)
	}
	if len(made) == 0 {
		return nil, nil
	}
	if err := BeforeWrite(); err != nil {
		return nil, err
	}
	return made, os.MkdirAll(dir, 0o777)
}

// removeIfEmpty takes folders outermost first.
func removeIfEmpty(folders []string) {
	for _, dir := range slices.Backward(folders) {
		if info, err := os.Lstat(dir); err == nil && info.IsDir() {
			_ = os.Remove(dir) // it fails if anything is there
		}
	}
}

// flushFolder makes the names in a folder outlast a power cut. Windows and some network disks cannot be asked to.
func flushFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// The sum of a file that is not there, and how that of a link starts.
const absent, linkSum = "", "link to "

func sumOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func sumAt(path string) (string, error) {
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return absent, nil
	case err != nil:
		return "", err
	case info.Mode()&fs.ModeSymlink != 0:
		to, err := os.Readlink(path)
		return linkSum + to, err
	case !IsFile(info.Mode()):
		return "", errors.New("a folder or a device is in its place")
	}
	hash := sha256.New()
	err := copyOf(path)(hash)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// Cause drops the system call and its paths from an error, which mean nothing to a user.
func Cause(err error) error {
	if failed, is := errors.AsType[*fs.PathError](err); is {
		return failed.Err
	}
	if failed, is := errors.AsType[*os.LinkError](err); is {
		return failed.Err
	}
	return err
}

// copyOf is the content of the file at a path.
func copyOf(path string) func(io.Writer) error {
	return func(to io.Writer) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		_, err = io.Copy(to, file)
		return errors.Join(err, file.Close())
	}
}
