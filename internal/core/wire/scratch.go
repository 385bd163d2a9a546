package wire

import "bytes"

// mostKept is the size past which a Scratch is dropped after use, as for the recording of a long game.
const mostKept = 1 << 20

// Scratch is room to write in, kept from one text to the next so that each is allocated once.
type Scratch struct{ room []byte }

// Bytes returns a copy of what write adds, with room for a line break after it.
func (s *Scratch) Bytes(write func(out []byte) []byte) []byte {
	written := write(s.room[:0])
	if len(written) > mostKept {
		return written
	}
	written = append(written, '\n')
	s.room = written
	return bytes.Clone(written)[:len(written)-1] // unlike make, this does not clear the memory first
}
