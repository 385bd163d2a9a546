extends Button
## A button that is only a sign. Its tooltip says what it does.

## One of [method Icons.named].
@export var glyph: String = "menu"


func _ready() -> void:
	icon = Icons.texture(Icons.named(glyph), 22.0)
	accessibility_name = tr(tooltip_text)
