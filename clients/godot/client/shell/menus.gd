class_name Menus
extends Node
## What the pages of the menu hold.

signal start_wanted(fight: Dictionary)
signal title_wanted

const RECORDING: String = "user://recording.json"

@export var pages: Pages


func open_menu(playing: bool) -> void:
	var page: Page = pages.open(&"menu")
	if playing:
		Ui.lead_with(Ui.add_button(page.body, &"continue", page.close))
	var grid: GridContainer = GridContainer.new()
	grid.columns = 2
	page.body.add_child(grid)
	var begun: bool = Game.latest.view != null
	for link: Array in [
		[&"objectives", begun and Game.description.objectives, _open_list.bind(&"objectives", Lists.objectives)],
		[&"rulers", begun and Content.has_reigns(), _open_rulers],
		[&"effects", begun and Game.description.effects, _open_list.bind(&"effects", Lists.effects)],
		[&"deck", begun and (Game.latest.view.run or Game.latest.view.battle), DeckPage.open_own.bind(pages)],
		[&"help", true, _open_help],
		[&"language", Game.description.languages.size() > 1, _open_languages],
		[&"saves", begun, _open_saves],
		[&"credits", true, _open_credits],
		[&"new-game", true, ask_new_game],
	]:
		if link[1]:
			Ui.add_button(grid, link[0], link[2])
	_add_switch(grid, [&"sound-on", &"sound-off"], Sound.muted, func(on: bool) -> void: Sound.muted = on)
	_add_switch(grid, [&"desktop-windowed", &"desktop-fullscreen"], Settings.value("fullscreen", false), fill_screen)
	if playing:
		Ui.add_button(grid, &"to-title", title_wanted.emit)
		Ui.add_button(grid, &"desktop-quit", get_tree().quit)
	else:
		Ui.focus(grid.get_child(0))


func fill_screen(on: bool) -> void:
	get_window().mode = Window.MODE_FULLSCREEN if on else Window.MODE_WINDOWED
	Settings.keep("fullscreen", on)


## Starts a new game, once the player has chosen any fight, and agreed to leave the game in play.
func ask_new_game() -> void:
	if not Game.description.story and Game.description.encounters:
		var fights: Fights = preload("fights.tscn").instantiate()
		fights.pages = pages
		pages.open(&"fights", 820.0).body.add_child(fights)
		fights.chosen.connect(_confirm_start)
	else:
		_confirm_start({})


func _confirm_start(fight: Dictionary) -> void:
	if Game.latest.view and Game.latest.view.mode != CardloomMode.OVER:
		var page: Page = pages.open(&"new-game")
		Ui.add_text(page.body, Words.say(&"new-game-warning"), &"", true)
		Ui.add_button(page.body, &"start-again", start_wanted.emit.bind(fight))
		Ui.lead_with(Ui.add_button(page.body, &"cancel", page.close))
	else:
		start_wanted.emit(fight)


# Its words say how things stand, off and then on.
func _add_switch(list: Node, words: Array[StringName], on: bool, change: Callable) -> void:
	var button: Button = Ui.add_button(list, words[int(on)], Callable())
	button.toggle_mode = true
	button.button_pressed = on
	button.toggled.connect(change)
	button.toggled.connect(func(now: bool) -> void: button.text = Words.say(words[int(now)]))


func _open_list(heading: StringName, fill: Callable) -> void:
	fill.call(pages.open(heading).body, Game.latest.view)


func _open_rulers() -> void:
	var reply: CardloomReply = CardloomReply.new(await Game.rulers())
	if reply.ok:
		Lists.rulers(pages.open(&"rulers").body, reply)


func _open_languages() -> void:
	var page: Page = pages.open(&"language")
	for language: CardloomLanguage in Game.description.languages:
		var choice: Choice = Choice.add_to(page.body, language.name, _choose_language.bind(language.code))
		choice.centre()
		if language.code == Game.description.lang:
			Ui.focus(choice)


