class_name CardloomFiles
extends RefCounted
## JSON, and files that are replaced whole or not at all.


## The object in a text, with its whole numbers as ints. Anything else gives an empty one.
static func parse_json(text: String) -> Dictionary:
	var json: JSON = JSON.new()
	if json.parse(text) != OK or json.data is not Dictionary:
		return {}
	return _with_ints(json.data)


static func read_json(path: String) -> Dictionary:
	if not FileAccess.file_exists(path):
		return {}
	var bytes: PackedByteArray = FileAccess.get_file_as_bytes(path)
	var is_utf16: bool = bytes.slice(0, 2).hex_encode() in ["fffe", "feff"]
	return parse_json(bytes.get_string_from_utf16() if is_utf16 else bytes.get_string_from_utf8())


static func encode_json(value: Dictionary) -> PackedByteArray:
	return (JSON.stringify(value, "", false) + "\n").to_utf8_buffer()


## Replaces a file once the new one is complete. The old one moves to [param backup], if that is given.
static func write(path: String, bytes: PackedByteArray, backup: String = "") -> bool:
	var draft: String = path + ".new"
	if DirAccess.make_dir_recursive_absolute(path.get_base_dir()) != OK:
		return false
	var file: FileAccess = FileAccess.open(draft, FileAccess.WRITE)
	if file == null:
		return false
	file.store_buffer(bytes)
	file.close()
	# A full disk may show only as the file is closed, which reports nothing.
	if FileAccess.get_size(draft) != bytes.size():
		return false
	if backup and FileAccess.file_exists(path) and DirAccess.rename_absolute(path, backup) != OK:
		return false
	return DirAccess.rename_absolute(draft, path) == OK


# Godot reads every number as a float, and 3.0 finds nothing under the key 3.
static func _with_ints(value: Variant) -> Variant:
	if value is Dictionary:
		for key: String in value:
			value[key] = _with_ints(value[key])
	elif value is Array:
		for i: int in value.size():
			value[i] = _with_ints(value[i])
	elif value is float and value == floorf(value):
		return int(value)
	return value
