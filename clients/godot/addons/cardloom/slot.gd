class_name CardloomSlot
extends RefCounted
## A saved game on disk, with the save before it and the game that it replaced beside it.

var path: String
var backup: String
var previous: String

# A save that could not be moved out of the way is not to be overwritten.
var _sealed: bool = false


func _init(save_path: String) -> void:
	path = save_path
	backup = path + ".bak"
	previous = path + ".previous"


func write(save: Dictionary) -> bool:
	return not _sealed and CardloomFiles.write(path, CardloomFiles.encode_json(save), backup)


## Makes way for another game.
func retire() -> void:
	if FileAccess.file_exists(path):
		_sealed = DirAccess.rename_absolute(path, previous) != OK


## Moves a file that does not load to a name of its own.
func set_aside(damaged: String) -> void:
	var number: int = 1
	while FileAccess.file_exists("%s.damaged-%d" % [path, number]):
		number += 1
	if DirAccess.rename_absolute(damaged, "%s.damaged-%d" % [path, number]) != OK:
		_sealed = true
