package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// effectPieces are the phrases of the table of effects, each keyed by its effect's name and its variant.
func effectPieces() (all []text.Message) {
	for _, row := range battle.Standard {
		for _, phrase := range row.Words {
			all = append(all, counted(row.Name+phrase.Variant, phrase.One, phrase.Many))
		}
	}
	return all
}

// sizePieces say how much an effect does, and for how long.
var sizePieces = []text.Message{
	counted("turns", "for {n} turn", "for {n} turns"),
	piece("x", "X"),
	piece("where-x", "{effect}, where X is {amount}"),
	piece("plus", "+{n}"),
	piece("minus", "-{n}"),
	piece("body", "{attack}/{health}"),
	piece("one-stat", "{n} {stat}"),
}

// amountPieces speak of numbers and compare them.
var amountPieces = []text.Message{
	piece("stat-attack", "attack"),
	piece("stat-health", "health"),
	piece("stat-max_health", "maximum health"),
	piece("stat-cost", "cost"),
	piece("stat-countdown", "countdown"),
	piece("stat-energy", "energy"),
	piece("stat-supply", "supply"),
	piece("stat-max_energy", "maximum energy"),

	piece("twice", "twice {amount}"),
	piece("times", "{n} times {amount}"),
	piece("number-of", "the number of {noun}"),
	piece("stacks-on", "the number of {status} stacks on {who}"),
	piece("event-damage", "the damage taken"),
	piece("event-healing", "the health restored"),
	piece("event-change", "the change in the countdown"),
	piece("event-supply", "the energy supplied"),
	piece("event-threat", "the incoming damage"),

	piece("is-at-least", "{left} is {n} or more"),
	piece("is-at-most", "{left} is {n} or less"),
	piece("is-above", "{left} is more than {right}"),
	piece("is-below", "{left} is less than {right}"),
	piece("is-equal", "{left} is exactly {right}"),
	piece("is-not", "{left} is not {right}"),
	piece("is-modulo", "{left} is a multiple of {right}"),
	piece("there-is", "there is {who}"),
	piece("there-are-none", "there are no {noun}"),
	counted("there-are-at-least", "there is at least {n} {noun}", "there are at least {n} {noun}"),
	counted("there-are-at-most", "there is at most {n} {noun}", "there are at most {n} {noun}"),
	counted("there-are-exactly", "there is exactly {n} {noun}", "there are exactly {n} {noun}"),
}
