package testkit

import (
	"fmt"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// runSettings returns the lines of [battle] that a run of fights may have.
func (d *dice) runSettings() string {
	return fmt.Sprintf("\nstarting_energy = %d\nenergy_growth = %d\ndraw_per_turn = %d\ndiscard_hand = %t\n"+
		"empty_deck = %q\nfull_hand = %q\nrounding = %q\nmulligan = %t",
		2+d.IntN(3), d.IntN(2), 1+d.IntN(4), d.IntN(2) == 0,
		d.one(battle.EmptyDeckNames...), d.one("discard", "wait"), d.one("each", "once"), d.IntN(2) == 0)
}

// makeFoes gives an enemy moves, often in place of its deck, and its encounter a board.
func (d *dice) makeFoes(enemy, encounter fields) {
	if d.some(enemy, 2, "moves", d.moves); d.IntN(3) > 0 {
		delete(enemy, "deck")
	}
	if d.IntN(3) > 0 {
		encounter["board"], encounter["win"] = []string{"beast", d.one("beast", "c0")}, d.one(battle.WinNames...)
	}
}

// beast is in every random game, so that each of moveIDs is somebody's.
func (d *dice) beast() fields {
	return fields{"id": "beast", "type": "Creature", "health": fields{"random": []int{4, 12}}, "moves": d.moves()}
}

var moveIDs = []string{"bite", "howl", "hide"}

func (d *dice) moves() any {
	var moves []any
	byWeight := d.IntN(2) == 0
	others := func() any {
		return []any{d.one(moveIDs...), fields{"bite": 2, "hide": 1}}[d.IntN(2)]
	}
	for _, id := range moveIDs {
		move := fields{"id": id, "effects": d.effects()}
		if byWeight {
			move["weight"] = d.IntN(3)
		}
		d.some(move, 3, d.one("first", "once", "urgent"), func() any { return true })
		d.some(move, 4, "in_a_row", func() any { return 1 + d.IntN(2) })
		d.some(move, 5, "if", d.comparisons)
		d.some(move, 4, d.one("next", "instead"), others)
		moves = append(moves, move)
	}
	return moves
}

func (d *dice) fading() any {
	fading := fields{"at": d.one(battle.FadesAtNames...)}
	d.some(fading, 2, "amount", func() any { return 1 })
	d.some(fading, 4, "if", d.comparisons)
	return fading
}
