package studio

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

const testsFolder = "tests"

type scenarioRequest struct {
	stepRange
	Name    string
	Numbers bool // expect the values that each step changes, and not only what comes next
	// AnyShuffle expects of a card that was drawn by chance only that it could have been, and then asks for it.
	AnyShuffle bool
}

type savedScenario struct {
	File      string `json:"file"`
	Text      string `json:"text,omitempty"`
	SeedBound bool   `json:"seed_bound"` // it was to allow any shuffle, and could not
}

// saveScenario writes a stretch into tests/. A game that has no folder of the author's is only given the text.
func (s *Studio) saveScenario(p *play, order scenarioRequest) (*savedScenario, error) {
	order.Name = text.Trim(order.Name)
	name := fileNameFor(order.Name)
	if name == "" {
		return nil, errors.New("give the test a name, with a letter or a digit in it")
	}
	steps, err := p.scenario(order)
	// Other rolls, such as a random amount, then fall otherwise too, and may take the stretch off its way.
	seedBound := err != nil && order.AnyShuffle
	if seedBound {
		order.AnyShuffle = false
		steps, err = p.scenario(order)
	}
	if err != nil {
		return nil, err
	}
	lines := make([][]byte, len(steps))
	for i, step := range steps {
		lines[i] = save.Encode(step)
	}
	written := fmt.Appendf(nil, "{\"name\": %s, \"steps\": [\n  %s\n]}\n", save.Encode(order.Name), bytes.Join(lines, []byte(",\n  ")))
	if s.watcher == nil || s.watcher.only != "" {
		return &savedScenario{name, string(written), seedBound}, nil
	}
	name, err = createTest(s.watcher.folder, name, written)
	return &savedScenario{File: name, SeedBound: seedBound}, err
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
		return "", fmt.Errorf("there is already a %s; give this test another name", created)
	} else if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, root.Remove(created))
	}
	return created, nil
}
