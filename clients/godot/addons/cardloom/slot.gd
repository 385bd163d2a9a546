class_name CardloomSlot
extends RefCounted
## A saved game on disk, with the save before it and the game that it replaced beside it.
##
## Every window of a game starts on the same file. One that finds that another has saved since
## leaves that file alone, and goes on in a file of its own.

const OTHER: String = ".other-"

var path: String
var backup: String:
	get:
		return path + ".bak"
var previous: String:
	get:
		return path + ".previous"

var _first_path: String
# What the file held when this window last read or wrote it.
var _seen: PackedByteArray
# A save that could not be moved out of the way is not to be overwritten.
var _sealed: bool = false


func _init(save_path: String) -> void:
	path = save_path
	_first_path = save_path
	look()


## Takes the file as it now is for this window's game.
func look() -> void:
	_seen = _stored()


func write(save: Dictionary) -> bool:
	_fork_if_overtaken()
	var bytes: PackedByteArray = CardloomFiles.encode_json(save)
	if _sealed or not CardloomFiles.write(path, bytes, backup):
		return false
	_seen = bytes
	return true


## Makes way for another game.
func retire() -> void:
	_fork_if_overtaken()
	if FileAccess.file_exists(path):
		_sealed = DirAccess.rename_absolute(path, previous) != OK


## Moves a file that does not load to a name of its own.
func set_aside(damaged: String) -> void:
	if DirAccess.rename_absolute(damaged, _unused(path + ".damaged-")) != OK:
		_sealed = true


## The paths of the games that other windows have saved.
func others() -> PackedStringArray:
	var folder: String = _first_path.get_base_dir()
	var found: PackedStringArray = []
	if not DirAccess.dir_exists_absolute(folder):
		return found
	for file: String in DirAccess.get_files_at(folder):
		var other: String = folder.path_join(file)
		if other != path and (other == _first_path or other.trim_prefix(_first_path + OTHER).is_valid_int()):
			found.append(other)
	return found


func _fork_if_overtaken() -> void:
	if FileAccess.file_exists(path) and _stored() != _seen:
		path = _unused(_first_path + OTHER)
		_sealed = false


func _stored() -> PackedByteArray:
	return FileAccess.get_file_as_bytes(path) if FileAccess.file_exists(path) else PackedByteArray()


func _unused(stem: String) -> String:
	var number: int = 1
	while FileAccess.file_exists(stem + str(number)):
		number += 1
	return stem + str(number)
