class_name CardToken
extends Token
## A battle card: whole, as it is held, or as a tile on the board.

@export var is_tile: bool = false

## As it stands.
var card: CardloomBattleCard


func show_card(standing: CardloomBattleCard) -> void:
	var printed: CardloomBattleCardInfo = Content.card(standing.card)
	if card == null or card.card != standing.card:
		picture.show_card(printed)
		(%Name as Rich).says = printed.name
		accessibility_name = Words.plain(printed.name)
	card = standing
	id = card.id
	var weapon: bool = Table.is_weapon(card)
	var fights: bool = printed.type == "Creature" or weapon
	var terms: Array[Term] = Term.of_card(card)
	accessibility_description = Words.plain(Reader.summary_of(card))
	health.kind = "durability" if weapon else "health"
	var hurt: bool = card.health < card.max_health
	health.show_number(card.health, -1 if hurt else card.health - printed.health, fights)
	var attacks: bool = fights and (card.attack > 0 or printed.moves.is_empty())
	(%Attack as Gem).show_number(card.attack, card.attack - printed.attack, attacks)
	(%Countdown as Gem).show_number(card.countdown, 0, card.countdown > 0)
	(%Supply as Gem).show_number(card.supply, card.supply - printed.supply, card.supply > 0)
	if is_tile:
		($Band as Control).visible = card.slot.is_empty()
		picture.icon_room = 0.62 if card.slot.is_empty() else 0.85
		var shielded: bool = terms.any(func(term: Term) -> bool: return term.about.frame == "shield")
		set_frame("GuardTile" if shielded else printed.type + "Tile")
		show_badges(%Badges, terms)
		show_intent(card.intent)
	else:
		set_frame(printed.type + "Card")
		(%Cost as Gem).show_number(card.cost, printed.cost - card.cost)
		if printed.costs_all:
			(%Cost as Gem).text = Words.say(&"battle-cost-all-sign")
		(%Text as Rich).says = Table.text_of(card)
		show_badges(%Badges, terms.filter(func(term: Term) -> bool: return not term.icon.is_empty()))


## Shows a relic as if it were a card.
func show_relic(relic: CardloomTermInfo) -> void:
	picture.show_thing(relic.id, relic.art)
	set_frame(&"FieldCard")
	(%Name as Rich).says = relic.name
	(%Text as Rich).says = relic.text
	accessibility_name = Words.plain(relic.name)
	accessibility_description = Words.plain(relic.text)
	for gem: Gem in [health, %Attack, %Countdown, %Supply, %Cost]:
		gem.hide()
