class_name Battle
extends Control
## A battle. It joins the table, the controls and the show, and offers only what the engine says is legal.

## The player has seen how it ended.
signal finished
signal menu_wanted
signal again_wanted(fight: Dictionary)

var stage: Stage
var pages: Pages
var controls: BattleControls = BattleControls.new()
var table: Table

# The token that last had the focus, which gets it back after a move.
var _focused: int = 0

@onready var tokens: Tokens = %Tokens
@onready var gaps: Gaps = %Gaps
@onready var prompt: BattlePrompt = %Prompt
@onready var _show: Show = %Show
@onready var _reader: Reader = %Reader
@onready var _log: BattleLog = %Log
@onready var _arrow: Arrow = %Arrow


func _ready() -> void:
	controls.changed.connect(_refresh)
	controls.chosen.connect(_act)
	controls.refused.connect(_on_refused)
	controls.misaimed.connect(_on_misaimed)
	prompt.controls = controls
	prompt.hint_wanted.connect(_hint)
	prompt.skip_wanted.connect(_show.skip)
	prompt.noticed.connect(func(id: int) -> void: _reader.read(table, id))
	_show.table_changed.connect(_on_table_changed)
	_show.told.connect(_on_told)
	_show.revealed.connect(_reader.read_card)
	gaps.chosen.connect(controls.start)
	tokens.added.connect(_wire)
	for fighter: Fighter in tokens.fighters:
		_wire(fighter.token)
		fighter.pile_wanted.connect(_open_pile.bind(fighter))
	(%Menu as Button).pressed.connect(menu_wanted.emit)


func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		_aim_at(event.global_position)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and controls.picked:
		controls.pick([])
	elif event.is_action_pressed(&"ui_cancel") and controls.moves.is_empty():
		_show.skip()
	elif event.is_action_pressed(&"end_turn"):
		controls.take_rest()
	elif event.is_action_pressed(&"hint"):
		_hint()
	elif event.is_action_pressed(&"deck"):
		DeckPage.open_own(pages)
	elif event.is_action_pressed(&"log"):
		BattlePages.log_of(pages, _log)
	elif event.is_action_pressed(&"next_lit") or event.is_action_pressed(&"previous_lit"):
		_focus_lit(1 if event.is_action(&"next_lit") else -1)
	elif not Choice.press_numbered(prompt.options, event):
		return
	get_viewport().set_input_as_handled()


## Plays what the stage's reply brought, and then asks for a move or tells how it ended.
func show_stage(shown: Stage) -> void:
	var opened: bool = stage == null
	stage = shown
	var beats: Array[CardloomBeat] = stage.beats(opened)
	if opened:
		_on_table_changed(Table.new(beats[0].battle if beats else stage.reply.view.battle))
		_reader.read(table, table.enemy)
		tokens.visible = table.battle.hand_over.is_empty()
		for event: CardloomGameEvent in stage.earlier:
			_show.tell(event)
	await _show.play(beats)
	if table.battle.winner != null:
		BattlePages.outcome(self, _log)
		return
	# Between two people, neither's hand is shown until the right one has the screen.
	var next: CardloomBattleView = stage.reply.view.battle
	if next.hand_over and (next.viewer != table.me or not tokens.visible):
		tokens.hide()
		_reader.read(table, table.enemy)
		BattlePages.hand_over(pages, next.hand_over).closed.connect(_take_over.bind(next))
	else:
		_ask(opened)


func _ask(opened: bool) -> void:
	controls.offer(stage.reply.legal)
	if stage.reply.view.reply and opened:
		prompt.say(stage.reply.view.reply)
	if table.battle.window:
		_reader.read(table, table.battle.window.other if table.battle.window.other else table.battle.window.subject)
	elif table.battle.choosing and not get_viewport().gui_get_focus_owner() is Token:
		_reader.read(table, table.battle.choosing.source)


func _take_over(next: CardloomBattleView) -> void:
	_on_table_changed(Table.new(next))
	tokens.show()
	_ask(false)


func _act(action: CardloomAction) -> void:
	prompt.say("")
	if not (await Game.act(action.json)).ok:
		controls.offer(Game.latest.legal)


func _open_pile(pile: String, fighter: Fighter) -> void:
	if pile == "deck":
		DeckPage.open_own(pages)
	else:
		BattlePages.pile(pages, table, fighter.id, pile)


func _wire(token: Token) -> void:
	token.noticed.connect(_on_noticed.bind(token))
	token.pressed.connect(_on_pressed.bind(token))
	token.dragged.connect(_on_dragged.bind(token))
	token.dropped.connect(_on_dropped.bind(token))
	token.inspected.connect(func() -> void: BattlePages.details(pages, table, token.id))


