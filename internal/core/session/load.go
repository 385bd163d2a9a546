package session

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

// Load resumes a save in the mode already in force, with notices of what in it the game no longer has.
func (s *Session) Load(saved *save.Save, watch Watcher) (notices []string, err error) {
	if notices, err = s.Resume(saved); err == nil {
		s.follow(nil, watch)
	}
	return notices, err
}

// Resume is Load for a recording's start: the opponent does not play, since its actions are in the recording.
func (s *Session) Resume(saved *save.Save) (notices []string, err error) {
	g, lost, err := game.Restore(s.content, saved.Saved)
	if err != nil {
		return nil, s.Reader().Refusal(err)
	}
	renames := s.content.Renames.Since(saved.Renamed)
	s.playthrough = playthrough{game: g}
	s.rulers = s.Reader().restoreRulers(saved.Rulers, renames)
	s.restoreRecap(saved.Recap, renames, lost.Names)
	s.opponent.Memory = saved.AI
	s.beginHistory("")
	s.history.renames, s.lost = renames, lost
	return s.LoadNotices(), nil
}

// LoadNotices says again, in the language in force, what the last load left out.
func (s *Session) LoadNotices() []string { return s.Reader().Notices(s.lost) }

// JustLoaded reports whether the caller has yet to act on a loaded game, and so may still be showing its notices.
func (s *Session) JustLoaded() bool {
	return s.game != nil && s.history.seed == "" && s.history.lastOwnStep() < 0
}

// Refusal is why a save cannot be loaded. It unwraps to game.ErrOtherGame, save.ErrNewer or game.ErrDamaged.
type Refusal struct {
	Message string // one sentence for the player, in their language
	Detail  string // the cause, in English
	cause   error
}

func (r *Refusal) Error() string { return r.Message }
func (r *Refusal) Unwrap() error { return r.cause }

// Refusal puts an error of decoding or restoring a save into the reader's language.
func (r Reader) Refusal(cause error) error {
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
	return &Refusal{r.Catalog.Lookup(why), detail, cause}
}

// namesInNotice keeps a notice to a few lines however much was lost.
const namesInNotice = 8

// Notices tells the player what a save had that the game no longer has.
func (r Reader) Notices(lost deck.Losses) []string {
	notices := []string{}
	add := func(m text.Message, names ...string) {
		names = slices.Compact(slices.Sorted(slices.Values(names)))
		if len(names) > namesInNotice {
			names = append(names[:namesInNotice], "… +"+strconv.Itoa(len(names)-namesInNotice))
		}
		if list := strings.Join(names, ", "); list != "" {
			notices = append(notices, r.Catalog.Format(m, "names", list))
		}
	}
	if lost.FightRestarted {
		notices = append(notices, r.Catalog.Lookup(text.Words.FightRestarted))
	}
	add(text.Words.CardRedrawn, lost.Table)
	add(text.Words.ChainLost, lost.Chains...)
	add(text.Words.Dropped, lost.Names...)
	return notices
}
