class_name Page
extends Control
## A sheet over the screen, which keeps all input to itself while it is on top.

signal closed

## The tallest that its body grows before it scrolls.
const MOST_HEIGHT: float = 520.0
const SCROLL_SPEED: float = 700.0

## Whether the player can put it away.
var closable: bool = true:
	set(value):
		closable = value
		(%Close as Control).visible = value

@onready var body: VBoxContainer = %Body
@onready var _scroll: ScrollContainer = %Scroll


func _ready() -> void:
	(%Close as Button).pressed.connect(close)
	(%Close as Button).grab_focus(true)
	Ui.grow_with(_scroll, body.get_parent_control(), MOST_HEIGHT)
	Ui.fade_in(%Sheet)


# A page of text has nothing to move the focus to, so up and down scroll it.
func _process(delta: float) -> void:
	if (%Close as Button).has_focus():
		_scroll.scroll_vertical += roundi(Input.get_axis(&"ui_up", &"ui_down") * SCROLL_SPEED * delta)


func _unhandled_input(event: InputEvent) -> void:
	if closable and (event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"menu")):
		get_viewport().set_input_as_handled()
		close()


func set_up(heading: String, least_width: float) -> void:
	(%Heading as Rich).says = heading
	widen(least_width)


func widen(least_width: float) -> void:
	_scroll.custom_minimum_size.x = maxf(_scroll.custom_minimum_size.x, least_width)


func close() -> void:
	if not is_queued_for_deletion():
		queue_free()
		closed.emit()
