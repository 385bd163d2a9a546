class_name Faces
extends RefCounted
## Draws a character who has no picture: Open Peeps' features, in a costume.

const INK: String = "#1d1620"
const PAINTS: Dictionary = {"white": "#f7f1e3", "gold": "#e6b54e", "steel": "#b4bfc9", "felt": "#3b3442"}
const STROKES: Dictionary = {
	"seam": 'fill="none" stroke="#1d1620" stroke-width="10"',
	"piping": 'fill="none" stroke="#e6b54e" stroke-width="12"',
}


## The word that says that a character is no person, or "". Of a title only the first word counts.
static func creature_in(id: String, names: Array) -> String:
	var title: String = names[1] if names.size() > 1 else ""
	var words: Array = Shared.words_in(id).slice(-1) + Shared.words_in(title).slice(0, 1)
	for word: String in words + Shared.words_in(names[0]).slice(-1):
		if word in Shared.table("wardrobe").creatures:
			return word
	return ""


static func svg(id: String, names: Array, variant: String) -> String:
	var looks: Dictionary = _looks_of(id, names, variant)
	var peeps: Dictionary = Shared.table("peeps")
	var hue: float = Shared.hue_of(id)
	var paints: Dictionary = PAINTS.merged({"skin": looks.skin, "hair": looks.hair, "ink": INK})
	paints.cloth = "#" + Shared.hsl(hue + 170.0, 0.32, 0.34).to_html(false)
	paints.trim = "#" + Shared.hsl(hue + 130.0, 0.36, 0.46).to_html(false)
	# Most heads have their hair drawn in the ink of their outline.
	var hairy: Dictionary = paints.merged({"ink": looks.ink}, true)
	var layers: PackedStringArray = [
		_layer(Shared.table("bust") + Shared.table("collars")[looks.collar], "0 0", paints),
		_layer(peeps.head[looks.head], "156 62", hairy),
		_layer(peeps.face[looks.face], "315 248", paints),
		_layer(peeps.facialHair.get(looks.get("beard"), []), "279 400", hairy),
		_layer(peeps.accessories.get(looks.get("eyewear"), []), "203 303", paints),
		_layer(Shared.table("hats").get(looks.get("hat"), []), "0 0", paints),
	]
	return Icons.SVG % ["-55 -90 880 880", "".join(layers)]


static func _looks_of(id: String, names: Array, variant: String) -> Dictionary:
	var wardrobe: Dictionary = Shared.table("wardrobe")
	var words: String = " %s " % " ".join(Shared.words_in(" ".join([id] + names)))
	var kind: String = Shared.first_match([[wardrobe.women, "woman"], [wardrobe.men, "man"]], words, "anyone")
	var old: bool = Shared.pattern(wardrobe.elders).search(words) != null
	var gray: Array = ["grayBun"] if kind == "woman" else ["grayShort", "noHair3"]
	var looks: Dictionary = {
		"head": Shared.pick(gray if old else wardrobe.heads[kind], "head " + id),
		"face": Shared.pick(["old", "calm", "tired"] if old else wardrobe.faces, "face " + id),
		"collar": Shared.pick(["laces", "cloak", "bands"], "collar " + id),
		"skin": Shared.pick(wardrobe.skins, "skin " + id),
		"hair": "#dcd8d0" if old else Shared.pick(wardrobe.hairs, "hair " + id),
		"ink": Shared.pick(wardrobe.inks, "ink " + id),
	}
	if kind == "man" and Shared.number_of("shaved " + id) % 4 > 0:
		looks.beard = Shared.pick(wardrobe.beards.slice(4 if old else 0), "beard " + id)
	looks.merge(Shared.first_match(wardrobe.callings, words, {}), true)
	if looks.has("hat"):
		looks.head = wardrobe.flattened.get(looks.head, looks.head)
	looks.face = Shared.first_match(wardrobe.moods, variant, looks.face)
	return looks


static func _layer(shapes: Array, at: String, paints: Dictionary) -> String:
	var paths: String = ""
	for shape: Array in shapes:
		var paint: String = shape[0].trim_suffix(" edged")
		var style: String = STROKES.get(paint, 'fill="%s"' % paints.get(paint, INK))
		style += ' fill-rule="evenodd"' if paint == shape[0] else ' stroke="%s" stroke-width="15"' % INK
		paths += '<path %s stroke-linecap="round" stroke-linejoin="round" d="%s"/>' % [style, shape[1]]
	return '<g transform="translate(%s)">%s</g>' % [at, paths]
