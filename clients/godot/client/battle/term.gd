class_name Term
extends RefCounted
## A keyword, or a status with its stacks and any turns that are left.

var about: CardloomTermInfo
var stacks: int
var turns: int


func _init(described: CardloomTermInfo, held: int = 0, turns_left: int = 0) -> void:
	about = described
	stacks = held
	turns = turns_left


static func of_card(card: CardloomBattleCard) -> Array[Term]:
	var terms: Array[Term] = []
	for id: String in card.keywords:
		terms.append(Term.new(Content.find(Game.description.keywords, id)))
	return terms + of_statuses(card.statuses, card.status_turns)


static func of_statuses(statuses: Dictionary[String, int], timers: Dictionary[String, int]) -> Array[Term]:
	var terms: Array[Term] = []
	for id: String in statuses:
		terms.append(Term.new(Content.find(Game.description.statuses, id), statuses[id], timers.get(id, 0)))
	return terms


## Only a status is the game's own, so a picture that happens to have the name of a keyword's icon is not for it.
func show_in(emblem: Emblem) -> void:
	if stacks:
		emblem.show_thing(about.id, about.art)
	else:
		emblem.show_outline(Icons.for_names([about.art, about.id], Shared.number_of(about.art)))


## Its name and what it means.
func explanation() -> String:
	var name: String = Words.say(&"battle-stacks", {"name": about.name, "n": stacks}) if stacks else about.name
	return Words.say(&"battle-term-timed" if turns else &"battle-term", {"name": name, "text": about.text, "n": turns})
