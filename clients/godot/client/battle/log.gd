class_name BattleLog
extends RichTextLabel
## What has happened in a battle, the latest at the bottom.

var lines: PackedStringArray = []


func add_line(sentence: String, is_heading: bool) -> void:
	if lines:
		newline()
	push_color(Palette.colour(&"accent_text" if is_heading else &"muted"))
	append_text(Rich.to_bbcode("<b>%s</b>" % sentence if is_heading else sentence))
	pop()
	lines.append(sentence)
