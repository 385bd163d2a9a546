package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/cardloom/cardloom/internal/core/save"
)

// ErrOtherFile marks a file that is not of the kind to be written there, and so is left alone.
var ErrOtherFile = errors.New("name another file")

// kind is what a file is, or was before it was damaged.
type kind uint8

const (
	foreign kind = iota
	remnant      // too little is left to tell a save from a recording
	aSave
	aRecording
)

func kindOf(data []byte) kind {
	// A crash can leave zeros in place of what was never written.
	data = bytes.Trim(save.Tidy(data), "\x00 \t\r\n")
	var fields map[string]json.RawMessage
	err := json.NewDecoder(bytes.NewReader(data)).Decode(&fields)
	has := func(field string) bool {
		return fields[field] != nil || err != nil && bytes.Contains(data, []byte(`"`+field+`":`))
	}
	switch {
	case len(data) == 0:
		return remnant
	case data[0] != '{':
		return foreign
	case has("format") && has("start") && (err == nil || bytes.Contains(data, []byte(`"start":{`))):
		return aRecording
	case has("generator"), has("format") && has("world"):
		return aSave
	case errors.Is(err, io.ErrUnexpectedEOF), has("format") && (err != nil || has("game")):
		return remnant
	}
	return foreign
}

// notA refuses a file, saying what it is instead of what was wanted.
func notA(wanted, path string, is kind) error {
	what := "not a " + wanted
	if name := map[kind]string{aSave: "a save", aRecording: "a recording"}[is]; name != "" {
		what = name + ", " + what
	}
	return fmt.Errorf("%s is %s, so it is left as it is; %w", path, what, ErrOtherFile)
}
