package store

import (
	"errors"
	"io/fs"
	"os"

	"github.com/cardloom/cardloom/internal/disk"
	"github.com/cardloom/cardloom/internal/save"
)

// CheckRecording refuses a path that holds something other than a recording.
func CheckRecording(path string) error {
	_, err := readRecording(path)
	return err
}

// StartRecording writes a game's first recording to a path, keeping the one that was there as the previous one.
func StartRecording(path string, recording *save.Recording) error {
	before, err := readRecording(path)
	if err == nil && len(before) > 0 {
		err = Write(path+previousSuffix, before)
	}
	if err != nil {
		return err
	}
	return Write(path, recording.File())
}

// readRecording returns nil where there is nothing to lose: no file, a device or a pipe.
func readRecording(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, notA("recording", path, foreign)
	case !disk.IsFile(info.Mode()):
		return nil, nil
	}
	data, err := Read(path)
	if is := kindOf(data); err == nil && is != aRecording && is != remnant {
		return nil, notA("recording", path, is)
	}
	return data, err
}
