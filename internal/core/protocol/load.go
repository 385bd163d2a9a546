package protocol

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Decode reads a save. Its error is a refusal in the language in force.
func (s *Session) Decode(data []byte) (*save.Save, error) {
	saved, err := save.Decode(data)
	if err != nil {
		return nil, s.Refusal(err)
	}
	return saved, nil
}

// Load resumes a save in the mode already in force, with notices of what in it the game no longer has.
func (s *Session) Load(saved *save.Save) (notices []string, err error) {
	if notices, err = s.Resume(saved); err == nil {
		s.filmOpening()
		s.letOpponentPlay(nil)
	}
	return notices, err
}

// Resume is Load for a recording's start: the opponent does not play, since its actions are in the recording.
func (s *Session) Resume(saved *save.Save) (notices []string, err error) {
	g, lost, err := game.Restore(s.content, saved.Saved)
	if err != nil {
		return nil, s.Refusal(err)
	}
	renames := s.content.Renames.Since(saved.Renamed)
	s.playthrough = playthrough{game: g}
	s.restoreRulers(saved.Rulers, renames)
	s.restoreRecap(saved.Recap, renames, lost.Names)
	s.opponent.Memory = saved.AI
	s.history = newHistory(s.playthrough, "")
	s.history.renames = renames
	return s.notices(lost), nil
}

// Refusal says why a save cannot be loaded, in one sentence for the player.
// It unwraps to game.ErrOtherGame, save.ErrNewer or game.ErrDamaged.
func (s *Session) Refusal(cause error) error {
	why, detail := text.Words.SaveDamaged, cause.Error()
	switch {
	case errors.Is(cause, game.ErrOtherGame):
		why = text.Words.SaveOfOtherGame
	case errors.Is(cause, save.ErrNewer):
		why = text.Words.SaveNewer
	case errors.Is(cause, save.ErrRecording):
		why, cause = text.Words.SaveIsRecording, errors.Join(cause, game.ErrDamaged)
	default:
		cause = errors.Join(cause, game.ErrDamaged)
	}
	return &Error{Code: "bad_save", Message: s.catalog.Lookup(why), Detail: detail, cause: cause}
}

// namesInNotice keeps a notice to a few lines however much was lost.
const namesInNotice = 8

func (s *Session) notices(lost deck.Losses) []string {
	s.lost = lost
	notices := []string{}
	add := func(m text.Message, names ...string) {
		names = slices.Compact(slices.Sorted(slices.Values(names)))
		if len(names) > namesInNotice {
			names = append(names[:namesInNotice], "… +"+strconv.Itoa(len(names)-namesInNotice))
		}
		if list := strings.Join(names, ", "); list != "" {
			notices = append(notices, s.catalog.Format(m, "names", list))
		}
	}
	if lost.FightRestarted {
		notices = append(notices, s.catalog.Lookup(text.Words.FightRestarted))
	}
	add(text.Words.CardRedrawn, lost.Table)
	add(text.Words.ChainLost, lost.Chains...)
	add(text.Words.Dropped, lost.Names...)
	return notices
}
