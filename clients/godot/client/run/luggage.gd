class_name Luggage
extends HFlowContainer
## What the player carries from fight to fight: their health, their relics and their deck.

signal deck_wanted


func _init() -> void:
	alignment = FlowContainer.ALIGNMENT_CENTER


func show_run(run: CardloomRun) -> void:
	Ui.clear(self)
	if run.max_health:
		var health: Button = _add_button("heart", "%d/%d" % [run.health, run.max_health])
		health.accessibility_name = Words.say(&"battle-health-of", {"n": run.health, "max": run.max_health})
	_add_button("deck", str(run.deck_count)).accessibility_name = Words.say(&"deck")
	for relic: String in run.relics:
		Token.add_badge(self, "").show_thing(relic, Content.status(relic).art)


func _add_button(icon: String, text: String) -> Button:
	var button: Button = Button.new()
	button.theme_type_variation = &"CountButton"
	button.icon = Icons.texture(Icons.named(icon), 20.0)
	button.text = text
	button.pressed.connect(deck_wanted.emit)
	add_child(button)
	return button
