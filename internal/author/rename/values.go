package rename

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// A named value goes by its variable or stat, as in job=smith, though only the last word stands in a file.

// valueOf splits such a name. Any other name is all word.
func valueOf(name string) (of, word string) {
	if of, word, is := strings.Cut(name, "="); is {
		return text.Trim(of), text.Trim(word)
	}
	return "", name
}

// findValue spells the old name with its variable, if it is a named value. The user need not, where only one has it.
func (r *renamer) findValue() error {
	of, word := valueOf(r.From)
	if of == "" && r.Kind != alias.Value && r.kinds[r.From] != 0 {
		return nil
	}
	of = of[strings.LastIndexByte(of, '.')+1:] // a stat's values are those of every character
	found := lists.Filter(slices.Sorted(maps.Keys(r.kinds)), func(name string) bool {
		holder, value := valueOf(name)
		return holder != "" && (of == "" || holder == of) && value == compile.ValueName(word)
	})
	switch {
	case len(found) > 1:
		return fmt.Errorf("%s is a value of several; say which, as %s", diag.Quote(word), strings.Join(found, " or "))
	case len(found) == 0:
		return nil
	}
	r.From = found[0]
	of, _ = valueOf(r.From)
	other, spelling := valueOf(r.spelling)
	if other != "" && source.Name(other[strings.LastIndexByte(other, '.')+1:]) != of {
		return fmt.Errorf("a value stays with its variable; write only the new word, as in %s %s", r.From, spelling)
	}
	r.To, r.spelling = of+"="+compile.ValueName(spelling), spelling
	return nil
}

// rewriteOf puts the new name in place of a use. A cell of the cast may have words that a rule joins: "Old Town".
func (r *renamer) rewriteOf(u index.Use) edit.Rewrite {
	if _, word := valueOf(r.To); u.Context != index.Alone && word != source.Name(r.spelling) {
		return edit.Rewrite{Span: u.Span(), Text: word}
	}
	return edit.Rewrite{Span: u.Span(), Text: r.spelling}
}
