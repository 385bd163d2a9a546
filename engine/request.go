package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// MaxRequest is the longest request, in bytes. It has room for the save of the largest game.
const MaxRequest = 32 << 20

// op says what a request asks for.
type op string

const (
	opStart     op = "start"     // begin afresh
	opAct       op = "act"       // play one of the legal actions
	opWhyNot    op = "why_not"   // add why an action is not legal, or why a card can do nothing
	opView      op = "view"      // change nothing
	opDescribe  op = "describe"  // add the content
	opLanguage  op = "language"  // switch language, and add the content in it
	opRulers    op = "rulers"    // add the line of rulers
	opRecap     op = "recap"     // add what led up to the prompt
	opPiles     op = "piles"     // add the player's deck, and in a battle their piles
	opSave      op = "save"      // add the save and its hash
	opLoad      op = "load"      // resume a save, and add notices
	opHint      op = "hint"      // add what the AI would do
	opRecording op = "recording" // add all that was played since the last start or load
	opReplay    op = "replay"    // verify a recording, and add the hash at its end
	opSet       op = "set"       // for an author: apply outcomes
	opUndo      op = "undo"      // for an author: take back the last act or set
	opOdds      op = "odds"      // for an author: add the odds
)

// request is what a client sends. Its raw fields are read by the op that takes them, for a better message.
type request struct {
	Op    op   `json:"op"`
	Beats bool `json:"beats,omitempty"` // add a beat for each move that is made in a battle

	Seed   json.RawMessage `json:"seed" of:"start?=json.Number"` // 64 bits, as a number or a string of digits
	Author bool            `json:"author" of:"start?"`           // reveal everything, and allow set, undo and odds
	Lang   string          `json:"lang" of:"start? language?"`   // a code, or a list in order of preference
	Battle json.RawMessage `json:"battle" of:"start?=Fight"`     // for a game that is one battle

	// The action to play or to ask about; for odds, the name of a hero's action.
	Action json.RawMessage `json:"action" of:"act=Action why_not?=Action odds?=string"`

	Save      json.RawMessage `json:"save" of:"load=save.Save"`             // what a save request gave
	Recording json.RawMessage `json:"recording" of:"replay=save.Recording"` // what a recording request gave

	Hero   string  `json:"hero" of:"odds?"`      // for this character alone
	Event  string  `json:"event" of:"odds?"`     // add this event's working
	Level  Level   `json:"level" of:"hint?"`     // by default, the best
	Do     *string `json:"do" of:"set=string"`   // outcomes, such as "gold+10"
	Source *int    `json:"source" of:"why_not?"` // in place of an action: the id of a card or a player
}

// reply is the answer to a request. A refusal has only OK and Error.
type reply struct {
	OK     bool        `json:"ok"`
	Error  *Error      `json:"error,omitempty"`
	View   *servedView `json:"view,omitempty" as:"*View"` // once a game is in play
	Legal  []Action    `json:"legal,omitzero"`            // every action that act would accept now
	Events []Event     `json:"events,omitzero"`           // that the request made happen
	Beats  []Beat      `json:"beats,omitzero"`            // if the request asked for them

	Content   *Description    `json:"content,omitempty"`   // of describe and language
	Save      *save.Save      `json:"save,omitempty"`      // of save
	Hash      string          `json:"hash,omitempty"`      // of save and replay
	Notices   []string        `json:"notices,omitzero"`    // of load: what the save had that the game no longer has
	Recap     *Recap          `json:"recap,omitempty"`     // of recap
	Piles     *Piles          `json:"piles,omitempty"`     // of piles
	Rulers    []Ruler         `json:"rulers,omitzero"`     // of rulers
	Deaths    *Deaths         `json:"deaths,omitempty"`    // of rulers
	Recording *save.Recording `json:"recording,omitempty"` // of recording
	Refusal   *Refusal        `json:"refusal,omitempty"`   // of why_not, unless it is legal
	*Odds                     // of odds
	*Hint                     // of hint
}

// needsGame lists every op, with whether it needs a game in play.
var needsGame = map[op]bool{
	opStart: false, opLoad: false, opDescribe: false, opLanguage: false, opReplay: false,
	opAct: true, opView: true, opRulers: true, opRecap: true, opSave: true, opHint: true, opRecording: true,
	opPiles: true, opWhyNot: true, opSet: true, opUndo: true, opOdds: true,
}

// Serve answers one request of the JSON protocol with one line of JSON, without its line break.
func (g *Game) Serve(request []byte) []byte {
	return g.room().text.Bytes(func(text []byte) []byte { return g.AppendReply(text, request) })
}

