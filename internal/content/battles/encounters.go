package battles

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

func (l *Loader) encounter(o *object) (e battle.Encounter) {
	index := len(l.content.Battle.Encounters)
	e.ID, e.Name = identity(o, "encounter")
	e.Clear, e.Board = o.get("win").pick(0, battle.WinNames) == 1, l.board(o.get("board"))
	enemy := o.get("enemy")
	if !e.Clear {
		enemy = o.need("enemy")
	}
	e.Enemy, _ = reference(enemy, enemyFolder, l.content.Battle.Enemies)
	if _, isList := o.get("board").Items(); e.Clear && !l.hasCreature(e.Board) && (isList || !o.get("board").given) {
		o.get("win").report(diag.MissingValue, "this is won at once, since there is nothing to clear",
			`list the enemy's creatures under "board"`)
	}
	e.Boss, e.EnemyFirst = o.get("boss").flag(false), o.get("first").pick(0, []string{"player", "enemy"}) == 1
	e.Lender = l.lender(o.get("modifiers_from"))
	holder := l.holderOf(o, "encounter:"+e.ID, battle.Player, battle.Scope{Status: -1})
	for i, item := range o.get("modifiers").list() {
		modifier := item.object("a modifier")
		e.Modifiers = append(e.Modifiers, battle.Modifier{
			If:      l.story.Condition(index, modifier.get("if").rules()),
			Effects: holder.list(modifier.need("effects"), fmt.Sprint("modifiers/", i)),
		})
		modifier.done()
	}
	e.OnWin = l.story.Outcome(index, o.get("on_win").rules())
	e.OnLoss = l.story.Outcome(index, o.get("on_loss").rules())
	return e
}

// hasCreature takes a card that could not be read for one.
func (l *Loader) hasCreature(board []battle.DefID) bool {
	defs := l.content.Battle.Defs
	return slices.ContainsFunc(board, func(id battle.DefID) bool { return defs[id].Kind != battle.Field })
}

// board reads the entities with which the enemy starts.
func (l *Loader) board(v value) (board []battle.DefID) {
	b, standing := &l.content.Battle, int32(0)
	for _, item := range v.list() {
		card, id, count := l.copies(item, "an entry of a board")
		if b.Defs[id].Kind == battle.Spell {
			card.report(diag.BadValue, "a Spell cannot stand on the board", "name a Creature or Field")
		}
		if board = append(board, slices.Repeat([]battle.DefID{id}, int(count))...); b.Defs[id].Slot == 0 {
			standing += count
		}
		if standing > b.BoardSize || len(board) > battle.MaxDeck {
			item.report(diag.TooLarge, fmt.Sprintf("a board holds %d, and this has more", b.BoardSize),
				"raise board_size under [battle]")
			break
		}
	}
	return board
}

// lender reads whose modifiers an encounter borrows. A lender borrows none itself, so there are no loops.
func (l *Loader) lender(v value) int32 {
	lender, known := reference(v, encounterFolder, l.content.Battle.EncounterIDs)
	encounters := l.objects[encounterFolder]
	if !known || int(lender) >= len(encounters) {
		return -1
	}
	if encounters[lender].get("modifiers_from").given {
		v.report(diag.BadValue, diag.Quote(v.name())+" has a modifiers_from of its own, so it cannot lend", "name the encounter in which the modifiers are written")
		return -1
	}
	return lender
}

// Outcomes returns the encounters' outcomes in the order written, which is that of the characters whom they add.
func (l *Loader) Outcomes() (written []string) {
	for _, o := range l.objects[encounterFolder] {
		for m := range o.at.EachMember {
			if m.Name == "on_win" || m.Name == "on_loss" {
				written = append(written, input.NodeOf(m.Value).Code())
			}
		}
	}
	return written
}
