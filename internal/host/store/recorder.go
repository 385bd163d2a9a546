package store

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/cardloom/cardloom/internal/content/disk"
)

// Recorder keeps a recording on disk while its game is played, so that a killed program leaves one.
type Recorder struct {
	Path string // "" records nothing

	began time.Time // of the first write
	spent time.Duration
}

// CheckRecording refuses a path that holds something other than a recording.
func CheckRecording(path string) error {
	_, err := readRecording(path)
	return err
}

// Due reports whether there is time to write. A person's every answer is written; a script's flood of
// them only as often as keeps writing to a tenth of the time. A device or a pipe gets one recording, at the end.
func (r *Recorder) Due() bool {
	if r.Path == "" || !r.began.IsZero() && r.spent > 200*time.Millisecond+time.Since(r.began)/10 {
		return false
	}
	info, err := os.Stat(r.Path)
	return err != nil || disk.IsFile(info.Mode())
}

// Write writes a recording. The first time, it keeps the one that was there as the previous one.
func (r *Recorder) Write(recording func() []byte) error {
	if r.Path == "" {
		return nil
	}
	now := time.Now()
	defer func() { r.spent += time.Since(now) }()
	if r.began.IsZero() {
		before, err := readRecording(r.Path)
		if err == nil && len(before) > 0 {
			err = Write(r.Path+previousSuffix, before)
		}
		if err != nil {
			return err
		}
		r.began = now
	}
	return Write(r.Path, recording())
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