func _choose_language(code: String) -> void:
	Settings.keep("language", code)
	pages.close_all()
	Game.set_language(code)


func _open_saves() -> void:
	var page: Page = pages.open(&"saves")
	var rows: Dictionary = {"export-recording": _write_recording}
	if Game.previous_game():
		rows["go-back"] = Game.load_file.bind(Game.previous_game())
	for key: String in rows:
		Choice.add_to(page.body, "<b>%s</b>\n%s" % [Words.say(key), Words.say(key + "-detail")], rows[key])
	for path: String in Game.other_games():
		var detail: String = Words.say(&"desktop-other-detail", {"file": path.get_file()})
		Choice.add_to(page.body, "<b>%s</b>\n%s" % [Words.say(&"desktop-other"), detail], Game.load_file.bind(path))
	Ui.focus(page.body.get_child(0))


func _write_recording() -> void:
	var reply: Dictionary = await Game.recording()
	if reply.ok:
		var written: bool = CardloomFiles.write(RECORDING, CardloomFiles.encode_json(reply.recording))
		var file: Dictionary = {"file": ProjectSettings.globalize_path(RECORDING)}
		pages.notice([Words.say(&"desktop-written" if written else &"desktop-not-written", file)])


func _open_help() -> void:
	var topics: Array[Array] = []
	if Content.has_reigns():
		var is_fatal: Callable = func(pillar: CardloomPillarInfo) -> bool: return pillar.fatal_low and pillar.fatal_high
		var aim: String = "help-reigns" if Game.description.pillars.all(is_fatal) else "help-reigns-some"
		topics = [["help-aim", aim], ["help-answering", "help-swipe"], ["gauges", "help-dots"]]
		topics.append_array([["help-keyboard", "help-keys-deck"], ["help-gamepad", "help-pad-deck"]])
	elif Game.description.story and Game.description.actions.is_empty():
		topics = [["help-aim", "help-run"], ["help-keyboard", "help-keys-run"], ["help-gamepad", "help-pad"]]
	elif Game.description.story:
		topics = [["help-aim", "help-band"], ["help-keyboard", "help-keys-band"], ["help-gamepad", "help-pad"]]
	if Game.description.encounters:
		var parts: Array[String] = ["aim", "play", "respond", "keys", "gamepad"]
		var has_moves: Callable = func(about: RefCounted) -> bool: return not about.moves.is_empty()
		if ([] + Game.description.enemies + Game.description.battle_cards).any(has_moves):
			parts.insert(2, "intents")
		topics.append(["help-battles"] + parts.map(func(part: String) -> String: return "battle-help-" + part))
	topics.append(["saves", "desktop-help-saves"])
	_open_topics(&"help", topics)


func _open_credits() -> void:
	var topics: Array[Array] = [["credits-engine", "desktop-credits-engine"]]
	for part: String in ["credits-portraits", "credits-icons", "credits-type"]:
		topics.append([part, part + "-text"])
	Ui.focus(Ui.add_button(_open_topics(&"credits", topics).body, &"credits-full", _open_licences))


func _open_licences() -> void:
	var page: Page = pages.open(&"credits-full", 720.0)
	var licences: String = FileAccess.get_file_as_string(CardloomBundle.FOLDER.path_join("licences.txt"))
	Ui.add_text(page.body, "%s\n\nGodot Engine\n\n%s" % [licences, Engine.get_license_text()], &"Aside")


# A topic is the key of a heading, and those of its paragraphs.
func _open_topics(heading: StringName, topics: Array[Array]) -> Page:
	var page: Page = pages.open(heading, 600.0)
	for topic: Array in topics:
		Ui.add_text(page.body, Words.say(topic[0]), &"Name")
		for paragraph: String in topic.slice(1):
			Ui.add_text(page.body, Words.say(paragraph), &"Aside")
	return page
