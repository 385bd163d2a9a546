class_name Resources
extends HFlowContainer
## The variables that a game shows, under its gauges.

const CHIP: PackedScene = preload("resource.tscn")


func _init() -> void:
	alignment = FlowContainer.ALIGNMENT_CENTER


## [param changes] has how far each that has just changed has moved: 0 for one that holds a name.
func show_resources(resources: Array[CardloomResource], changes: Dictionary[String, float]) -> void:
	Ui.clear(self)
	for resource: CardloomResource in resources:
		var chip: Control = CHIP.instantiate()
		add_child(chip)
		(chip.get_node(^"%Emblem") as Emblem).show_thing(resource.name, resource.art)
		(chip.get_node(^"%Label") as Label).text = Words.plain(resource.label)
		var value: Label = chip.get_node(^"%Value")
		# A variable that holds nobody has no text.
		value.text = Words.plain(resource.text) if resource.text else "—"
		if not changes.has(resource.name):
			value.add_theme_color_override(&"font_color", Palette.colour(&"text"))
		Gauge.show_change(chip.get_node(^"%Change"), changes.get(resource.name, 0.0))
