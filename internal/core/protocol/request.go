package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/save"
)

// MaxRequest is the longest request, in bytes. It has room for the save of the largest game.
const MaxRequest = 32 << 20

type request struct {
	Op     string          `json:"op"`
	Seed   json.RawMessage `json:"seed"`
	Author bool            `json:"author"`
	Lang   string          `json:"lang"`
	Battle json.RawMessage `json:"battle"`
	Action json.RawMessage `json:"action"`
	Save   json.RawMessage `json:"save"`
	Hero   string          `json:"hero"`
	Event  string          `json:"event"`
	Level  string          `json:"level"`
	Beats  bool            `json:"beats"`
	Do     *string         `json:"do"`

	Recording json.RawMessage `json:"recording"`
}

type reply struct {
	OK     bool     `json:"ok"`
	Error  *Error   `json:"error,omitempty"`
	View   *View    `json:"view,omitempty"`
	Legal  []Action `json:"legal,omitzero"`
	Events []Event  `json:"events,omitzero"`
	Beats  []Beat   `json:"beats,omitzero"`

	Content   *Description    `json:"content,omitempty"`
	Save      *save.Save      `json:"save,omitempty"`
	Hash      string          `json:"hash,omitempty"`
	Notices   []string        `json:"notices,omitzero"`
	Recap     *Recap          `json:"recap,omitempty"`
	Rulers    []Ruler         `json:"rulers,omitzero"`
	Recording *save.Recording `json:"recording,omitempty"`
	*Odds
	*Hint
}

type operation struct {
	needsGame bool
	serve     func(*Session, *request, *reply) error
}

var operations = map[string]operation{
	"start": {false, (*Session).serveStart},
	"load":  {false, (*Session).serveLoad},
	"describe": {false, func(s *Session, _ *request, out *reply) error {
		out.Content = new(s.Describe())
		return nil
	}},
	"view": {true, func(*Session, *request, *reply) error { return nil }},
	"act": {true, func(s *Session, in *request, out *reply) error {
		action, err := decodeAction(in.Action)
		if err == nil {
			out.Events, err = s.Act(action)
		}
		return err
	}},
	"save": {true, func(s *Session, _ *request, out *reply) error {
		out.Save = s.Save()
		out.Hash = out.Save.Hash
		return nil
	}},
	"recap": {true, func(s *Session, _ *request, out *reply) error {
		out.Recap = new(s.Recap())
		return nil
	}},
	"rulers": {true, func(s *Session, _ *request, out *reply) error {
		out.Rulers = s.Rulers()
		return nil
	}},
	"recording": {true, func(s *Session, _ *request, out *reply) error {
		out.Recording = s.Recording()
		return nil
	}},
	"replay":   {false, (*Session).serveReplay},
	"set":      {true, (*Session).serveSet},
	"undo":     {true, func(s *Session, _ *request, _ *reply) error { return s.Undo() }},
	"odds":     {true, (*Session).serveOdds},
	"hint":     {true, (*Session).serveHint},
	"language": {false, (*Session).serveLanguage},
}

// Started reports whether there is a game in play. Only Start, Load, Describe and Serve may be called before there is.
func (s *Session) Started() bool { return s.game != nil }

// Serve answers one JSON request with one line of JSON, without its line break.
func (s *Session) Serve(data []byte) []byte {
	var out reply
	if err := s.serve(data, &out); err != nil {
		refusal, _ := errors.AsType[*Error](err)
		return save.Encode(reply{Error: refusal})
	}
	out.OK, out.Legal = true, []Action{}
	if out.Events == nil {
		out.Events = []Event{}
	}
	if s.Started() {
		out.View, out.Legal = new(s.View()), s.Legal()
	}
	return save.Encode(out)
}

func (s *Session) serve(data []byte, out *reply) error {
	if len(data) > MaxRequest {
		return refuse("too_large", "a request may be at most %d MiB", MaxRequest>>20)
	}
	data = save.Tidy(data)
	var in request
	if err := json.Unmarshal(data, &in); err != nil {
		return refuse("bad_request", "that is not a request: %w", save.Explain(data, err))
	}
	switch op, known := operations[in.Op]; {
	case in.Op == "":
		return refuse("bad_request", `a request needs an "op", such as "start"`)
	case !known:
		return refuse("unknown_op", "%s", diag.WithHint("no request has the op "+diag.Quote(in.Op), diag.DidYouMean(in.Op, maps.Keys(operations))))
	case op.needsGame && !s.Started():
		return refuse("no_game", `no game is in play: send "start" or "load" first`)
	case in.Beats:
		s.reel = &reel{beats: []Beat{}}
		defer func() { out.Beats, s.reel = s.reel.beats, nil }()
		fallthrough
	default:
		return op.serve(s, &in, out)
	}
}

func given(field json.RawMessage) bool { return field != nil && string(field) != "null" }

func (s *Session) serveStart(in *request, out *reply) (err error) {
	options := Options{Author: in.Author, Lang: in.Lang}
	if given(in.Seed) {
		if options.Seed, err = strconv.ParseUint(string(bytes.Trim(in.Seed, `"`)), 10, 64); err != nil {
			return refuse("bad_request", "a seed is a whole number from 0 to 18446744073709551615, or those digits as a string")
		}
	}
	if !given(in.Battle) {
		out.Events = s.Start(options)
		return nil
	}
	var fight Fight
	if err := json.Unmarshal(in.Battle, &fight); err != nil {
		return refuse("bad_request", "that is not a battle: %w", save.Explain(in.Battle, err))
	}
	out.Events, err = s.StartFight(fight, options)
	return err
}

func (s *Session) serveLoad(in *request, out *reply) error {
	if in.Save == nil {
		return refuse("bad_request", `load needs a "save": the object that a save request gave`)
	}
	saved, err := s.Decode(in.Save)
	if err != nil {
		return err
	}
	if out.Notices, err = s.Load(saved); err == nil {
		out.Events = s.events()
	}
	return err
}

func (s *Session) serveSet(in *request, out *reply) (err error) {
	if in.Do == nil {
		return refuse("bad_request", `set needs a "do": outcomes, such as "gold+10"`)
	}
	out.Events, err = s.Set(*in.Do)
	return err
}

func (s *Session) serveOdds(in *request, out *reply) error {
	query := Query{Hero: in.Hero, Event: in.Event}
	if given(in.Action) && json.Unmarshal(in.Action, &query.Action) != nil {
		return refuse("bad_request", `the "action" of odds is a name, such as "endofturn"`)
	}
	odds, err := s.Odds(query)
	out.Odds = &odds
	return err
}
