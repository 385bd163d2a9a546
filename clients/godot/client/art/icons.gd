class_name Icons
extends RefCounted
## Outlines on a grid of 512, by name or by the words of a thing's name, and white textures of them.

const GRID: float = 512.0
const SVG: String = '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="%s">%s</svg>'

static var _named: Dictionary = {}
static var _by_word: Dictionary[String, String] = {}
# These mean little, so they can stand for anything.
static var _emblems: Array[String] = []
static var _textures: Dictionary[String, Texture2D] = {}


static func _static_init() -> void:
	_named = Shared.table("signs").duplicate()
	for row: Array in Shared.table("vocabulary"):
		_named[row[0]] = row[1]
		for word: String in row[2].split(" "):
			_by_word[word] = row[1]
		if "*" in row[2]:
			_emblems.append(row[1])


## One of the interface's signs, a keyword's, or one of the vocabulary by its name at game-icons.net.
static func named(name: String) -> String:
	return _named.get(name, "")


## The outline for the first of these names that holds a known word, or else the emblem at [param place].
static func for_names(names: Array, place: int) -> String:
	for name: String in names:
		var words: Array[String] = Shared.words_in(name)
		# In English the last noun names the thing.
		words.reverse()
		for word: String in words:
			for form: String in [word, word.trim_suffix("s"), Shared.pattern("(es|ed|ing)$").sub(word, "")]:
				if _by_word.has(form):
					return _by_word[form]
	return _emblems[place % _emblems.size()]


static func svg(outline: String, edged: bool = false) -> String:
	var shape: String = '<path fill="#fff" d="%s"/>' % outline
	if not edged:
		return SVG % ["0 0 512 512", shape]
	var edge: String = '<path stroke="#1d1620" stroke-width="30" stroke-linejoin="round" d="%s"/>' % outline
	return SVG % ["-16 -16 544 544", edge + shape]


## A texture that stays sharp however large the window is.
static func texture(outline: String, pixels: float, edged: bool = false) -> Texture2D:
	var key: String = "%d %s %s" % [pixels, edged, outline]
	if not _textures.has(key):
		_textures[key] = DPITexture.create_from_string(svg(outline, edged), pixels / GRID)
	return _textures[key]
