extends SceneTree
## Plays a recording in the project's own engine, verifies each step, and prints the final hash:
## [code]godot --headless --script addons/cardloom/replay.gd -- FILE[/code]


func _initialize() -> void:
	var paths: PackedStringArray = OS.get_cmdline_user_args()
	if paths.size() != 1:
		printerr("name one recording, after --")
		quit(2)
		return
	var recording: Dictionary = CardloomFiles.read_json(paths[0])
	if recording.is_empty():
		printerr("%s is missing or is not a recording; a path starts from the project's folder" % paths[0])
		quit(2)
		return
	var game: Cardloom = Cardloom.new()
	root.add_child(game)
	var reply: Dictionary = await game.request({"op": "replay", "recording": recording})
	if reply.ok:
		print("hash ", reply.hash)
	else:
		printerr(reply.error.message)
	quit(0 if reply.ok else 1)
