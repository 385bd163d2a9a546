class_name BattlePrompt
extends PanelContainer
## The strip between the boards: what is asked of the player, and the answers that are not cards.

signal hint_wanted
signal skip_wanted
## The player is looking at a move of the card with this id.
signal noticed(id: int)

const REASONS_SHOWN: int = 3
const SLIP_SECONDS: float = 0.9

var controls: BattleControls

var _settling: Tween

@onready var options: HBoxContainer = %Options
## Ends the turn, passes, or puts a card back.
@onready var rest: Button = %Rest
@onready var _text: Rich = %Text


func _ready() -> void:
	(%Hint as Button).pressed.connect(hint_wanted.emit)
	(%Skip as Button).pressed.connect(skip_wanted.emit)
	(%Hint as Button).icon = Icons.texture(Icons.named("bulb"), 18.0)
	(%Skip as Button).icon = Icons.texture(Icons.named("skip"), 18.0)
	rest.pressed.connect(_on_rest)


## Shows what the controls now offer. With no moves, the show is playing.
func ask(table: Table) -> void:
	var asking: bool = not controls.moves.is_empty()
	var interrupted: bool = asking and (table.battle.window or table.battle.choosing or table.battle.mulligan)
	theme_type_variation = &"UrgentPrompt" if interrupted else &"Prompt"
	(%Hint as Button).visible = asking
	(%Skip as Button).visible = not asking
	rest.disabled = controls.picked.is_empty() and controls.rest() == null
	rest.theme_type_variation = &"PrimaryButton" if controls.moves.size() == 1 else &""
	rest.text = _rest_word(table)
	Ui.clear(options)
	for move: Move in _offered(table):
		var option: Choice = Choice.add_to(options, move.description(table), controls.start.bind(move), &"Option")
		option.set_meta(&"move", move)
		option.mouse_entered.connect(noticed.emit.bind(move.source))
		option.focus_entered.connect(noticed.emit.bind(move.source))
	(%Scroll as Control).visible = options.get_child_count() > 0
	if asking:
		say(_question(table))


## The button of a move, by its source.
func option_of(source: int) -> Control:
	var all: Array[Node] = options.get_children()
	return all[all.find_custom(func(option: Node) -> bool: return option.get_meta(&"move").source == source)]


func say(says: String) -> void:
	_text.says = says
	_text.visible = not says.is_empty() or options.get_child_count() == 0


func say_hint(hint: CardloomReply) -> void:
	var lines: PackedStringArray = [Words.say(&"battle-hint-is", {"move": hint.steps[0]})]
	if hint.steps.size() > 1:
		var later: String = Words.say(&"battle-step-separator").join(hint.steps.slice(1))
		lines.append(Words.say(&"battle-hint-then", {"list": later}))
	var reasons: Array = hint.why.map(func(why: CardloomReason) -> String: return "%s %+.1f" % [why.label, why.gain])
	if hint.wins:
		lines.append(Words.say(&"battle-hint-wins"))
	elif reasons:
		lines.append(Words.say(&"battle-hint-why", {"list": Words.listed(reasons.slice(0, REASONS_SHOWN))}))
	say("\n".join(lines))


func _question(table: Table) -> String:
	var held: Dictionary = {"name": table.name_of(controls.picked_source())}
	if controls.is_placing():
		return Words.say(&"battle-place", held)
	if controls.picked and controls.aiming():
		if controls.aiming().is_option():
			held.name = table.name_of(table.battle.choosing.source)
		var attacks: bool = controls.aiming().type == CardloomActionType.ATTACK
		return Words.say(&"battle-aim-attack" if attacks else &"battle-aim", held)
	if table.battle.mulligan:
		return table.battle.mulligan.text
	if table.battle.window:
		return table.battle.window.text
	if table.battle.choosing:
		return "%s %s" % [table.battle.choosing.text, table.battle.choosing.effect]
	if controls.picked:
		return Words.say(&"battle-which-move", held) if controls.picked.size() > 1 else ""
	return table.battle.text


func _rest_word(table: Table) -> String:
	if controls.picked:
		return &"battle-cancel"
	if controls.is_mulligan():
		return Words.say(&"battle-swap" if controls.marked else &"battle-keep", {"n": controls.marked.size()})
	if controls.rest() and controls.rest().type != CardloomActionType.END_TURN:
		return &"battle-pass" if controls.rest().type == CardloomActionType.RESPOND else &"battle-done"
	return &"battle-enemy-turn" if table.battle.active == table.enemy else &"battle-end-turn"


# Those of the card that was picked up, the options that are not cards, or every response.
# Copies in the hand are one choice.
func _offered(table: Table) -> Array[Move]:
	if controls.aiming() or controls.is_placing():
		return []
	if controls.picked:
		return controls.picked
	if table.battle.choosing:
		return controls.moves.filter(func(move: Move) -> bool: return move.is_option() and not table.card_of(move.source))
	var distinct: Dictionary[String, Move] = {}
	for move: Move in controls.moves:
		if move.type == CardloomActionType.RESPOND and move.source != 0:
			var card: CardloomBattleCard = table.card_of(move.source)
			var in_hand: bool = card and card in table.player(table.me).hand
			var alike: Variant = card.json.merged({"id": 0}, true) if in_hand else move.source
			distinct.get_or_add(str(move.index, alike), move)
	return distinct.values()


# The button that put a card back ends the turn a moment later, so a second press so soon is taken for a slip.
func _on_rest() -> void:
	if controls.picked:
		controls.pick([])
		_settling = create_tween()
		_settling.tween_interval(SLIP_SECONDS)
	elif not (_settling and _settling.is_running()):
		controls.take_rest()
