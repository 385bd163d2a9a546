class_name Rich
extends RichTextLabel
## An author's text. Its <i> and <b> are emphasis, and all else is text: never BBCode, and never a word's key.
##
## Unless [member fit_content] is on, the type shrinks until the text fits.

const SIZES: PackedStringArray = ["normal", "bold", "italics", "bold_italics"]
const SMALLEST: int = 10

## The least share of the theme's [code]font_size[/code] that the type shrinks to.
@export var shrinks_to: float = 0.6
## Whether a text that still does not fit scrolls. On a card that is dragged, it should not.
@export var scrolls: bool = false

var says: String = "":
	set(value):
		says = value
		text = to_bbcode(value)
		_fit()


func _init() -> void:
	bbcode_enabled = true
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	scroll_active = false


func _ready() -> void:
	if not fit_content:
		resized.connect(_fit)
	_fit()


static func to_bbcode(written: String) -> String:
	var safe: String = Words.printable(written).replace("[", "[lb]") + "</i>"
	var open: Dictionary[String, bool] = {"i": false, "b": false}
	var code: String = ""
	var from: int = 0
	# Each run is closed by itself, since an author's tags may overlap or be left open.
	for tag: RegExMatch in Shared.pattern("<(/?)([ib])>").search_all(safe):
		var run: String = safe.substr(from, tag.get_start() - from)
		for style: String in open:
			if run and open[style]:
				run = "[%s]%s[/%s]" % [style, run, style]
		code += run
		open[tag.get_string(2)] = tag.get_string(1).is_empty()
		from = tag.get_end()
	return code


func _fit() -> void:
	if not is_node_ready():
		return
	var pixels: int = get_theme_font_size(&"font_size")
	var least: int = maxi(SMALLEST, roundi(pixels * shrinks_to))
	_set_type_size(pixels)
	if fit_content or size.y < SMALLEST:
		return
	scroll_active = false
	while pixels > least and get_content_height() > size.y:
		pixels -= 1
		_set_type_size(pixels)
	scroll_active = scrolls and get_content_height() > size.y
	mouse_filter = Control.MOUSE_FILTER_PASS if scroll_active else Control.MOUSE_FILTER_IGNORE


func _set_type_size(pixels: int) -> void:
	begin_bulk_theme_override()
	for style: String in SIZES:
		add_theme_font_size_override(style + "_font_size", pixels)
	end_bulk_theme_override()
