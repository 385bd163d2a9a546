class_name Title
extends Control
## The title screen.

signal continue_wanted
signal new_game_wanted
signal menu_wanted
signal quit_wanted

@onready var buttons: VBoxContainer = %Buttons


func _ready() -> void:
	(%Name as Rich).says = Game.content.title
	(%Art as TextureRect).texture = Art.own(["title"])
	if (%Art as TextureRect).texture == null:
		_spread_cards()
	if Game.view and Game.view.mode != "over":
		Ui.add_button(buttons, &"continue", continue_wanted.emit)
		if Game.content.story:
			(%Standing as Rich).says = " · ".join(Story.standing(Game.view).slice(0 if Content.has_reigns() else 1))
	Ui.add_button(buttons, &"new-game", new_game_wanted.emit)
	Ui.add_button(buttons, &"menu", menu_wanted.emit)
	Ui.add_button(buttons, &"desktop-quit", quit_wanted.emit)
	Ui.lead_with(buttons.get_child(0))


# The game's first characters, the very first in the middle. A game with few is made up with things.
func _spread_cards() -> void:
	var people: Array = Game.content.cast + Game.content.characters + Game.content.enemies
	var things: Array = Game.content.pillars + [{"name": "crown"}, {"name": "sun"}, {"name": "moon"}]
	for i: int in [3, 1, 0, 2, 4] if people.size() >= 5 else [1, 0, 2]:
		var face: CardFace = (%Fan as Fan).add_card()
		face.z_index = -i - 1
		face.show_plate("", "")
		if i < people.size():
			face.picture.show_person(people[i].id)
		else:
			face.picture.show_thing(things[i - people.size()].name, things[i - people.size()].get("art", ""))
