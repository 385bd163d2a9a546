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
	var in_sight: Array[CardloomBattleCard] = battle.offered.duplicate()
	for side: CardloomPlayer in battle.players:
		in_sight += side.hand + side.board + side.graveyard
	for card: CardloomBattleCard in in_sight:
		_cards[card.id] = card


static func is_fighter(id: int) -> bool:
	return id == ME or id == ENEMY


## A card of which only the definition is known.
static func as_printed(id: int, card: String) -> CardloomBattleCard:
	var printed: CardloomBattleCardInfo = Content.card(card)
	return CardloomBattleCard.new(printed.json.merged({"id": id, "card": card, "max_health": printed.health}, true))


func player(id: int) -> CardloomPlayer:
	return battle.players[id - 1]


## A card in sight as it stands, or null.
func card_of(id: int) -> CardloomBattleCard:
	return _cards.get(id)


func is_on_board(id: int) -> bool:
	return card_of(id) in player(ME).board + player(ENEMY).board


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
