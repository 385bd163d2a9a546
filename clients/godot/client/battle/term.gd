class_name Term
extends RefCounted
## A keyword, a status with its stacks and any turns that are left, or one of the client's own signs.

var about: CardloomTermInfo
var stacks: int
var turns: int
## Of a sign: one of [method Icons.named], and any number that it shows.
var icon: String
var count: int


func _init(described: CardloomTermInfo, held: int = 0, turns_left: int = 0) -> void:
	about = described
	stacks = held
	turns = turns_left


static func of_card(card: CardloomBattleCard) -> Array[Term]:
	var terms: Array[Term] = of_holder(card)
	if card.silenced:
		terms.append(_sign("silenced"))
	if card.hidden and card.card:
		terms.append(_sign("concealed"))
	return terms


## What a [CardloomPlayer] and a [CardloomBattleCard] can both have.
static func of_holder(holder: RefCounted) -> Array[Term]:
	var terms: Array[Term] = []
	for id: String in holder.keywords:
		terms.append(Term.new(Content.find(Game.description.keywords, id)))
	for id: String in holder.statuses:
		var status: CardloomTermInfo = Content.status(id)
		terms.append(Term.new(status, holder.statuses[id], holder.status_turns.get(id, 0)))
	if holder.counter:
		terms.append(_sign("counter", holder.counter))
	return terms


## Whether it is a status that the player has for the whole run.
func is_relic() -> bool:
	var run: CardloomRun = Game.latest.view.run
	return run != null and stacks != 0 and about.id in run.relics


static func _sign(id: String, number: int = 0) -> Term:
	var key: String = "battle-" + id
	var words: Dictionary = {"name": Words.say(key, {"n": number}), "text": Words.say(key + "-meaning")}
	var term: Term = Term.new(CardloomTermInfo.new(words))
	term.icon = id
	term.count = number
	return term


## Only a status is the game's own, so a picture that happens to have the name of a keyword's icon is not for it.
func show_in(emblem: Emblem) -> void:
	if icon:
		emblem.show_outline(Icons.named(icon))
	elif stacks:
		emblem.show_thing(about.id, about.art)
	else:
		emblem.show_outline(Icons.for_names([about.art, about.id], Shared.number_of(about.art)))


func title() -> String:
	return Words.say(&"battle-stacks", {"name": about.name, "n": stacks}) if stacks and not is_relic() else about.name


## Its name and what it means.
func explanation() -> String:
	return Words.say(&"battle-term-timed" if turns else &"battle-term", {"name": title(), "text": about.text, "n": turns})
