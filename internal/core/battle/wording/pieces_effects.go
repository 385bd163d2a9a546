package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
)

// effectPieces are the phrases of the table of effects, each keyed by its effect's name and its variant.
func effectPieces() (all []piece) {
	for _, row := range battle.Standard {
		for _, phrase := range row.Words {
			all = append(all, piece{row.Name + phrase.Variant, phrase.One, phrase.Many})
		}
	}
	return all
}

// sizePieces say how much an effect does, and for how long.
var sizePieces = []piece{
	{"turns", "for {n} turn", "for {n} turns"},
	{"until-turn_end", "{effect} this turn", ""},
	{"until-next_turn", "{effect} until your next turn", ""},
	{"repeated", "{effect}, {amount} times", ""},
	{"x", "X", ""},
	{"where-x", "{effect}, where X is {amount}", ""},
	{"plus", "+{n}", ""},
	{"minus", "-{n}", ""},
	{"body", "{attack}/{health}", ""},
	{"one-stat", "{n} {stat}", ""},
}

// amountPieces speak of numbers and compare them.
var amountPieces = []piece{
	{"stat-attack", "attack", ""},
	{"stat-health", "health", ""},
	{"stat-max_health", "maximum health", ""},
	{"stat-cost", "cost", ""},
	{"stat-countdown", "countdown", ""},
	{"stat-energy", "energy", ""},
	{"stat-supply", "supply", ""},
	{"stat-max_energy", "maximum energy", ""},
	{"stat-durability", "durability", ""},
	{"stat-counter", "counter", ""},

	{"twice", "twice {amount}", ""},
	{"times", "{n} times {amount}", ""},
	{"sum", "{a} plus {b}", ""},
	{"divided", "{amount} divided by {n}", ""},
	{"roll", "a number from {a} to {b}", ""},
	{"tally-turn", "the number of times this turn {when}", ""},
	{"tally-battle", "the number of times this battle {when}", ""},
	{"event-spent", "the energy spent", ""},
	{"event-dealt", "the damage dealt", ""},
	{"number-of", "the number of {noun}", ""},
	{"stacks-on", "the number of {status} stacks on {who}", ""},
	{"event-damage", "the damage taken", ""},
	{"event-healing", "the health restored", ""},
	{"event-change", "the change in the countdown", ""},
	{"event-supply", "the energy supplied", ""},
	{"event-threat", "the incoming damage", ""},

	{"is-at-least", "{left} is {n} or more", ""},
	{"is-at-most", "{left} is {n} or less", ""},
	{"is-above", "{left} is more than {right}", ""},
	{"is-below", "{left} is less than {right}", ""},
	{"is-equal", "{left} is exactly {right}", ""},
	{"is-not", "{left} is not {right}", ""},
	{"is-no-less", "{left} is at least {right}", ""},
	{"is-no-more", "{left} is at most {right}", ""},
	{"is-one-of", "{who} is {noun}", ""},
	{"is-modulo", "{left} is a multiple of {right}", ""},
	{"there-is", "there is {who}", ""},
	{"there-are-none", "there are no {noun}", ""},
	{"there-are-at-least", "there is at least {n} {noun}", "there are at least {n} {noun}"},
	{"there-are-at-most", "there is at most {n} {noun}", "there are at most {n} {noun}"},
	{"there-are-exactly", "there is exactly {n} {noun}", "there are exactly {n} {noun}"},
}
