extends SceneTree
## Runs the tests of one suite: godot --script test/run.gd -- --suite=NAME


# A suite names the project's singletons, so it can be compiled only now.
func _initialize() -> void:
	await process_frame
	var suite: Node = load("res://test/%s.gd" % Settings.option("suite")).new()
	root.size = Vector2i(1280, 720)
	root.add_child(suite)
	await suite.run()
	quit()
