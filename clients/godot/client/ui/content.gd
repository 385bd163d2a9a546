class_name Content
extends RefCounted
## Looks things up in the game's description, in the language in force. What is not listed goes by its id.


static func character(id: String) -> CardloomCharacterInfo:
	return find(Game.description.cast, id)


static func card(id: String) -> CardloomBattleCardInfo:
	return find(Game.description.battle_cards, id)


static func encounter(id: String) -> CardloomEncounterInfo:
	return find(Game.description.encounters, id)


## The entry of one of the description's lists whose [param field] is [param id].
static func find(list: Array, id: String, field: StringName = &"id") -> RefCounted:
	for entry: RefCounted in list:
		if entry.get(field) == id:
			return entry
	return list.get_typed_script().new({"id": id, "tag": id, "name": id, "label": id})


## Whether the game has cards, and so reigns.
static func has_reigns() -> bool:
	return Game.description.cards > 0
