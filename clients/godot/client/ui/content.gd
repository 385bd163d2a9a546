class_name Content
extends RefCounted
## Looks things up in the game's description.

const BLANK: Dictionary = {"title": "", "description": "", "text": "", "art": ""}


## The entry of a list, such as "cast", in the language in force. One that is not listed goes by its id.
static func find(list: String, id: String) -> Dictionary:
	var found: Dictionary = find_in(Game.content, [list], id)
	return found if found else BLANK.merged({"id": id, "name": id, "label": id})


static func find_in(description: Dictionary, lists: PackedStringArray, id: String) -> Dictionary:
	for list: String in lists:
		for entry: Dictionary in description[list]:
			if id_of(entry) == id:
				return entry
	return {}


static func id_of(entry: Dictionary) -> String:
	return entry.get("id", entry.get("tag", entry.get("name")))


## Whether the game has cards, and so reigns.
static func has_reigns() -> bool:
	return Game.content.cards > 0
