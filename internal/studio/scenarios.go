package studio

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/protocol"
	"github.com/cardloom/cardloom/internal/save"
	"github.com/cardloom/cardloom/internal/text"
	"github.com/cardloom/cardloom/internal/world"
)

const testsFolder = "tests"

type scenarioOrder struct {
	stretch
	Name    string
	Numbers bool // expect the values that each step changes, and not only what comes next
}

// scenarioStep is a step as `cardloom test` reads it, with its fields in the order in which people write them.
type scenarioStep struct {
	Op     string          `json:"op"`
	Seed   string          `json:"seed,omitempty"`
	Author bool            `json:"author,omitempty"`
	Battle map[string]any  `json:"battle,omitempty"`
	Action json.RawMessage `json:"action,omitempty"`
	Do     *string         `json:"do,omitempty"`
	Expect map[string]any  `json:"expect,omitempty"`
	Save   *save.Save      `json:"save,omitempty"`
}

// saveScenario writes a stretch into tests/. A game that has no folder of the author's is only given the text.
func (s *Studio) saveScenario(p *play, order scenarioOrder) (any, error) {
	order.Name = text.Trim(order.Name)
	name := fileNameFor(order.Name)
	if name == "" {
		return nil, errors.New("give the scenario a name, with a letter or a digit in it")
	}
	steps, err := p.scenario(order)
	if err != nil {
		return nil, err
	}
	lines := make([][]byte, len(steps))
	for i, step := range steps {
		lines[i] = save.Encode(step)
	}
	written := fmt.Appendf(nil, "{\"name\": %s, \"steps\": [\n  %s\n]}\n", save.Encode(order.Name), bytes.Join(lines, []byte(",\n  ")))
	if s.watcher == nil || s.watcher.only != "" {
		return map[string]string{"file": name, "text": string(written)}, nil
	}
	name, err = createTest(s.watcher.folder, name, written)
	return map[string]string{"file": name}, err
}

// scenario plays a stretch through the protocol in the game as it now is, and expects what it sees.
func (p *play) scenario(order scenarioOrder) (steps []scenarioStep, err error) {
	moments, err := p.momentsOf(order.stretch)
	if err != nil {
		return nil, err
	}
	session := protocol.NewSession(p.content)
	take := func(step scenarioStep) error {
		var before protocol.View
		if step.Op == "act" || step.Op == "set" {
			before = session.View()
		}
		err := refusalIn(session.Serve(save.Encode(step)))
		if err == nil {
			step.Expect = map[string]any{"view": p.expectation(before, session.View(), order.Numbers)}
			steps = append(steps, step)
		}
		return err
	}

	// A seed reads better than a save, where it still leads to the same game.
	first := moments[0].saved()
	if take(scenarioStep{Op: "start", Seed: moments[0].seed, Author: true, Battle: fightIn(first)}) != nil || session.Save().Hash != first.Hash {
		steps = []scenarioStep{{Op: "start", Author: true}}
		session.SetAuthor(true)
		if err := take(scenarioStep{Op: "load", Save: first}); err != nil {
			return nil, err
		}
	}
	for i, m := range moments[1:] {
		step := scenarioStep{Op: "act", Action: m.chosen.Action}
		switch m.Kind {
		case wasSet:
			step = scenarioStep{Op: "set", Do: &m.chosen.Set}
		case amended:
			step = scenarioStep{Op: "load", Save: m.saved()}
		}
		if err := stillAsked(m, order.From+i+1, session.View()); err != nil {
			return nil, err
		}
		if take(step) != nil {
			return nil, playsOtherwise(order.From+i+1, errNotLegal)
		}
	}
	return steps, nil
}

// fightIn returns what starts a save's fight, if that is the whole game.
func fightIn(saved *save.Save) map[string]any {
	switch b := saved.Battles; {
	case b == nil || !b.Alone:
		return nil
	case b.Position != nil:
		return map[string]any{"position": b.Position}
	default:
		return map[string]any{"character": b.Character, "encounter": b.Encounter}
	}
}

// expectation names the prompt by key and quotes no text, so that rewording a card does not fail the test.
func (p *play) expectation(before, after protocol.View, numbers bool) map[string]any {
	view := map[string]any{"mode": after.Mode}
	switch after.Mode {
	case protocol.ModeDeck:
		view = map[string]any{"card": map[string]string{"key": after.Card.Key}}
	case protocol.ModeEvent:
		view = map[string]any{"event": map[string]string{"name": after.Event.Name}}
	case protocol.ModeOver:
		view = map[string]any{"ending": after.Ending}
	}
	if !numbers || before.Mode == "" {
		return view
	}
	changed := map[string]int{}
	for name, value := range after.Vars {
		if slot := p.content.Schema.Named[name]; value != before.Vars[name] && (slot == world.Nothing || slot >= world.Dynasty) {
			changed[name] = value
		}
	}
	if len(changed) > 0 {
		view["vars"] = changed
	}
	if b := after.Battle; b != nil {
		view["battle"] = map[string]any{"players": []map[string]int{{"health": b.Players[0].Health}, {"health": b.Players[1].Health}}}
	}
	return view
}

// deviceName matches the names that no file can have on Windows, where a teammate may check the game out.
var deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

func fileNameFor(title string) string {
	const longest = 48
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
	letters := []rune(strings.Join(words, "-"))
	if len(letters) == 0 {
		return ""
	}
	return deviceName.ReplaceAllString(strings.TrimSuffix(string(letters[:min(len(letters), longest)]), "-"), "$1-test") + ".json"
}

// createTest writes the only kind of file that the studio does. It replaces none, and follows no link out of the game's folder.
func createTest(folder, name string, data []byte) (created string, err error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return "", err
	}
	defer func() { _ = root.Close() }() // the file is closed by itself
	tests := testsFolder
	entries, _ := fs.ReadDir(root.FS(), ".") // whatever keeps it from being listed is reported below
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), testsFolder) {
			tests = entry.Name()
		}
	}
	if err := root.MkdirAll(tests, 0o755); err != nil {
		return "", fmt.Errorf("%s/ cannot be written to: %w", tests, err)
	}
	created = path.Join(tests, name)
	file, err := root.OpenFile(created, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("there is already a %s; give this scenario another name", created)
	} else if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, root.Remove(created))
	}
	return created, nil
}
