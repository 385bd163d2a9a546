class_name Marks
extends RefCounted
## How a battle's event is marked on its subject: a few words that float up, and a sound.

const CUES: Dictionary = {
	"PlayCard": "sfx_card", "Respond": "sfx_card", "Damage": "sfx_hit", "Heal": "sfx_heal", "Destroy": "sfx_destroy"
}


## The words, or "".
static func text_of(event: Dictionary) -> String:
	var change: String = Words.signed(event.amount)
	var detail: String = event.get("detail", "")
	var text: String = ""
	match event.type:
		"Damage":
			text = Words.signed(-event.amount)
		"Heal", "CountdownChanged":
			text = change
		"Prevented":
			text = Words.say(&"battle-mark-prevented", {"n": event.amount})
		"Cancelled":
			text = Words.say(&"battle-mark-saved" if detail == "AboutToDestroy" else &"battle-mark-stopped")
		"StatChanged", "SupplyGenerated":
			var stat: String = detail if detail in ["attack", "health", "cost", "supply"] else "energy"
			text = Words.say("battle-mark-" + stat, {"change": change})
		"StatusChanged":
			text = "%s %s" % [change, Content.find("statuses", detail).name]
		"KeywordChanged":
			var names: Array = event.keywords.map(func(id: String) -> String: return Content.find("keywords", id).name)
			text = "%s %s" % [change[0], Words.listed(names)]
	return Words.plain(text)


## Their colour under Mark in the theme.
static func colour_of(event: Dictionary) -> StringName:
	if event.type in ["StatusChanged", "SupplyGenerated", "CountdownChanged"]:
		return &"plain"
	var worse: bool = event.type == "Damage" or (event.amount < 0) != (event.get("detail") == "cost")
	return &"bad" if worse else &"good"
