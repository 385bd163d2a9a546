class_name Marks
extends RefCounted
## How a battle's event is marked on its subject: a few words that float up, and a sound.

const CUES: Dictionary = {
	CardloomEventType.PLAY_CARD: "sfx_card",
	CardloomEventType.RESPOND: "sfx_card",
	CardloomEventType.DAMAGE: "sfx_hit",
	CardloomEventType.HEAL: "sfx_heal",
	CardloomEventType.DESTROY: "sfx_destroy",
}
const STATS: Array[String] = ["attack", "health", "cost", "supply", "durability", "counter"]
## The events that are marked by a word alone.
const REMARKS: Dictionary[String, StringName] = {
	CardloomEventType.SILENCE: &"battle-silenced",
	CardloomEventType.TRANSFORM: &"battle-mark-transformed",
	CardloomEventType.REVEAL: &"battle-mark-revealed",
	CardloomEventType.REDIRECT: &"battle-mark-redirected",
	CardloomEventType.RESHUFFLE: &"battle-mark-reshuffled",
	CardloomEventType.COUNTER: &"battle-mark-countered",
}


## The words, or "".
static func text_of(event: CardloomGameEvent) -> String:
	var change: String = Words.signed(event.amount)
	var detail: String = event.detail
	var text: String = Words.say(REMARKS[event.type]) if REMARKS.has(event.type) else ""
	match event.type:
		CardloomEventType.DAMAGE:
			text = Words.signed(-event.amount)
		CardloomEventType.HEAL, CardloomEventType.COUNTDOWN_CHANGED:
			text = change
		CardloomEventType.PREVENTED:
			text = Words.say(&"battle-mark-prevented", {"n": event.amount})
		CardloomEventType.CANCELLED:
			text = Words.say(&"battle-mark-saved" if detail == "AboutToDestroy" else &"battle-mark-stopped")
		CardloomEventType.STAT_CHANGED when detail in STATS:
			text = Words.say("battle-mark-" + detail, {"change": change})
		CardloomEventType.STAT_CHANGED when detail != "max_energy":
			pass
		CardloomEventType.STAT_CHANGED, CardloomEventType.SUPPLY_GENERATED:
			text = Words.say(&"battle-mark-energy", {"change": change})
		CardloomEventType.EXILE:
			text = Words.say(&"battle-mark-exiled", {"name": Content.card(event.card).name})
		CardloomEventType.STATUS_CHANGED:
			text = "%s %s" % [change, Content.status(detail).name]
		CardloomEventType.KEYWORD_CHANGED:
			var names: Array[String] = []
			for id: String in event.keywords:
				names.append(Content.find(Game.description.keywords, id).name)
			text = "%s %s" % [change[0], Words.listed(names)]
	return Words.plain(text)


## Their colour under Mark in the theme.
static func colour_of(event: CardloomGameEvent) -> StringName:
	if REMARKS.has(event.type) or event.type == CardloomEventType.EXILE:
		return &"plain"
	match event.type:
		CardloomEventType.STATUS_CHANGED, CardloomEventType.SUPPLY_GENERATED, CardloomEventType.COUNTDOWN_CHANGED:
			return &"plain"
	var worse: bool = event.type == CardloomEventType.DAMAGE or (event.amount < 0) != (event.detail == "cost")
	return &"bad" if worse else &"good"
