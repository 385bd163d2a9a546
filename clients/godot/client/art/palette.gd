class_name Palette
extends RefCounted
## The colours of the project's theme, under its type Palette, and a game's own colours in their place.

const TYPE: StringName = &"Palette"
const DARK: Color = Color("1d160f")
const LIGHT: Color = Color("f8f3e7")
const LEAST_CONTRAST: float = 5.0
const SHADOW_ON_LIGHT: float = 0.16


static func colour(name: StringName) -> Color:
	return ThemeDB.get_project_theme().get_color(name, TYPE)


## Wherever the theme uses a colour of its palette, puts the game's, at the same opacity.
static func adopt(given: Dictionary) -> void:
	if given.is_empty():
		return
	var swaps: Dictionary[String, Color] = {}
	var wanted: Dictionary[StringName, Color] = _completed(given)
	for name: StringName in wanted:
		swaps[colour(name).to_html(false)] = wanted[name]
	var swapped: Callable = func(old: Color) -> Color: return Color(swaps.get(old.to_html(false), old), old.a)

	var theme: Theme = ThemeDB.get_project_theme()
	var boxes: Array[StyleBox] = []
	theme.set_block_signals(true)
	for type: String in theme.get_type_list():
		for name: String in theme.get_color_list(type):
			theme.set_color(name, type, swapped.call(theme.get_color(name, type)))
		for name: String in theme.get_stylebox_list(type):
			var box: StyleBox = theme.get_stylebox(name, type)
			if box is StyleBoxFlat and box not in boxes:
				boxes.append(box)
				for part: String in ["bg_color", "border_color", "shadow_color"]:
					box.set(part, swapped.call(box.get(part)))
				if _ink_on(wanted.background) == DARK:
					box.shadow_color.a = minf(box.shadow_color.a, SHADOW_ON_LIGHT)
	theme.set_block_signals(false)
	theme.emit_changed()


# Those that a game leaves out are made to suit the ones that it gives.
static func _completed(given: Dictionary) -> Dictionary[StringName, Color]:
	var dimmed: Color = Color(given.surface).darkened(0.15) if given.has("surface") else colour(&"background")
	var background: Color = given.get("background", dimmed)
	var surface: Color = given.get("surface", background.lightened(0.45 if _ink_on(background) == DARK else 0.07))
	var card: Color = given.get("card", colour(&"card"))
	var accent: Color = given.get("accent", colour(&"accent"))
	var text: Color = _readable(given.get("text", _ink_on(background)), [background, surface])
	var page: Array[Color] = [background, surface, surface.lerp(text, 0.08)]
	return {
		&"background": background,
		&"surface": surface,
		&"raised": page[2],
		&"card": card,
		&"accent": accent,
		&"text": text,
		&"muted": _readable(text.lerp(background, 0.26), page),
		&"on_card": _readable(_ink_on(card), [card]),
		&"on_card_muted": _readable(_ink_on(card).lerp(card, 0.24), [card]),
		&"on_accent": _readable(_ink_on(accent), [accent]),
		&"accent_text": _readable(accent, page),
		&"good": _readable(colour(&"good"), page),
		&"bad": _readable(colour(&"bad"), page),
		&"info": _readable(colour(&"info"), page),
	}


static func _contrast(a: Color, b: Color) -> float:
	var ratio: float = (a.srgb_to_linear().get_luminance() + 0.05) / (b.srgb_to_linear().get_luminance() + 0.05)
	return maxf(ratio, 1.0 / ratio)


static func _ink_on(ground: Color) -> Color:
	return DARK if _contrast(DARK, ground) > _contrast(LIGHT, ground) else LIGHT


static func _readable(wanted: Color, grounds: Array[Color]) -> Color:
	var extreme: Color = Color.BLACK if _ink_on(grounds[0]) == DARK else Color.WHITE
	for tenths: int in 10:
		var tried: Color = wanted.lerp(extreme, tenths / 10.0)
		if grounds.all(func(ground: Color) -> bool: return _contrast(tried, ground) >= LEAST_CONTRAST):
			return tried
	return extreme
