class_name Table
extends RefCounted
## A battle's view joined to the game's description, so that anything can be looked up by its id.

var battle: CardloomBattleView
## The player whose hand is shown, and the other.
var me: int
var enemy: int

var _cards: Dictionary[int, CardloomBattleCard] = {}


func _init(view: CardloomBattleView) -> void:
	battle = view
	me = battle.viewer
	enemy = 3 - me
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
	return id == 1 or id == 2


## Stands for an option where the id of a card would.
static func option_id(option: int) -> int:
	return -1 - option


static func is_weapon(card: CardloomBattleCard) -> bool:
	return Content.card(card.card).slot == "weapon"


## The rules text that holds now.
static func text_of(card: CardloomBattleCard) -> String:
	if card.silenced:
		return ""
	return card.text if card.text else Content.card(card.card).text


## A card of which only the definition is known.
static func as_printed(id: int, card: String) -> CardloomBattleCard:
	var printed: CardloomBattleCardInfo = Content.card(card)
	var own: Dictionary = {"id": id, "card": card, "max_health": printed.health, "hidden": false}
	return CardloomBattleCard.new(own.merged(printed.json))


func is_between_people() -> bool:
	return battle.encounter.is_empty()


func title() -> String:
	return Words.say(&"fight-two") if is_between_people() else Content.encounter(battle.encounter).name


## What starts this fight again.
func fight() -> Dictionary:
	var against: Dictionary = {"versus": player(2).character} if is_between_people() else {"encounter": battle.encounter}
	return against.merged({"character": player(1).character})


## What a fighter or a card is about to do, or null.
func intent_of(id: int) -> CardloomIntent:
	if is_fighter(id):
		return player(id).intent
	return card_of(id).intent if card_of(id) else null


func player(id: int) -> CardloomPlayer:
	return battle.players[id - 1]


## A card in sight as it stands, or null.
func card_of(id: int) -> CardloomBattleCard:
	return _cards.get(id)


## A player's board, and then the cards in their slots.
func in_play(id: int) -> Array[CardloomBattleCard]:
	return player(id).board + player(id).slots


func is_on_board(id: int) -> bool:
	return card_of(id) in in_play(me) + in_play(enemy)


func fighter(id: int) -> CardloomFighterInfo:
	var game: CardloomDescription = Game.description
	var all: Array[CardloomFighterInfo] = game.characters + game.enemies
	if id == 2 and not is_between_people():
		all = game.enemies + game.characters
	if player(id).absent:
		return CardloomFighterInfo.new({"name": title()})
	if player(id).character:
		return Content.find(all, player(id).character)
	return CardloomFighterInfo.new({"name": Words.say(&"battle-player", {"number": id})})


## The name, art and rules of a fighter or of a card in sight: a [CardloomFighterInfo] or a [CardloomBattleCardInfo].
func about(id: int) -> RefCounted:
	return fighter(id) if is_fighter(id) else Content.card(card_of(id).card)


func name_of(id: int) -> String:
	return about(id).name if is_fighter(id) or card_of(id) else Words.say(&"battle-hidden")
