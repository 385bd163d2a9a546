package store

import (
	"os"
	"time"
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
	hasTime := r.began.IsZero() || r.spent <= 200*time.Millisecond+time.Since(r.began)/10
	return r.Path != "" && hasTime && !IsSpecial(r.Path)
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

// readRecording is readOrdinary, and refuses what is no recording.
func readRecording(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, notA("recording", path, foreign)
	}
	data, err := readOrdinary(path)
	if is := kindOf(data); err == nil && is != aRecording && is != remnant {
		return nil, notA("recording", path, is)
	}
	return data, err
}
