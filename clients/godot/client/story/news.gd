class_name News
extends PanelContainer
## Tells of arrivals, effects and objectives, one at a time.

const SECONDS: float = 2.8
## A player who is quicker than the news misses the oldest.
const BACKLOG: int = 4
## For each type of event: its word, the list in which its subject is, and its sign if it has none of its own.
const KINDS: Dictionary = {
	"Arrived": ["arrived", "cast", "wooden-door"],
	"Left": ["left", "cast", "boots"],
	"Killed": ["killed", "cast", "tombstone"],
	"EffectStarted": ["effect-started", "effects", ""],
	"EffectEnded": ["effect-ended", "effects", ""],
	"ObjectiveAchieved": ["achieved", "objectives", "laurel-crown"],
	"DeckChanged": ["card-gained", "battle_cards", ""],
}

var _waiting: Array[Dictionary] = []


## A new reign resets the cast and the effects, and one who is killed also leaves: neither is news.
func tell(events: Array) -> void:
	var reset: bool = false
	for event: Dictionary in events:
		reset = reset or event.type == "NewReign"
		var killed: bool = event.type == "Left" and events.has(event.merged({"type": "Killed"}, true))
		if KINDS.has(event.type) and not killed and (not reset or event.type == "ObjectiveAchieved"):
			_waiting.append(event)
	_waiting = _waiting.slice(-BACKLOG)
	if not visible:
		_show_next()


func _show_next() -> void:
	visible = not _waiting.is_empty()
	if not visible:
		return
	var event: Dictionary = _waiting.pop_front()
	var kind: Array = KINDS[event.type]
	var about: Dictionary = Content.find(kind[1], event.name)
	var word: String = "card-lost" if event.get("to", 0) < event.get("from", 0) else kind[0]
	var title: String = about.title if about.get("title") else event.name
	(%Text as Rich).says = Words.say(word, {"name": about.get("name", ""), "title": title})
	if kind[2]:
		(%Emblem as Emblem).icon = kind[2]
	else:
		(%Emblem as Emblem).show_thing(event.name, about.art)
	var tween: Tween = create_tween()
	tween.tween_property(self, "modulate:a", 1.0, 0.2).from(0.0)
	tween.tween_property(self, "modulate:a", 0.0, 0.2).set_delay(SECONDS)
	tween.tween_callback(_show_next)
