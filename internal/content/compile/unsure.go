package compile

import (
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Unsure reports whether a fault of loading may hide something about a name: it stands in what could not be
// read, it is what a misspelt name likely meant, or it is that of a card or an event with a fault.
// To say that nothing sets, reads or leads to such a name would only repeat the fault.
func (p *Project) Unsure(name string) bool { return p.c.blind || p.c.unsure[name] }

// Blind reports whether some of the game could not be read at all, so that every name is Unsure.
func (p *Project) Blind() bool { return p.c.blind }

// doubtWords makes every name in some text Unsure.
func (c *compiler) doubtWords(written string) {
	isBreak := func(r rune) bool {
		return r != '_' && r != '-' && r != '#' && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	}
	for word := range strings.FieldsFuncSeq(foldName(written), isBreak) {
		for _, name := range append(strings.Split(word, "-"), word) {
			_, subject, _ := strings.Cut(name, "_") // of add_B and its like
			c.unsure[name], c.unsure[subject] = true, true
		}
	}
	delete(c.unsure, "")
}

// doubtMeant makes the name that a hint suggests Unsure.
func (c *compiler) doubtMeant(hint string) {
	if meant, suggests := strings.CutPrefix(hint, `did you mean "`); suggests {
		c.unsure[text.Fold(strings.TrimSuffix(meant, `"?`))] = true
	}
}

// doubtUnread makes Unsure the names in whatever the errors kept from being read.
func (c *compiler) doubtUnread() {
	if !c.findings.Blocked() {
		return
	}
	c.blind = c.findings.Full()
	things := c.things()
	files := map[string]bool{}
	for _, f := range c.findings.Sorted() {
		if !f.Blocks() {
			continue
		}
		c.doubtMeant(f.Hint)
		switch thing, known := things.around(f.Place); {
		case f.Code == diag.TooLarge || f.Code == diag.NewerFormat:
			c.blind = true
		case known:
			c.doubtThing(thing, f)
		case f.Code == diag.UnknownColumn && c.doubtColumn(f.Place):
		case c.manifest.file != nil && f.File == c.manifest.file.Name && f.Code != diag.Syntax && f.Code != diag.UnknownKey && f.Line > 0:
			c.doubtWords(f.Before + f.Marked + f.After)
		case !files[f.File]:
			files[f.File] = true
			c.doubtFile(f.File)
		}
	}
}

// doubtThing doubts the name of a row, an event or an object with a fault, and what of it went unread.
func (c *compiler) doubtThing(t thing, f diag.Finding) {
	inRule := c.ruleFaults[[2]int{f.Line, f.Column}]
	for _, name := range t.names {
		c.unsure[name] = true
	}
	lost := []diag.Code{diag.StrayCell, diag.UnknownAttribute, diag.UnknownElement, diag.UnknownCondition, diag.UnknownKey, diag.Syntax, diag.Repeated}
	if _, inBattle := t.spot.at.(value); inBattle && f.Code != diag.UnknownBattle && f.Code != diag.Repeated && !inRule {
		c.battle.cardsAreUnsure = true
	}
	if inRule || !slices.Contains(lost, f.Code) {
		return
	}
	switch at := t.spot.at.(type) {
	case record:
		if f.Code != diag.Repeated {
			c.doubtWords(f.Before + f.Marked + f.After)
		}
	case *source.Element:
		c.doubtElement(at)
	case value:
		c.doubtWords(string(at.Raw()))
	}
}

func (c *compiler) doubtElement(e *source.Element) {
	c.doubtWords(e.Text)
	for _, a := range e.Attributes {
		c.doubtWords(a.Value)
	}
	for _, child := range e.Children {
		c.doubtElement(child)
	}
}

// doubtColumn doubts the cells under a misspelt heading, and reports whether its table was read.
func (c *compiler) doubtColumn(heading diag.Place) (read bool) {
	for _, records := range c.records {
		for _, s := range sheetsOf(records) {
			if s.Name != heading.File || s.Sheet != heading.Sheet {
				continue
			}
			read = true
			for _, col := range s.others {
				if s.Place(col.header).Cell == heading.Cell {
					c.doubtCells(records, s, col.heading)
				}
			}
		}
	}
	return read
}

func (c *compiler) doubtCells(records []record, s *sheet, heading string) {
	c.doubtWords(heading)
	for i, r := range records {
		if f := r.field(heading); r.sheet == s && f.Text != "" {
			c.doubtWords(f.Text)
			if s.kind == cardTable {
				card := &c.content.Deck.Cards[i]
				c.unsure[card.Name], c.unsure[card.Key] = true, true
			}
		}
	}
}

func (c *compiler) doubtFile(name string) {
	var discarded diag.List
	if info, err := fs.Stat(c.files, name); err == nil && info.IsDir() {
		c.blind = true
	} else if data, ok := source.ReadFile(c.files, name, &discarded); !ok || source.IsWorkbook(data) {
		c.blind = true
	} else if file := c.codePage.Decode(name, data, &discarded); file == nil {
		c.blind = true
	} else {
		c.doubtWords(file.Text)
	}
}
