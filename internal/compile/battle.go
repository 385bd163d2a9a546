package compile

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/source"
	"github.com/cardloom/cardloom/internal/text"
)

// The folders under battle/, and what one thing in each is called.
const (
	cardFolder = iota
	statusFolder
	characterFolder
	enemyFolder
	encounterFolder
)

var (
	battleFolders = []string{"cards", "statuses", "characters", "enemies", "encounters"}
	battleThings  = []string{"a card", "a status", "a character", "an enemy", "an encounter"}
)

// battleSources is what has been read of the battles, before it is linked.
type battleSources struct {
	objects   [encounterFolder + 1][]*object
	tags      []string // the only ones allowed, if the settings list any
	character source.Setting
}

func (c *compiler) readBattle(folder string) {
	for _, name := range c.filesUnder(folder, 0) {
		if extension(name) != ".json" && extension(name) != ".jsonc" {
			continue
		}
		within, _, _ := strings.Cut(strings.TrimPrefix(name, folder+"/"), "/")
		kind := slices.Index(battleFolders, text.Fold(strings.TrimSuffix(within, path.Ext(within))))
		if kind < 0 {
			c.findings.Add(diag.Ignored, diag.Place{File: name}, "this file is not read", "it goes in one of battle/"+strings.Join(battleFolders, ", battle/"))
			continue
		}
		file := c.readText(name)
		if file == nil {
			continue
		}
		top, _ := source.ReadJSON(file, 0, len(file.Text), &c.findings)
		if top == (source.JSON{}) {
			continue
		}
		items, isList := top.Items()
		if !isList {
			items = []source.JSON{top}
		}
		for _, item := range items {
			c.battle.objects[kind] = append(c.battle.objects[kind], c.object(item, battleThings[kind]))
		}
		if limit := map[bool]int{true: battle.MaxStatuses, false: source.MaxRows}[kind == statusFolder]; len(c.battle.objects[kind]) > limit {
			c.findings.Add(diag.TooLarge, diag.Place{File: name}, fmt.Sprintf("the game has more than the limit of %d %s", limit, battleFolders[kind]), "")
			c.battle.objects[kind] = nil
		}
	}
}

func (c *compiler) readBattleSettings(section source.Setting) {
	settings := &c.content.Battle.Settings
	c.readSettings(section, map[string]func(source.Setting){
		"board_size":   func(s source.Setting) { settings.BoardSize = c.settingNumber(s, 1, battle.MaxZone) },
		"hand_limit":   func(s source.Setting) { settings.HandLimit = c.settingNumber(s, 1, battle.MaxZone) },
		"opening_hand": func(s source.Setting) { settings.OpeningHand = c.settingNumber(s, 0, battle.MaxZone) },
		"max_energy":   func(s source.Setting) { settings.MaxEnergy = c.settingNumber(s, 0, battle.MaxNumber) },
		"character":    func(s source.Setting) { c.battle.character = s },
		"tags": func(s source.Setting) {
			c.battle.tags = []string{}
			for _, item := range c.settingItems(s, `a list, like ["soldier", "siege"]`) {
				c.battle.tags = append(c.battle.tags, foldName(c.settingText(item)))
			}
		},
	})
}

// declareBattle gives every card, status, fighter and encounter its place.
func (c *compiler) declareBattle() {
	b := &c.content.Battle
	b.Defs, b.Lists = []battle.Def{{Kind: battle.Player, Health: battle.UsualHealth, Shuffle: true, Fatigue: true}}, []battle.List{{}}
	declare := func(kind int, defs *map[string]battle.DefID) {
		*defs = declareIDs(c.battle.objects[kind], battle.DefID(len(b.Defs)))
		for _, o := range c.battle.objects[kind] {
			def := battle.Def{Kind: battle.Player}
			if kind == cardFolder {
				def.Kind = 0
				if at := o.need("type").oneOf(-1, battle.KindNames[:3]); at >= 0 {
					def.Kind = 1 << at
				}
			}
			b.Defs = append(b.Defs, def)
		}
	}
	declare(cardFolder, &b.Cards)
	declare(characterFolder, &b.Characters)
	declare(enemyFolder, &b.Enemies)
	b.StatusIDs, b.EncounterIDs = declareIDs(c.battle.objects[statusFolder], int32(0)), declareIDs(c.battle.objects[encounterFolder], int32(0))
	if len(b.EncounterIDs) > 0 {
		c.content.BattleWon = c.schema.Variable("battle_won")
	}
}

