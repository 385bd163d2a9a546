class_name Entry
extends HBoxContainer
## A line of a list: a medallion, a title and a few words.

@onready var emblem: Emblem = %Emblem


static func add_to(list: Node, title: String, text: String, icon: String = "") -> Entry:
	var scene: PackedScene = load("res://client/ui/entry.tscn")
	var entry: Entry = scene.instantiate()
	list.add_child(entry)
	entry.emblem.icon = icon
	for part: Array in [[^"%Title", title], [^"%Text", text]]:
		var label: Rich = entry.get_node(part[0])
		label.says = part[1]
		label.visible = not label.says.is_empty()
	return entry


## Adds a lasting effect or an objective.
static func add_thing(list: Node, id: String, title: String, text: String, art: String) -> void:
	add_to(list, title if title else id, text).emblem.show_thing(id, art)
