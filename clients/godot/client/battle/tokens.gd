class_name Tokens
extends Control
## The cards that are laid out. Each keeps its token from one view to the next, and slides to its new place.

## A token has come into being.
signal added(token: Token)

const GAP: float = 10.0
## Of a card in a slot. These lie in two rows at the end of their board.
const SLOT_SIZE: Vector2 = Vector2(64, 74)
## Of an enemy in a fight with no enemy player, whose board has more room.
const FOE_SIZE: Vector2 = Vector2(136, 168)

@export var card_scene: PackedScene
@export var tile_scene: PackedScene
## These only mark the places in which cards are laid.
@export var far_board: Control
@export var near_board: Control
@export var hand: Control
## The near one, and the far.
@export var fighters: Array[Fighter]
## As the hand fills, its cards narrow from the second width to the first. Only then do they overlap.
@export var hand_card_widths: Vector2 = Vector2(100, 138)

var _cards: Dictionary[int, CardToken] = {}
var _rows: Dictionary[Control, Array] = {}
var _sliding: Tween


func _ready() -> void:
	for zone: Control in [far_board, near_board, hand]:
		zone.item_rect_changed.connect(_lay_out, CONNECT_DEFERRED)


## The token of a card or a fighter, or null.
func of(id: int) -> Token:
	if Table.is_fighter(id):
		return fighters[0 if fighters[0].id == id else 1].token
	return _cards.get(id)


## The fighters, and then the cards from the back to the front.
func all() -> Array[Token]:
	var tokens: Array[Token] = []
	for fighter: Fighter in fighters:
		if fighter.visible:
			tokens.append(fighter.token)
	for zone: Control in _rows:
		tokens.append_array(_rows[zone].map(of))
	return tokens


## The frontmost token at a global position, or null.
func at(point: Vector2, other_than: Token) -> Token:
	var found: Token = null
	for token: Token in all():
		if token != other_than and token.get_global_rect().has_point(point):
			found = token
	return found


## Choices that are not on the table, such as the cards of a deck or those that options offer, replace the hand.
func show_table(table: Table, choices: Array = []) -> void:
	for fighter: Fighter in fighters:
		fighter.show_side(table)
	far_board.size_flags_stretch_ratio = 1.0 if fighters[1].visible else 1.7
	var rows: Dictionary = {
		far_board: table.in_play(table.enemy), near_board: table.in_play(table.me), hand: table.player(table.me).hand
	}
	var laid: Array = [table.me, table.enemy] + _ids_of(rows[far_board] + rows[near_board] + rows[hand])
	var elsewhere: Array = choices.filter(func(id: int) -> bool: return id not in laid and table.card_of(id) != null)
	if elsewhere:
		var held: Array = rows[hand].filter(func(card: CardloomBattleCard) -> bool: return card.id in choices)
		rows[hand] = elsewhere.map(table.card_of) + held
	var kept: Array = _ids_of(rows[far_board] + rows[near_board] + rows[hand])
	for id: int in _cards.keys():
		if id not in kept:
			take_away(id)
	for zone: Control in rows:
		_rows[zone] = _ids_of(rows[zone])
		for card: CardloomBattleCard in rows[zone]:
			_put(card, zone)
	_lay_out()


## The middle of a place on the player's board, counting from 1.
func gap_at(place: int) -> Vector2:
	var board: Array = _row_of(near_board)
	var last: int = board.size() - 1
	var half: Vector2 = Vector2((_cards[board[0]].size.x + GAP) / 2.0, 0.0)
	if place == 1:
		return _middle_of(near_board, 0) - half
	if place - 1 > last:
		return _middle_of(near_board, last) + half
	return _middle_of(near_board, place - 2).lerp(_middle_of(near_board, place - 1), 0.5)


## Shows a card's arrival before the view that has it, left of whatever will be to its right there.
func bring(card: CardloomBattleCard, player: int, after: Table) -> void:
	var zone: Control = near_board if player == after.me else far_board
	_forget(card.id)
	var later: Array = _ids_of(after.player(player).board)
	var right: Array = later.slice(later.find(card.id)) if card.id in later else []
	var place: int = _rows[zone].find_custom(right.has)
	_rows[zone].insert(place if place >= 0 else _rows[zone].size(), card.id)
	_put(card, zone)
	_lay_out()


