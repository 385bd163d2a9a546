extends "suite.gd"
## Plays the actions in plan.json from the title on, with each device in turn, and prints where they led.


func test_the_plan() -> void:
	var plan := CardloomFiles.read_json("res://plan.json")
	for art: String in Game.content.art:
		expect(Art.own([art]) != null, true, "Godot reads the picture " + art)
	for cue: String in Game.content.audio:
		expect(Sound._read(cue).get_length() > 0.0, true, "Godot reads the sound " + cue)
	shoot("title")
	await hands.use(button("new-game"))
	await rest()
	if page() == "fights":
		shoot("fights")
		await hands.use(button("Fight"))
	await player.read_on()
	var turns := {}
	for i: int in plan.actions.size():
		var action: Dictionary = plan.actions[i]
		# Counted by type, so that each type of action meets each device.
		turns[action.type] = turns.get(action.type, -1) + 1
		hands.device = Hands.DEVICES[turns[action.type] % Hands.DEVICES.size()]
		await player.play(action)
		expect(Game.state_hash, plan.hashes[i], "the hash after action %d, %s by %s" % [i, action, hands.device])
		if Game.view.get("offer"):
			await _reopen_unchanged()
	print("seen ", " ".join(player.seen.keys()))
	print("hash ", Game.state_hash)


func _reopen_unchanged() -> void:
	var before := [Game.state_hash, _cards_on_offer()]
	await reopen()
	await hands.use(button("continue"))
	await player.read_on()
	expect([Game.state_hash, _cards_on_offer()], before, "an offer after reopening")


func _cards_on_offer() -> Array:
	return main.screen.prompt.spread.tokens.map(text_of)
