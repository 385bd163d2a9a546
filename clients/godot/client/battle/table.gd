class_name Table
extends RefCounted
## A battle's view joined to the game's description, so that anything can be looked up by its id.

const ME: int = 1
const ENEMY: int = 2

var battle: Dictionary

# The cards in sight as they stand, each with its zone.
var _cards: Dictionary[int, Dictionary] = {}


func _init(view: Dictionary) -> void:
	battle = view
	for card: Dictionary in battle.offered:
		_cards[card.id] = card.merged({"zone": "offered"})
	for side: Dictionary in battle.players:
		for zone: String in ["hand", "board", "graveyard"]:
			for card: Dictionary in side.get(zone, []):
				_cards[card.id] = card.merged({"zone": zone})


static func is_fighter(id: int) -> bool:
	return id == ME or id == ENEMY


## A card of which only the definition is known.
static func as_printed(id: int, card: String) -> Dictionary:
	var printed: Dictionary = Content.find("battle_cards", card)
	var state: Dictionary = {"id": id, "card": card, "zone": "", "max_health": printed.health, "statuses": {}}
	return printed.merged(state.merged({"fresh": false, "attacked": false}), true)


## The keywords and statuses of a card or a player. A status has its stacks, and any turns left.
static func traits(holder: Dictionary) -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for id: String in holder.get("keywords", []):
		all.append(Content.find("keywords", id))
	for id: String in holder.statuses:
		var held: Dictionary = {"stacks": holder.statuses[id], "turns": holder.get("status_turns", {}).get(id, 0)}
		all.append(Content.find("statuses", id).merged(held))
	return all


func player(id: int) -> Dictionary:
	return battle.players[id - 1]


## A card in sight as it stands, or nothing.
func card_of(id: int) -> Dictionary:
	return _cards.get(id, {})


## The name, art and rules of a fighter or a card. [param card] is the definition of one that may be out of sight.
func about(id: int, card: String = "") -> Dictionary:
	if is_fighter(id):
		var lists: Array[String] = ["characters", "enemies"]
		if id == ENEMY:
			lists.reverse()
		var nobody: Dictionary = {"id": "", "name": Words.say(&"battle-player", {"number": id})}
		return Content.find_in(Game.content, lists, player(id).character).merged(Content.BLANK.merged(nobody))
	if card.is_empty() and not _cards.has(id):
		return Content.BLANK.merged({"name": Words.say(&"battle-hidden")})
	return Content.find("battle_cards", card if card else _cards[id].card)


func name_of(id: int, card: String = "") -> String:
	return about(id, card).name


func round_number() -> int:
	return ceili(battle.turn / 2.0)
