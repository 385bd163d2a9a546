extends "suite.gd"
## Places, options, weapons, hidden fields and the like, in the armoury. Cards' ids count up from 3 as they are dealt.


func test_each_device_places_chooses_and_attacks_with_the_player() -> void:
	for device: String in Hands.DEVICES:
		var battle := await _deal(device, ["archer", "fork", "seek"], ["rat", "ox", "axe", "horn"], ["snare"])
		expect(battle.tokens.of(10).accessibility_name, "A hidden card", "their trap")
		await player.play({"type": "PlayCard", "source": 3, "target": 2, "place": 2})
		expect(_board(), ["rat", "archer", "ox"], "the board, by " + device)
		await player.play({"type": "PlayCard", "source": 4})
		expect_text(battle.prompt, "Mend 4.")
		await player.play({"type": "ChooseOption", "option": 0, "target": 2})
		await player.play({"type": "PlayCard", "source": 5})
		var offered: String = Game.view.battle.choosing.options[1].card
		await player.play({"type": "ChooseOption", "option": 1})
		expect(Game.view.battle.players[0].hand[0].card, offered, "the card taken by " + device)
		await player.play({"type": "Attack", "source": 1, "target": 2})
		expect_text(battle, "Snare is revealed")
		expect([battle.tokens.of(8).health.kind, battle.tokens.of(8).health.number], ["durability", 1], "the axe")
		await player.play({"type": "Activate", "source": 9, "ability": 0})
		await reopen()


func test_a_card_lands_where_it_is_dropped() -> void:
	var battle := await _deal("touch", ["shade"], ["rat", "ox"], [])
	await hands.drag(hands.spot(battle.tokens.of(3)), hands.spot(battle.tokens.of(5)))
	await player.read_on()
	expect(_board(), ["rat", "shade", "ox"], "the board")


func test_costs_counters_silence_and_exile_are_shown() -> void:
	var hand := ["hush", "hex", "surge", "gust", "recall"]
	var battle := await _deal("mouse", hand, ["scribe", "snare", "shade"], ["ox", "censor", "axe", "snare", "snare"])
	for shown: Array in [[3, "Printed cost 2"], [5, "Costs all energy"], [9, "Hidden."], [11, "Taunt."]]:
		await hands.move(hands.spot(battle.tokens.of(shown[0])))
		expect_text(battle, shown[1])
	await player.play({"type": "PlayCard", "source": 4, "target": 11})
	expect_text(battle, "Censor counters Hex.")
	await player.play({"type": "PlayCard", "source": 3, "target": 11})
	for shown: Array in [[11, "Silenced"], [6, "Counter"]]:
		expect(shown[1] in battle.tokens.of(shown[0]).accessibility_description, true, shown[1])
	await hands.use(battle.tokens.fighters[0].get_node(^"%Exile"))
	await rest()
	expect_text(main.pages.top(), "Hex")
	await hands.press("back")
	await player.play({"type": "PlayCard", "source": 7, "target": 4})


func _deal(device: String, hand: Array, board: Array, their_board: Array) -> Battle:
	hands.device = device
	var cards := hand + board + their_board
	for i: int in cards.size():
		cards[i] = {"id": i + 3, "card": cards[i]}
	var theirs := hand.size() + board.size()
	var mine := {"character": "smith", "energy": 9, "hand": cards.slice(0, hand.size())}
	mine.board = cards.slice(hand.size(), theirs)
	await begin({"position": {"players": [mine, {"character": "thief", "board": cards.slice(theirs)}]}})
	await player.read_on()
	return main.screen


func _board() -> Array:
	return Game.view.battle.players[0].board.map(func(card: Dictionary) -> String: return card.card)
