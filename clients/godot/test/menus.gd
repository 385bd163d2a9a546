extends "suite.gd"
## The menu's pages, and languages.


func test_every_page_opens_and_closes_with_every_device() -> void:
	for device: String in Hands.DEVICES:
		hands.device = device
		await begin()
		await _open_menu()
		shoot("menu")
		for link: String in ["rulers", "help", "language", "saves", "credits", "new-game"]:
			await hands.use(button(link))
			await rest()
			expect(page(), link, "the page, by " + device)
			shoot(link)
			await _close()
			expect(page(), "menu", "what was under it")
		await _close()
		await player.play({"type": "Decide", "sign": -1})


func test_nothing_is_played_under_a_page() -> void:
	hands.device = "keyboard"
	await begin()
	await _open_menu()
	for press: int in 3:
		await hands.press("right")
	hands.device = "mouse"
	await hands.drag(Vector2(640, 620), Vector2(1200, 620))
	await rest()
	expect(Game.view.reign.age, 0, "turns taken")


func test_an_exported_recording_replays() -> void:
	hands.device = "mouse"
	await begin()
	await player.play({"type": "Decide", "sign": 1})
	await _open_menu()
	await hands.use(button("saves"))
	await rest()
	await hands.use(main.pages.top().body.get_child(0))
	await rest()
	var reply: Dictionary = await Game.request({"op": "replay", "recording": CardloomFiles.read_json(Menus.RECORDING)})
	expect(reply.hash, Game.state_hash, "the hash")


func test_a_language_comes_from_the_games_catalogue() -> void:
	hands.device = "mouse"
	await begin()
	await _open_menu()
	await hands.use(button("language"))
	await rest()
	await hands.use(main.pages.top().body.get_child(1))
	await rest()
	shoot("arabic")
	expect(TranslationServer.get_locale(), "ar", "the locale")
	expect_text(main.screen, "هل نرفع الرسوم؟")
	expect([tr("continue"), tr("cancel"), tr("no word")], ["متابعة", "Cancel", "no word"], "words")
	expect([tr_n("years", "years", 2), Words.say("years", {"n": 203})], ["{n} سنتان", "203 سنوات"], "plurals")
	expect(main.is_layout_rtl(), true, "right to left")
	expect(button("Yes").global_position.x > button("No").global_position.x, true, "yes is still on the right")
	await player.play({"type": "Decide", "sign": 1})
	expect(Game.view.pillars.gold, 70, "a drag to the right")
	await reopen()
	expect(button("continue").text, "متابعة", "the language, after a restart")
	Settings.keep("language", "")


func _open_menu() -> void:
	if hands.points():
		await hands.use(button("Menu"))
	else:
		await hands.press("menu")
	await rest()


func _close() -> void:
	if hands.points():
		await hands.use(button("Close"))
	else:
		await hands.press("back")
	await rest()
