package studio

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
)

// followed is how a recording went into the timeline.
type followed struct {
	Moves   int      `json:"moves"`
	Notices []string `json:"notices,omitempty"`
}

// follow adds a recording to the timeline, up to the first step that differs: as a game of its own that begins with first,
// or with none after the present. Of a long one it keeps the end, which is where a player's trouble is.
func (p *play) follow(first *moment, recording *save.Recording) (result followed, err error) {
	c, notices, err := newRecorder(p.content, recording.Start)
	if err != nil {
		return result, err
	}
	result.Notices = notices
	rest := recording.Steps
	if skipped := len(rest) - (maxMoments - 1); skipped > 0 && first != nil {
		for _, step := range rest[:skipped] {
			if err = bridge.Session(c.session).Repeat(step); err != nil {
				return result, fmt.Errorf("%s: %w", recording.Parting(len(recording.Steps)-len(rest)+1), err)
			}
			rest = rest[1:]
		}
		c.look()
		result.Notices = append(result.Notices, fmt.Sprintf("Its first %s were played, and are not listed.", diag.Counted(skipped, "step")))
	}
	if first != nil {
		rest, err = c.write(first, rest)
		p.add(first)
	}
	for err == nil && len(rest) > 0 {
		m := &moment{}
		if rest, err = c.write(m, rest); m.Kind != "" {
			p.add(m)
			result.Moves++
		}
	}
	if err != nil {
		step := len(recording.Steps) - len(rest)
		if !session.Played(err) {
			step++
		}
		parting := recording.Parting(step)
		notice := strings.ToUpper(parting[:1]) + parting[1:] + ", so it stops there. Has the game been edited since?"
		result.Notices = append(result.Notices, notice)
	}
	return result, nil
}

// upload is a file that the author has picked.
type upload struct {
	Name string
	Data []byte
}

// open puts a player's recording, or their save, into the timeline, and stands at its start.
func (p *play) open(file upload) (result followed, err error) {
	recording, err := decodeUpload(file)
	if err == nil {
		first := &moment{Kind: loaded, Did: file.Name, seed: recording.Seed}
		if result, err = p.follow(first, recording); err == nil {
			p.goTo(p.line()[0])
		}
	}
	if err != nil {
		return result, fmt.Errorf("%s cannot be opened: %w", file.Name, err)
	}
	if recording.Game != p.content.Title.Source {
		result.Notices = slices.Insert(result.Notices, 0, "It is of the game "+diag.Quote(recording.Game)+".")
	}
	return result, nil
}

func decodeUpload(file upload) (*save.Recording, error) {
	decoded := source.Decode(file.Name, string(file.Data), &diag.List{}) // a shell or an editor may have made it UTF-16
	if decoded == nil {
		return nil, errors.New("it is not text")
	}
	if saved, err := save.Decode([]byte(decoded.Text)); err == nil {
		return &save.Recording{Game: saved.Game, Start: saved}, nil
	}
	return save.DecodeRecording([]byte(decoded.Text))
}

// stepRange is a part of the line: the game as one place left it, and the moves up to another.
type stepRange struct{ From, To int }

func (p *play) momentsOf(s stepRange) ([]*moment, error) {
	line := p.line()
	if s.From < 0 || s.From > s.To || s.To >= len(line) {
		return nil, fmt.Errorf("the timeline has the steps 0 to %d, and a stretch must run forward within them", len(line)-1)
	}
	return lists.Map(line[s.From:s.To+1], p.withRenames), nil
}

// stillAsked checks that a move would answer what it did answer. An edit since may have changed numbers, but not the way.
func stillAsked(m *moment, view engine.View) error {
	if m.Kind != acted {
		return nil
	}
	if now := promptOf(view).subject; now != m.Prompt.subject {
		return fmt.Errorf("it answered %s, and would now meet %s", m.Prompt.subject, now)
	}
	if view.Event != nil && !sameChoice(m, view.Event.Choices) {
		return fmt.Errorf("its choice, %s, has moved or gone", diag.Quote(m.Did))
	}
	return nil
}

// sameChoice reports whether the number that a move chose still stands for that choice, in the same words or in new ones.
func sameChoice(m *moment, offered []engine.Choice) bool {
	var action engine.Action
	_ = json.Unmarshal(m.chosen.Action, &action) // it has been played
	saysIt := func(c engine.Choice) bool { return c.Text == m.Did }
	if slices.ContainsFunc(offered, saysIt) {
		return slices.ContainsFunc(offered, func(c engine.Choice) bool { return saysIt(c) && c.Choice == action.Choice })
	}
	return len(offered) == m.choices
}

var errNotLegal = errors.New("its move is no longer legal")

func playsOtherwise(step int, cause error) error {
	return fmt.Errorf("step %d no longer plays as it did: %w. Save a stretch that begins there or later, or play it again", step, cause)
}

// recordToPresent is what the game's own menu exports: as much of the line as a recording can hold.
func (p *play) recordToPresent() (*save.Recording, error) {
	line := p.line()
	at := slices.Index(line, p.present())
	from := at
	for from > 0 && line[from].Kind != amended {
		from--
	}
	if recording, err := p.record(stepRange{from, at}); err == nil {
		return recording, nil
	}
	return p.record(stepRange{at, at}) // an edit has changed the way here
}

// record plays a stretch again in the game as it now is, so that `replay` verifies the result.
func (p *play) record(s stepRange) (*save.Recording, error) {
	moments, err := p.momentsOf(s)
	if err != nil {
		return nil, err
	}
	session := authorSession(p.content)
	if _, err := bridge.Session(session).Resume(moments[0].saved()); err != nil {
		return nil, err
	}
	for i, m := range moments[1:] {
		step := s.From + i + 1
		if m.Kind == amended {
			return nil, fmt.Errorf("step %d changed the game in a way that a recording cannot hold. Save a stretch that begins there, or save a test", step)
		}
		if err := stillAsked(m, session.View()); err != nil {
			return nil, playsOtherwise(step, err)
		}
		for _, recorded := range m.steps {
			if played, _ := repeat(session, recorded); !played {
				return nil, playsOtherwise(step, errNotLegal)
			}
		}
	}
	recording := bridge.Session(session).Recording()
	if len(moments[0].steps) == 0 {
		recording.Seed = moments[0].seed
	}
	return recording, nil
}
