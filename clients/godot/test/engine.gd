extends "suite.gd"
## The addon: its engine's life, and saves.

const NO := {"type": "Decide", "sign": -1}


func test_a_dead_engine_is_restarted_from_the_last_save() -> void:
	var undisturbed := await _play(3)
	await _play(2)
	var dead: int = _engine_pid()
	_signal("KILL")
	await until(func() -> bool: return page() == "notice", "word of the restart")
	await rest()
	expect_text(main.pages.top(), "has started again")
	expect(_engine_pid() not in [0, dead], true, "a new engine")
	await hands.use(button("understood"))
	await rest()
	await player.play(NO)
	expect(Game.state_hash, undisturbed, "the hash")


func test_frames_go_on_while_an_engine_hangs_and_the_action_is_played_once() -> void:
	var undisturbed := await _play(3)
	await _play(2)
	_signal("STOP")
	Game.act(NO)
	await get_tree().create_timer(2.0).timeout
	expect(Game.is_busy(), true, "it still waits")
	expect((await Game.act(NO)).error.code, "busy", "a second action")
	await _lose_patience()
	expect([Game.state_hash, page()], [undisturbed, "notice"], "the hash, and word of the restart")


func test_an_engine_may_die_while_it_is_written_to() -> void:
	var before := await _play(1)
	_signal("STOP")
	Game.request({"op": "view", "padding": "more than a pipe holds".repeat(10_000)})
	await get_tree().create_timer(2.0).timeout
	await _lose_patience()
	expect((await Game.request({"op": "save"})).hash, before, "the hash")


func test_with_no_engine_the_client_says_why_and_tries_again() -> void:
	var before := await _play(1)
	DirAccess.rename_absolute(CardloomBundle.ENGINES, "res://away")
	_signal("KILL")
	await until(func() -> bool: return page() == "no-engine", "word that there is none")
	await rest()
	shoot("no-engine")
	expect_text(main.pages.top(), "is missing")
	DirAccess.rename_absolute("res://away", CardloomBundle.ENGINES)
	await hands.use(button("try-again"))
	await rest()
	expect([(await Game.request({"op": "save"})).hash, page()], [before, ""], "the game")


func test_an_illegal_action_is_refused() -> void:
	var before := await _play(1)
	expect((await Game.act({"type": "EndTurn"})).error.code, "illegal_action", "the refusal")
	expect([Game.state_hash, page()], [before, "notice"], "the hash, and word of it")


func test_a_game_goes_on_where_it_was_left() -> void:
	var left := await _play(2)
	await reopen()
	await hands.use(button("continue"))
	await rest()
	expect([Game.state_hash, main.screen is Story], [left, true], "the game")


func test_a_damaged_save_is_kept_and_the_one_before_is_played() -> void:
	var before := await _play(1)
	await Game.act(NO)
	var half := FileAccess.get_file_as_bytes(Game.save_path).slice(0, 100)
	CardloomFiles.write(Game.save_path, half)
	await reopen()
	expect_text(main.pages.top(), "goes on from the one before")
	expect(Game.state_hash, before, "the hash")
	expect(FileAccess.get_file_as_bytes(Game.save_path + ".damaged-1"), half, "what is kept")


func test_a_save_that_an_editor_has_rewritten_loads() -> void:
	var left := await _play(2)
	var text := JSON.stringify(CardloomFiles.read_json(Game.save_path), "\t").replace("\n", "\r\n")
	for bytes: PackedByteArray in [PackedByteArray([0xef, 0xbb, 0xbf]) + text.to_utf8_buffer(), PackedByteArray([0xff, 0xfe]) + text.to_utf16_buffer()]:
		CardloomFiles.write(Game.save_path, bytes)
		await reopen()
		expect([Game.state_hash, page()], [left, ""], "the game")


func test_a_save_from_a_later_version_is_kept() -> void:
	var later := CardloomFiles.encode_json({"format": 99, "world": {}})
	CardloomFiles.write(Game.save_path, later)
	await reopen()
	await _play(2)
	expect(FileAccess.get_file_as_bytes(Game.save_path + ".damaged-1"), later, "what is kept")


func test_a_new_game_keeps_the_one_that_it_replaces() -> void:
	var first := await _play(2)
	var second := await _play(1)
	for want: String in [first, second]:
		await Game.load_file(Game.previous_game())
		expect(Game.state_hash, want, "the previous game")


func test_play_goes_on_when_nothing_can_be_saved() -> void:
	await _play(1)
	var in_the_way: String = Game.save_path + ".new"
	DirAccess.make_dir_absolute(in_the_way)
	for turn: int in 2:
		await Game.act(NO)
	expect_text(main.pages.top(), "could not be saved")
	expect([Game.view.reign.age, main.pages.get_child_count()], [3, 1], "turns and notices")
	DirAccess.remove_absolute(in_the_way)


func _play(turns: int) -> String:
	await begin()
	for turn: int in turns:
		await Game.act(NO)
	await rest()
	return Game.state_hash


func _lose_patience() -> void:
	var hung: int = _engine_pid()
	Game.patience = 1.0
	await until(func() -> bool: return _engine_pid() != hung, "patience to run out")
	Game.patience = INF
	await rest()


func _signal(called: String) -> void:
	OS.execute("sh", ["-c", "kill -%s %d" % [called, _engine_pid()]])


func _engine_pid() -> int:
	var process: CardloomProcess = Game._link.process
	return process._pid if process else 0
