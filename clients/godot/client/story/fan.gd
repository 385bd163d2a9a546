class_name Fan
extends Control
## A few cards, spread as in a hand.

const FACE: PackedScene = preload("card_face.tscn")

@export var card_size: Vector2 = Vector2(210, 256)
## From each card to the next, in card widths, where there is room.
@export var spread: float = 1.04
@export var degrees_apart: float = 4.0


func _ready() -> void:
	resized.connect(_lay_out)


func add_card() -> CardFace:
	var face: CardFace = FACE.instantiate()
	add_child(face)
	_lay_out()
	return face


func _lay_out() -> void:
	var count: int = get_child_count()
	var each: Vector2 = card_size * clampf(size.y / card_size.y, 0.45, 1.0)
	var step: float = minf(each.x * spread, (size.x - each.x) / maxi(1, count - 1))
	for i: int in count:
		var face: CardFace = get_child(i)
		var place: float = i - (count - 1) / 2.0
		face.size = each
		face.pivot_offset = each / 2.0
		face.position = (size - each) / 2.0 + Vector2(place * step, place * place * degrees_apart)
		face.rotation_degrees = place * degrees_apart
