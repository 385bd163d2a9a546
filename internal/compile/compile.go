// Package compile turns a game's files into content, finding every fault in one pass.
package compile

import (
	"io/fs"
	"path"
	"strings"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/text"
	"github.com/cardloom/cardloom/internal/world"
)

// Folder compiles the game at the root of files; name is its title unless it
// gives one. The content is nil if a finding keeps the game from starting.
func Folder(files fs.FS, name string) (*game.Content, []diag.Finding) {
	c := newCompiler(files, name)
	c.readFolder()
	return c.compile(".")
}

// File compiles the game that is one file.
func File(files fs.FS, name string) (*game.Content, []diag.Finding) {
	c := newCompiler(files, strings.TrimSuffix(path.Base(name), path.Ext(name)))
	c.readTables(name, cardTable)
	return c.compile(name)
}

type compiler struct {
	files    fs.FS
	findings diag.List
	content  *game.Content
	schema   *world.Schema
	linker   rule.Linker

	manifest manifest
	records  [tableKinds][]record
	sheets   []*sheet // of cards
}

func newCompiler(files fs.FS, title string) *compiler {
	return &compiler{
		files:   files,
		content: &game.Content{Title: message("game", "title", title), Language: "en"},
	}
}

// compile declares every name before it links any rule, so that the order of rows and files does not matter.
func (c *compiler) compile(root string) (*game.Content, []diag.Finding) {
	if len(c.records[cardTable]) == 0 && !c.findings.Blocked() {
		c.findings.Add(diag.EmptyGame, diag.Place{File: root}, "this game has no cards",
			`put a table with a "question" column, and at least one row, in the folder deck/`)
	}
	c.schema = world.NewSchema(c.pillars())
	c.content.Schema, c.linker.Schema = c.schema, c.schema
	c.declareVariables()
	c.declareCast()
	c.declareCards()
	c.declareObjectives()
	c.declareImpliedCast()

	c.linkCards()
	c.linkEffects()
	c.linkObjectives()
	if c.findings.Blocked() {
		return nil, c.findings.Sorted()
	}
	c.linkReplies()
	c.content.Deck.Prepare(c.schema)
	return c.content, c.findings.Sorted()
}

func message(owner, field, source string) text.Message {
	return text.Message{Key: text.Key{Owner: owner, Field: field}, Source: source}
}
