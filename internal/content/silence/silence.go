// Package silence finds where an author has asked not to hear of a warning, and tells which findings that covers.
package silence

import (
	"path"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Silence is an author's wish not to hear of one warning.
type Silence struct {
	Code diag.Code
	Node input.Node
	Used bool // it has silenced a finding

	file string // if the settings give one
}

// scope is a code, and where it is not to be reported: in a thing, on a line of the settings, of a name, or anywhere.
type scope struct {
	code  diag.Code
	where diag.Place
	name  string
}

// List holds a game's silences.
type List struct {
	all     []*Silence
	byScope map[scope][]*Silence
	codes   map[diag.Code]bool
	things  func() input.Things
}

// NewList returns an empty one. It asks for the game's things only once a finding may be silenced.
func NewList(things func() input.Things) *List {
	return &List{byScope: map[scope][]*Silence{}, codes: map[diag.Code]bool{}, things: things}
}

// Silences lists them all. Used is true of those that have silenced a finding so far.
func (l *List) Silences() []*Silence { return l.all }

// MaySilence reports whether any silence names a code.
func (l *List) MaySilence(code diag.Code) bool { return l.codes[code] }

// Silenced reports whether the author has silenced a finding, which only a warning can be.
func (l *List) Silenced(f diag.Finding) (is bool) {
	if f.Severity != diag.Warning || !l.codes[f.Code] {
		return false
	}
	names, where := append([]string{f.Marked, f.Sheet}, f.Names...), diag.Place{File: f.File, Line: f.Line}
	if thing := l.things().Around(f.Place); thing != nil {
		names, where = append(names, thing.Names...), thing.Start
	}
	scopes := []scope{{code: f.Code}, {code: f.Code, where: where}}
	for _, name := range names {
		scopes = append(scopes, scope{code: f.Code, name: source.Name(name)})
	}
	for _, scope := range scopes {
		for _, s := range l.byScope[scope] {
			if s.file == "" || input.IsWithin(f.File, s.file) {
				s.Used, is = true, true
			}
		}
	}
	return is
}

func (l *List) add(s *Silence, where diag.Place, name string) {
	l.all = append(l.all, s)
	if s.Code != "bad-silence" && s.Code != diag.MoreFindings {
		key := scope{s.Code, where, name}
		l.byScope[key], l.codes[s.Code] = append(l.byScope[key], s), true
	}
}

func codeOf(written string) diag.Code {
	return diag.Code(strings.ReplaceAll(strings.Map(text.PlainSign, source.Name(written)), "_", "-"))
}

// ReadSetting reads silence = ["code", …], or the [[silence]] sections, which may also give a file and a name.
func (l *List) ReadSetting(list source.Setting, names input.Names) {
	for _, item := range list.OneOrMore() {
		s, name := &Silence{Node: input.NodeOf(item)}, ""
		if code, isText := item.Value.(string); isText {
			s.Code = codeOf(code)
		} else {
			item.Read(source.Readers{
				"code": func(code source.Setting) { s.Code, s.Node = codeOf(code.Text()), input.NodeOf(code) },
				"file": func(file source.Setting) { s.file = path.Clean(strings.ReplaceAll(file.Name(), `\`, "/")) },
				"name": func(named source.Setting) {
					name = named.Name()
					names.Add(alias.Any, input.NodeOf(named))
				},
			})
		}
		if s.Code == "" {
			item.Report(diag.MissingValue, "this silence has no code", `give it one, as in code = "never-read"`)
			continue
		}
		l.add(s, diag.Place{}, name)
	}
}
