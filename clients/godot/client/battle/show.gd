class_name Show
extends Control
## Plays a battle's beats event by event. It only copies what an event says: each beat ends on the engine's view.

## The table has changed.
signal table_changed(table: Table)
## An event has been put in words. A heading begins a turn.
signal told(sentence: String, is_heading: bool)
## The enemy has played a card.
signal revealed(card: CardloomBattleCard)

## Past so many events a beat is played faster, and past ten times as many only its end is shown.
const LEISURELY: float = 40.0

@export var tokens: Tokens
@export var arrow: Arrow

var _pace: float = 1.0
var _skipping: bool = false
var _pause: Tween


func play(beats: Array[CardloomBeat]) -> void:
	_skipping = false
	for beat: CardloomBeat in beats:
		var after: Table = Table.new(beat.battle)
		_pace = minf(1.0, LEISURELY / maxi(1, beat.events.size()))
		if beat.opening:
			table_changed.emit(after)
		for event: CardloomGameEvent in beat.events:
			tell(event)
			if not (beat.opening or _skipping or _pace < 0.1):
				await _perform(event, after)
		_pace = 1.0
		table_changed.emit(after)
		if beat.opening and beat.battle.encounter:
			await _hold_banner(Content.encounter(beat.battle.encounter).name, 1.2)
		await _wait(0.3)


## Goes to the end of what is playing.
func skip() -> void:
	_skipping = true
	if _pause and _pause.is_running():
		_pause.custom_step(60.0)


## Puts an event in words, without showing it.
func tell(event: CardloomGameEvent) -> void:
	if event.heading:
		told.emit(event.heading, true)
	if event.role != CardloomRole.MINOR:
		told.emit(event.text, false)


func _perform(event: CardloomGameEvent, after: Table) -> void:
	var token: Token = tokens.of(event.subject)
	if Marks.CUES.has(event.type):
		Sound.play(Marks.CUES[event.type])
	if event.heading:
		var mine: bool = event.player == after.me
		if mine:
			Sound.play("sfx_turn")
		await _hold_banner(Words.say(&"battle-your-turn" if mine else &"battle-enemy-turn"), 0.7)
	match event.type:
		CardloomEventType.PLAY_CARD, CardloomEventType.RESPOND, CardloomEventType.ACTIVATE:
			await _announce(event, token if token else tokens.of(event.player))
		CardloomEventType.ATTACK:
			await _lunge(token, tokens.of(event.other))
		CardloomEventType.MOVE:
			await _make_move(token)
		CardloomEventType.ENTER_FIELD:
			var printed: CardloomBattleCard = Table.as_printed(event.subject, event.card)
			tokens.bring(after.card_of(event.subject) if after.is_on_board(event.subject) else printed, event.player, after)
			await _wait(0.3)
		CardloomEventType.TRANSFORM when token is CardToken and event.other_card:
			token.show_card(Table.as_printed(event.subject, event.other_card))
			await _mark(event, token)
		CardloomEventType.REVEAL when token is CardToken:
			token.show_card(Table.as_printed(event.subject, event.card))
			await _mark(event, token)
			await _announce(event, token)
		CardloomEventType.COUNTER, CardloomEventType.EXILE:
			tokens.take_away(event.subject)
			await _mark(event, tokens.of(event.player))
		CardloomEventType.DESTROY, CardloomEventType.DISCARD, CardloomEventType.MOVE_CARD:
			if token and event.detail != "board":
				tokens.take_away(event.subject)
				await _wait(0.05 if event.role == CardloomRole.MINOR else 0.3)
		_:
			if token and Marks.text_of(event):
				await _mark(event, token)
			elif event.role != CardloomRole.MINOR:
				# With nothing to see, its sentence is given time to be read.
				await _wait(0.3)


func _announce(event: CardloomGameEvent, source: Token) -> void:
	if event.player == tokens.fighters[0].id:
		return
	var spotlight: CardToken = %Spotlight
	# A hidden field that responds has just been shown, as it was revealed.
	var shown: bool = event.type == CardloomEventType.RESPOND and Content.card(event.card).hidden
	if event.card and not shown and not Table.is_fighter(event.subject):
		spotlight.show_card(Table.as_printed(event.subject, event.card))
		revealed.emit(spotlight.card)
		spotlight.show()
		Ui.fade_in(spotlight)
		await _wait(1.3)
		spotlight.hide()
	if tokens.of(event.other):
		arrow.point(source.centre(), tokens.of(event.other).centre())
	await _wait(0.4 if arrow.visible else 0.1)
	arrow.hide()


func _lunge(attacker: Token, target: Token) -> void:
	if attacker == null or target == null:
		return
	var home: Vector2 = attacker.position
	var tween: Tween = attacker.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)
	attacker.z_index = 1
	tween.tween_property(attacker, "position", home + (target.centre() - attacker.centre()) * 0.75, 0.3 * _pace)
	tween.tween_property(attacker, "position", home, 0.2 * _pace).set_trans(Tween.TRANS_QUAD)
	tween.tween_callback(attacker.set_z_index.bind(0))
	await _wait(0.3)


# A token still has the intent that it is now acting on.
func _make_move(mover: Token) -> void:
	if mover == null:
		return
	var attacks: bool = mover.intends(CardloomIntentKind.ATTACK)
	mover.show_intent(null)
	if attacks and mover.global_position.y < tokens.near_board.global_position.y:
		await _lunge(mover, tokens.fighters[0].token)
	else:
		mover.create_tween().tween_property(mover, "scale", Vector2.ONE, 0.3).from(Vector2.ONE * 1.15)
		await _wait(0.3)


func _mark(event: CardloomGameEvent, token: Token) -> void:
	var hurts: bool = event.type == CardloomEventType.DAMAGE
	if hurts or event.type == CardloomEventType.HEAL:
		token.health.show_number(token.health.number + (-event.amount if hurts else event.amount))
	var swell: Tween = token.create_tween()
	swell.tween_property(token, "scale", Vector2.ONE, 0.25).from(Vector2.ONE * (0.88 if hurts else 1.1))
	var mark: Label = Label.new()
	mark.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	mark.theme_type_variation = &"Mark"
	mark.text = Marks.text_of(event)
	mark.add_theme_color_override(&"font_color", get_theme_color(Marks.colour_of(event), &"Mark"))
	add_child(mark)
	mark.global_position = token.centre() - mark.get_minimum_size() / 2.0
	var rise: Tween = mark.create_tween().set_parallel()
	rise.tween_property(mark, "position:y", -44.0, 0.9).as_relative().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	rise.tween_property(mark, "modulate:a", 0.0, 0.3).set_delay(0.6)
	rise.chain().tween_callback(mark.queue_free)
	await _wait(0.35)


func _hold_banner(says: String, seconds: float) -> void:
	(%BannerText as Rich).says = says
	(%Banner as Control).show()
	Ui.fade_in(%Banner)
	await _wait(seconds)
	(%Banner as Control).hide()


# A tween, unlike a timer, pauses under a page and ends with the screen.
func _wait(seconds: float) -> void:
	if not _skipping:
		_pause = create_tween()
		_pause.tween_interval(seconds * _pace)
		await _pause.finished
