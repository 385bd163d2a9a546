class_name Gauge
extends Control
## A pillar's dial, with a dot over it while an answer that moves it is weighed.

## Within this many hundredths of a fatal end, it warns.
const DANGER: int = 15
const RING: float = 6.0
## Three quarters of a circle, open at the bottom.
const ARC_FROM: float = 0.375 * TAU
const ARC_SPAN: float = 0.75 * TAU

var pillar: String = ""
## 0 for none, 1 for a small one and 2 for a large one.
var dot: int = 0:
	set(value):
		dot = value
		# Beside a dot, the last change would seem to say which way the next one goes.
		if value > 0:
			(%Change as Label).text = ""
		create_tween().tween_property(self, "_dot_radius", 3.5 * dot, 0.12)

var _about: CardloomPillarInfo
var _colour: Color
var _level: float = 0.0:
	set(value):
		_level = value
		queue_redraw()
var _dot_radius: float = 0.0:
	set(value):
		_dot_radius = value
		queue_redraw()

@onready var _dial: Control = %Dial


func _draw() -> void:
	var centre: Vector2 = _dial.position + _dial.size / 2.0
	var track: Color = Palette.colour(&"background").lerp(Palette.colour(&"text"), 0.16)
	_draw_arc(centre, 1.0, track)
	if _level > 0.0:
		_draw_arc(centre, minf(_level / 100.0, 1.0), _colour)
	if _dot_radius > 0.0:
		draw_circle(Vector2(centre.x, _dial.position.y / 2.0), _dot_radius, Palette.colour(&"text"), true, -1.0, true)


func show_pillar(about: CardloomPillarInfo, place: int) -> void:
	pillar = about.name
	_about = about
	(%Emblem as Emblem).show_thing(pillar, about.art, place)
	(%Label as Rich).says = about.label


## [param change] is how far it has just moved.
func show_value(value: int, change: float) -> void:
	var level: float = 100.0 * (value - _about.min) / (_about.max - _about.min)
	var near_end: bool = (_about.fatal_low and level <= DANGER) or (_about.fatal_high and level >= 100 - DANGER)
	var warns: bool = Content.has_reigns() and near_end
	_colour = Palette.colour(&"bad" if warns else &"accent_text")
	var number: Label = %Value
	number.text = "%d!" % value if warns else str(value)
	number.add_theme_color_override(&"font_color", _colour)
	show_change(%Change, change)
	var tween: Tween = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	tween.tween_property(self, "_level", level, 0.65)


## Says how far a pillar or a resource has moved, unless that is 0.
static func show_change(label: Label, change: float) -> void:
	label.visible = change != 0.0
	label.text = Words.signed(change)
	label.add_theme_color_override(&"font_color", Palette.colour(&"good" if change > 0 else &"bad"))


func _draw_arc(centre: Vector2, share: float, colour: Color) -> void:
	var radius: float = (_dial.size.x - RING) / 2.0
	var until: float = ARC_FROM + ARC_SPAN * share
	draw_arc(centre, radius, ARC_FROM, until, 48, colour, RING, true)
	for angle: float in [ARC_FROM, until]:
		draw_circle(centre + Vector2.from_angle(angle) * radius, RING / 2.0, colour, true, -1.0, true)
