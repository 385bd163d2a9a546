package save

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/cardloom/cardloom/internal/core/wire"
)

// ShortHash is how many digits of the hash a recording keeps for a step.
const ShortHash = 8

// Recording is a game as it was played: where it started, and each step.
type Recording struct {
	Format int    `json:"format"`
	Game   string `json:"game"`
	// Seed is what the game was started with. One that was loaded has none; Start is enough to replay either.
	Seed  string `json:"seed,omitempty"`
	Start *Save  `json:"start" as:"Save"`
	Steps []Step `json:"steps"`
}

// Step is an action or an author's set, and the short hash of the game after it.
type Step struct {
	Action json.RawMessage `json:"action,omitempty"`
	Set    string          `json:"set,omitempty"`
	Hash   string          `json:"hash,omitempty"` // in format 2, only some steps have one
}

// Verified returns how many of the first count steps are checked by a hash among them.
func (r *Recording) Verified(count int) int {
	for count > 0 && r.Steps[count-1].Hash == "" {
		count--
	}
	return count
}

// Parting says where a game left the recording, if that showed at a step. Steps count from 1.
func (r *Recording) Parting(step int) string {
	if first := r.Verified(step-1) + 1; first < step {
		return fmt.Sprintf("one of steps %d to %d of %d differs from the recording", first, step, len(r.Steps))
	}
	return fmt.Sprintf("step %d of %d differs from the recording", step, len(r.Steps))
}

// AppendJSON adds the recording as one line of JSON.
func (r *Recording) AppendJSON(out []byte) []byte { return wire.Trim(appendRecording(out, "", r)) }

// FileEnd is what follows the last step in a recording's file.
const FileEnd = "\n]}\n"

// File returns the recording with a step on each line, so that two can be compared as text.
func (r *Recording) File() []byte {
	head := *r
	head.Steps = []Step{}
	out := bytes.TrimSuffix(head.AppendJSON(nil), []byte("]}"))
	return append(AppendSteps(out, r.Steps, true), FileEnd...)
}

// AppendSteps adds steps to a recording's file, up to its FileEnd. It must be told whether they are the first.
func AppendSteps(out []byte, steps []Step, first bool) []byte {
	for i := range steps {
		if i > 0 || !first {
			out = append(out, ',')
		}
		out = wire.Trim(appendStep(out, "\n", &steps[i]))
	}
	return out
}

// DecodeRecording reads a recording.
func DecodeRecording(data []byte) (*Recording, error) {
	var file struct {
		Recording
		Start json.RawMessage `json:"start"`
	}
	if err := decodeVersioned(data, "start", SparseFormat, &file); err != nil {
		return nil, err
	}
	start, err := Decode(file.Start)
	if err != nil {
		return nil, fmt.Errorf("its start is not a save: %w", err)
	}
	for i, step := range file.Steps {
		if step.Hash == "" && file.Format < SparseFormat {
			return nil, fmt.Errorf(`its step %d has no "hash"`, i+1)
		}
	}
	file.Recording.Start = start
	return &file.Recording, nil
}
