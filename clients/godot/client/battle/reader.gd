class_name Reader
extends VBoxContainer
## A card or a fighter in full, with every keyword and status explained.

# The ids of the terms that are listed.
var _explained: Array[String] = []

@onready var _picture: Picture = %Picture


## Shows whatever has this id, if it is in sight.
func read(table: Table, id: int) -> void:
	if Table.is_fighter(id) and table.player(id).absent:
		read(table, table.in_play(id)[0].id if table.in_play(id) else table.me)
	elif Table.is_fighter(id):
		_read_fighter(table.fighter(id), table.player(id))
	elif table.card_of(id):
		read_card(table.card_of(id), table.is_on_board(id))


func read_card(card: CardloomBattleCard, on_board: bool = false) -> void:
	var printed: CardloomBattleCardInfo = Content.card(card.card)
	var facts: Array = _facts_of(card)
	if on_board and printed.type == "Creature" and (card.attacked or card.fresh):
		facts.append(Words.say(&"battle-has-attacked" if card.attacked else &"battle-fresh"))
	_picture.show_card(printed)
	_fill(printed.name, facts, Table.text_of(card), printed.flavor, Term.of_card(card))
	_explain_intent(card.intent)
	_explain_named(printed.terms)
	_explain("countdown", card.countdown, "hourglass")
	_explain("supply", card.supply, "energy")


func read_relic(relic: CardloomTermInfo) -> void:
	_picture.show_thing(relic.id, relic.art)
	_fill(relic.name, [Words.say(&"battle-relic")], relic.text, Words.say(&"relic-meaning"), [])
	_explain_named(relic.terms)


## All that a card shows but its name, for a screen reader.
static func summary_of(card: CardloomBattleCard) -> String:
	var terms: Array = Term.of_card(card).map(func(term: Term) -> String: return term.title())
	if card.intent:
		terms.append(Words.say(&"battle-intends", {"move": card.intent.label}))
	return Words.listed(_facts_of(card) + terms) + "\n" + Table.text_of(card)


static func facts_of_player(player: CardloomPlayer) -> Array:
	var facts: Array = [
		_health(player.health, player.max_health),
		Words.say(&"battle-energy-of", {"n": player.energy, "max": player.max_energy}),
		Words.say(&"battle-hand-count", {"n": player.hand_count}),
		Words.say(&"battle-deck-count", {"n": player.deck_count}),
	]
	if player.deckless:
		facts.resize(1)
	if player.intent:
		facts.append(Words.say(&"battle-intends", {"move": player.intent.label}))
	if player.attack > 0:
		facts.insert(1, Words.say(&"battle-attack", {"n": player.attack}))
	return facts


static func _facts_of(card: CardloomBattleCard) -> Array:
	var printed: CardloomBattleCardInfo = Content.card(card.card)
	var facts: Array = [Words.say("battle-" + ("weapon" if Table.is_weapon(card) else printed.type.to_lower()))]
	if card.card.is_empty():
		return facts
	facts += printed.tags.map(func(tag: String) -> String: return Game.description.tag_names.get(tag, tag))
	if printed.moves and card.attack == 0 and card.cost == 0:
		return facts + [_health(card.health, card.max_health)]
	facts.append(Words.say(&"battle-cost-all" if printed.costs_all else &"battle-cost", {"n": card.cost}))
	if card.cost != printed.cost:
		facts.append(Words.say(&"battle-printed-cost", {"n": printed.cost}))
	if printed.type == "Creature":
		facts += [Words.say(&"battle-attack", {"n": card.attack}), _health(card.health, card.max_health)]
	elif Table.is_weapon(card):
		facts += [Words.say(&"battle-attack", {"n": card.attack}), Words.say(&"battle-durability", {"n": card.health})]
	if card.attack != printed.attack or card.max_health != printed.health:
		facts.append(Words.say(&"battle-printed", printed.json))
	return facts


func _read_fighter(about: CardloomFighterInfo, player: CardloomPlayer) -> void:
	_picture.show_person(about.id)
	_fill(about.name, facts_of_player(player), about.text, "", Term.of_holder(player))
	_explain_intent(player.intent)
	_explain_named(about.terms)
	_explain("fatigue", player.fatigue, "skull")


static func _health(now: int, most: int) -> String:
	return Words.say(&"battle-health-of" if now < most else &"battle-health", {"n": maxi(0, now), "max": most})


func _fill(called: String, facts: Array, text: String, flavor: String, terms: Array[Term]) -> void:
	(%Name as Rich).says = called
	(%Facts as Rich).says = " · ".join(facts)
	(%Text as Rich).says = text
	(%Text as Rich).visible = not text.is_empty()
	(%Flavor as Rich).says = "<i>%s</i>" % flavor
	(%Flavor as Rich).visible = not flavor.is_empty()
	Ui.clear(%Terms)
	_explained.clear()
	for term: Term in terms:
		_explained.append(term.about.id)
		term.show_in(Entry.add_to(%Terms, "", term.explanation()).emblem)


func _explain_intent(intent: CardloomIntent) -> void:
	if intent:
		var next: Entry = Entry.add_to(%Terms, "", Words.say(&"battle-next-named", intent.json), "crosshair")
		%Terms.move_child(next, 0)
		_explain_named(intent.terms)


# The statuses, keywords and cards that a text speaks of.
func _explain_named(named: Array[CardloomTerm]) -> void:
	for term: CardloomTerm in named:
		if term.id in _explained:
			continue
		_explained.append(term.id)
		var game: CardloomDescription = Game.description
		var lists: Dictionary[String, Array] = {
			CardloomTermKind.STATUS: game.statuses, CardloomTermKind.KEYWORD: game.keywords, CardloomTermKind.CARD: game.battle_cards
		}
		var about: RefCounted = Content.find(lists[term.kind], term.id)
		Entry.add_to(%Terms, "", Words.say(&"battle-term", about.json)).emblem.show_thing(term.id, about.art)


func _explain(counter: String, value: int, icon: String) -> void:
	if value > 0:
		var key: String = "battle-" + counter
		var words: Dictionary = {"name": Words.say(key, {"n": value}), "text": Words.say(key + "-meaning")}
		Entry.add_to(%Terms, "", Words.say(&"battle-term", words), icon)
