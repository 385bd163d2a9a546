// Package compile turns a game's files into content, finding every fault in one pass.
package compile

import (
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/source"
	"github.com/cardloom/cardloom/internal/text"
	"github.com/cardloom/cardloom/internal/world"
)

// Folder compiles the game at the root of files; name is its title unless it
// gives one. The content is nil if a finding keeps the game from starting.
func Folder(files fs.FS, name string, extensions ...engine.Extensions) (*game.Content, []diag.Finding) {
	c := newCompiler(files, name, extensions)
	c.readFolder()
	return c.compile(".")
}

// File compiles the game that is one file.
func File(files fs.FS, name string, extensions ...engine.Extensions) (*game.Content, []diag.Finding) {
	c := newCompiler(files, strings.TrimSuffix(path.Base(name), path.Ext(name)), extensions)
	switch extension(name) {
	case ".xml":
		c.readEvents(name)
	case ".toml":
		c.findings.Add(diag.Unreadable, diag.Place{File: name}, "this file holds only a game's settings", "name the folder that it is in")
	default:
		c.readTables(name, cardTable)
	}
	return c.compile(name)
}

type compiler struct {
	files      fs.FS
	extensions engine.Extensions
	findings   diag.List
	content    *game.Content
	schema     *world.Schema
	linker     rule.Linker

	manifest manifest
	records  [tableKinds][]record
	sheets   []*sheet // of cards
	events   []*source.Element
	remarks  []*rule.Remark
	battle   battleSources

	hasWorkbook bool
}

func newCompiler(files fs.FS, title string, extensions []engine.Extensions) *compiler {
	all := engine.Extensions{Conditions: map[string]engine.ConditionType{}, Handlers: map[string]engine.Handler{}}
	for _, more := range extensions {
		maps.Copy(all.Conditions, more.Conditions)
		maps.Copy(all.Handlers, more.Handlers)
	}
	return &compiler{
		extensions: all,
		files:      files,
		content:    &game.Content{Title: message("game", "title", title), Language: "en", Battle: battle.Content{Settings: battle.DefaultSettings}},
	}
}

// compile declares every name before it links any rule, so that the order of rows and files does not matter.
func (c *compiler) compile(root string) (*game.Content, []diag.Finding) {
	if len(c.records[cardTable])+len(c.events)+len(c.battle.objects[cardFolder])+len(c.battle.objects[encounterFolder]) == 0 && !c.findings.Blocked() {
		hint := `put a table with a "question" column in the folder deck/, or an .xml file in events/`
		if c.hasWorkbook {
			hint = `a sheet of cards needs a "question" column; ` + importHint
		}
		c.findings.Add(diag.EmptyGame, diag.Place{File: root}, "this game has no cards, events or battles", hint)
	}
	c.schema = world.NewSchema(c.pillars())
	c.content.Schema, c.linker.Schema = c.schema, c.schema
	c.declareVariables()
	c.declareCast()
	c.declareCards()
	c.declareEvents()
	c.declareBattle()
	c.declareObjectives()
	c.declareImpliedCast()

	c.linkCards()
	c.linkEvents()
	c.linkBattle()
	c.linkEffects()
	c.linkObjectives()
	c.content.Opening = c.outcome(c.manifest.opening, c.scope(world.Nobody))
	c.findAssets()
	c.readCatalogs()
	if c.findings.Blocked() {
		return nil, c.findings.Sorted()
	}
	for _, remark := range c.remarks {
		remark.Link(c.schema)
	}
	c.content.Events.Prepare()
	c.content.Deck.Prepare(c.schema)
	return c.content, c.findings.Sorted()
}

// remark returns a reply, or nil for an empty one. It is linked last, since its placeholders can be any name of the game.
func (c *compiler) remark(owner, field, source string, roles []string) *rule.Remark {
	if source == "" {
		return nil
	}
	remark := &rule.Remark{Message: message(owner, field, source), Roles: roles}
	c.remarks = append(c.remarks, remark)
	return remark
}

// place works out where a fault is, unless the fault will only be counted.
func (c *compiler) place(find func() diag.Place) diag.Place {
	if c.findings.Full() && c.findings.Blocked() {
		return diag.Place{}
	}
	return find()
}

func (c *compiler) placeOf(written interface{ Place() diag.Place }) diag.Place {
	return c.place(written.Place)
}

func message(owner, field, source string) text.Message {
	return text.Message{Key: text.Key{Owner: owner, Field: field}, Source: source}
}
