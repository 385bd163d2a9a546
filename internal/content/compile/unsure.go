package compile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Unsure reports whether a fault of loading may hide something about a name: it stands in what could not be
// read, it is what a misspelt name likely meant, or it is that of a card or an event with a fault.
// To say that nothing sets, reads or leads to such a name would only repeat the fault.
func (p *Project) Unsure(name string) bool { return p.c.blind || p.c.unsure[name] }

// Blind reports whether some of the game could not be read at all, so that every name is Unsure.
func (p *Project) Blind() bool { return p.c.blind }

// MarkUnsure makes every name in some text Unsure.
func (c *compiler) MarkUnsure(written string) {
	isBreak := func(r rune) bool {
		return r != '_' && r != '-' && r != '#' && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	}
	for word := range strings.FieldsFuncSeq(source.Name(written), isBreak) {
		for _, name := range append(strings.Split(word, "-"), word) {
			_, subject, _ := strings.Cut(name, "_") // of add_B and its like
			c.unsure[name], c.unsure[subject] = true, true
		}
	}
	delete(c.unsure, "")
}

// markUnread makes Unsure the names in whatever the errors kept from being read.
func (c *compiler) markUnread() {
	for _, meant := range c.linker.Speller.Suggested {
		c.unsure[meant] = true
	}
	if !c.findings.Blocked() {
		return
	}
	c.blind = c.findings.Full()
	things := c.project.Things()
	files := map[string]bool{}
	for _, f := range c.findings.Sorted() {
		if !f.Blocks() {
			continue
		}
		switch thing := things.Around(f.Place); {
		case f.Code == diag.TooLarge || f.Code == diag.NewerFormat:
			c.blind = true
		case thing != nil:
			c.markThing(thing, f)
		case f.Code == diag.UnknownColumn && c.markColumn(f.Place):
		case c.input.SettingsText != nil && f.File == c.input.SettingsText.Name && f.Code != diag.Syntax &&
			f.Code != diag.UnknownKey && f.Line > 0:
			c.MarkUnsure(f.Before + f.Marked + f.After)
		case !files[f.File]:
			files[f.File] = true
			c.markFile(f.File)
		}
	}
	for _, r := range c.input.ExplainSplits() {
		for _, cell := range r.Row {
			c.MarkUnsure(cell.Text)
		}
	}
}

// markThing makes Unsure the name of a row, an event or an object with a fault, and what of it went unread.
func (c *compiler) markThing(t *input.Thing, f diag.Finding) {
	inRule := c.ruleFaults[[2]int{f.Line, f.Column}]
	for _, name := range t.Names {
		c.unsure[name] = true
	}
	lost := []diag.Code{diag.StrayCell, diag.UnknownAttribute, diag.UnknownElement, diag.UnknownCondition, diag.UnknownKey, diag.Syntax, diag.Repeated}
	if _, inBattle := t.Node.Of.(source.JSON); inBattle && f.Code != diag.UnknownBattle && f.Code != diag.Repeated &&
		!inRule {
		c.battles.CardsAreUnsure = true
	}
	if inRule || !slices.Contains(lost, f.Code) {
		return
	}
	switch at := t.Node.Of.(type) {
	case input.Record:
		if f.Code != diag.Repeated {
			c.MarkUnsure(f.Before + f.Marked + f.After)
		}
	case *source.Element:
		for e := range at.All {
			c.MarkUnsure(e.Text())
			for a := range e.Attributes {
				c.MarkUnsure(a.Value)
			}
		}
	case source.JSON:
		c.MarkUnsure(string(at.Raw()))
	}
}

// markColumn makes Unsure the cells under a misspelt heading, and reports whether its table was read.
func (c *compiler) markColumn(at diag.Place) (read bool) {
	for _, s := range slices.Concat(c.input.Sheets[:]...) {
		if s.Name != at.File || s.Sheet != at.Sheet {
			continue
		}
		read = true
		for _, col := range s.Others {
			if col.Place() == at {
				c.markCells(col)
			}
		}
	}
	return read
}

func (c *compiler) markCells(col input.Field) {
	if c.MarkUnsure(col.Heading); col.Kind == input.Effects {
		c.MarkUnsure(col.ColumnMeant(c.pillarHeadings("")))
	}
	for i, r := range c.input.Records[col.Kind] {
		if f := r.Field(col.Heading); r.Sheet == col.Sheet && f.Text != "" {
			c.MarkUnsure(f.Text)
			if cards := c.content.Deck.Cards; col.Kind == input.Cards {
				c.unsure[cards[i].Name], c.unsure[cards[i].Key] = true, true
			}
		}
	}
}

// markFile makes Unsure every name in a file, or in the game if that is no text.
func (c *compiler) markFile(name string) {
	again := input.Game{Files: c.input.Files, CodePage: c.input.CodePage, Findings: &diag.List{}}
	if file := again.ReadText(name); file != nil {
		c.MarkUnsure(file.Text)
	} else {
		c.blind = true
	}
}