func declareIDs[ID ~int32](objects []*object, first ID) map[string]ID {
	ids := map[string]ID{}
	for i, o := range objects {
		id := o.need("id")
		name := id.name()
		switch earlier, repeated := ids[name]; {
		case repeated:
			id.report(diag.Repeated, "there is already "+o.what+" with the id "+diag.Quote(name), "the first is at "+o.c.placeOf(objects[earlier-first].at).String())
		case name != "":
			ids[name] = first + ID(i)
		case id.given && id.Literal() != nil && id.Literal()[0] == '"':
			id.report(diag.MissingValue, "an id cannot be empty", "")
		}
	}
	return ids
}

// identity reads what every thing of a battle has. Its id was checked when it was declared.
func identity(o *object, prefix string) (id string, name text.Message) {
	if literal := o.get("id").Literal(); len(literal) > 0 && literal[0] == '"' {
		id = o.get("id").name()
	}
	name = message(prefix+":"+id, "name", o.get("name").text())
	if name.Source == "" {
		name.Source = labelFor(id)
	}
	o.get("notes")
	return id, name
}

func (c *compiler) linkBattle() {
	b, objects := &c.content.Battle, &c.battle.objects
	defs := b.Defs[1:]
	for _, kind := range []int{cardFolder, characterFolder, enemyFolder} {
		for _, o := range objects[kind] {
			if kind == cardFolder {
				c.battleCard(o, &defs[0])
			} else {
				c.fighter(o, &defs[0], kind == enemyFolder)
			}
			o.done()
			defs = defs[1:]
		}
	}
	for _, o := range objects[statusFolder] {
		b.Statuses = append(b.Statuses, c.status(o))
	}
	for _, o := range objects[encounterFolder] {
		b.Encounters = append(b.Encounters, c.encounter(o))
	}
	c.chooseCharacter()
	b.Prepare()
}

func (c *compiler) chooseCharacter() {
	b, setting := &c.content.Battle, c.battle.character
	if len(c.battle.objects[characterFolder]) > 0 {
		b.Character = battle.DefID(1 + len(c.battle.objects[cardFolder]))
	} else if encounters := c.battle.objects[encounterFolder]; len(encounters) > 0 {
		c.findings.Add(diag.MissingValue, c.placeOf(encounters[0].at), "the player has nobody to fight this as", "add a character under battle/characters")
	}
	if setting.Key != "" {
		name := foldName(c.settingText(setting))
		if b.Character = b.Characters[name]; b.Character == 0 {
			c.findings.Add(diag.UnknownBattle, setting.Place(), "no battle character is named "+diag.Quote(name), c.linker.Suggest(name, maps.Keys(b.Characters)))
		}
	}
}

// reference reads the id of something that must exist, and reports whether it does.
func reference[ID any](v value, ids map[string]ID, what string) (ID, bool) {
	name := v.name()
	id, known := ids[name]
	if literal := v.Literal(); !known && v.given && len(literal) > 0 && literal[0] == '"' {
		v.report(diag.UnknownBattle, "no "+what+" is named "+diag.Quote(name), v.c.linker.Suggest(name, maps.Keys(ids)))
	}
	return id, known
}

func (c *compiler) encounter(o *object) (e battle.Encounter) {
	defer o.done()
	e.ID, e.Name = identity(o, "encounter")
	e.Enemy, _ = reference(o.need("enemy"), c.content.Battle.Enemies, "enemy")
	e.Boss, e.EnemyFirst = o.get("boss").flag(false), o.get("first").pick(0, []string{"player", "enemy"}) == 1
	scope, holder := c.scope(rule.Late), c.holderOf(o, "encounter:"+e.ID)
	for i, item := range o.get("modifiers").list() {
		modifier := item.object("a modifier")
		e.Modifiers = append(e.Modifiers, battle.Modifier{
			If: c.condition(ruleOf(modifier.get("if")), scope), Effects: holder.list(modifier.need("effects"), fmt.Sprint("modifiers/", i)),
		})
		modifier.done()
	}
	e.OnWin, e.OnLoss = c.outcome(ruleOf(o.get("on_win")), scope), c.outcome(ruleOf(o.get("on_loss")), scope)
	return e
}

// ruleOf reports a value that is not text once, and then reads it as empty.
func ruleOf(v value) value {
	if v.text() == "" {
		v.given = false
	}
	return v
}

// encounterOutcomes calls visit with each outcome of the encounters.
func (c *compiler) encounterOutcomes(visit func(outcomes string)) {
	for _, o := range c.battle.objects[encounterFolder] {
		for _, m := range o.members {
			if literal := m.Value.Literal(); (m.Name == "on_win" || m.Name == "on_loss") && len(literal) > 0 && literal[0] == '"' {
				visit(value{m.Value, c, m.Name, true}.code())
			}
		}
	}
}
