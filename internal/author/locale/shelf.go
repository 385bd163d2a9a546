package locale

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// shelf is a game's folder of catalogues. Each translation has a name for both its files, even for one that it lacks.
type shelf struct {
	folder string
	all    []compile.Translation
}

// openShelf reads the catalogues, and adds an empty translation for each of some languages that has none.
func openShelf(files fs.FS, languages ...string) (s shelf, err error) {
	var findings []diag.Finding
	s.folder, s.all, findings = compile.Translations(files)
	if at := slices.IndexFunc(findings, diag.Finding.Blocks); at >= 0 {
		return s, errors.New(findings[at].String())
	}
	for _, code := range languages {
		if s.find(code) < 0 {
			rule, _ := (&po.File{Header: &po.Entry{}}).Rule(code) // the usual rules are sound
			s.all = append(s.all, compile.Translation{Code: code, Rule: rule})
		}
	}
	for i := range s.all {
		t := &s.all[i]
		t.Game.Name = cmp.Or(t.Game.Name, s.nameOf(t.Code, ""))
		t.Engine.Name = cmp.Or(t.Engine.Name, s.nameOf(t.Code, compile.EngineFolder))
		for _, c := range []compile.Catalogue{t.Game, t.Engine} {
			if _, err := fs.Stat(files, c.Name); err == nil && c.File == nil {
				return s, fmt.Errorf("%s is there already, and its header gives another language", c.Name)
			}
		}
	}
	return s, nil
}

// find returns the place of a language's translation, or -1.
func (s shelf) find(code string) int {
	return slices.IndexFunc(s.all, func(t compile.Translation) bool {
		return t.Code == code || t.Game.Name == s.nameOf(code, "") && po.Agree(t.Code, code)
	})
}

func (s shelf) nameOf(code, folder string) string {
	return path.Join(s.folder, folder, gettextCode(code)+".po")
}

func gettextCode(code string) string { return strings.ReplaceAll(code, "-", "_") }

// hasParent reports whether a translation is for a region of a language that has one too.
func (s shelf) hasParent(t compile.Translation) bool {
	return slices.ContainsFunc(s.all, func(wide compile.Translation) bool {
		return po.Covers(wide.Code, t.Code) && !po.Covers(t.Code, wide.Code)
	})
}
