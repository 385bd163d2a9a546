extends "suite.gd"
## A battle's controls, beyond choosing a card and then its target.


func test_cards_and_attacks_are_dragged() -> void:
	for device: String in ["mouse", "touch"]:
		var battle := await _fight(device)
		var troll := hands.spot(battle.tokens.of(2))
		for drag: Array in [["hound", Vector2(600, 400)], ["hound", troll], ["stone", troll]]:
			await player.read_on()
			await hands.drag(hands.spot(_token(drag[0])), drag[1])
		await until(func() -> bool: return page() == "battle-won", "the outcome")
		expect(Game.view.ending, "won", "the fight, by " + device)


func test_aiming_and_thinking_better_of_it_costs_nothing() -> void:
	for device: String in Hands.DEVICES:
		var battle := await _fight(device)
		var before: String = Game.state_hash
		if hands.points():
			await hands.drag(hands.spot(_token("stone")), Vector2(600, 400))
			await hands.drag(hands.spot(_token("hound")), Vector2(-50, 900))
		else:
			await hands.use(_token("stone"))
			expect(battle.tokens.of(2).state, Token.State.TARGET, "the target")
			await hands.press("back")
		await rest()
		expect([Game.state_hash, battle.controls.picked, page()], [before, [], ""], "the game, by " + device)


func test_a_card_that_cannot_be_played_says_why() -> void:
	var battle := await _fight("mouse")
	await hands.use(_token("ram"))
	await rest()
	shoot("refusal")
	expect_text(battle.prompt, "Ram. Needs")
	expect(_token("ram").is_lit(), false, "its light")
	battle.prompt.say("")
	await hands.drag(hands.spot(_token("ram")), hands.spot(battle.tokens.of(2)))
	await rest()
	expect_text(battle.prompt, "Ram. Needs")
	await hands.use(_token("stone"))
	await hands.use(battle.tokens.of(1))
	await rest()
	var aimed := {"type": "PlayCard", "source": _token("stone").id, "target": 1}
	expect_text(battle.prompt, (await Game.request({"op": "why_not", "action": aimed})).refusal.text)


func test_an_event_and_a_keyword_that_are_new_to_the_client_are_shown() -> void:
	var battle := await _fight("mouse")
	var keyword := {"id": "Moonlit", "name": "Moonlit", "text": "It shines.", "art": "no-such-icon", "frame": "halo"}
	Game.description.keywords.append(CardloomTermInfo.new(keyword))
	var view: Dictionary = Game.view.duplicate(true)
	var card: Dictionary = view.battle.players[0].hand.pop_front()
	view.battle.players[0].board.append(card.merged({"card": "ram", "keywords": ["Moonlit"]}, true))
	var event := {"type": "Eclipse", "subject": card.id, "player": 1, "role": "result", "text": "The moon hides."}
	var beats := [{"events": [event], "battle": view.battle}]
	battle.stage.reply = CardloomReply.new({"view": view, "legal": Game.legal, "beats": beats})
	await battle.show_stage(battle.stage)
	expect_text(battle, "The moon hides.")
	battle.tokens.of(card.id).inspected.emit()
	await rest()
	expect_text(main.pages.top(), "Moonlit. It shines.")


func test_the_buttons_for_a_hint_a_closer_look_the_log_and_the_turns_end() -> void:
	for device: String in ["keyboard", "gamepad"]:
		var battle := await _fight(device)
		await hands.press("hint")
		await rest()
		shoot("hint")
		expect_text(battle.prompt, Words.plain(Words.say("battle-hint-wins")))
		await hands.cycle_to(_token("hound"))
		for opens: Array in [["inspect", "Charge"], ["log", "Your turn"]]:
			await hands.press(opens[0])
			await rest()
			shoot(opens[0])
			expect_text(main.pages.top(), opens[1])
			await hands.press("back")
		await hands.press("end_turn")
		await rest(0.1)
		await hands.press("back")
		await rest(0.1)
		expect([battle.controls.moves.is_empty(), Game.view.battle.turn], [false, 3], "the enemy's turn, skipped")


func test_a_fight_goes_on_where_it_was_left() -> void:
	await _fight("keyboard")
	await player.play({"type": "PlayCard", "source": _token("hound").id})
	await reopen()
	await hands.use(button("continue"))
	await player.read_on()
	expect(_token("hound").state, Token.State.ATTACKER, "the hound")


func _fight(device: String) -> Battle:
	hands.device = device
	await begin({"encounter": "bridge"})
	await player.read_on()
	return main.screen


func _token(card: String) -> Token:
	for token: Token in main.screen.tokens.all():
		if token is CardToken and token.card.card == card:
			return token
	return null
