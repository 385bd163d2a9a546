package store

import (
	"bytes"
	"os"
	"slices"
	"time"

	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
)

// page is the most that one write changes all at once, even if the program is killed in the middle of it.
const page = 4096

// Recorder keeps a recording on disk while its game is played, so that a killed program leaves one.
//
// Until Finish the file has a gap of spaces after its last step, and new steps are written into that. So it is
// always whole JSON, and a step costs the same however many came before it.
type Recorder struct {
	Path   string // "" records nothing
	Sparse bool   // only some steps get a hash

	began time.Time     // of the first write
	spent time.Duration // on writing whole files

	file     *os.File     // nil if there is no gap to write in
	mark     session.Mark // how much the file holds
	empty    bool         // it holds no step
	gap, end int64
	buffer   []byte
}

// CheckRecording refuses a path that holds something other than a recording.
func CheckRecording(path string) error {
	_, err := readRecording(path)
	return err
}

// Played brings the file up to date. After a start, a load or an undo that takes writing it whole, which a person's
// every answer gets, and a script's flood of them only as often as keeps that to a tenth of the time.
// A device or a pipe gets one recording, from Finish.
func (r *Recorder) Played(s *session.Session) error {
	if r.Path == "" || s.Game() == nil {
		return nil
	}
	steps, follow := s.StepsSince(&r.mark)
	if follow = follow && r.file != nil; follow && (len(steps) == 0 || r.add(steps)) {
		return nil
	}
	r.close()
	hasTime := r.began.IsZero() || r.spent <= 200*time.Millisecond+time.Since(r.began)/10
	if !follow && !hasTime || IsSpecial(r.Path) {
		return nil
	}
	defer func(now time.Time) { r.spent += time.Since(now) }(time.Now())
	return r.writeWithGap(s)
}

// add writes steps into the gap, and reports whether it could.
func (r *Recorder) add(steps []save.Step) bool {
	r.buffer = save.AppendSteps(r.buffer[:0], steps, r.empty)
	at, size := r.gap, int64(len(r.buffer))
	if at%page+size > page {
		at += page - at%page
	}
	if size > page || at+size > r.end {
		return false
	}
	_, err := r.file.WriteAt(r.buffer, at)
	r.gap, r.empty = at+size, false
	return err == nil
}

// writeWithGap leaves as much room as the recording takes, so that it is written whole ever more seldom.
func (r *Recorder) writeWithGap(s *session.Session) (err error) {
	recording, mark := s.RecordLive(r.Sparse)
	data := bytes.TrimSuffix(recording.File(), []byte(save.FileEnd))
	gap := bytes.Repeat([]byte(" "), max(len(data), 8*page))
	if err := r.write(slices.Concat(data, gap, []byte(save.FileEnd))); err != nil {
		return err
	}
	r.mark, r.empty = mark, len(recording.Steps) == 0
	r.gap, r.end = int64(len(data)), int64(len(data)+len(gap))
	r.file, err = os.OpenFile(r.Path, os.O_WRONLY, 0)
	return err
}

func (r *Recorder) close() {
	if r.file != nil {
		_ = r.file.Close() // the file is about to be replaced
		r.file = nil
	}
}

// Finish writes the whole recording, with no gap.
func (r *Recorder) Finish(s *session.Session) error {
	if r.close(); r.Path == "" || s.Game() == nil {
		return nil
	}
	recording, _ := s.RecordLive(r.Sparse)
	return r.write(recording.File())
}

// write replaces the file. The first time, it keeps the one that was there as the previous one.
func (r *Recorder) write(data []byte) error {
	if r.began.IsZero() {
		before, err := readRecording(r.Path)
		if err == nil && len(before) > 0 {
			err = Write(r.Path+previousSuffix, before)
		}
		if err != nil {
			return err
		}
		r.began = time.Now()
	}
	return Write(r.Path, data)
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
