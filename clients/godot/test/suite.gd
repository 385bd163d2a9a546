extends Node
## What every suite has. Each method named test_… is run with the client newly opened and nothing saved.

const Hands := preload("hands.gd")
const Player := preload("player.gd")
const MAIN := preload("res://client/main.tscn")
const PATIENCE_MSEC := 30_000

var main: Main
var hands := Hands.new(self)
var player := Player.new(self, hands)

var _shots := 0


func run() -> void:
	# The tests' frames pass far faster than time.
	Game.patience = INF
	for method: Dictionary in get_method_list():
		if method.name.begins_with("test_"):
			print("run ", method.name)
			DirAccess.make_dir_recursive_absolute("user://saves")
			for file: String in DirAccess.get_files_at("user://saves"):
				DirAccess.remove_absolute("user://saves".path_join(file))
			await reopen()
			await call(method.name)
	await rest()
	print("passed")


## As if the player had quit and come back.
func reopen() -> void:
	if main:
		await rest()
		main.free()
	Game.view = {}
	Game.latest = CardloomReply.new()
	main = MAIN.instantiate()
	add_child(main)
	await until(func() -> bool: return main.screen != null or main.pages.top() != null, "the title")
	await rest()


func begin(fight := {}) -> void:
	await Game.start("7", fight)
	await rest()


func expect(got: Variant, want: Variant, what: String) -> void:
	if typeof(got) != typeof(want) or got != want:
		fail("%s: got %s, want %s" % [what, got, want])


func fail(why: String) -> void:
	push_error(why)
	get_tree().quit(1)


func until(holds: Callable, what: String) -> void:
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	while not holds.call():
		if Time.get_ticks_msec() > deadline:
			fail("waited in vain for " + what)
		if Game.is_busy():
			OS.delay_usec(500)
		await get_tree().process_frame


## Lets the engine answer, and what is moving arrive.
func rest(seconds := 0.45) -> void:
	await until(func() -> bool: return not Game.is_busy(), "the engine")
	await get_tree().create_timer(seconds).timeout
	await until(func() -> bool: return not Game.is_busy(), "the engine")


## The name of the page on top, or "".
func page() -> String:
	return String(main.pages.top().name) if main.pages.top() else ""


## A button of the page on top or else of the screen, by the key of its word.
func button(key: String) -> Button:
	var within: Node = main.pages.top() if main.pages.top() else main.screen
	return within.find_child(key, true, false)


## All that can be read under a node.
func text_of(node: Node) -> String:
	var text := ""
	if node is RichTextLabel and node.is_visible_in_tree():
		text = node.get_parsed_text() + "\n"
	elif (node is Label or node is Button) and node.is_visible_in_tree():
		text = node.atr(node.text) + "\n"
	for child: Node in node.get_children():
		text += text_of(child)
	return text


func expect_text(node: Node, part: String) -> void:
	if part not in text_of(node):
		fail("%s is not among:\n%s" % [part, text_of(node)])


## With --shots=DIR, keeps a picture of the screen.
func shoot(called: String) -> void:
	if Settings.option("shots"):
		_shots += 1
		var path := Settings.option("shots").path_join("%03d-%s.webp" % [_shots, called])
		RenderingServer.force_draw()
		get_viewport().get_texture().get_image().save_webp(path, true, 0.85)
