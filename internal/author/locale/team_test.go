package locale

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

const german, germanWords = "locale/de.po", "locale/engine/de.po"

// team is a game's files, and the people who edit them.
type team struct {
	t     testing.TB
	files testkit.Files
}

// translated returns a game with a German catalogue, in which each entry says its own number and its source.
func translated(t testing.TB, files testkit.Files) *team {
	m := &team{t, maps.Clone(files)}
	m.extract("de")
	number := 0
	m.edit(func(e *po.Entry) {
		number++
		for i := range e.Forms {
			e.Forms[i] = fmt.Sprintf("%d: %s", number, []string{e.Source, e.Plural}[i])
		}
	})
	return m
}

func (m *team) game() *Game {
	m.t.Helper()
	project := compile.ReadFolder(m.files.FS(), "test")
	if project.Broken() {
		m.t.Fatal(project.Findings())
	}
	return Gather(project)
}

// extract also holds that a second run changes nothing.
func (m *team) extract(languages ...string) {
	m.t.Helper()
	for run := range 2 {
		changes, err := m.game().Extract(m.files.FS(), languages)
		if err != nil {
			m.t.Fatal(err)
		}
		for _, change := range changes {
			if run == 1 && change.Did != Unchanged {
				m.t.Fatalf("a second run has %s %s", change.Did, change.File)
			} else if change.Did != Unchanged {
				m.files[change.File] = string(change.Data)
			}
		}
	}
}

func (m *team) catalogue(name string) *po.File {
	m.t.Helper()
	var findings diag.List
	file := po.Read(name, []byte(m.files[name]), &findings)
	if file == nil {
		m.t.Fatal(findings.Sorted())
	}
	return file
}

func (m *team) edit(change func(*po.Entry)) {
	for _, name := range []string{german, germanWords} {
		if m.files[name] == "" {
			continue
		}
		file := m.catalogue(name)
		for _, e := range file.Entries {
			change(e)
		}
		m.files[name] = string(file.Bytes())
	}
}

func (m *team) replace(name string, pairs ...string) {
	m.t.Helper()
	before := m.files[name]
	if m.files[name] = strings.NewReplacer(pairs...).Replace(before); m.files[name] == before {
		m.t.Fatalf("%s has no %q", name, pairs[0])
	}
}

// entries sums up the author's part of the catalogue.
func (m *team) entries() (all []string) {
	for _, e := range m.catalogue(german).Entries {
		if !strings.HasPrefix(e.Context, "engine/") {
			all = append(all, e.Source+" = "+e.Forms[0]+map[bool]string{true: " (fuzzy)"}[e.Fuzzy()]+map[bool]string{true: " (obsolete)"}[e.Obsolete])
		}
	}
	return all
}

func (m *team) has(wanted ...string) {
	m.t.Helper()
	entries := m.entries()
	for _, want := range wanted {
		if !slices.Contains(entries, want) {
			m.t.Errorf("%q is not among\n%s", want, strings.Join(entries, "\n"))
		}
	}
}

// inPlay lists what a German player reads.
func (m *team) inPlay() (all []string) {
	content := m.files.Compile(m.t)
	for _, message := range content.Messages() {
		all = append(all, content.Catalog("de").Lookup(message))
	}
	return all
}

// update extracts, and holds that play was already what it is after.
func (m *team) update() {
	m.t.Helper()
	before := m.inPlay()
	if m.extract(); !slices.Equal(before, m.inPlay()) {
		m.t.Errorf("before extraction players read\n%q\nand after it\n%q", before, m.inPlay())
	}
}

func (m *team) status(place int) Status {
	statuses, err := m.game().Statuses(m.files.FS())
	if err != nil {
		m.t.Fatal(err)
	}
	return statuses[place]
}

// gettext runs one of GNU's tools in a copy of the files, and returns what it prints. A warning is a failure.
func (m *team) gettext(tool string, args ...string) string {
	m.t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		testkit.Missing(m.t, tool)
	}
	command, complaints := exec.Command(tool, args...), new(strings.Builder)
	command.Dir, command.Stderr = filepath.Join(m.t.TempDir(), "game"), complaints
	if err := os.CopyFS(command.Dir, m.files.FS()); err != nil {
		m.t.Fatal(err)
	}
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 && !strings.HasSuffix(args[len(args)-1], ".pot") {
		m.t.Errorf("%s %v: %v\n%s", tool, args, err, complaints)
	}
	return string(out)
}

func (m *team) passesMsgfmt(names ...string) {
	m.t.Helper()
	for _, name := range names {
		m.gettext("msgfmt", "-c", "-o", "out.mo", name)
	}
}
