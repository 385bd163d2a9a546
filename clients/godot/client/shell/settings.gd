class_name Settings
extends RefCounted
## What the player has chosen, the music that a saved game was playing, and how much of it is unread.

const PATH: String = "user://settings.json"
const FORMAT: int = 1

static var _values: Dictionary = CardloomFiles.read_json(PATH)


static func value(name: String, otherwise: Variant) -> Variant:
	return _values[name] if typeof(_values.get(name)) == typeof(otherwise) else otherwise


static func keep(name: String, chosen: Variant) -> void:
	if not is_same(_values.get(name), chosen):
		# Another window may have kept something since.
		_values.merge(CardloomFiles.read_json(PATH), true)
		_values.merge({"format": FORMAT, name: chosen}, true)
		CardloomFiles.write(PATH, CardloomFiles.encode_json(_values))


## An option after [code]--[/code] on the command line, such as [code]--seed=7[/code], or "".
static func option(name: String) -> String:
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with("--%s=" % name):
			return argument.get_slice("=", 1)
	return ""
