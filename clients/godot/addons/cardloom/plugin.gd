@tool
extends EditorPlugin

const Packer: GDScript = preload("packer.gd")

var _packer: EditorExportPlugin = Packer.new()


func _enter_tree() -> void:
	add_export_plugin(_packer)


func _exit_tree() -> void:
	remove_export_plugin(_packer)
