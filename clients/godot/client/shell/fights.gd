class_name Fights
extends VBoxContainer
## For a game of battles only: whom to play, and against whom.

signal chosen(fight: Dictionary)

var _fight: Dictionary = {}
var _groups: Dictionary[String, ButtonGroup] = {"character": ButtonGroup.new(), "encounter": ButtonGroup.new()}


func _ready() -> void:
	var last: CardloomBattleView = Game.latest.view.battle if Game.latest.view else null
	if last:
		_fight = {"character": last.players[0].character, "encounter": last.encounter}
	for who: CardloomFighterInfo in Game.description.characters:
		var about: String = "%s %s" % [Words.say(&"fight-health", who.json), who.text]
		_offer(%Characters, "character", who.id, who.name, about).show_portrait(who.id)
	for encounter: CardloomEncounterInfo in Game.description.encounters:
		var enemy: CardloomFighterInfo = Content.find(Game.description.enemies, encounter.enemy)
		var about: String = Words.say(&"fight-boss" if encounter.boss else &"fight-enemy", enemy.json)
		_offer(%Encounters, "encounter", encounter.id, encounter.name, about).show_portrait(enemy.id)
	(%Fight as Button).pressed.connect(func() -> void: chosen.emit(_fight))
	Ui.focus(%Fight)


func _offer(list: Node, field: String, id: String, called: String, about: String) -> Choice:
	var choice: Choice = Choice.add_to(list, "<b>%s</b>\n%s" % [called, about], func() -> void: _fight[field] = id)
	choice.toggle_mode = true
	choice.button_group = _groups[field]
	choice.button_pressed = _fight.get_or_add(field, id) == id
	return choice