func _on_table_changed(now: Table) -> void:
	table = now
	(%Encounter as Rich).says = table.title()
	(%Round as Rich).says = Words.say(&"battle-round", {"n": table.battle.round})
	_refresh()


func _refresh() -> void:
	tokens.show_table(table, controls.choices())
	gaps.offer(table, controls.picked)
	for token: Token in tokens.all():
		token.state = controls.state_of(token.id)
	_arrow.hide()
	prompt.ask(table)
	if controls.moves and get_viewport().gui_get_focus_owner() == null:
		var last: Token = tokens.of(_focused)
		if prompt.options.get_child_count() > 0:
			Ui.focus(prompt.options.get_child(0))
		elif last and last.is_lit() and last.state != Token.State.PICKED:
			Ui.focus(last)
		else:
			_focus_lit(1)


func _focus_lit(step: int) -> void:
	var lit: Array[Control] = []
	lit.assign(prompt.options.get_children() + gaps.open())
	for token: Token in tokens.all():
		if token.is_lit() and token.state != Token.State.PICKED:
			lit.append(token)
	if not prompt.rest.disabled:
		lit.append(prompt.rest)
	if lit:
		var at: int = lit.find(get_viewport().gui_get_focus_owner())
		Ui.focus(lit[posmod(at + step, lit.size()) if at >= 0 else 0])


func _aim_at(point: Vector2) -> void:
	var source: Token = tokens.of(controls.picked_source())
	if source and controls.aiming():
		_arrow.point(source.centre(), point)


func _hint() -> void:
	var moves: Array[Move] = controls.moves
	if moves.is_empty() or Game.is_busy():
		return
	var hint: CardloomReply = CardloomReply.new(await Game.hint())
	# The player may have moved on while the engine thought.
	if hint.ok and is_same(moves, controls.moves):
		controls.pick([])
		prompt.say_hint(hint)
		var move: Move = Move.all_of([hint.action])[0]
		var first: Control = tokens.of(move.source if move.source else hint.action.target)
		if first == null:
			first = prompt.option_of(move.source) if move.is_option() else prompt.rest
		Ui.focus(first)


func _on_noticed(token: Token) -> void:
	_reader.read(table, token.id)
	if token.has_focus():
		_focused = token.id
		_aim_at(token.centre())


func _on_pressed(pointed: bool, token: Token) -> void:
	controls.press(token.id)
	if not pointed and controls.picked_source() == token.id and (controls.aiming() or controls.picked.size() > 1):
		_focus_lit(1)


func _on_dragged(to: Vector2, token: Token) -> void:
	if controls.picked_source() != token.id and controls.moves_from(token.id) and not controls.is_mulligan():
		controls.pick(controls.moves_from(token.id))
	if controls.picked_source() == token.id and not controls.aiming() and token is CardToken and not token.is_tile:
		tokens.carry(token, to)


func _on_dropped(at: Vector2, token: Token) -> void:
	if controls.picked_source() != token.id:
		if controls.moves and controls.moves_from(token.id).is_empty():
			_on_refused(token.id)
		return
	var on_table: bool = (%Cloth as Control).get_global_rect().has_point(at)
	if not controls.is_placing():
		var over: Token = tokens.at(at, token)
		controls.drop(over.id if over else 0, on_table)
	elif on_table:
		controls.start(gaps.nearest(at).get_meta(&"move"))
	else:
		controls.pick([])


# Any card may be pressed to read it, so only of the player's own is the engine asked why not.
func _on_refused(id: int) -> void:
	var mine: CardloomPlayer = table.player(table.me)
	if table.card_of(id) in mine.hand + mine.board or id == table.me and mine.attack > 0:
		_say_why_not({"source": id}, id)


func _on_misaimed(move: Move, target: int) -> void:
	_say_why_not({"action": move.actions.values()[0].json.merged({"target": target}, true)}, target)


func _say_why_not(question: Dictionary, about: int) -> void:
	var moves: Array[Move] = controls.picked
	var reply: CardloomReply = CardloomReply.new(await Game.request(question.merged({"op": "why_not"})))
	if reply.refusal and is_same(moves, controls.picked):
		prompt.say(Words.say(&"battle-term", {"name": table.name_of(about), "text": reply.refusal.text}))


func _on_told(sentence: String, is_heading: bool) -> void:
	_log.add_line(sentence, is_heading)
	prompt.say(sentence)
