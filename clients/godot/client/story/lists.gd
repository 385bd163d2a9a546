class_name Lists
extends RefCounted
## Fills a container with the game's objectives, lasting effects or rulers, for a margin or a page.


static func effects(list: Node, view: Dictionary) -> void:
	for tag: String in view.effects:
		Entry.add_thing(list, Content.find("effects", tag))
	if view.effects.is_empty():
		Ui.add_text(list, Words.say(&"no-effects"), &"Aside")


## What there is to aim for now. An objective whose parent is not achieved would give the story away.
static func objectives_in_reach(view: Dictionary) -> Array:
	return Game.content.objectives.filter(
		func(objective: Dictionary) -> bool:
			return objective.name not in view.objectives and (not objective.parent or objective.parent in view.objectives)
	)


static func progress(view: Dictionary) -> String:
	return Words.say(&"objectives-achieved", {"done": view.objectives.size(), "total": Game.content.objectives.size()})


static func objectives(list: Node, view: Dictionary) -> void:
	Ui.add_text(list, progress(view), &"Aside")
	var open: Array = objectives_in_reach(view)
	for objective: Dictionary in open:
		Entry.add_thing(list, objective)
	for name: String in view.objectives:
		var done: Dictionary = Content.find("objectives", name)
		var title: String = "%s · %s" % [done.title if done.title else name, Words.say(&"objective-done")]
		Entry.add_to(list, title, done.description, "check")
	var hidden: int = Game.content.objectives.size() - open.size() - view.objectives.size()
	if hidden > 0:
		Entry.add_to(list, "", Words.say(&"objectives-hidden", {"n": hidden}), "padlock")


## The engine's own epitaphs count only once they are met, since a game may never need them.
static func deaths(ended: Array) -> String:
	var met: Dictionary[String, bool] = {}
	var total: int = Game.content.epitaphs
	for ruler: Dictionary in ended:
		total += int(ruler.death.begins_with("end:") and not met.has(ruler.death))
		met[ruler.death] = true
	return Words.say(&"deaths-discovered", {"found": met.size(), "total": maxi(total, met.size())})


## The line of rulers, the present one first.
static func rulers(list: Node, view: Dictionary, ended: Array) -> void:
	Ui.add_text(list, deaths(ended), &"Aside")
	var reign: Dictionary = view.reign
	Entry.add_to(list, reign.monarch, Words.say(&"reign-since", {"from": reign.year - reign.age}), "crown")
	for i: int in range(ended.size() - 1, -1, -1):
		var ruler: Dictionary = ended[i]
		var dates: String = Words.say(&"reign-dates", {"from": ruler.until - ruler.years, "until": ruler.until})
		Entry.add_to(list, "%s · %s" % [ruler.monarch, dates], ruler.epitaph, "grave")
