class_name BattleControls
extends RefCounted
## Turns presses and drops into one of the legal actions. Nothing is sent, so nothing is paid, until it is whole.

signal changed
signal chosen(action: CardloomAction)
## A press on something could not be followed.
signal refused(id: int)
signal misaimed(move: Move, target: int)

## The moves that are made by dropping a card on the table.
const LAID_DOWN: Array[String] = [
	CardloomActionType.PLAY_CARD, CardloomActionType.RESPOND, CardloomActionType.CHOOSE_OPTION
]

var moves: Array[Move] = []
## The moves of the card that was picked up. A lone one waits for its target, or to be confirmed.
var picked: Array[Move] = []
## In a mulligan, the cards to swap. A swap cannot be taken back, so none is sent until the player is done.
var marked: Array[int] = []

var _swapping: bool = false


## With no legal actions, nothing can be done.
func offer(legal: Array[CardloomAction]) -> void:
	moves = Move.all_of(legal)
	pick([])
	if _swapping and moves:
		take_rest()


func pick(some: Array[Move]) -> void:
	picked = some
	changed.emit()


func moves_from(id: int) -> Array[Move]:
	return moves.filter(func(move: Move) -> bool: return move.source == id)


func picked_source() -> int:
	return picked[0].source if picked else 0


## The move that waits for a target, or null.
func aiming() -> Move:
	var lone: Array[Move] = picked if picked else moves_from(0)
	return lone[0] if lone.size() == 1 and lone[0].takes_target() else null


## Whether the card that was picked up waits for its place. Its moves are then one for each place, from the left.
func is_placing() -> bool:
	return picked.size() > 1 and picked[0].type == CardloomActionType.PLAY_CARD


## The ids that must be in sight to be chosen: the targets, or else the options.
func choices() -> Array:
	if aiming():
		return aiming().actions.keys()
	var options: Array[Move] = moves.filter(func(move: Move) -> bool: return move.is_option())
	return options.map(func(move: Move) -> int: return move.source)


## Ending the turn or passing, or null.
func rest() -> CardloomAction:
	return moves_from(0)[0].actions.get(0) if moves_from(0) else null


func is_mulligan() -> bool:
	return rest() != null and rest().type == CardloomActionType.KEEP


## Ends the turn or passes. In a mulligan it first swaps each card that is marked, as the engine asks again.
func take_rest() -> void:
	_swapping = is_mulligan() and not marked.is_empty()
	send(moves_from(marked.pop_front())[0].actions[0] if _swapping else rest())


func state_of(id: int) -> Token.State:
	if aiming() and aiming().actions.has(id):
		return Token.State.TARGET
	if picked_source() == id or id in marked:
		return Token.State.PICKED
	if aiming() or is_placing():
		return Token.State.DIMMED
	if moves_from(id).any(func(move: Move) -> bool: return move.type == CardloomActionType.ATTACK):
		return Token.State.ATTACKER
	return Token.State.READY if moves_from(id) else Token.State.IDLE


## Goes on with one move, as when it is chosen by name.
func start(move: Move) -> void:
	if move.takes_target():
		pick([move])
	else:
		send(move.actions[0])


## A first press only picks a card up, since a finger has had no other way to read it.
func press(id: int) -> void:
	if aiming() and aiming().actions.has(id):
		send(aiming().actions[id])
	elif is_mulligan() and moves_from(id):
		_mark(id)
	elif picked_source() == id and picked.size() == 1 and not aiming():
		send(picked[0].actions[0])
	elif picked_source() != id and moves_from(id):
		pick(moves_from(id))
	elif picked_source() != id and aiming():
		misaimed.emit(aiming(), id)
	elif picked:
		pick([])
	elif moves:
		refused.emit(id)


## Lets go of what was picked up: over a card or a fighter, or 0, and perhaps over the table.
func drop(over: int, on_table: bool) -> void:
	var fitting: Array[Move] = picked.filter(func(move: Move) -> bool: return over != 0 and move.actions.has(over))
	if fitting.size() == 1:
		send(fitting[0].actions[over])
	elif on_table and picked.size() == 1 and picked[0].type in LAID_DOWN and not aiming():
		send(picked[0].actions[0])
	elif fitting.is_empty():
		var missed: Move = aiming()
		pick([])
		if missed and over != 0:
			misaimed.emit(missed, over)


func send(action: CardloomAction) -> void:
	if action:
		offer([])
		chosen.emit(action)


func _mark(id: int) -> void:
	if id in marked:
		marked.erase(id)
	else:
		marked.append(id)
	changed.emit()
