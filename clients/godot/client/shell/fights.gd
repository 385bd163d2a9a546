class_name Fights
extends VBoxContainer
## For a game of battles only: whom to play, and against whom.

signal chosen(fight: Dictionary)

var _fight: Dictionary = {}
var _groups: Dictionary[String, ButtonGroup] = {"character": ButtonGroup.new(), "encounter": ButtonGroup.new()}


func _ready() -> void:
	var last: Dictionary = Game.view.get("battle", {})
	if last:
		_fight = {"character": last.players[0].character, "encounter": last.encounter}
	for who: Dictionary in Game.content.characters:
		_offer(%Characters, "character", who, who.id, "%s %s" % [Words.say(&"fight-health", who), who.text])
	for encounter: Dictionary in Game.content.encounters:
		var about: String = Words.say(&"fight-boss" if encounter.boss else &"fight-enemy", Content.find("enemies", encounter.enemy))
		_offer(%Encounters, "encounter", encounter, encounter.enemy, about)
	(%Fight as Button).pressed.connect(func() -> void: chosen.emit(_fight))
	Ui.focus(%Fight)


func _offer(list: Node, field: String, what: Dictionary, face: String, about: String) -> void:
	var says: String = "<b>%s</b>\n%s" % [what.name, about]
	var choice: Choice = Choice.add_to(list, says, func() -> void: _fight[field] = what.id)
	choice.show_portrait(face)
	choice.toggle_mode = true
	choice.button_group = _groups[field]
	choice.button_pressed = _fight.get_or_add(field, what.id) == what.id
