class_name Emblem
extends TextureRect
## A small sign, as large as its minimum size, in a colour of the theme's palette.

## One of [method Icons.named].
@export var icon: String = "":
	set(value):
		icon = value
		if is_node_ready():
			show_outline(Icons.named(icon))
@export var tint: StringName = &"text"


func _init() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	stretch_mode = TextureRect.STRETCH_KEEP_ASPECT_CENTERED


func _ready() -> void:
	if icon:
		show_outline(Icons.named(icon))


## Shows a thing's own picture or its icon. Its [param place] in a row keeps it from looking like its neighbours.
func show_thing(id: String, art: String = "", place: int = Shared.number_of(id)) -> void:
	var own: Texture2D = Art.own([art])
	if own:
		texture = own
		texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
		self_modulate = Color.WHITE
	elif Art.look([art]):
		show_outline(Icons.of_look(Art.look([art]).icon))
	else:
		show_outline(Icons.for_names([art] + Art.names_of_thing(id), place))


func show_outline(outline: String) -> void:
	texture = Icons.texture(outline, custom_minimum_size.x) if outline else null
	self_modulate = Palette.colour(tint)
