extends RefCounted
## Synthetic input. It enters where a real device's does, so it goes through the input map and the focus.

## Each button by what it is for: its key, and its place on a gamepad.
const BUTTONS := {
	"left": [KEY_LEFT, JOY_BUTTON_DPAD_LEFT],
	"up": [KEY_UP, JOY_BUTTON_DPAD_UP],
	"right": [KEY_RIGHT, JOY_BUTTON_DPAD_RIGHT],
	"down": [KEY_DOWN, JOY_BUTTON_DPAD_DOWN],
	"accept": [KEY_ENTER, JOY_BUTTON_A],
	"back": [KEY_ESCAPE, JOY_BUTTON_B],
	"menu": [KEY_ESCAPE, JOY_BUTTON_START],
	"next": [KEY_E, JOY_BUTTON_RIGHT_SHOULDER],
	"end_turn": [KEY_T, JOY_BUTTON_X],
	"hint": [KEY_H, JOY_BUTTON_Y],
	"inspect": [KEY_I, JOY_BUTTON_RIGHT_STICK],
	"log": [KEY_L, JOY_BUTTON_BACK],
}
## In the order of Godot's sides.
const ARROWS := ["left", "up", "right", "down"]
const DEVICES := ["mouse", "touch", "keyboard", "gamepad"]
## Not the first, which is all that a careless input map hears.
const PAD := 1

var device := "mouse"

var _suite: Node
var _at := Vector2.ZERO
var _down := false


func _init(suite: Node) -> void:
	_suite = suite


func points() -> bool:
	return device in ["mouse", "touch"]


func press(button: String) -> void:
	await hold(button, true)
	await hold(button, false)


func hold(button: String, pressed: bool, echo := false) -> void:
	if device == "gamepad":
		await _send(InputEventJoypadButton.new(), {"device": PAD, "button_index": BUTTONS[button][1], "pressed": pressed})
	else:
		await key(BUTTONS[button][0], pressed, echo)


func key(code: Key, pressed := true, echo := false) -> void:
	await _send(InputEventKey.new(), {"keycode": code, "physical_keycode": code, "pressed": pressed, "echo": echo})


func push_stick(amount: float) -> void:
	await _send(InputEventJoypadMotion.new(), {"device": PAD, "axis": JOY_AXIS_LEFT_X, "axis_value": amount})


func touch(at: Vector2, pressed: bool, finger := 0) -> void:
	if device == "touch":
		await _send(InputEventScreenTouch.new(), {"index": finger, "position": _on_screen(at), "pressed": pressed})
	else:
		await move(at)
		var mask := MOUSE_BUTTON_MASK_LEFT if pressed else 0
		await _send(InputEventMouseButton.new(), _pointer(at).merged({"button_index": MOUSE_BUTTON_LEFT, "button_mask": mask, "pressed": pressed}))
	if finger == 0:
		_at = at
		_down = pressed


func move(to: Vector2, finger := 0) -> void:
	var motion := {"relative": to - _at}
	if device == "touch":
		await _send(InputEventScreenDrag.new(), motion.merged({"index": finger, "position": _on_screen(to)}))
	else:
		await _send(InputEventMouseMotion.new(), motion.merged(_pointer(to)).merged({"button_mask": MOUSE_BUTTON_MASK_LEFT if _down else 0}))
	_at = to if finger == 0 else _at


func take(from: Vector2, to: Vector2) -> void:
	await touch(from, true)
	await move(from.lerp(to, 0.5))
	await move(to)


func drag(from: Vector2, to: Vector2) -> void:
	await take(from, to)
	await touch(to, false)


## Presses a control in whichever way the device has.
func use(control: Control) -> void:
	if points():
		await _scroll_to(control)
		var at := spot(control)
		await touch(at, true)
		await touch(at, false)
	else:
		await walk_to(control)
		await press("accept")


## Where a control is sure to show: cards in a full hand lie over one another from the left.
func spot(control: Control) -> Vector2:
	return control.get_global_transform() * (control.size * Vector2(0.3 if control is Token else 0.5, 0.5))


## Moves the focus to a control with the arrows alone, by the shortest way.
func walk_to(goal: Control) -> void:
	var ways := {_suite.get_viewport().gui_get_focus_owner(): []}
	var queue := ways.keys()
	while queue and queue[0] and not ways.has(goal):
		var from: Control = queue.pop_front()
		for side: int in 4:
			var next := from.find_valid_focus_neighbor(side)
			if next and not ways.has(next):
				ways[next] = ways[from] + [ARROWS[side]]
				queue.append(next)
	for arrow: String in ways.get(goal, []):
		await press(arrow)
	_suite.expect(goal.has_focus(), true, "the arrows lead from %s to %s" % [ways.keys()[0], goal.get_path()])


## Moves the focus to something lit in a battle, with the button that goes round them.
func cycle_to(goal: Control) -> void:
	for turn: int in 40:
		if goal.has_focus():
			return
		await press("next")
	_suite.fail("the focus never came round to %s" % goal.get_path())


func _scroll_to(control: Control) -> void:
	var around := control.get_parent()
	while around and around is not ScrollContainer:
		around = around.get_parent()
	if around:
		around.ensure_control_visible(control)
		await _suite.get_tree().process_frame


func _pointer(at: Vector2) -> Dictionary:
	return {"position": _on_screen(at), "global_position": _on_screen(at)}


func _on_screen(at: Vector2) -> Vector2:
	return _suite.get_viewport().get_final_transform() * at


func _send(event: InputEvent, fields: Dictionary) -> void:
	for field: String in fields:
		event.set(field, fields[field])
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	await _suite.get_tree().process_frame
