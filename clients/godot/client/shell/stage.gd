class_name Stage
extends RefCounted
## One thing to show. A reply can bring several: they are shown in turn, and the last waits for an action.

enum Kind { PROMPT, BATTLE, REPLY, SUCCESSION }

var kind: Kind
var reply: Dictionary
## Of a reply: the view that it answers.
var answered: Dictionary = {}
## Of a succession: the reign that ended.
var ruler: Dictionary = {}


func _init(of_kind: Kind, from_reply: Dictionary) -> void:
	kind = of_kind
	reply = from_reply


## The beats that belong to this battle. A screen that has just opened takes the last one that the reply began.
func beats(opened: bool) -> Array:
	var all: Array = reply.get("beats", [])
	var from: int = maxi(0, all.rfind_custom(func(beat: Dictionary) -> bool: return beat.opening)) if opened else 0
	var last: int = all.find_custom(func(beat: Dictionary) -> bool: return beat.battle.winner != null, from)
	return all.slice(from, last + 1 if last >= 0 else all.size())


## The stages of a reply. An action's also needs the stage in which it was played, and the view then.
static func all_of(given: Dictionary, showing: Stage = null, before: Dictionary = {}) -> Array[Stage]:
	var stages: Array[Stage] = []
	var types: Array = given.events.map(func(event: Dictionary) -> String: return event.type)
	var fighting: bool = given.view.has("battle")
	if showing and showing.kind == Kind.BATTLE:
		showing.reply = given
		stages.append(showing)
		if fighting and "BattleStarted" not in types:
			return stages
	elif before and given.view.reply:
		stages.append(Stage.new(Kind.REPLY, given))
		stages[-1].answered = before
	if "NewReign" in types:
		stages.append(Stage.new(Kind.SUCCESSION, given))
		stages[-1].ruler = given.events[types.find("NewReign")].ruler
	# A battle may be over before the player has had a move.
	if fighting or given.get("beats", []).any(func(beat: Dictionary) -> bool: return beat.opening):
		stages.append(Stage.new(Kind.BATTLE, given))
	if not fighting:
		stages.append(Stage.new(Kind.PROMPT, given))
	return stages
