class_name Arrow
extends Control
## An arc from what acts to what it is aimed at.

const HEAD: float = 24.0
const SHORTEST: float = 70.0

var _from: Vector2
var _to: Vector2


func _draw() -> void:
	if _from.distance_to(_to) < SHORTEST:
		return
	var bend: Vector2 = (_from + _to) / 2.0 + Vector2.UP * absf(_from.x - _to.x) * 0.22
	var back: Vector2 = _to.direction_to(bend) * HEAD
	var shaft: PackedVector2Array = []
	for i: int in 25:
		shaft.append(_from.lerp(bend, i / 24.0).lerp(bend.lerp(_to + back * 0.8, i / 24.0), i / 24.0))
	var head: PackedVector2Array = [_to, _to + back.rotated(0.55), _to + back.rotated(-0.55), _to]
	draw_polyline(shaft, Palette.colour(&"ink"), 9.0, true)
	draw_polyline(head, Palette.colour(&"ink"), 5.0, true)
	draw_polyline(shaft, Palette.colour(&"aim"), 5.0, true)
	draw_colored_polygon(head.slice(1), Palette.colour(&"aim"))


## Both ends are global positions.
func point(from: Vector2, to: Vector2) -> void:
	_from = from - global_position
	_to = to - global_position
	show()
	queue_redraw()
