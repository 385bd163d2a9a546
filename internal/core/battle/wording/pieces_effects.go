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
	{"x", "X", ""},
	{"where-x", "{effect}, where X is {amount}", ""},
	{"plus", "+{n}", ""},
	{"minus", "-{n}", ""},
	{"body", "{attack}/{health}", ""},
	{"one-stat", "{n} {stat}", ""},

	{"until-next_turn-held", "{effect} until the next turn of the holder's player", ""},
	{"turns-this", "this turn", ""},
	{"range", "{a}–{b}", ""},
	{"as-status", "{effect} {turns} ({status})", ""},
	{"repeat", "{effect} {times}", ""},
	{"repeat-list", "do this {times}: {effects}", ""},
	{"repeat-twice", "twice", ""},
	{"repeat-times", "{n} time", "{n} times"},
	{"repeat-each", "once for each {noun}", ""},
	{"repeat-equal", "as many times as {amount}", ""},
	{"one-at-a-time", "{effect}, dealt 1 at a time", ""},
	{"fixed", "{effect} (unmodified)", ""},
	{"piercing", "{effect}, ignoring {statuses}", ""},
	{"for-each", "{effect} for each {noun}", ""},
	{"stack-of", "stack of {status}", ""},
	{"body-first", "{body} {name}", ""},
	{"body-last", "{name} ({body})", ""},
	{"offer", "your choice of {n} {noun}", ""},
	{"offer-held", "one of {n} {noun}, chosen by the holder's player", ""},
	{"with-tokens", "{cards} (tokens included)", ""},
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
	{"roll", "a random number from {a} to {b}", ""},
	{"event-spent", "the energy spent", ""},
	{"event-dealt", "the damage dealt", ""},
	{"number-of", "the number of {noun}", ""},
	{"stacks-on", "the number of {status} stacks on {who}", ""},
	{"event-damage", "the damage taken", ""},
	{"event-healing", "the health restored", ""},
	{"event-change", "the change in the countdown", ""},
	{"event-supply", "the energy supplied", ""},
	{"event-lost", "the health that this took", ""},
	{"event-loss", "the unblocked damage", ""},
	{"event-stacks", "the number of stacks gained", ""},
	{"event-shuffled", "the number of cards shuffled in", ""},
	{"event-threat", "the incoming damage", ""},

	{"stat-current_health", "current health", ""},
	{"stacks-on-you", "your {status}", ""},
	{"difference", "{a} minus {b}", ""},
	{"half", "half {amount} (rounded down)", ""},
	{"total", "the total {stat} of {who}", ""},
	{"event-any", "the amount", ""},
	{"this-turn", "{what} this turn", ""},
	{"this-battle", "{what} this battle", ""},
	{"tally-Damage", "hit on any {noun}", "hits on {noun}"},
	{"tally-Damage-yourself", "time you have taken damage", "times you have taken damage"},
	{"tally-Heal", "heal on any {noun}", "heals on {noun}"},
	{"tally-Draw", "{noun} drawn", sameForMany},
	{"tally-Draw-you", "{noun} you have drawn", sameForMany},
	{"tally-Discard", "{noun} discarded", sameForMany},
	{"tally-Discard-you", "{noun} you have discarded", sameForMany},
	{"tally-Destroy", "{noun} destroyed", sameForMany},
	{"tally-EnterField", "{noun} that entered the board", sameForMany},
	{"tally-LeaveField", "{noun} that left the board", sameForMany},
	{"tally-CountdownChanged", "change in the countdown of any {noun}", "changes in the countdowns of {noun}"},
	{"tally-SupplyGenerated", "supply of energy from any {noun}", "supplies of energy from {noun}"},
	{"tally-CountdownEnded", "{noun} whose countdown ended", sameForMany},
	{"tally-PlayCard", "{noun} played", sameForMany},
	{"tally-PlayCard-you", "{noun} you have played", sameForMany},
	{"tally-Attack", "attack by any {noun}", "attacks by {noun}"},
	{"tally-TurnStart", "turn begun by any {noun}", "turns begun by {noun}"},
	{"tally-TurnStart-you", "turn you have begun", "turns you have begun"},
	{"tally-TurnEnd", "turn ended by any {noun}", "turns ended by {noun}"},
	{"tally-TurnEnd-you", "turn you have ended", "turns you have ended"},
	{"tally-Reveal", "{noun} revealed", sameForMany},
	{"tally-Move", "move made by any {noun}", "moves made by {noun}"},
	{"tally-Reshuffle", "reshuffle by any {noun}", "reshuffles by {noun}"},
	{"tally-BattleStart", "battle begun by any {noun}", "battles begun by {noun}"},
	{"tally-Victory", "victory of any {noun}", "victories of {noun}"},
	{"tally-Hit", "blow aimed at any {noun}", "blows aimed at {noun}"},
	{"tally-GainStatus", "status given to any {noun}", "statuses given to {noun}"},
	{"tally-Exile", "{noun} exiled", sameForMany},
}
