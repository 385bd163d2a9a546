class_name Story
extends Control
## The table on which a story is played: who rules, the gauges, the margins, and whatever is being asked.

## A stage that only had to be seen has been.
signal advanced
signal menu_wanted
signal again_wanted
signal title_wanted

## The most objectives that the margin has room for.
const SHORT_LIST: int = 3

@export var deck_scene: PackedScene
@export var event_scene: PackedScene
@export var heroes_scene: PackedScene
@export var milestone_scene: PackedScene
@export var gauge_scene: PackedScene

var stage: Stage
## What is being asked.
var prompt: Control
var resources: Resources = Resources.new()

var _view: CardloomView

@onready var gauges: Container = %Gauges


func _ready() -> void:
	(%Menu as Button).pressed.connect(menu_wanted.emit)
	gauges.add_sibling(resources)
	for pillar: CardloomPillarInfo in Game.description.pillars:
		var gauge: Gauge = gauge_scene.instantiate()
		gauges.add_child(gauge)
		gauge.show_pillar(pillar, gauge.get_index())


## Who rules and for how long; or, with no reigns, which turn it is.
static func standing(view: CardloomView) -> PackedStringArray:
	if Content.has_reigns():
		return [view.reign.monarch, Words.say(&"in-power", {"year": view.reign.year, "n": view.reign.age})]
	return [Game.description.title, Words.say(&"turn", {"turn": view.reign.age + 1})]


func show_stage(shown: Stage) -> void:
	stage = shown
	_view = Game.latest.view
	# The last words of a reign belong to it, and not to the next.
	if stage.kind == Stage.Kind.REPLY and stage.answered.reign.dynasty != _view.reign.dynasty:
		_view = stage.answered
	var ended: bool = stage.kind == Stage.Kind.PROMPT and _view.mode == CardloomMode.OVER
	for part: Control in [%Standing, %Margins, gauges]:
		part.visible = not (ended or stage.kind == Stage.Kind.SUCCESSION)
	(%Name as Rich).says = standing(_view)[0]
	(%Date as Rich).says = standing(_view)[1]
	_show_gauges(stage.reply.events)
	_show_prompt()
	_show_margins()


func _show_gauges(events: Array[CardloomGameEvent]) -> void:
	var changes: Dictionary[String, float] = _changes_in(events)
	for gauge: Gauge in gauges.get_children():
		gauge.show_value(_view.pillars[gauge.pillar], changes.get(gauge.pillar, 0.0))
	resources.show_resources(_view.resources, changes)
	resources.visible = gauges.visible and not _view.resources.is_empty()
	_show_dots({})


# How far each pillar and resource that has changed moved in all. The resets of a new reign are no news.
func _changes_in(events: Array[CardloomGameEvent]) -> Dictionary[String, float]:
	var changes: Dictionary[String, float] = {}
	var first: Dictionary[String, Variant] = {}
	for event: CardloomGameEvent in events:
		if event.type == CardloomEventType.NEW_REIGN:
			return {}
		if event.type in [CardloomEventType.PILLAR_CHANGED, CardloomEventType.RESOURCE_CHANGED]:
			var was: Variant = first.get_or_add(event.name, event.json.get("before", event.from))
			var now: Variant = event.json.get("after", event.to)
			changes[event.name] = 0.0 if now is String else now - was
			if now == was:
				changes.erase(event.name)
	return changes


func _show_dots(dots: Dictionary) -> void:
	for gauge: Gauge in gauges.get_children():
		gauge.dot = dots.get(gauge.pillar, 0)


func _show_prompt() -> void:
	var view: CardloomView = Game.latest.view
	if stage.kind == Stage.Kind.SUCCESSION:
		_open_milestone().show_succession(stage.ruler, view)
	elif stage.kind == Stage.Kind.REPLY and stage.answered.card:
		_open_deck().show_reply(stage.answered, view.reply)
	elif stage.kind == Stage.Kind.REPLY:
		_open_event().show_reply(stage.answered.event if stage.answered.event else CardloomScene.new(), view.reply)
	elif view.mode == CardloomMode.DECK:
		_open_deck().show_card(view, Game.latest.legal)
	elif view.mode == CardloomMode.EVENT:
		_open_event().show_event(view.event)
	elif view.mode == CardloomMode.HERO:
		(_open(heroes_scene) as Heroes).show_band(view, Game.latest.legal)
	else:
		_open_milestone().show_ending(view)


func _open(scene: PackedScene) -> Control:
	Ui.clear(%Slot)
	prompt = scene.instantiate()
	%Slot.add_child(prompt)
	return prompt


func _open_deck() -> Deck:
	var deck: Deck = _open(deck_scene)
	deck.weighed.connect(_show_dots)
	deck.dismissed.connect(advanced.emit, CONNECT_DEFERRED | CONNECT_ONE_SHOT)
	return deck


func _open_event() -> EventScene:
	var event: EventScene = _open(event_scene)
	event.dismissed.connect(advanced.emit, CONNECT_DEFERRED | CONNECT_ONE_SHOT)
	Ui.fade_in(event)
	return event


func _open_milestone() -> Milestone:
	var milestone: Milestone = _open(milestone_scene)
	milestone.dismissed.connect(advanced.emit, CONNECT_DEFERRED | CONNECT_ONE_SHOT)
	milestone.again_wanted.connect(again_wanted.emit)
	milestone.title_wanted.connect(title_wanted.emit)
	Ui.fade_in(milestone)
	return milestone


func _show_margins() -> void:
	(%ObjectivesMargin as Control).visible = not Game.description.objectives.is_empty()
	(%EffectsMargin as Control).visible = not Game.description.effects.is_empty()
	if Game.description.objectives or Game.description.effects:
		await Game.describe()
	Ui.clear(%Objectives)
	Ui.clear(%Effects)
	Lists.goals(%Objectives, _view.goals.slice(0, SHORT_LIST))
	Ui.add_text(%Objectives, Lists.progress(_view), &"Aside")
	Lists.effects(%Effects, _view)
