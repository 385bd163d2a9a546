class_name Move
extends RefCounted
## One thing that a card or a fighter can do: the legal actions that differ only in their target.

const WORDS: Dictionary[String, StringName] = {
	CardloomActionType.PLAY_CARD: &"battle-do-play",
	CardloomActionType.ATTACK: &"battle-do-attack",
	CardloomActionType.ACTIVATE: &"battle-do-use",
	CardloomActionType.RESPOND: &"battle-do-respond",
	CardloomActionType.CHOOSE_OPTION: &"battle-do-take",
}

var type: String
## 0 for a move of nobody's: ending the turn, passing, or choosing a target. An option has its [method Table.option_id].
var source: int
## Which ability, response, option or place.
var index: int
## By target; at 0 for a move that takes none.
var actions: Dictionary[int, CardloomAction] = {}


static func all_of(legal: Array[CardloomAction]) -> Array[Move]:
	var moves: Dictionary[Array, Move] = {}
	for action: CardloomAction in legal:
		var move: Move = Move.new()
		move.type = action.type
		move.source = Table.option_id(action.option) if move.is_option() else action.source
		move.index = [action.ability, action.response, action.option, action.place].max()
		moves.get_or_add([move.type, move.source, move.index], move).actions[action.target] = action
	return moves.values()


func is_option() -> bool:
	return type == CardloomActionType.CHOOSE_OPTION


func takes_target() -> bool:
	# A choice of "up to" so many has targets, and an action with none that ends it.
	return not actions.has(0) or actions.size() > 1 and type == CardloomActionType.CHOOSE_TARGET


## What it is called, and the rules of the one power that it uses.
func description(table: Table) -> String:
	if is_option() and not table.card_of(source):
		return table.battle.choosing.options[index].text
	var called: String = "<b>%s</b>" % Words.say(WORDS[type], {"name": table.name_of(source)})
	match type:
		CardloomActionType.PLAY_CARD when index > 0 and table.battle.places:
			return Words.say(&"battle-do-place", {"action": called, "place": table.battle.places[index - 1]})
		CardloomActionType.ACTIVATE:
			return called + "\n" + table.about(source).abilities[index]
		CardloomActionType.RESPOND:
			return called + "\n" + table.about(source).responses[index]
	return called
