class_name Fights
extends VBoxContainer
## For a game of battles only: whom to play, and against whom.

signal chosen(fight: Dictionary)

var pages: Pages

var _character: String
# An encounter, or the character of a second player.
var _against: Dictionary = {}
var _characters: ButtonGroup = ButtonGroup.new()
var _opponents: ButtonGroup = ButtonGroup.new()


func _ready() -> void:
	var last: CardloomBattleView = Game.latest.view.battle if Game.latest.view else null
	_character = last.players[0].character if last else Game.description.characters[0].id
	_against = {"encounter": last.encounter if last and last.encounter else Game.description.encounters[0].id}
	for who: CardloomFighterInfo in Game.description.characters:
		var about: String = "<b>%s</b>\n%s %s" % [who.name, Words.say(&"fight-health", who.json), who.text]
		var choice: Choice = Choice.add_to(%Characters, about, func() -> void: _character = who.id)
		_join(choice, _characters, who.id == _character).show_portrait(who.id)
		DeckPage.add_link(%Characters, pages, who.id)
	for encounter: CardloomEncounterInfo in Game.description.encounters:
		_offer_encounter(encounter)
	for who: CardloomFighterInfo in Game.description.characters:
		_offer_opponent({"versus": who.id}, "<b>%s</b>\n%s" % [Words.say(&"fight-two"), who.name]).show_portrait(who.id)
	(%Fight as Button).pressed.connect(func() -> void: chosen.emit(_against.merged({"character": _character})))
	Ui.focus(%Fight)


## Each fight is a game of its own, so what has been beaten is kept with the player's settings.
static func mark_beaten(encounter: String) -> void:
	Settings.keep("beaten", Settings.value("beaten", {}).merged({encounter: true}))


func _offer_encounter(encounter: CardloomEncounterInfo) -> void:
	var about: String = "<b>%s</b>" % encounter.name
	if Settings.value("beaten", {}).has(encounter.id):
		about += " · <i>%s</i>" % Words.say(&"fight-beaten")
	if encounter.enemy:
		var enemy: CardloomFighterInfo = Content.find(Game.description.enemies, encounter.enemy)
		about += "\n" + Words.say(&"fight-boss" if encounter.boss else &"fight-enemy", enemy.json)
	var choice: Choice = _offer_opponent({"encounter": encounter.id}, about)
	if encounter.enemy:
		choice.show_portrait(encounter.enemy)


func _offer_opponent(against: Dictionary, about: String) -> Choice:
	return _join(Choice.add_to(%Encounters, about, func() -> void: _against = against), _opponents, against == _against)


func _join(choice: Choice, group: ButtonGroup, is_chosen: bool) -> Choice:
	choice.toggle_mode = true
	choice.button_group = group
	choice.button_pressed = is_chosen
	return choice
