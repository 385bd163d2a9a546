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
## Of a battle: the events from before the screen opened.
var earlier: Array = []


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


## The stages that the last action brought, for a screen that did not see it played.
static func recalled(view: Dictionary, legal: Array, recap: Dictionary) -> Array[Stage]:
	var given: Dictionary = {"view": view, "legal": legal, "events": []}
	var stages: Array[Stage] = []
	var begun: Array = recap.fights.filter(func(fight: Dictionary) -> bool: return fight.began)
	if recap.fights.size() > begun.size():
		stages.append(_of_fight(given, recap.fights[0]))
		if view.has("battle") and begun.is_empty():
			return stages
	elif recap.has("before"):
		stages.append(Stage.new(Kind.REPLY, given))
		stages[-1].answered = recap.before
	var reigns: Array = recap.events.filter(func(event: Dictionary) -> bool: return event.type == "NewReign")
	if reigns:
		stages.append(Stage.new(Kind.SUCCESSION, given))
		stages[-1].ruler = reigns[0].ruler
	if begun:
		stages.append(_of_fight(given, begun[-1]))
	if not view.has("battle"):
		stages.append(Stage.new(Kind.PROMPT, given))
	return stages


static func _of_fight(given: Dictionary, fight: Dictionary) -> Stage:
	var beat: Dictionary = {"opening": false, "events": [], "battle": fight.battle}
	var stage: Stage = Stage.new(Kind.BATTLE, given.merged({"beats": [beat]}))
	stage.earlier = fight.log
	return stage
