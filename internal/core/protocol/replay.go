package protocol

import (
	"errors"

	"github.com/cardloom/cardloom/internal/core/save"
)

// serveReplay lets a client check that its engine, on its platform, plays a recording as it was made.
func (s *Session) serveReplay(in *request, out *reply) error {
	if !given(in.Recording) {
		return refuse("bad_request", `replay needs a "recording": the object that a recording request gave`)
	}
	apart := &Session{content: s.content, catalog: s.catalog}
	recording, err := save.DecodeRecording(in.Recording)
	if err != nil {
		return refuse("bad_recording", "that cannot be replayed: %w", err)
	}
	if _, err := apart.Resume(recording.Start); err != nil {
		refusal, _ := errors.AsType[*Error](err)
		refusal.Code = "bad_recording"
		return refusal
	}
	for i, step := range recording.Steps {
		if err := apart.Repeat(step); err != nil {
			return refuse("bad_recording", "step %d of %d differs from the recording: %w", i+1, len(recording.Steps), err)
		}
	}
	out.Hash = save.Hash(apart.game)
	return nil
}
