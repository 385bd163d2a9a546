class_name EventScene
extends VBoxContainer
## An event: who is in it, what happens, and what can be done about it.

## A reply has been read.
signal dismissed

## The most of the column's height that the choices take before they scroll.
const CHOICES_ROOM: float = 290.0
## How large the characters' cards are when there is a picture to be seen behind them.
const BEFORE_ART: float = 0.74

@onready var choices: VBoxContainer = %Choices


func _ready() -> void:
	Ui.grow_with(%Scroll, choices.get_parent_control(), CHOICES_ROOM)


func _unhandled_input(event: InputEvent) -> void:
	if Choice.press_numbered(choices, event):
		get_viewport().set_input_as_handled()


func show_event(event: CardloomScene) -> void:
	_set_scene(event, event.text)
	for offer: CardloomChoice in event.choices:
		var action: Dictionary = {"type": CardloomActionType.CHOOSE, "choice": offer.choice}
		var choice: Choice = Choice.add_to(choices, offer.text, Game.act.bind(action))
		if event.choices.size() > 1:
			choice.show_number(choices.get_child_count())
		else:
			choice.centre()
	Ui.focus(choices.get_child(0))


## Shows what came of a choice in an event, which may be empty.
func show_reply(event: CardloomScene, reply: String) -> void:
	_set_scene(event, reply)
	var go_on: Choice = Choice.add_to(choices, Words.say(&"go-on"), dismissed.emit)
	go_on.centre()
	Ui.focus(go_on)


func _set_scene(event: CardloomScene, text: String) -> void:
	(%Text as Rich).says = text if text else "…"
	(%Art as Picture).show_art(event.art)
	if (%Art as Picture).visible:
		(%Company as Fan).card_size *= BEFORE_ART
	var company: Array[String] = []
	for id: String in [event.hero] + event.roles.values():
		if id and id not in company:
			company.append(id)
			(%Company as Fan).add_card().show_character(id)
