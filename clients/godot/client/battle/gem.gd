class_name Gem
extends Label
## A number on a card. Each kind has a shape of its own, and a colour under Gem in the theme.

const SHAPES: Dictionary = {
	"cost": "M256 0 486 128V384L256 512 26 384V128Z",
	"attack": "M256 0 512 256 256 512 0 256Z",
	"countdown": "M50 20H462V120L370 256 462 392V492H50V392L142 256 50 120Z",
	"durability": "M30 20H482V300L256 512 30 300Z",
	"supply": "M256 20a236 236 0 1 0 1 0Z",
}

@export_enum("cost", "attack", "health", "durability", "countdown", "supply") var kind: String = "cost":
	set(value):
		kind = value
		if is_node_ready():
			_show_shape()

var number: int = 0


func _ready() -> void:
	_show_shape()


## [param trend] says whether it is better or worse than usual.
func show_number(value: int, trend: int = 0, shown: bool = true) -> void:
	number = value
	visible = shown
	text = str(maxi(0, value))
	var ink: StringName = &"better" if trend > 0 else &"worse" if trend < 0 else &"usual"
	add_theme_color_override(&"font_color", get_theme_color(ink, &"Gem"))


func _show_shape() -> void:
	var shape: TextureRect = %Shape
	shape.texture = Icons.texture(SHAPES.get(kind, Icons.named("heart")), custom_minimum_size.y * 1.2, true)
	shape.self_modulate = get_theme_color(kind, &"Gem")
