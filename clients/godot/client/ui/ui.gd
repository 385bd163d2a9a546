class_name Ui
extends RefCounted
## Small things that every screen does.


static func clear(parent: Node) -> void:
	for child: Node in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


static func add_text(parent: Node, says: String, style: StringName = &"", centred: bool = false) -> Rich:
	var label: Rich = Rich.new()
	label.fit_content = true
	label.theme_type_variation = style
	label.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER if centred else HORIZONTAL_ALIGNMENT_LEFT
	parent.add_child(label)
	label.says = says
	return label


static func add_button(parent: Node, key: StringName, on_pressed: Callable, values: Dictionary = {}) -> Button:
	var button: Button = Button.new()
	button.name = key
	button.text = Words.plain(Words.say(key, values))
	button.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	button.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	if on_pressed:
		button.pressed.connect(on_pressed, CONNECT_DEFERRED)
	parent.add_child(button)
	return button


## Keeps a control as tall as what it holds, but no shorter than its scene made it, and no taller than [param most].
static func grow_with(control: Control, held: Control, most: float = INF) -> void:
	var least: float = control.custom_minimum_size.y
	var grow: Callable = func() -> void:
		control.custom_minimum_size.y = clampf(held.get_combined_minimum_size().y, least, most)
	held.minimum_size_changed.connect(grow)


## Marks the button that most players want, and gives it the focus.
static func lead_with(button: Button) -> void:
	button.theme_type_variation = &"PrimaryButton"
	focus(button)


## Gives a control the focus, unless a page is open over it.
static func focus(control: Control) -> void:
	if control.is_inside_tree() and control.get_focus_mode_with_override() != Control.FOCUS_NONE:
		control.grab_focus()


## Fades a control in. Until then it takes no press, so that a double click does not answer it unread.
static func fade_in(control: Control) -> void:
	control.modulate.a = 0.0
	control.mouse_behavior_recursive = Control.MOUSE_BEHAVIOR_DISABLED
	var fade: Tween = control.create_tween()
	fade.tween_property(control, "modulate:a", 1.0, 0.25)
	fade.tween_callback(control.set_mouse_behavior_recursive.bind(Control.MOUSE_BEHAVIOR_INHERITED))


static func shake(control: Control, reach: float) -> void:
	var tween: Tween = control.create_tween()
	for step: float in [-1.0, 1.9, -1.5, 1.0, -0.4]:
		tween.tween_property(control, "position:x", step * reach, 0.06).as_relative()
