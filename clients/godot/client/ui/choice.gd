class_name Choice
extends Button
## A button that shows an author's text, and grows with it.

@onready var emblem: Emblem = %Emblem


func _ready() -> void:
	Ui.grow_with(self, %Inside)


static func add_to(list: Node, says: String, on_pressed: Callable, style: StringName = &"Answer") -> Choice:
	var scene: PackedScene = load("res://client/ui/choice.tscn")
	var choice: Choice = scene.instantiate()
	(choice.get_node(^"%Text") as Rich).theme_type_variation = style
	list.add_child(choice)
	choice.say(says)
	# A press may remove the button, and a finger's release has yet to reach it.
	choice.pressed.connect(on_pressed, CONNECT_DEFERRED)
	return choice


## Presses the button of a list whose number an event names, and reports whether there was one.
static func press_numbered(list: Node, event: InputEvent) -> bool:
	for i: int in mini(9, list.get_child_count()):
		if event.is_action_pressed("choice_%d" % (i + 1)):
			list.get_child(i).emit_signal(&"pressed")
			return true
	return false


func say(says: String) -> void:
	(%Text as Rich).says = says
	accessibility_name = Words.plain(says)


func show_number(number: int) -> void:
	(%Number as Label).text = str(number)
	(%Number as Label).show()


func show_portrait(id: String) -> void:
	(%Portrait as Picture).show_person(id)
	(%Portrait as Picture).show()


func centre() -> void:
	(%Text as Rich).horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
