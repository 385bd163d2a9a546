class_name Move
extends RefCounted
## One thing that a card or a fighter can do: the legal actions that differ only in their target.

const WORDS: Dictionary = {
	"PlayCard": "battle-do-play", "Attack": "battle-do-attack", "Activate": "battle-do-use", "Respond": "battle-do-respond"
}

var type: String
## 0 for a move of nobody's: ending the turn, passing, or choosing a target.
var source: int
## Which ability or response.
var index: int
## By target; at 0 for a move that takes none.
var actions: Dictionary[int, Dictionary] = {}


static func all_of(legal: Array) -> Array[Move]:
	var moves: Dictionary[Array, Move] = {}
	for action: Dictionary in legal:
		var move: Move = Move.new()
		move.type = action.type
		move.source = action.get("source", 0)
		move.index = action.get("ability", action.get("response", 0))
		moves.get_or_add([move.type, move.source, move.index], move).actions[action.get("target", 0)] = action
	return moves.values()


## An action as an instruction. [param brought] defines the cards that are not yet in sight, by id.
static func instruction(table: Table, action: Dictionary, brought: Dictionary = {}) -> String:
	var from: int = action.get("source", 0)
	var target: int = action.get("target", 0)
	var names: Dictionary = {
		"name": table.name_of(from, brought.get(str(from), "")), "other": table.name_of(target, brought.get(str(target), ""))
	}
	if from != 0:
		return Words.say(WORDS[action.type] + ("-at" if target != 0 else ""), names)
	if action.type == "ChooseTarget":
		return Words.say(&"battle-do-choose", names)
	return Words.say(&"battle-pass" if action.type == "Respond" else &"battle-end-turn")


func takes_target() -> bool:
	return not actions.has(0)


## What it is called, and the rules of the one power that it uses.
func description(table: Table) -> String:
	var powers: Array = table.about(source).get({"Activate": "abilities", "Respond": "responses"}.get(type), [])
	var called: String = "<b>%s</b>" % instruction(table, {"type": type, "source": source})
	return called + "\n" + powers[index] if index < powers.size() else called
