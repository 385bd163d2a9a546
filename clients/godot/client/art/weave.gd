extends ColorRect
## Gives weave.gdshader the theme's accent.


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		color = Palette.colour(&"accent")
