class_name Move
extends RefCounted
## One thing that a card or a fighter can do: the legal actions that differ only in their target.

const WORDS: Dictionary[String, StringName] = {
	CardloomActionType.PLAY_CARD: &"battle-do-play",
	CardloomActionType.ATTACK: &"battle-do-attack",
	CardloomActionType.ACTIVATE: &"battle-do-use",
	CardloomActionType.RESPOND: &"battle-do-respond",
}

var type: String
## 0 for a move of nobody's: ending the turn, passing, or choosing a target.
var source: int
## Which ability or response.
var index: int
## By target; at 0 for a move that takes none.
var actions: Dictionary[int, CardloomAction] = {}


static func all_of(legal: Array[CardloomAction]) -> Array[Move]:
	var moves: Dictionary[Array, Move] = {}
	for action: CardloomAction in legal:
		var move: Move = Move.new()
		move.type = action.type
		move.source = action.source
		move.index = maxi(action.ability, action.response)
		moves.get_or_add([move.type, move.source, move.index], move).actions[action.target] = action
	return moves.values()


func takes_target() -> bool:
	return not actions.has(0)


## What it is called, and the rules of the one power that it uses.
func description(table: Table) -> String:
	var called: String = "<b>%s</b>" % Words.say(WORDS[type], {"name": table.name_of(source)})
	match type:
		CardloomActionType.ACTIVATE:
			return called + "\n" + table.about(source).abilities[index]
		CardloomActionType.RESPOND:
			return called + "\n" + table.about(source).responses[index]
	return called
