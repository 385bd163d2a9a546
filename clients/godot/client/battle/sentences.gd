class_name Sentences
extends RefCounted
## A battle's events, and what it asks, in words.

const DEEDS: Dictionary = {
	"TurnStart": "battle-log-turn",
	"Attack": "battle-log-attacks",
	"PlayCard": "battle-log-plays",
	"Activate": "battle-log-activates",
	"Respond": "battle-log-responds",
}
## For a gain and for a loss.
const CHANGES: Dictionary = {
	"CountdownChanged": ["battle-log-counts-up", "battle-log-counts-down"],
	"KeywordChanged": ["battle-log-gains", "battle-log-loses"],
	"StatusChanged": ["battle-log-gains-status", "battle-log-loses-status"],
}
const WINDOWS: Dictionary = {
	"OnAttack": "battle-on-attack",
	"BeforeDamage": "battle-before-damage",
	"OnTarget": "battle-on-target",
	"OnEnter": "battle-on-enter",
	"AboutToDestroy": "battle-about-to-destroy",
}
const REASONS_SHOWN: int = 3


## What the log says of an event, or "". [param deed] is the last event that was a player's own doing.
static func of_event(table: Table, event: Dictionary, deed: Dictionary) -> String:
	var word: String = _deed_word(event) if DEEDS.has(event.type) else _result_word(event, deed)
	if word.is_empty():
		return ""
	var items: Array = event.get("keywords", []).map(func(id: String) -> String: return Content.find("keywords", id).name)
	items += event.get("cards", []).map(func(card: String) -> String: return table.name_of(0, card))
	var values: Dictionary = _names(table, event)
	values.owner = table.name_of(event.player)
	values.change = Words.signed(event.amount)
	values.status = Content.find("statuses", event.get("detail", "")).name
	values.list = Words.listed(items)
	return Words.say(Shared.table("ownWords").get(word, word) if event.player == Table.ME else word, values)


## What the player is asked.
static func question(table: Table, controls: BattleControls) -> String:
	var held: Dictionary = {"name": table.name_of(controls.picked_source())}
	if controls.picked and controls.aiming():
		return Words.say(&"battle-aim-attack" if controls.aiming().type == "Attack" else &"battle-aim", held)
	if table.battle.choosing:
		var choosing: Dictionary = table.battle.choosing
		return Words.say(&"battle-choose", {"n": choosing.left, "name": table.name_of(choosing.source, choosing.card)})
	if table.battle.window:
		var window: Dictionary = table.battle.window
		var harm: bool = window.timing == "BeforeDamage" and window.other == 0
		return Words.say("battle-before-harm" if harm else WINDOWS.get(window.timing, "battle-respond"), _names(table, window))
	if controls.picked:
		return Words.say(&"battle-which-move", held) if controls.picked.size() > 1 else ""
	return Words.say(&"battle-your-move" if controls.moves.size() > 1 else &"battle-nothing-left")


static func of_hint(table: Table, hint: Dictionary) -> String:
	var steps: Array = hint.line.map(func(step: Dictionary) -> String: return Move.instruction(table, step, hint.brought))
	var lines: PackedStringArray = [Words.say(&"battle-hint-is", {"move": steps[0]})]
	if steps.size() > 1:
		lines.append(Words.say(&"battle-hint-then", {"list": Words.say(&"battle-step-separator").join(steps.slice(1))}))
	var reasons: Array = hint.why.map(func(why: Dictionary) -> String: return "%s %+.1f" % [why.label, why.gain])
	if hint.wins:
		lines.append(Words.say(&"battle-hint-wins"))
	elif reasons:
		lines.append(Words.say(&"battle-hint-why", {"list": Words.listed(reasons.slice(0, REASONS_SHOWN))}))
	return "\n".join(lines)


static func _names(table: Table, event: Dictionary) -> Dictionary:
	return {
		"name": table.name_of(event.subject, event.get("card", "")),
		"other": table.name_of(event.other, event.get("other_card", "")),
		"n": absi(event.amount),
	}


static func _deed_word(event: Dictionary) -> String:
	if event.type == "Respond" and Table.is_fighter(event.subject):
		return "battle-log-responds-alone"
	return DEEDS[event.type] + ("-at" if event.other != 0 and event.type not in ["Attack", "TurnStart"] else "")


static func _result_word(event: Dictionary, deed: Dictionary) -> String:
	if event.type == "Damage" and event.other == 0 and Table.is_fighter(event.subject):
		return "battle-log-fatigue"
	if event.type == "Damage":
		var told: bool = event.other in [0, event.subject, deed.get("subject"), deed.get("other")]
		return "battle-log-takes" if told else "battle-log-deals"
	if event.type == "Draw":
		return "battle-log-draws" if event.subject != 0 else "battle-log-draws-hidden"
	if event.type == "EnterField":
		return "" if deed.get("type") == "PlayCard" and deed.subject == event.subject else "battle-log-enters"
	if CHANGES.has(event.type):
		return CHANGES[event.type][0 if event.amount > 0 else 1]
	return Shared.table("results").get(("%s %s" % [event.type, event.get("detail", "")]).strip_edges(), "")