// AppendReply is Serve for a caller that reuses a buffer: it adds the reply to text.
func (g *Game) AppendReply(text, request []byte) []byte {
	room := g.room()
	out, n := &room.reply, news{game: g, room: room}
	*out = reply{OK: true}
	in, err := g.decodeRequest(request)
	if err == nil {
		if in.Beats {
			n.beats = []Beat{}
		}
		err = g.serve(in, out, &n)
	}
	if refusal, refused := errors.AsType[*Error](err); refused {
		*out = reply{Error: refusal}
	} else if out.Legal, out.Events, out.Beats = legal(g.session().Game(), room), n.all(), n.beats; g.Started() {
		room.view, out.View = n.reader().servedView(), &room.view
	}
	return wire.Trim(appendReply(text, "", out))
}

func (g *Game) decodeRequest(data []byte) (in request, err error) {
	if len(data) > MaxRequest {
		return in, refuse(ErrTooLarge, "a request may be at most %d MiB", MaxRequest>>20)
	}
	data = save.Tidy(data)
	if !in.readUsual(data) {
		if in, err = readAnyRequest(data); err != nil {
			return in, err
		}
	}
	switch needs, known := needsGame[in.Op]; {
	case in.Op == "":
		return in, refuse(ErrBadRequest, `a request needs an "op", such as "start"`)
	case !known:
		return in, unknown(ErrUnknownOp, "no request has the op ", in.Op, needsGame)
	case needs && !g.Started():
		return in, noGame()
	}
	return in, nil
}

func readAnyRequest(data []byte) (in request, err error) {
	if err := json.Unmarshal(data, &in); err != nil {
		return in, refuse(ErrBadRequest, "that is not a request: %w", save.Explain(data, err))
	}
	return in, nil
}

// readUsual reads the requests of every turn without reflection, and reports whether the data is one.
func (in *request) readUsual(data []byte) bool {
	return wire.Members(data, func(key, value []byte) bool {
		switch string(key) {
		case "op":
			name, isText := wire.Text(value)
			in.Op = op(name)
			return isText
		case "beats":
			in.Beats = string(value) == "true"
			return in.Beats || string(value) == "false"
		case "action":
			in.Action = value
			return true
		}
		return false
	})
}

// serve does what a request asks, and adds to the reply what only that op has. Its error is an *Error.
func (g *Game) serve(in request, out *reply, n *news) (err error) {
	switch s := g.session(); in.Op {
	case opStart:
		return g.serveStart(in, n)
	case opAct:
		action, err := decodeAction(in.Action)
		if err != nil {
			return err
		}
		return g.act(action, n)
	case opWhyNot:
		out.Refusal, err = g.serveWhyNot(in)
	case opDescribe:
		out.Content = new(g.Describe())
	case opLanguage:
		s.SetLanguage(in.Lang)
		if out.Content = new(g.Describe()); s.JustLoaded() {
			out.Notices = s.LoadNotices()
		}
	case opRulers:
		out.Rulers, out.Deaths = g.Rulers(), new(g.Deaths())
	case opPiles:
		out.Piles = new(g.Piles())
	case opRecap:
		out.Recap = new(g.Recap())
	case opSave:
		out.Save = s.LendSave()
		out.Hash = out.Save.Hash
	case opLoad:
		if in.Save == nil {
			return refuse(ErrBadRequest, `load needs a "save": the object that a save request gave`)
		}
		out.Notices, err = g.load(in.Save, n.add)
	case opHint:
		out.Hint = &Hint{}
		*out.Hint, err = g.Hint(in.Level)
	case opRecording:
		out.Recording = s.Recording()
	case opReplay:
		if !given(in.Recording) {
			return refuse(ErrBadRequest, `replay needs a "recording": the object that a recording request gave`)
		}
		out.Hash, err = g.Replay(in.Recording)
	case opSet:
		if in.Do == nil {
			return refuse(ErrBadRequest, `set needs a "do": outcomes, such as "gold+10"`)
		}
		return g.set(*in.Do, n)
	case opUndo:
		return g.Undo()
	case opOdds:
		query := Query{Hero: in.Hero, Event: in.Event}
		if given(in.Action) && json.Unmarshal(in.Action, &query.Action) != nil {
			return refuse(ErrBadRequest, `the "action" of odds is a name, such as "endofturn"`)
		}
		out.Odds = &Odds{}
		*out.Odds, err = g.Odds(query)
	}
	return err
}

func given(field json.RawMessage) bool { return field != nil && string(field) != "null" }

func (g *Game) serveStart(in request, n *news) (err error) {
	options := Options{Author: in.Author, Lang: in.Lang}
	if given(in.Seed) {
		if options.Seed, err = strconv.ParseUint(string(bytes.Trim(in.Seed, `"`)), 10, 64); err != nil {
			const seeds = "a seed is a whole number from 0 to 18446744073709551615, or those digits as a string"
			return refuse(ErrBadRequest, seeds)
		}
	}
	var fight *Fight
	if given(in.Battle) {
		if err := json.Unmarshal(in.Battle, &fight); err != nil {
			return refuse(ErrBadRequest, "that is not a battle: %w", save.Explain(in.Battle, err))
		}
	}
	return g.start(fight, options, n)
}
