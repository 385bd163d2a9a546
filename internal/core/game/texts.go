package game

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// IsFilled reports whether play fills in the markup of such an owner's texts. It does not for those of battles, which
// need no world, nor for the game's title, the monarchs and named values.
func (k OwnerKind) IsFilled() bool { return k != OfOpening && k != OfValues && k < OfDef }

// IsAuthorsText reports whether the part is a text that says something, and not in the engine's own words.
func (p *Part) IsAuthorsText() bool { return p.Text != nil && p.Text.Source != "" && !p.Text.IsOwn() }

// LinkTexts links each text that play fills in, in every language. Every rule must have been linked, so that the
// schema has all its names.
func (c *Content) LinkTexts(l *rule.Linker) {
	var replies []*rule.Remark
	c.Texts, c.NameReads = markup.Texts{}, nil
	versions := c.Versions()
	for p := range c.Parts() {
		if !p.IsAuthorsText() || !p.Owner.Kind.IsFilled() {
			continue
		}
		for _, catalog := range versions.catalogs {
			for piece := range c.Texts.Add(l, catalog.Lookup(*p.Text), p.Roles).All() {
				c.noteMarkup(piece)
			}
		}
		if p.Reply != nil {
			replies = append(replies, p.Reply)
		} else if p.Owner.Kind == OfCharacter {
			for _, o := range versions.Operands(*p.Text, nil) {
				c.NameReads = append(c.NameReads, o.For(c.Schema, rule.Actors{world.Who(p.Owner.Index)}))
			}
		}
	}
	c.NameReads = distinct(c.NameReads)
	for _, reply := range replies {
		reply.Reads = versions.Reads(reply.Message, reply.Roles)
	}
}

// Versions reads a game's messages in every language at once.
type Versions struct {
	*Content
	catalogs []*text.Catalog // nil first, which gives the source text
}

// Versions returns what reads the content's messages in every language.
func (c *Content) Versions() Versions {
	v := Versions{c, []*text.Catalog{nil}}
	for _, code := range slices.Sorted(maps.Keys(c.Catalogs)) {
		v.catalogs = append(v.catalogs, c.Catalogs[code])
	}
	return v
}

// Operands lists what a message's own markup reads.
func (v Versions) Operands(m text.Message, roles []string) []rule.Operand {
	reads, _ := v.operands(m, roles)
	return reads
}

// Reads lists all that a message may depend on, also through the names in it, so that it can be shown later as it was.
func (v Versions) Reads(m text.Message, roles []string) []rule.Operand {
	reads, showsName := v.operands(m, roles)
	if showsName && v.NameReads != nil {
		return distinct(append(reads, v.NameReads...))
	}
	return reads
}

func (v Versions) operands(m text.Message, roles []string) (reads []rule.Operand, showsName bool) {
	for _, catalog := range v.catalogs {
		for piece := range v.Texts.Of(catalog.Lookup(m), roles).All() {
			reads, showsName = slices.AppendSeq(reads, piece.Operands), showsName || piece.Value.Type == world.Person
		}
	}
	return distinct(reads), showsName
}

func distinct(all []rule.Operand) []rule.Operand {
	if len(all) == 0 {
		return nil
	}
	known := map[rule.Operand]bool{{}: true}
	return slices.DeleteFunc(all, func(o rule.Operand) (again bool) {
		again, known[o] = known[o], true
		return again
	})
}
