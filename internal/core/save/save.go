// Package save defines what is stored of a game in play: saves, their hash, and recordings.
package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// Format is the version of the saves that this build writes, and of recordings with a hash at every step.
const Format = 1

// SparseFormat is the version of recordings in which a step may have no hash.
const SparseFormat = 2

// ErrNewer marks a file from a later Cardloom. It is not damaged, so it must be left where it is.
var ErrNewer = errors.New("it was written by a newer Cardloom; update to open it")

// ErrRecording marks a recording that was taken for a save.
var ErrRecording = errors.New("it is a recording, not a save")

// Save is a game at a prompt.
type Save struct {
	Format int    `json:"format"`
	Hash   string `json:"hash"`
	game.Saved
	AI     ai.Memory `json:"ai,omitzero"`
	Rulers []Ruler   `json:"rulers,omitempty"`
	Recap  Recap     `json:"recap,omitzero"`
}

// Ruler is a reign that has ended.
type Ruler struct {
	Dynasty int32  `json:"dynasty"`
	Years   int32  `json:"years"`
	Until   int32  `json:"until"`   // the year in which it ended
	Death   string `json:"death"`   // the key of the epitaph
	Epitaph string `json:"epitaph"` // as it was shown
	// Source is the epitaph in the game's own language, if it was shown in another. It finds the card after an edit.
	Source  string  `json:"source,omitempty"`
	Numbers []int32 `json:"numbers,omitempty"` // those that it showed, in the order of its source text
	// SavedReadings are whatever else it read, in any language.
	game.SavedReadings
}

// New returns the save of a game and its line of rulers.
func New(g *game.Game, rulers []Ruler) *Save { return new(Hasher).Save(g, rulers) }

// AppendJSON adds the save as one line of JSON.
func (s *Save) AppendJSON(out []byte) []byte { return wire.Trim(appendSave(out, "", s)) }

// Encode returns plain data as one line of JSON, with <, > and & as they are.
func Encode(value any) []byte {
	if saved, _ := value.(*Save); saved != nil {
		return saved.AppendJSON(nil)
	}
	return wire.Reflect(nil, value)
}

// Recast copies between types that have the same JSON, such as a public position and the one that saves hold.
func Recast[To any](from any) (to *To) {
	if err := json.Unmarshal(Encode(from), &to); err != nil {
		panic(err)
	}
	return to
}

// Decode reads a save. Fields that it does not know are ignored.
func Decode(data []byte) (*Save, error) {
	var s Save
	if err := decodeVersioned(data, "generator", Format, &s); err != nil {
		return nil, err
	}
	return &s, nil
}

// decodeVersioned checks the format before the rest, which a later format may
// shape differently. The telltale field tells a save from a recording.
func decodeVersioned(data []byte, telltale string, newest int, into any) error {
	data = Tidy(data)
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return Explain(data, err)
	}
	var format int
	switch err := json.Unmarshal(fields["format"], &format); {
	case err != nil || format < 1:
		return errors.New(`it has no "format" number`)
	case format <= SparseFormat && fields[telltale] == nil && fields["start"] != nil && fields["steps"] != nil:
		return ErrRecording
	case format > newest:
		return ErrNewer
	case fields[telltale] == nil:
		return fmt.Errorf("it has no %q", telltale)
	}
	return Explain(data, json.Unmarshal(data, into))
}

// Tidy undoes what other programs do to JSON that passes through them: a
// byte-order mark, and the 7.0 for 7 of engines whose every number is a float.
func Tidy(data []byte) []byte {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !bytes.Contains(data, []byte(".0")) {
		return data
	}
	// By hand, since regexp would add much to the engine that a browser downloads.
	out, quoted := make([]byte, 0, len(data)), false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\' && quoted && i+1 < len(data):
			out, i = append(out, c), i+1
		case c == '.' && !quoted && i > 0 && '0' <= data[i-1] && data[i-1] <= '9':
			rest := bytes.TrimLeft(data[i+1:], "0")
			if zeros := len(data) - i - 1 - len(rest); zeros > 0 && len(rest) > 0 && strings.IndexByte(" \t\r\n,]}", rest[0]) >= 0 {
				i += zeros
				continue
			}
		}
		out = append(out, data[i])
	}
	return out
}

// Explain rewords an error of the JSON decoder for someone who has never seen Go's types.
func Explain(data []byte, err error) error {
	if syntax, is := errors.AsType[*json.SyntaxError](err); is {
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("it is not whole JSON: %w, on line %d", err, line)
	}
	if mismatch, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		if mismatch.Field == "" {
			return fmt.Errorf("it is a JSON %s, not an object", mismatch.Value)
		}
		return fmt.Errorf("its %q cannot be this %s", mismatch.Field, mismatch.Value)
	}
	return err
}
