package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// framePieces hold the other pieces together.
var framePieces = []text.Message{
	piece("sentence", "{^text}."),
	piece("sentences", "{a} {b}"),
	piece("contractions", "can not = cannot"),
	piece("comma", "{a}, {b}"),
	piece("and", "{a} and {b}"),
	piece("or", "{a} or {b}"),
	piece("then", "{a}, then {b}"),
	piece("then-apart", "{a}; then {b}"),
	piece("if-first", "if {if}, {effect}"),
	piece("if-last", "{effect} if {if}"),
	piece("provided", "{head}, if {if}"),
	piece("choose", "choose {who}"),
	piece("do-nothing", "do nothing"),

	piece("countdown", "Countdown {n}."),
	piece("supply", "Supply {n}."),
	piece("no-shuffle", "Your deck is not shuffled."),
	piece("no-fatigue", "You take no fatigue damage."),
	piece("played", "When played, {effects}."),
	piece("aura", "{^noun} have {bonus}."),
	piece("aura-all", "All {noun} have {bonus}."),
	piece("aura-idle", "Its aura does nothing."),
	piece("trigger", "{^when}, {effects}."),
	piece("once", "once per battle, {when}"),
	piece("power", "{head}: {effects}."),
	piece("ability-free", "Ability (once a turn)"),
	measured("ability-paid", "Ability ({n} energy, once a turn)"),
	piece("response-spell", "Response, {when}"),
	measured("response-spell-paid", "Response ({n} energy), {when}"),
	piece("response-hand", "Response (spend this from your hand), {when}"),
	measured("response-hand-paid", "Response ({n} energy, spend this from your hand), {when}"),
	piece("response-board", "Response (once a turn), {when}"),
	measured("response-board-paid", "Response ({n} energy, once a turn), {when}"),

	piece("status-bonus", "A creature with this has {bonus}."),
	piece("status-cannot-attack", "A creature with this cannot attack."),
	piece("per-stack", "{bonus} for each stack"),
	piece("absorbs", "When the holder would take damage, each stack is spent to prevent 1 of it."),
}

func keywordPieces() []text.Message {
	var names, meanings []text.Message
	for _, keyword := range battle.KeywordTable {
		names = append(names, piece("keyword-"+keyword.ID, keyword.Name))
		meanings = append(meanings, piece("meaning-"+keyword.ID, keyword.Meaning))
	}
	return append(names, meanings...)
}
