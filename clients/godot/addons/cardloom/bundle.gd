class_name CardloomBundle
extends RefCounted
## What [code]cardloom export godot[/code] put in the project: the game, and an engine for each platform.

const FOLDER: String = "res://cardloom"
const ENGINES: String = FOLDER + "/engines"
## A program cannot run from within a .pck, so it is copied here.
const INSTALLED: String = "user://engine"

## Why [method install] failed.
var fault: String = ""

var _manifest: Dictionary = CardloomFiles.read_json(FOLDER.path_join("game.json"))


## The client's own words in English, by key.
func words() -> Dictionary:
	return _manifest.get("words", {})


## The paths of the engines that suit an export with these feature tags.
func engines_for(features: PackedStringArray) -> PackedStringArray:
	var paths: PackedStringArray = []
	for engine: Dictionary in _manifest.get("engines", []):
		if engine.os in features and (engine.arch in features or "universal" in features):
			paths.append(FOLDER.path_join(engine.path))
	return paths


## Readies this machine's engine, and returns the command that runs it, or nothing. It blocks.
func install() -> PackedStringArray:
	fault = ""
	var engine: Dictionary = _own_engine()
	if engine.is_empty():
		fault = "This game has no engine for %s on %s." % [OS.get_name(), Engine.get_architecture_name()]
		return []
	var program: String = _copy_out(engine)
	var content: String = _copy_out(_manifest.content)
	if program.is_empty() or content.is_empty():
		return []
	_remove_all_but([engine.sum, _manifest.content.sum])
	return [program, "pipe", "--packed", content]


func _own_engine() -> Dictionary:
	for engine: Dictionary in _manifest.get("engines", []):
		if OS.has_feature(engine.os) and OS.has_feature(engine.arch):
			return engine
	return {}


# Each copy has a folder named for its hash, so an update never replaces a program that is running.
func _copy_out(file: Dictionary) -> String:
	var from: String = FOLDER.path_join(file.path)
	var to: String = INSTALLED.path_join(file.sum).path_join(from.get_file())
	if not FileAccess.file_exists(from):
		fault = "%s is missing. Was the game exported with the Cardloom plugin enabled?" % from
		return ""
	if not FileAccess.file_exists(to) or FileAccess.get_size(to) != FileAccess.get_size(from):
		if not CardloomFiles.write(to, FileAccess.get_file_as_bytes(from)):
			fault = "%s could not be written." % ProjectSettings.globalize_path(to)
			return ""
	if not OS.has_feature("windows"):
		FileAccess.set_unix_permissions(
			to, FileAccess.UNIX_READ_OWNER | FileAccess.UNIX_WRITE_OWNER | FileAccess.UNIX_EXECUTE_OWNER
		)
	return ProjectSettings.globalize_path(to)


func _remove_all_but(sums: PackedStringArray) -> void:
	for sum: String in DirAccess.get_directories_at(INSTALLED):
		if sum not in sums:
			var folder: String = INSTALLED.path_join(sum)
			for file: String in DirAccess.get_files_at(folder):
				DirAccess.remove_absolute(folder.path_join(file))
			DirAccess.remove_absolute(folder)
