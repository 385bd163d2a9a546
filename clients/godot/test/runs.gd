extends "suite.gd"
## The mulligan, the deck's pages, and two people at one screen. The game has a run, and two characters.


func test_a_mulligan_sends_nothing_until_it_is_confirmed() -> void:
	var battle := await _fight({"encounter": Game.description.encounters[0].id})
	var before: String = Game.state_hash
	var hand := _hand()
	for at: int in [0, 1, 2, 1]:
		await hands.use(battle.tokens.of(hand[at]))
	await rest()
	shoot("mulligan")
	expect([Game.state_hash, battle.prompt.rest.text], [before, "Swap 2"], "with two cards marked")
	await hands.use(battle.prompt.rest)
	await until(func() -> bool: return not Game.view.battle.get("mulligan"), "the mulligan to end")
	await player.read_on()
	var sent: Array = (await Game.recording()).recording.steps.map(func(step: Dictionary) -> Variant: return step.get("action"))
	var swaps := [{"type": "Swap", "source": hand[0]}, {"type": "Swap", "source": hand[2]}, {"type": "Keep"}]
	expect(sent.slice(0, 3), swaps, "what was sent")


func test_the_deck_is_read_in_a_fight() -> void:
	await _fight({"encounter": Game.description.encounters[0].id})
	await hands.key(KEY_D)
	await hands.key(KEY_D, false)
	await rest()
	await hands.use(button("pile-deck"))
	await rest()
	shoot("deck")
	for copies: CardloomCopies in Content.find(Game.description.characters, Game.view.battle.players[0].character).deck:
		expect_text(main.pages.top(), Content.card(copies.card).name)
		expect_text(main.pages.top(), "×%d" % copies.count)


func test_neither_of_two_people_sees_the_hand_of_the_other() -> void:
	var who: String = Game.description.characters[0].id
	await begin({"character": who, "versus": who})
	var battle: Battle = main.screen
	for viewer: int in [1, 2]:
		await until(func() -> bool: return page() == "fight-two", "the hand-over")
		await rest()
		shoot("hand-over")
		expect(battle.tokens.visible, false, "the cards, before the next player is ready")
		await hands.use(button("battle-show-hand"))
		await rest()
		expect([battle.table.me, battle.tokens.fighters[0].id], [viewer, viewer], "who is near")
		expect(_hand(viewer).all(battle.tokens.of), true, "their hand is laid out")
		await hands.use(battle.prompt.rest)
	await until(func() -> bool: return page() == "fight-two", "the hand-over")


func _fight(fight: Dictionary) -> Battle:
	await begin(fight)
	await player.read_on()
	return main.screen


func _hand(viewer := 1) -> Array:
	return Game.view.battle.players[viewer - 1].hand.map(func(card: Dictionary) -> int: return card.id)
