package compile

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Silence is an author's wish not to hear of one warning.
type Silence struct {
	Code diag.Code
	Spot Spot
	Used bool // it has silenced a finding

	file, name string // if given, in the settings
	named      source.Setting
}

// silenced is a code, and where it is not to be reported: a thing, a line of the settings, or with no position anywhere.
type silenced struct {
	code  diag.Code
	where position
	name  string
}

// Silences lists them all. Used is true of those that have silenced a finding so far.
func (p *Project) Silences() []*Silence { return p.c.silences }

// MaySilence reports whether any silence names a code.
func (p *Project) MaySilence(code diag.Code) bool { return p.c.silencedCodes[code] }

// Silenced reports whether the author has silenced a finding, which only a warning can be.
func (p *Project) Silenced(f diag.Finding) (is bool) {
	c := p.c
	if f.Severity != diag.Warning || !c.silencedCodes[f.Code] {
		return false
	}
	keys := []silenced{{code: f.Code}}
	for _, quoted := range quotedName.FindAllStringSubmatch(f.Message, -1) {
		keys = append(keys, silenced{code: f.Code, name: foldName(quoted[1])})
	}
	if t, within := c.things().around(f.Place); within {
		keys = append(keys, silenced{code: f.Code, where: t.start})
		for _, name := range t.names {
			keys = append(keys, silenced{code: f.Code, name: name})
		}
	} else {
		keys = append(keys, silenced{code: f.Code, where: position{file: f.File, line: f.Line}})
	}
	for _, key := range keys {
		for _, s := range c.silencesAt[key] {
			if s.file == "" || IsWithin(f.File, s.file) {
				s.Used, is = true, true
			}
		}
	}
	return is
}

var quotedName = regexp.MustCompile(`"([^"]+)"`)

// HasFile reports whether the game's folder has a file or a folder that a pattern names.
func (p *Project) HasFile(pattern string) bool {
	matches, _ := fs.Glob(p.c.files, pattern)
	_, err := fs.Stat(p.c.files, pattern)
	return len(matches) > 0 || err == nil
}

// IsWithin reports whether a file is that of a pattern, or in its folder.
func IsWithin(file, pattern string) bool {
	pattern = foldName(pattern)
	for file = foldName(file); file != "." && file != "/"; file = path.Dir(file) {
		if matches, _ := path.Match(pattern, file); matches || file == pattern {
			return true
		}
	}
	return false
}

func (c *compiler) addSilence(s *Silence, where position) {
	c.silences = append(c.silences, s)
	if s.Code != "bad-silence" && s.Code != diag.MoreFindings {
		key := silenced{s.Code, where, s.name}
		c.silencesAt[key], c.silencedCodes[s.Code] = append(c.silencesAt[key], s), true
	}
}

func codeOf(written string) diag.Code {
	return diag.Code(strings.ReplaceAll(strings.Map(text.PlainSign, foldName(written)), "_", "-"))
}

// readSilences reads silence = ["code", …], or the [[silence]] sections, which may also give a file and a name.
func (c *compiler) readSilences(list source.Setting) {
	items, isList := list.Items()
	if !isList {
		items = []source.Setting{list}
	}
	for _, item := range items {
		s := &Silence{Spot: Spot{at: item}}
		if code, isText := item.Value.(string); isText {
			s.Code = codeOf(code)
		} else {
			c.readSettings(item, map[string]func(source.Setting){
				"code": func(code source.Setting) { s.Code, s.Spot = codeOf(c.settingText(code)), Spot{at: code} },
				"file": func(file source.Setting) {
					s.file = path.Clean(strings.ReplaceAll(foldName(c.settingText(file)), `\`, "/"))
				},
				"name": func(name source.Setting) { s.name, s.named = foldName(c.settingText(name)), name },
			})
		}
		if s.Code == "" {
			c.findings.Add(diag.MissingValue, item.Place(), "this silence has no code", `give it one, as in code = "never-read"`)
			continue
		}
		c.addSilence(s, position{})
	}
}
