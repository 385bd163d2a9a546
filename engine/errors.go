package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
)

// Error is why a call or a request was refused. errors.Is matches it with its Code:
//
//	if _, err := game.Act(action); errors.Is(err, engine.ErrGameOver) { … }
type Error struct {
	Code    ErrorCode `json:"code"`
	Message string    `json:"message"`          // in English, or of a bad save or an illegal action, for the player
	Detail  string    `json:"detail,omitempty"` // of a message for the player: the cause, in English
	Reason  string    `json:"reason,omitempty"` // of an illegal action, as in a [Refusal]
	cause   error
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Is reports whether target is the error's code.
func (e *Error) Is(target error) bool { return target == error(e.Code) }

// Unwrap returns the cause, if there is one.
func (e *Error) Unwrap() error { return e.cause }

// ErrorCode says what kind of refusal an [Error] is.
type ErrorCode string

// Error returns the code, so that it can be given to errors.Is.
func (c ErrorCode) Error() string { return string(c) }

// The codes of errors.
const (
	ErrBadRequest    ErrorCode = "bad_request"     // a field is missing or wrong, or names what the game lacks
	ErrUnknownOp     ErrorCode = "unknown_op"      // no request has that op
	ErrTooLarge      ErrorCode = "too_large"       // the request is longer than MaxRequest
	ErrNoGame        ErrorCode = "no_game"         // no game has been started or loaded
	ErrAuthorOnly    ErrorCode = "author_only"     // the game was not started as an author
	ErrIllegalAction ErrorCode = "illegal_action"  // the action is not one of the legal ones
	ErrGameOver      ErrorCode = "game_over"       // the game has ended
	ErrBadOutcome    ErrorCode = "bad_outcome"     // the outcomes of a set cannot be applied
	ErrBadSave       ErrorCode = "bad_save"        // the save is another game's, is too new, or is damaged
	ErrBadRecording  ErrorCode = "bad_recording"   // the recording cannot be read, or plays differently now
	ErrNoBattle      ErrorCode = "no_battle"       // no battle is in progress
	ErrNothingToUndo ErrorCode = "nothing_to_undo" // nothing has been played since the last start or load
)

// An error with the code [ErrBadSave] also matches one of these.
var (
	ErrOtherGame   = game.ErrOtherGame // the save is another game's
	ErrNewerSave   = save.ErrNewer     // a newer Cardloom wrote it, so leave it where it is
	ErrDamagedSave = game.ErrDamaged   // it is damaged, or is no save
)

func refuse(code ErrorCode, format string, args ...any) error {
	return coded(code, fmt.Errorf(format, args...))
}

// coded gives an error its code. Nil stays nil.
func coded(code ErrorCode, cause error) error {
	if cause == nil {
		return nil
	}
	e := &Error{Code: code, Message: cause.Error(), cause: cause}
	if refusal, is := errors.AsType[*session.Refusal](cause); is {
		e.Detail = refusal.Detail
	}
	return e
}

func noGame() error { return refuse(ErrNoGame, `no game is in play: send "start" or "load" first`) }

// unknown refuses a name that is not among the keys of known, and suggests the nearest that is.
func unknown[Name ~string, T any](code ErrorCode, lead string, name Name, known map[Name]T) error {
	var names []string
	for _, key := range slices.Sorted(maps.Keys(known)) {
		names = append(names, string(key))
	}
	hint := diag.DidYouMean(string(name), slices.Values(names))
	return refuse(code, "%s", diag.WithHint(lead+diag.Quote(string(name)), hint))
}
