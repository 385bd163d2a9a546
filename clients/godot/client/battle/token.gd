class_name Token
extends Panel
## A card or a fighter that can be pressed or dragged. Its light and its sign say what pressing it would do.

## [param pointed] is false if it was pressed through the focus.
signal pressed(pointed: bool)
signal dragged(to: Vector2)
signal dropped(at: Vector2)
## The player is looking at it.
signal noticed
signal inspected

enum State { IDLE, DIMMED, READY, ATTACKER, PICKED, TARGET }

## A press that moves further than this is a drag.
const SLACK: float = 14.0
## For each lit state: its colour in the palette, and its sign.
const LIGHTS: Dictionary[State, Array] = {
	State.READY: [&"lit", ""],
	State.ATTACKER: [&"lit", "swords"],
	State.PICKED: [&"accent", ""],
	State.TARGET: [&"aim", "crosshair"],
}

var id: int = 0
var state: State = State.IDLE:
	set(value):
		state = value
		_show_state()

var _held: bool = false
var _held_at: Vector2
var _dragging: bool = false
var _intent: IntentSign

@onready var picture: Picture = %Picture
@onready var health: Gem = %Health


func _ready() -> void:
	mouse_entered.connect(noticed.emit)
	focus_entered.connect(noticed.emit)
	pivot_offset_ratio = Vector2(0.5, 0.5)


func _gui_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"point"):
		_held = true
		_dragging = false
		_held_at = event.global_position
	elif _held and event.is_action(&"point"):
		_held = false
		if _dragging:
			dropped.emit(Vector2.INF if event.is_canceled() else event.global_position)
		elif not event.is_canceled():
			pressed.emit(true)
	elif _held and event is InputEventMouseMotion:
		_dragging = _dragging or event.global_position.distance_to(_held_at) > SLACK
		if _dragging:
			dragged.emit(event.global_position)
	elif event.is_action_pressed(&"ui_accept"):
		pressed.emit(false)
	elif event.is_action_pressed(&"inspect"):
		inspected.emit()
	else:
		return
	accept_event()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_DISABLED] and _held:
		_held = false
		dropped.emit(Vector2.INF)
	elif what in [NOTIFICATION_FOCUS_ENTER, NOTIFICATION_FOCUS_EXIT]:
		queue_redraw()


func _draw() -> void:
	if has_focus(true):
		draw_style_box(_halo(&"focus"), Rect2(Vector2.ZERO, size))


func is_lit() -> bool:
	return LIGHTS.has(state)


func centre() -> Vector2:
	return get_global_transform() * (size / 2.0)


## Shows the keywords and statuses of a card or a player.
static func show_badges(list: Node, terms: Array[Term]) -> void:
	Ui.clear(list)
	for term: Term in terms:
		var number: int = term.stacks if term.stacks and not term.is_relic() else term.count
		term.show_in(add_badge(list, str(number) if number else ""))


## Adds a small dark plate with any number, and returns the place for its sign.
static func add_badge(list: Node, number: String) -> Emblem:
	var badge: Control = preload("badge.tscn").instantiate()
	list.add_child(badge)
	var label: Label = badge.get_node(^"%Stacks")
	label.visible = not number.is_empty()
	label.text = number
	return badge.get_node(^"%Emblem")


func intends(kind: String) -> bool:
	return _intent != null and kind in _intent.kinds


func show_intent(intent: CardloomIntent) -> void:
	if intent and _intent == null:
		_intent = IntentSign.new()
		add_child(_intent)
	if _intent:
		_intent.show_intent(intent)


## Takes a frame from the theme, and rounds the picture to lie within it.
func set_frame(variation: StringName) -> void:
	theme_type_variation = variation
	var frame: StyleBoxFlat = get_theme_stylebox(&"panel") as StyleBoxFlat
	if frame:
		for corner: int in 4:
			var reaches: bool = corner < 2 or picture.anchor_bottom == 1.0
			picture.radii[corner] = maxf(0.0, frame.get_corner_radius(corner) - picture.offset_left) if reaches else 0.0
	picture.queue_redraw()


func _show_state() -> void:
	var light: Panel = %Light
	var badge: Control = %Sign
	light.visible = is_lit()
	badge.visible = is_lit() and not LIGHTS[state][1].is_empty()
	modulate = Color(Color.DARK_GRAY if state == State.DIMMED else Color.WHITE, modulate.a)
	mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND if is_lit() else Control.CURSOR_ARROW
	if is_lit():
		light.add_theme_stylebox_override(&"panel", _halo(&"light"))
		light.self_modulate = Palette.colour(LIGHTS[state][0])
		badge.self_modulate = light.self_modulate
		(badge.get_child(0) as Emblem).icon = LIGHTS[state][1]


# One of the theme's outlines, bent to this token's frame.
func _halo(style: StringName) -> StyleBox:
	var halo: StyleBox = get_theme_stylebox(style, &"Token").duplicate()
	var frame: StyleBox = get_theme_stylebox(&"panel")
	if halo is StyleBoxFlat and frame is StyleBoxFlat:
		for corner: int in 4:
			halo.set_corner_radius(corner, frame.get_corner_radius(corner) + halo.expand_margin_top)
	return halo
