@tool
extends EditorExportPlugin
## Adds the game's folder, which Godot ignores, to an export. Only the engines that can run there go in.

const NO_ENGINE: String = (
	"This project has no Cardloom engine for %s. Export it again, with the cardloom program for that platform:"
	+ " cardloom export godot GAME -o DIR --engine FILE"
)


func _get_name() -> String:
	return "Cardloom"


func _export_begin(features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	var engines: PackedStringArray = CardloomBundle.new().engines_for(features)
	if engines.is_empty():
		var platform: EditorExportPlatform = get_export_platform()
		var complaint: String = NO_ENGINE % platform.get_os_name()
		platform.add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "Cardloom", complaint)
	for path: String in engines + _files_in(CardloomBundle.FOLDER):
		add_file(path, FileAccess.get_file_as_bytes(path), false)


func _files_in(folder: String) -> PackedStringArray:
	var paths: PackedStringArray = []
	for file: String in DirAccess.get_files_at(folder):
		paths.append(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		if folder.path_join(inner) != CardloomBundle.ENGINES:
			paths.append_array(_files_in(folder.path_join(inner)))
	return paths
