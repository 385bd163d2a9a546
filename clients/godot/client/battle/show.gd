class_name Show
extends Control
## Plays a battle's beats event by event. It only copies what an event says: each beat ends on the engine's view.

## The table has changed.
signal table_changed(table: Table)
## An event has been put in words. A heading begins a turn.
signal told(sentence: String, is_heading: bool)
## The enemy has played a card.
signal revealed(card: Dictionary)

## Past so many events a beat is played faster, and past ten times as many only its end is shown.
const LEISURELY: float = 40.0

@export var tokens: Tokens
@export var arrow: Arrow

var _table: Table
var _deed: Dictionary = {}
var _pace: float = 1.0
var _skipping: bool = false
var _pause: Tween


func play(beats: Array) -> void:
	_skipping = false
	for beat: Dictionary in beats:
		var after: Table = Table.new(beat.battle)
		_pace = minf(1.0, LEISURELY / maxi(1, beat.events.size()))
		if beat.opening or _table == null:
			set_table(after)
		for event: Dictionary in beat.events.filter(func(each: Dictionary) -> bool: return each.has("subject")):
			tell(event)
			if not (beat.opening or _skipping or _pace < 0.1):
				await _perform(event, after)
		_pace = 1.0
		set_table(after)
		if beat.opening and beat.battle.encounter:
			await _hold_banner(Content.find("encounters", beat.battle.encounter).name, 1.2)
		await _wait(0.3)


func set_table(table: Table) -> void:
	_table = table
	table_changed.emit(table)


## Goes to the end of what is playing.
func skip() -> void:
	_skipping = true
	if _pause and _pause.is_running():
		_pause.custom_step(60.0)


## Puts an event in words, without showing it.
func tell(event: Dictionary) -> void:
	var sentence: String = Sentences.of_event(_table, event, _deed)
	if Sentences.DEEDS.has(event.type):
		_deed = event
	if sentence:
		told.emit(sentence, event.type == "TurnStart")


func _perform(event: Dictionary, after: Table) -> void:
	var token: Token = tokens.of(event.subject)
	if Marks.CUES.has(event.type):
		Sound.play(Marks.CUES[event.type])
	match event.type:
		"TurnStart":
			if event.player == Table.ME:
				Sound.play("sfx_turn")
			await _hold_banner(Words.say(&"battle-your-turn" if event.player == Table.ME else &"battle-enemy-turn"), 0.7)
		"PlayCard", "Respond", "Activate":
			await _announce(event, token if token else tokens.of(event.player))
		"Attack":
			await _lunge(token, tokens.of(event.other))
		"EnterField":
			var arrival: Dictionary = after.card_of(event.subject)
			tokens.bring(arrival if arrival.get("zone") == "board" else Table.as_printed(event.subject, event.card), event.player)
			await _wait(0.3)
		"Destroy", "Discard", "MoveCard":
			if token and event.get("detail") != "board":
				tokens.take_away(event.subject)
				await _wait(0.3)
		_:
			if token:
				await _mark(event, token)


func _announce(event: Dictionary, source: Token) -> void:
	if event.player == Table.ME:
		return
	var spotlight: CardToken = %Spotlight
	if event.has("card") and not Table.is_fighter(event.subject):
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
	attacker.move_to_front()
	tween.tween_property(attacker, "position", home + (target.centre() - attacker.centre()) * 0.75, 0.3 * _pace)
	tween.tween_property(attacker, "position", home, 0.2 * _pace).set_trans(Tween.TRANS_QUAD)
	await _wait(0.3)


func _mark(event: Dictionary, token: Token) -> void:
	var text: String = Marks.text_of(event)
	if text.is_empty():
		return
	if event.type in ["Damage", "Heal"]:
		token.health.show_number(token.health.number + event.amount * (1 if event.type == "Heal" else -1))
	var swell: Tween = token.create_tween()
	swell.tween_property(token, "scale", Vector2.ONE, 0.25).from(Vector2.ONE * (0.88 if event.type == "Damage" else 1.1))
	var mark: Label = Label.new()
	mark.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	mark.theme_type_variation = &"Mark"
	mark.text = text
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
