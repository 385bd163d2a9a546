class_name Choice
extends Button
## A button that shows an author's text, and grows with it.

## How many of a list's choices have a key.
const KEYS: int = 9
const NOTE_SIZE: int = 16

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
	var offered: Array[Node] = list.get_children().filter(func(choice: Button) -> bool: return not choice.disabled)
	for i: int in mini(KEYS, offered.size()):
		if event.is_action_pressed("choice_%d" % (i + 1)):
			offered[i].emit_signal(&"pressed")
			return true
	return false


func say(says: String) -> void:
	(%Text as Rich).says = says
	accessibility_name = Words.plain(says)


## Adds a smaller line, unless it is empty.
func add_note(note: String) -> void:
	if note:
		var label: Rich = %Text
		label.newline()
		label.push_color(Palette.colour(&"muted"))
		label.push_font_size(NOTE_SIZE)
		label.append_text(Rich.to_bbcode(note))
		label.pop_all()
		accessibility_name += " " + Words.plain(note)


## Greys it, and says why. It still takes the focus, so that a screen reader comes to the reason.
func lock(reason: String) -> void:
	disabled = true
	add_note("<i>%s</i>" % reason)
	(%Text as Rich).add_theme_color_override(&"default_color", Palette.colour(&"muted"))
	(%Portrait as Picture).modulate = Color(Color.GRAY, 0.6)
	emblem.custom_minimum_size = Vector2.ONE * (%Number as Label).custom_minimum_size.x
	emblem.tint = &"muted"
	emblem.icon = "padlock"
	emblem.show()


func show_number(number: int) -> void:
	(%Number as Label).text = str(number) if number <= KEYS else ""
	(%Number as Label).show()


func show_portrait(id: String, width: float = 56.0) -> void:
	var portrait: Picture = %Portrait
	portrait.custom_minimum_size = Vector2.ONE * width
	portrait.radii = Vector4.ONE * width / 2.0
	portrait.show_person(id)
	portrait.show()


func centre() -> void:
	(%Text as Rich).horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
