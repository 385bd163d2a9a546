package compile

import (
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) readRename(item source.Setting) {
	last := c.content.Renames.Last()
	r := alias.Rename{Number: last + 1}
	readers := source.Readers{
		"to":     func(s source.Setting) { r.To = s.Name() },
		"shared": func(s source.Setting) { r.Shared = s.Number(0, 1) == 1 },
		"number": func(s source.Setting) {
			if number := int(s.NumberOr(int32(r.Number), 1, world.MaxValue)); number > last {
				r.Number = number
			} else {
				s.Report(diag.BadValue, fmt.Sprintf("the rename before this one has the number %d", last),
					"give this one a higher number")
			}
		},
		"keys": func(s source.Setting) {
			r.Keys = map[string]string{}
			for _, key := range s.Section() {
				r.Keys[key.Key] = key.Text()
			}
		},
	}
	for _, kind := range alias.Any.Names() {
		readers[kind] = func(s source.Setting) {
			if r.Kind != 0 {
				s.Report(diag.Repeated, "this section already renames the "+r.Kind.String()+" "+diag.Quote(r.From),
					"start another [[renamed]]")
			}
			r.Kind, r.From = alias.KindNamed(kind), s.Name()
		}
	}
	if item.Read(readers); r.From == "" || r.To == "" {
		item.Report(diag.MissingValue, "this rename needs an old name and a new one",
			`write them like card = "tax" and to = "levy"`)
		return
	}
	if r.Kind == alias.Value && !qualifyValues(&r) {
		item.Report(diag.BadValue, "a value is renamed within its variable or stat",
			`write it like value = "job=smith" and to = "mason"`)
		return
	}
	c.content.Renames = append(c.content.Renames, r)
}

// qualifyValues spells both names of a value as job=smith, and reports whether they are of one variable.
func qualifyValues(r *alias.Rename) bool {
	of, from, _ := strings.Cut(r.From, "=")
	toOf, to, qualified := strings.Cut(r.To, "=")
	if !qualified {
		toOf, to = of, r.To
	}
	of, from, to = text.Trim(of), text.Trim(from), text.Trim(to)
	r.From, r.To = of+"="+from, of+"="+to
	return of != "" && from != "" && to != "" && text.Trim(toOf) == of
}
