package compile

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// battleSources is what has been read of the battles, before it is linked.
type battleSources struct {
	objects [folderCount][]*object
	// Where a fault hides a thing, naming that thing is no second fault.
	incomplete [folderCount]bool
	unreadIDs  [folderCount][]string

	allowedTags    map[string]bool // nil unless the settings list them
	carriedTags    map[string]bool
	cardsAreUnsure bool
	character      source.Setting

	faulty map[source.JSON]bool
	doubts []doubt
}

func (c *compiler) readBattleSettings(section source.Setting) {
	settings := &c.content.Battle.Settings
	section.Read(source.Readers{
		"board_size":   func(s source.Setting) { settings.BoardSize = s.Number(1, battle.MaxZone) },
		"hand_limit":   func(s source.Setting) { settings.HandLimit = s.Number(1, battle.MaxZone) },
		"opening_hand": func(s source.Setting) { settings.OpeningHand = s.Number(0, battle.MaxZone) },
		"max_energy":   func(s source.Setting) { settings.MaxEnergy = s.Number(0, battle.MaxNumber) },
		"keep_deck":    func(s source.Setting) { settings.KeepDeck = s.Flag() },
		"pt":           c.readPrices,
		"character":    func(s source.Setting) { c.battle.character = s },
		"tags": func(s source.Setting) {
			c.battle.allowedTags = map[string]bool{}
			for _, item := range s.List(`a list, like ["soldier", "siege"]`) {
				c.battle.allowedTags[item.Name()] = true
			}
		},
	})
}

// declareBattle gives every card, status, fighter and encounter its place.
func (c *compiler) declareBattle() {
	b := &c.content.Battle
	b.Defs, b.Lists = []battle.Def{{Kind: battle.Player, Health: battle.UsualHealth, Shuffle: true, Fatigue: true}}, []battle.List{{}}
	c.battle.carriedTags = map[string]bool{}
	declare := func(kind int, defs *map[string]battle.DefID) {
		*defs = declareIDs(c, kind, battle.DefID(len(b.Defs)))
		for _, o := range c.battle.objects[kind] {
			def := battle.Def{Kind: battle.Player}
			if kind == cardFolder {
				def.Kind = 0
				if at := o.need("type").oneOf(-1, battle.KindNames[:3]); at >= 0 {
					def.Kind = 1 << at
				}
				for _, tag := range o.get("tags").list() {
					name := c.tag(tag)
					def.Tags, c.battle.carriedTags[name] = append(def.Tags, name), true
				}
			}
			b.Defs = append(b.Defs, def)
		}
	}
	declare(cardFolder, &b.Cards)
	declare(characterFolder, &b.Characters)
	declare(enemyFolder, &b.Enemies)
	b.StatusIDs, b.EncounterIDs = declareIDs(c, statusFolder, int32(0)), declareIDs(c, encounterFolder, int32(0))
	if len(b.EncounterIDs) > 0 {
		c.content.BattleWon = c.schema.Variable("battle_won")
	}
}

func declareIDs[ID ~int32](c *compiler, kind int, first ID) map[string]ID {
	objects := c.battle.objects[kind]
	ids := make(map[string]ID, len(objects))
	for i, o := range objects {
		id := o.need("id")
		name := id.name()
		switch earlier, repeated := ids[name]; {
		case repeated:
			id.report(diag.Repeated, "there is already "+o.what+" with the id "+diag.Quote(name), "the first is at "+c.placeOf(objects[earlier-first].at).String())
		case name != "":
			ids[name] = first + ID(i)
			c.project.Names.Add(battleKinds[kind], input.NodeOf(id.JSON))
		default:
			if c.battle.incomplete[kind] = true; id.given {
				id.report(diag.MissingValue, "an id cannot be empty", "")
			}
		}
	}
	// The game will not start, so these need no place. A story may name them all the same.
	for _, name := range c.battle.unreadIDs[kind] {
		if _, declared := ids[name]; !declared {
			ids[name] = 0
		}
	}
	return ids
}

// identity reads what every thing of a battle has.
func identity(o *object, prefix string) (id string, name text.Message) {
	id = o.get("id").name()
	name = message(prefix+":"+id, "name", o.get("name").text())
	if name.Source == "" {
		name.Source = labelFor(id)
	}
	return id, name
}

func (c *compiler) linkBattle() {
	b := &c.content.Battle
	defs := b.Defs[1:]
	c.linkEach(cardFolder, func(i int, o *object) { c.battleCard(o, &defs[i]) })
	defs = defs[len(c.battle.objects[cardFolder]):]
	c.linkEach(characterFolder, func(i int, o *object) { c.fighter(o, &defs[i], "character") })
	defs = defs[len(c.battle.objects[characterFolder]):]
	c.linkEach(enemyFolder, func(i int, o *object) {
		c.fighter(o, &defs[i], "enemy")
		defs[i].AI = mind(o.get("ai"))
	})
	c.linkEach(statusFolder, func(_ int, o *object) { b.Statuses = append(b.Statuses, c.status(o)) })
	c.linkEach(encounterFolder, func(_ int, o *object) { b.Encounters = append(b.Encounters, c.encounter(o)) })
	c.chooseCharacter()
	b.Prepare()
}