## Lets a card follow the pointer, until the next view.
func carry(token: Token, to: Vector2) -> void:
	_sliding.kill()
	token.move_to_front()
	token.global_position = to - token.size / 2.0


func take_away(id: int) -> void:
	if not _cards.has(id):
		return
	var token: CardToken = _cards[id]
	_cards.erase(id)
	_forget(id)
	token.focus_mode = Control.FOCUS_NONE
	token.mouse_filter = Control.MOUSE_FILTER_IGNORE
	var fade: Tween = token.create_tween().set_parallel()
	fade.tween_property(token, "modulate:a", 0.0, 0.3)
	fade.tween_property(token, "scale", Vector2.ONE * 0.7, 0.3)
	fade.chain().tween_callback(token.queue_free)


static func _ids_of(cards: Array) -> Array:
	return cards.map(func(card: CardloomBattleCard) -> int: return card.id)


func _forget(id: int) -> void:
	for row: Array in _rows.values():
		row.erase(id)


func _put(card: CardloomBattleCard, zone: Control) -> void:
	var token: CardToken = _cards.get(card.id)
	if token == null or token.is_tile == (zone == hand):
		var from: Token = token if token else fighters[1 if zone == far_board else 0].token
		if token:
			token.queue_free()
		token = (card_scene if zone == hand else tile_scene).instantiate()
		add_child(token)
		token.global_position = from.centre() - token.size / 2.0
		token.create_tween().tween_property(token, "modulate:a", 1.0, 0.2).from(0.0)
		_cards[card.id] = token
		added.emit(token)
	move_child(token, -1)
	token.show_card(card)


func _lay_out() -> void:
	if _sliding:
		_sliding.kill()
	if _cards.is_empty():
		return
	_sliding = create_tween().set_parallel().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	for zone: Control in _rows:
		var row: Array = _row_of(zone)
		for i: int in row.size():
			var token: Token = _cards[row[i]]
			if zone == hand:
				token.size.x = clampf((zone.size.x + GAP) / row.size() - GAP, hand_card_widths.x, hand_card_widths.y)
			elif zone == far_board and not fighters[1].visible:
				token.size = FOE_SIZE
			_sliding.tween_property(token, "position", _middle_of(zone, i) - token.size / 2.0, 0.3)
		var slots: Array = _slots_of(zone)
		var end: Vector2 = zone.global_position - global_position + zone.size * Vector2(1.0, 0.5)
		for i: int in slots.size():
			var cell: Vector2 = Vector2(-1.0 - floorf(i / 2.0), i % 2 - 1.0)
			_cards[slots[i]].size = SLOT_SIZE
			var place: Vector2 = end + cell * (SLOT_SIZE + Vector2.ONE * GAP) + Vector2.ONE * GAP / 2.0
			_sliding.tween_property(_cards[slots[i]], "position", place, 0.3)


func _slots_of(zone: Control) -> Array:
	return _rows[zone].filter(func(id: int) -> bool: return zone != hand and not _cards[id].card.slot.is_empty())


func _row_of(zone: Control) -> Array:
	var slots: Array = _slots_of(zone)
	return _rows[zone].filter(func(id: int) -> bool: return id not in slots)


# Where the middle of one of a row's cards belongs, in the room that the slots leave.
func _middle_of(zone: Control, index: int) -> Vector2:
	var row: Array = _row_of(zone)
	var width: float = _cards[row[index]].size.x
	var room: float = zone.size.x - ceilf(_slots_of(zone).size() / 2.0) * (SLOT_SIZE.x + GAP)
	var step: float = minf(width + GAP, (room - width) / maxi(1, row.size() - 1))
	var along: float = room / 2.0 + (index - (row.size() - 1) / 2.0) * step
	return zone.global_position - global_position + Vector2(along, zone.size.y / 2.0)
