class_name Gaps
extends Control
## The places between the cards of the player's board, as buttons, while a card waits for one.

signal chosen(move: Move)

const SIZE: Vector2 = Vector2(40, 56)
const PLUS: String = "M208 16h96v192h192v96H304v192h-96V304H16v-96h192z"

@export var tokens: Tokens


## Shows a gap for each move. That of a card that is being aimed only marks where it will stand.
func offer(table: Table, moves: Array[Move]) -> void:
	Ui.clear(self)
	for move: Move in moves:
		if move.type != CardloomActionType.PLAY_CARD or move.index == 0 or table.battle.places.is_empty():
			continue
		var gap: Button = Button.new()
		gap.icon = Icons.texture(PLUS, 18.0)
		gap.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		gap.theme_type_variation = &"PrimaryButton"
		gap.accessibility_name = Words.plain(move.description(table))
		gap.set_meta(&"move", move)
		if moves.size() == 1:
			gap.mouse_filter = Control.MOUSE_FILTER_IGNORE
			gap.focus_mode = Control.FOCUS_NONE
		# A press removes the button, and a finger's release has yet to reach it.
		gap.pressed.connect(chosen.emit.bind(move), CONNECT_DEFERRED)
		add_child(gap)
		gap.size = SIZE
		gap.position = tokens.gap_at(move.index) - gap.size / 2.0


## The gaps that can be pressed.
func open() -> Array[Node]:
	return get_children().filter(func(gap: Button) -> bool: return gap.focus_mode != Control.FOCUS_NONE)


## The gap in which a card that is dropped at a global position would land.
func nearest(point: Vector2) -> Button:
	var gaps: Array[Node] = open()
	var distance: Callable = func(gap: Button) -> float: return absf(gap.get_global_rect().get_center().x - point.x)
	var distances: Array = gaps.map(distance)
	return gaps[distances.find(distances.min())]
