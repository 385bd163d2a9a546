package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) readRenames(list source.Setting) {
	for _, item := range c.settingItems(list, "one [[renamed]] section for each change of a name, with double brackets") {
		c.readRename(item)
	}
}

func (c *compiler) readRename(item source.Setting) {
	last := c.content.Renames.Last()
	r := alias.Rename{Number: last + 1}
	readers := map[string]func(source.Setting){
		"to":     func(s source.Setting) { r.To = foldName(c.settingText(s)) },
		"shared": func(s source.Setting) { r.Shared = c.settingNumber(s, 0, 1) == 1 },
		"number": func(s source.Setting) {
			if number := int(c.settingNumberOr(int32(r.Number), s, 1, world.MaxValue)); number > last {
				r.Number = number
			} else {
				c.findings.Add(diag.BadValue, s.Place(), fmt.Sprintf("the rename before this one has the number %d", last), "give this one a higher number")
			}
		},
		"keys": func(s source.Setting) {
			r.Keys = map[string]string{}
			for _, key := range c.settingFields(s) {
				r.Keys[key.Key] = c.settingText(key)
			}
		},
	}
	for _, kind := range alias.Any.Names() {
		readers[kind] = func(s source.Setting) {
			if r.Kind != 0 {
				c.findings.Add(diag.Repeated, s.Place(), "this section already renames the "+r.Kind.String()+" "+diag.Quote(r.From), "start another [[renamed]]")
			}
			r.Kind, r.From = alias.KindNamed(kind), foldName(c.settingText(s))
		}
	}
	if c.readSettings(item, readers); r.From == "" || r.To == "" {
		c.findings.Add(diag.MissingValue, item.Place(), "this rename needs an old name and a new one", `write them like card = "tax" and to = "levy"`)
		return
	}
	c.content.Renames = append(c.content.Renames, r)
}

// RenameSection returns a rename as cardloom.toml holds it.
func RenameSection(r alias.Rename) string {
	var out strings.Builder
	fmt.Fprintf(&out, "[[renamed]]\nnumber = %d\n%s = %s\nto = %s\n", r.Number, r.Kind, quoteTOML(r.From), quoteTOML(r.To))
	if r.Shared {
		out.WriteString("shared = true\n")
	}
	for _, key := range slices.Sorted(maps.Keys(r.Keys)) {
		fmt.Fprintf(&out, "keys.%s = %s\n", quoteTOML(key), quoteTOML(r.Keys[key]))
	}
	return out.String()
}

// quoteTOML relies on a JSON string being one of TOML's too.
func quoteTOML(name string) string { return string(save.Encode(name)) }

// SettingsFile returns cardloom.toml, which is nil if the game has none, and its name.
func (p *Project) SettingsFile() (*source.File, string) {
	if file := p.c.manifest.file; file != nil {
		return file, file.Name
	}
	return nil, manifestName
}
