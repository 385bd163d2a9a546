// Package compile turns a game's files into content, finding every fault in one pass.
package compile

import (
	"io/fs"
	"maps"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Folder is ReadFolder for those who only play. The content is nil if a finding keeps the game from starting.
func Folder(files fs.FS, name string, extensions ...engine.Extensions) (*game.Content, []diag.Finding) {
	return ReadFolder(files, name, extensions...).Playable()
}

type compiler struct {
	files      fs.FS
	codePage   source.CodePage
	extensions engine.Extensions
	findings   diag.List
	content    *game.Content
	schema     *world.Schema
	linker     rule.Linker

	manifest manifest
	records  [tableKinds][]record
	sheets   []*sheet // of cards
	events   []*source.Element
	battle   battleSources

	hasWorkbook bool
	oneFile     bool
	pictures    []string

	project     *Project
	owner       Owner // of the rules now being linked
	effectRows  []record
	castSpots   map[world.Who]Spot
	actionSpots map[string]Spot
	allThings   things

	silences      []*Silence
	silencesAt    map[silenced][]*Silence
	silencedCodes map[diag.Code]bool

	unsure     map[string]bool
	ruleFaults map[[2]int]bool // the lines and columns of faults in conditions and outcomes
	blind      bool
}

func newCompiler(files fs.FS, title string, extensions []engine.Extensions) *compiler {
	all := engine.Extensions{Conditions: map[string]engine.ConditionType{}, Handlers: map[string]engine.Handler{}}
	for _, more := range extensions {
		maps.Copy(all.Conditions, more.Conditions)
		maps.Copy(all.Handlers, more.Handlers)
	}
	c := &compiler{
		castSpots: map[world.Who]Spot{}, actionSpots: map[string]Spot{}, unsure: map[string]bool{}, ruleFaults: map[[2]int]bool{},
		silencesAt: map[silenced][]*Silence{}, silencedCodes: map[diag.Code]bool{},
		extensions: all,
		files:      files,
		content:    &game.Content{Title: message("game", "title", title), Language: "en", Battle: battle.Content{Settings: battle.DefaultSettings}},
	}
	c.project = &Project{Content: c.content, c: c}
	return c
}

// compile declares every name before it links any rule, so that the order of rows and files does not matter.
func (c *compiler) compile(root string) *Project {
	if len(c.records[cardTable])+len(c.events)+len(c.battle.objects[cardFolder])+len(c.battle.objects[encounterFolder]) == 0 && !c.findings.Blocked() {
		hint := `put a table with a "question" column in the folder deck/, or an .xml file in events/`
		if c.hasWorkbook {
			hint = `a sheet of cards needs a "question" column; ` + importHint
		}
		c.findings.Add(diag.EmptyGame, diag.Place{File: root}, "this game has no cards, events or battles", hint)
	}
	c.warnOfCopies()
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
	c.owner = Owner{Kind: OfOpening}
	c.content.Opening = c.outcome(c.manifest.opening, c.scope(world.Nobody))
	c.findAssets()
	c.content.ParseTexts()
	c.readCatalogs()
	c.findSilences()
	c.doubtUnread()
	c.blameSplits()
	if c.blind {
		c.content.Deck.Authored = len(c.content.Deck.Cards)
		return c.project // what is past a limit cannot be prepared
	}
	c.content.Events.Prepare()
	c.content.Deck.Prepare(c.schema)
	c.readTargets()
	c.readTune()
	return c.project
}

// remark returns a reply, or nil for an empty one.
func (c *compiler) remark(owner, field, source string, roles []string) *rule.Remark {
	if source == "" {
		return nil
	}
	return &rule.Remark{Message: message(owner, field, source), Roles: roles}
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
