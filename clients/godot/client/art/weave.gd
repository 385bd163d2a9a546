extends ColorRect
## Gives weave.gdshader the theme's accent.


func _ready() -> void:
	_dye()
	theme_changed.connect(_dye)


func _dye() -> void:
	color = Palette.colour(&"accent")
