package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
)

// framePieces hold the other pieces together.
var framePieces = []piece{
	{"sentence", "{^text}.", ""},
	{"sentences", "{a} {b}", ""},
	{"contractions", "can not = cannot", ""},
	{"comma", "{a}, {b}", ""},
	{"and", "{a} and {b}", ""},
	{"or", "{a} or {b}", ""},
	{"then", "{a}, then {b}", ""},
	{"then-apart", "{a}; then {b}", ""},
	{"or-apart", "{a}; or {b}", ""},
	{"if-first", "if {if}, {effect}", ""},
	{"if-last", "{effect} if {if}", ""},
	{"provided", "{head}, if {if}", ""},
	{"choose", "choose {who}", ""},
	{"do-nothing", "do nothing", ""},

	{"countdown", "Countdown {n}.", ""},
	{"supply", "Supply {n}.", ""},
	{"no-shuffle", "Your deck is not shuffled.", ""},
	{"no-fatigue", "You take no fatigue damage.", ""},
	{"played", "When played, {effects}.", ""},
	{"trigger", "{^when}, {effects}.", ""},
	{"once", "once per battle, {when}", ""},
	{"power", "{head}: {effects}.", ""},
	{"ability-free", "Ability (once a turn)", ""},
	{"ability-paid", "Ability ({n} energy, once a turn)", sameForMany},
	{"response-spell", "Response, {when}", ""},
	{"response-spell-paid", "Response ({n} energy), {when}", sameForMany},
	{"response-hand", "Response (spend this from your hand), {when}", ""},
	{"response-hand-paid", "Response ({n} energy, spend this from your hand), {when}", sameForMany},
	{"response-board", "Response (once a turn), {when}", ""},
	{"response-board-paid", "Response ({n} energy, once a turn), {when}", sameForMany},

	{"status-bonus", "A creature with this has {bonus}.", ""},
	{"status-cannot-attack", "A creature with this cannot attack.", ""},
	{"per-stack", "{bonus} for each stack", ""},
	{"absorbs", "When the holder would take damage, each stack is spent to prevent 1 of it.", ""},

	{"if-else", "{clause}; otherwise {effects}", ""},
	{"bracketed", "({effects})", ""},
	{"option-if", "{effects} (only if {if})", ""},
	{"option-chance", "{effects} (chance {n} in {total})", ""},
	{"hidden", "Hidden.", ""},
	{"exiles", "Goes into exile instead of the graveyard.", ""},
	{"health-range", "Enters with {a}–{b} health.", ""},
	{"hand-retain", "Stays in your hand when the turn ends.", ""},
	{"hand-ethereal", "Exiled if it is in your hand when the turn ends.", ""},
	{"hand-innate", "Starts on top of your deck.", ""},
	{"hand-unplayable", "Cannot be played.", ""},
	{"resists", "Each stack is spent to stop one harmful status.", ""},
	{"stops-draws", "You cannot draw cards.", ""},
	{"stops-draws-held", "A player with this cannot draw cards.", ""},
	{"tied", "It is kept between battles.", ""},
	{"signed", "It can go below 0.", ""},
	{"harmful", "Harmful.", ""},
	{"fades-turn_start", "at the start of your turn", ""},
	{"fades-turn_start-held", "at the start of the holder's turn", ""},
	{"fades-turn_end", "at the end of your turn", ""},
	{"fades-turn_end-held", "at the end of the holder's turn", ""},
	{"fades-round_end", "at the end of each round", ""},
	{"fades-all", "this wears off", ""},
	{"fades", "{n} stack wears off", "{n} stacks wear off"},
	{"play-if", "Play only if {if}.", ""},
	{"costs-all", "Spends all your energy.", ""},
	{"automatically", "automatically {when}", ""},
	{"status-bonus-any", "The holder has {bonus}.", ""},
	{"status-cannot-attack-any", "The holder cannot attack.", ""},
	{"for-giver", "“You” is the player who gave this.", ""},
	{"meaning-Guard-renamed", "Enemies must attack it before its player or any creature without {keyword}.", ""},
	{"meaning-Ward-renamed", "The next damage to it is prevented, and then it loses {keyword}.", ""},
}

func keywordPieces() []piece {
	var names, meanings []piece
	for _, keyword := range battle.KeywordTable {
		names = append(names, piece{"keyword-" + keyword.ID, keyword.Name, ""})
		meanings = append(meanings, piece{"meaning-" + keyword.ID, keyword.Meaning, ""})
	}
	return append(names, meanings...)
}
