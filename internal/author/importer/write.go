package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/spreadsheet"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (g *game) files() fstest.MapFS {
	cast := [][]string{{"id", "name"}}
	for _, c := range g.cast {
		cast = append(cast, []string{c.id, c.name})
	}
	files := fstest.MapFS{"cardloom.toml": {Data: g.manifest()}, "cast.csv": {Data: table(cast)}, "deck/cards.csv": {Data: table(g.cardRows())}}
	if len(g.effects) > 0 {
		files["deck/effects.csv"] = &fstest.MapFile{Data: table(slices.Concat([][]string{{"tag", "title", "custom"}}, g.effects))}
	}
	for name, data := range g.licences {
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

func (g *game) manifest() []byte {
	out := fmt.Appendf(nil, "format = %d\ntitle = %s\n", compile.Format, tomlString(g.title))
	if g.language != "" {
		out = fmt.Appendf(out, "language = %s\n", tomlString(g.language))
	}
	for _, p := range g.pillars {
		out = fmt.Appendf(out, "\n[[pillars]]\nname = %s%s\n", tomlString(p.name), tomlComment(p.remark))
		if p.label != "" {
			out = fmt.Appendf(out, "label = %s\n", tomlString(p.label))
		}
		if p.start != world.PillarHalf {
			out = fmt.Appendf(out, "start = %d\n", p.start)
		}
	}
	if len(g.variables) > 0 {
		out = append(out, "\n[variables]\n"...)
	}
	for _, v := range g.variables {
		key := v.name
		if strconv.QuoteToASCII(key) != `"`+key+`"` {
			key = tomlString(key)
		}
		out = fmt.Appendf(out, "%s = %d%s\n", key, v.start, tomlComment(v.remark))
	}
	return out
}

var tomlEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func tomlString(s string) string { return `"` + tomlEscapes.Replace(text.Printable(s)) + `"` }

func tomlComment(s string) string {
	if s = text.Trim(text.Printable(s)); s == "" {
		return ""
	}
	return " # " + s
}

// cardRows returns the deck under its header, without the columns that no card fills.
func (g *game) cardRows() [][]string {
	rows := make([][]string, 1+len(g.cards))
	column := func(heading string, cell func(*card) string) {
		// With no weight column every row would weigh 1.
		if heading != "weight" && !slices.ContainsFunc(g.cards, func(c *card) bool { return cell(c) != "" }) {
			return
		}
		rows[0] = append(rows[0], heading)
		for i, c := range g.cards {
			rows[1+i] = append(rows[1+i], cell(c))
		}
	}
	column("card", func(c *card) string { return c.name })
	column("thematic", func(c *card) string { return c.group })
	column("bearer", func(c *card) string { return c.bearer })
	column("conditions", func(c *card) string { return c.when.String() })
	column("weight", func(c *card) string { return c.weight })
	column("question", func(c *card) string { return c.question })
	column("yes", func(c *card) string { return c.yes.caption })
	column("no", func(c *card) string { return c.no.caption })
	column("only", func(c *card) string { return c.only })
	for i, answer := range []string{"yes_", "no_"} {
		for _, p := range g.pillars {
			column(answer+p.name, func(c *card) string {
				if by := c.sides()[i].changes[p.name]; by != 0 {
					return strconv.Itoa(by)
				}
				return ""
			})
		}
		column(answer+"custom", func(c *card) string { return strings.Join(c.sides()[i].steps, " and ") })
	}
	column("notes", func(c *card) string { return c.remark })
	return rows
}

func table(rows [][]string) []byte {
	return spreadsheet.CSV(lists.Map(rows, func(row []string) []string { return lists.Map(row, spreadsheet.Pad) }))
}
