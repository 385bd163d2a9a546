class_name IntentSign
extends HBoxContainer
## Over a token, what it is about to do: a sign for each kind of thing, with its number.

const SIZE: int = 19
## The sign of each kind that is not named like one.
const SIGNS: Dictionary[String, String] = {CardloomIntentKind.HEAL: "heart", CardloomIntentKind.OTHER: "help"}
const TINTS: Dictionary[String, StringName] = {CardloomIntentKind.ATTACK: &"aim", CardloomIntentKind.DEFEND: &"lit"}

var kinds: Array[String] = []


func _ready() -> void:
	mouse_filter = Control.MOUSE_FILTER_IGNORE
	grow_horizontal = Control.GROW_DIRECTION_BOTH
	grow_vertical = Control.GROW_DIRECTION_BEGIN
	anchor_left = 0.5
	anchor_right = 0.5
	offset_left = 0.0
	offset_right = 0.0
	offset_top = 6.0
	offset_bottom = 6.0
	add_theme_constant_override(&"separation", 2)


## With null it is empty.
func show_intent(intent: CardloomIntent) -> void:
	Ui.clear(self)
	kinds.assign(intent.kinds if intent else [])
	for kind: String in kinds:
		var emblem: Emblem = Token.add_badge(self, _number_of(intent, kind))
		emblem.custom_minimum_size = Vector2.ONE * SIZE
		emblem.tint = TINTS.get(kind, emblem.tint)
		emblem.icon = SIGNS.get(kind, kind)
		(emblem.get_node(^"%Stacks") as Label).add_theme_font_size_override(&"font_size", SIZE)


static func _number_of(intent: CardloomIntent, kind: String) -> String:
	if kind == CardloomIntentKind.ATTACK:
		var each: String = "%d–%d" % [intent.damage, intent.most] if intent.most else str(intent.damage)
		return "%s×%d" % [each, intent.hits] if intent.hits > 1 else each
	return str(intent.block) if kind == CardloomIntentKind.DEFEND and intent.block else ""