// linkEach reads the things of a folder. What one means is doubted only if all of it could be read.
func (c *compiler) linkEach(kind int, link func(int, *object)) {
	for i, o := range c.battle.objects[kind] {
		faults, filters := len(c.battle.faulty), len(c.project.Filters)
		link(i, o)
		o.get("notes")
		o.get("$schema").text()
		if o.done(); len(c.battle.faulty) == faults {
			c.raiseDoubts()
		} else {
			c.project.Filters = c.project.Filters[:filters]
		}
		c.battle.doubts = nil
	}
}

func (c *compiler) chooseCharacter() {
	b, setting := &c.content.Battle, c.battle.character
	if len(c.battle.objects[characterFolder]) > 0 {
		b.Character = battle.DefID(1 + len(c.battle.objects[cardFolder]))
	} else if encounters := c.battle.objects[encounterFolder]; len(encounters) > 0 && !c.battle.incomplete[characterFolder] {
		c.findings.Report(diag.MissingValue, encounters[0].at, "the player has nobody to fight this as", "add a character under battle/characters")
	}
	if setting.Key != "" {
		name := setting.Name()
		c.project.Names.Add(alias.BattleCharacter, input.NodeOf(setting))
		if b.Character = b.Characters[name]; b.Character == 0 && !c.battle.incomplete[characterFolder] {
			setting.Report(diag.UnknownBattle, "no battle character is named "+diag.Quote(name), suggest(c, name, b.Characters))
		}
	}
}

func suggest[T any](c *compiler, name string, names map[string]T) string {
	return c.linker.Speller.Suggest(name, maps.Keys(names), len(names))
}

// reference reads the id of something in a folder, and reports whether it exists.
func reference[ID any](v value, kind int, ids map[string]ID) (ID, bool) {
	name := v.name()
	id, known := ids[name]
	if known {
		v.c.project.Names.Add(battleKinds[kind], input.NodeOf(v.JSON))
	}
	if v.given && !known && !v.c.battle.incomplete[kind] {
		what := [...]string{cardFolder: "battle card", statusFolder: "status", enemyFolder: "enemy", encounterFolder: "encounter"}[kind]
		v.report(diag.UnknownBattle, "no "+what+" is named "+diag.Quote(name), cmp.Or(suggest(v.c, name, ids), "give the id of one under battle/"+battleFolders[kind]))
	}
	return id, known
}

func (c *compiler) encounter(o *object) (e battle.Encounter) {
	c.owner = game.Owner{Kind: game.OfEncounter, Index: len(c.content.Battle.Encounters)}
	e.ID, e.Name = identity(o, "encounter")
	e.Enemy, _ = reference(o.need("enemy"), enemyFolder, c.content.Battle.Enemies)
	e.Boss, e.EnemyFirst = o.get("boss").flag(false), o.get("first").pick(0, []string{"player", "enemy"}) == 1
	e.Lender = c.lender(o.get("modifiers_from"))
	scope, holder := c.scope(rule.Late), c.holderOf(o, "encounter:"+e.ID, battle.Player)
	for i, item := range o.get("modifiers").list() {
		modifier := item.object("a modifier")
		e.Modifiers = append(e.Modifiers, battle.Modifier{
			If: c.condition(modifier.get("if").rules(), scope), Effects: holder.list(modifier.need("effects"), fmt.Sprint("modifiers/", i)),
		})
		modifier.done()
	}
	e.OnWin, e.OnLoss = c.outcome(o.get("on_win").rules(), scope), c.outcome(o.get("on_loss").rules(), scope)
	return e
}

// lender reads whose modifiers an encounter borrows. A lender borrows none itself, so there are no loops.
func (c *compiler) lender(v value) int32 {
	lender, known := reference(v, encounterFolder, c.content.Battle.EncounterIDs)
	encounters := c.battle.objects[encounterFolder]
	if !known || int(lender) >= len(encounters) {
		return -1
	}
	if encounters[lender].get("modifiers_from").given {
		v.report(diag.BadValue, diag.Quote(v.name())+" has a modifiers_from of its own, so it cannot lend", "name the encounter in which the modifiers are written")
		return -1
	}
	return lender
}

// encounterOutcomes calls visit with each outcome of the encounters.
func (c *compiler) encounterOutcomes(visit func(outcomes string)) {
	for _, o := range c.battle.objects[encounterFolder] {
		for _, m := range o.members {
			if (m.Name == "on_win" || m.Name == "on_loss") && string(m.Value.Literal()) != "null" {
				visit(value{m.Value, c, m.Name, true}.rules().Code())
			}
		}
	}
}
