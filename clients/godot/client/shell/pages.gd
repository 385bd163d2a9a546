class_name Pages
extends Control
## The pages that are open, the last on top. What lies under a page is paused, and gets its focus back after.

@export var page_scene: PackedScene
## What the first page covers.
@export var screen: Control

var _open: Array[Page] = []
var _focus_under: Dictionary[Page, Variant] = {}


## Opens an empty page. Its name is the key of its heading.
func open(heading: StringName, least_width: float = 0.0) -> Page:
	var page: Page = page_scene.instantiate()
	page.name = heading
	_focus_under[page] = get_viewport().gui_get_focus_owner()
	_open.append(page)
	add_child(page, true)
	page.set_up(Words.say(heading), least_width)
	page.closed.connect(_on_closed.bind(page))
	_wake_top()
	return page


## Tells the player something, and waits for them.
func notice(messages: Array) -> void:
	var page: Page = open(&"notice")
	for message: String in messages:
		Ui.add_text(page.body, message, &"", true)
	Ui.lead_with(Ui.add_button(page.body, &"understood", page.close))


func top() -> Page:
	return _open[-1] if _open else null


## Closes all but the notices, which have yet to be read.
func close_all() -> void:
	for page: Page in _open.duplicate():
		if not page.name.begins_with("notice"):
			page.close()


func _on_closed(page: Page) -> void:
	var focus: Variant = _focus_under[page]
	_focus_under.erase(page)
	_open.erase(page)
	page.hide()
	_wake_top()
	var under: Control = top() if top() else screen
	if not is_instance_valid(focus) or not under.is_ancestor_of(focus):
		focus = under.find_next_valid_focus() if get_viewport().gui_get_focus_owner() == null else null
	if focus:
		Ui.focus(focus)


func _wake_top() -> void:
	for layer: Control in [screen] + _open:
		var awake: bool = layer == (top() if top() else screen)
		layer.visible = awake or layer == screen
		layer.process_mode = Node.PROCESS_MODE_INHERIT if awake else Node.PROCESS_MODE_DISABLED
		layer.focus_behavior_recursive = FOCUS_BEHAVIOR_INHERITED if awake else FOCUS_BEHAVIOR_DISABLED
