class_name Table
extends RefCounted
## A battle's view joined to the game's description, so that anything can be looked up by its id.

const ME: int = 1
const ENEMY: int = 2

var battle: CardloomBattleView

var _cards: Dictionary[int, CardloomBattleCard] = {}


func _init(view: CardloomBattleView) -> void:
	battle = view
	# A card that is being played is in no zone.
	if battle.window and battle.window.other_card:
		_cards[battle.window.other] = as_printed(battle.window.other, battle.window.other_card)
	if battle.choosing:
		if battle.choosing.card:
			_cards[battle.choosing.source] = as_printed(battle.choosing.source, battle.choosing.card)
		for option: CardloomOption in battle.choosing.options:
			if option.card:
				_cards[option_id(option.option)] = as_printed(option_id(option.option), option.card)
	var in_sight: Array[CardloomBattleCard] = battle.offered.duplicate()
	for side: CardloomPlayer in battle.players:
		in_sight += side.hand + side.board + side.slots + side.graveyard + side.exile
	for card: CardloomBattleCard in in_sight:
		_cards[card.id] = card


static func is_fighter(id: int) -> bool:
	return id == ME or id == ENEMY


## Stands for an option where the id of a card would.
static func option_id(option: int) -> int:
	return -1 - option


static func is_weapon(card: CardloomBattleCard) -> bool:
	return Content.card(card.card).slot == "weapon"


## The rules text that holds now.
static func text_of(card: CardloomBattleCard) -> String:
	return "" if card.silenced else Content.card(card.card).text


## A card of which only the definition is known.
static func as_printed(id: int, card: String) -> CardloomBattleCard:
	var printed: CardloomBattleCardInfo = Content.card(card)
	var own: Dictionary = {"id": id, "card": card, "max_health": printed.health, "hidden": false}
	return CardloomBattleCard.new(own.merged(printed.json))


func player(id: int) -> CardloomPlayer:
	return battle.players[id - 1]


## A card in sight as it stands, or null.
func card_of(id: int) -> CardloomBattleCard:
	return _cards.get(id)


## A player's board, and then the cards in their slots.
func in_play(id: int) -> Array[CardloomBattleCard]:
	return player(id).board + player(id).slots


func is_on_board(id: int) -> bool:
	return card_of(id) in in_play(ME) + in_play(ENEMY)


func fighter(id: int) -> CardloomFighterInfo:
	var game: CardloomDescription = Game.description
	var all: Array[CardloomFighterInfo] = game.characters + game.enemies if id == ME else game.enemies + game.characters
	if player(id).character:
		return Content.find(all, player(id).character)
	return CardloomFighterInfo.new({"name": Words.say(&"battle-player", {"number": id})})


## The name, art and rules of a fighter or of a card in sight: a [CardloomFighterInfo] or a [CardloomBattleCardInfo].
func about(id: int) -> RefCounted:
	return fighter(id) if is_fighter(id) else Content.card(card_of(id).card)


func name_of(id: int) -> String:
	return about(id).name if is_fighter(id) or card_of(id) else Words.say(&"battle-hidden")
