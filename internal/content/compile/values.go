package compile

import (
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

func (c *compiler) only(f input.Field) deck.Sign {
	switch f.Name() {
	case "":
		return deck.Either
	case "yes":
		return deck.Yes
	case "no":
		return deck.No
	}
	// Not FALSE or 0: those could as well mean "no limit".
	f.Report(diag.BadValue, "only cannot be "+diag.Quote(f.Text), "write the one answer allowed, yes or no, or leave it empty")
	return deck.Either
}

// name reads the name of a variable or a stat.
func (c *compiler) name(name string, at func() diag.Place) bool {
	why := rule.CheckName(name)
	if why != "" {
		c.findings.Add(diag.BadName, c.place(at), diag.Quote(name)+" cannot be a name here", why)
	}
	return why == ""
}
