class_name Fighter
extends PanelContainer
## One side's fighter, with their health, energy and piles.

## The pile is "deck", "graveyard" or "exile".
signal pile_wanted(pile: String)

## Of energy's crystals.
const MOST_SHOWN: int = 12

@export var is_near: bool = true

var id: int

@onready var token: Token = %Token


func _ready() -> void:
	token.set_frame(&"FighterFrame")
	(%Deck as Button).icon = Icons.texture(Icons.named("deck"), 18.0)
	(%Deck as Button).pressed.connect(pile_wanted.emit.bind("deck"))
	(%Deck as Button).disabled = not is_near
	(%Graveyard as Button).icon = Icons.texture(Icons.named("tombstone"), 18.0)
	(%Graveyard as Button).pressed.connect(pile_wanted.emit.bind("graveyard"))
	(%Exile as Button).icon = Icons.texture(Icons.named("exile"), 18.0)
	(%Exile as Button).pressed.connect(pile_wanted.emit.bind("exile"))


func show_side(table: Table) -> void:
	id = table.me if is_near else table.enemy
	token.id = id
	var player: CardloomPlayer = table.player(id)
	visible = not player.absent
	for part: Control in [%Energy.get_parent(), %Crystals, %Hand.get_parent()]:
		part.visible = not player.deckless
	var about: CardloomFighterInfo = table.fighter(id)
	theme_type_variation = &"ActiveFighter" if table.battle.active == id else &"Fighter"
	if (%Name as Rich).says != about.name:
		token.picture.show_person(about.id)
		token.accessibility_name = Words.plain(about.name)
		(%Name as Rich).says = about.name
		(%Powers as Rich).says = about.text
	token.health.show_number(player.health)
	(%Attack as Gem).show_number(player.attack, 0, player.attack > 0)
	token.accessibility_description = Words.listed(Reader.facts_of_player(player))
	var terms: Array[Term] = Term.of_holder(player)
	var is_relic: Callable = func(term: Term) -> bool: return id == 1 and term.is_relic()
	Token.show_badges(%Badges, terms.filter(func(term: Term) -> bool: return not is_relic.call(term)))
	Token.show_badges(%Relics, terms.filter(is_relic))
	token.show_intent(player.intent)
	(%Energy as Label).text = "%d/%d" % [player.energy, player.max_energy]
	(%Hand as Label).text = str(player.hand_count)
	(%Deck as Button).text = str(player.deck_count)
	(%Deck as Button).accessibility_name = Words.say(&"battle-deck-count", {"n": player.deck_count})
	(%Graveyard as Button).text = str(player.graveyard.size())
	(%Exile as Button).text = str(player.exile.size())
	(%Exile as Button).accessibility_name = Words.say(&"battle-exile-count", {"n": player.exile.size()})
	(%Exile as Button).visible = not player.exile.is_empty()
	Ui.clear(%Crystals)
	for i: int in mini(MOST_SHOWN, maxi(player.energy, player.max_energy)):
		var crystal: TextureRect = TextureRect.new()
		crystal.texture = Icons.texture(Gem.SHAPES.cost, 11.0)
		crystal.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
		crystal.modulate = Color(Palette.colour(&"info"), 1.0 if i < player.energy else 0.22)
		%Crystals.add_child(crystal)
