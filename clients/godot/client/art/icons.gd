class_name Icons
extends RefCounted
## Outlines on a grid of 512, by name or by the words of a thing's name, and white textures of them.

const GRID: float = 512.0
const SVG: String = '<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="%s">%s</svg>'

static var _by_name: Dictionary[String, String] = {}
static var _by_word: Dictionary[String, String] = {}
# These mean little, so they can stand for anything.
static var _emblems: Array[String] = []
static var _textures: Dictionary[String, Texture2D] = {}


static func _static_init() -> void:
	for row: Array in Shared.table("vocabulary"):
		_by_name[row[0]] = row[1]
		for word: String in row[2].split(" ", false):
			_by_word[word] = row[1]
		if "*" in row[2]:
			_emblems.append(row[1])


## One of the interface's signs, or one of the vocabulary by its name at game-icons.net.
static func named(name: String) -> String:
	return _by_name.get(name, Shared.table("signs").get(name, ""))


## An icon of a look. Those that the vocabulary lacks come with the game's description.
static func of_look(name: String) -> String:
	return Game.source_description.icons.get(name, _by_name.get(name, ""))


## A look's icon, with any badge on a dark disc at its top right.
static func look_svg(look: CardloomLook) -> String:
	var shapes: String = '<path fill="#fbf5e6" d="%s"/>' % of_look(look.icon)
	if look.badge:
		shapes += '<circle cx="412" cy="100" r="100" fill="#1d1620"/>'
		shapes += '<path fill="#fbf5e6" transform="translate(340 28) scale(.28)" d="%s"/>' % of_look(look.badge)
	return SVG % ["0 0 512 512", shapes]


## The outline for the first of these names that is an icon's or holds a known word, or else emblem [param place].
static func for_names(names: Array, place: int) -> String:
	for name: String in names:
		if _by_name.has(name):
			return _by_name[name]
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
