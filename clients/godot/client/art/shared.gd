class_name Shared
extends RefCounted
## The drawings and tables that this client shares with the browser's, and the choices made from them.

const DATA: JSON = preload("shared.json")
const WORD_BITS: int = 0xffffffff

static var _patterns: Dictionary[String, RegEx] = {}


static func table(name: String) -> Variant:
	return DATA.data[name]


## A number that depends on a name alone. It is the browser's, so that a thing looks the same in both.
static func number_of(name: String) -> int:
	var h: int = 0x811c9dc5
	for i: int in name.length():
		h = ((h ^ name.unicode_at(i)) * 0x01000193) & WORD_BITS
	h = ((h ^ (h >> 15)) * 0x2c1b3c6d) & WORD_BITS
	return h ^ (h >> 13)


static func pick(list: Array, name: String) -> Variant:
	return list[number_of(name) % list.size()]


static func pattern(source: String) -> RegEx:
	if not _patterns.has(source):
		_patterns[source] = RegEx.create_from_string(source)
	return _patterns[source]


## Of rows that are a pattern and a value, the value of the first that matches.
static func first_match(rows: Array, text: String, otherwise: Variant) -> Variant:
	for row: Array in rows:
		if pattern(row[0]).search(text):
			return row[1]
	return otherwise


static func words_in(name: String) -> Array[String]:
	var words: Array[String] = []
	for found: RegExMatch in pattern("[a-z]+").search_all(name.to_lower()):
		words.append(found.get_string())
	return words


## The hue, in degrees, of the ground behind a thing's picture.
static func hue_of(id: String) -> float:
	return pick(first_match(table("elements"), id.replace("_", " "), table("hues")), id)


static func hsl(hue: float, saturation: float, lightness: float) -> Color:
	var value: float = lightness + saturation * minf(lightness, 1.0 - lightness)
	return Color.from_hsv(fposmod(hue, 360.0) / 360.0, 2.0 * (1.0 - lightness / value), value)
