class_name Reader
extends VBoxContainer
## A card or a fighter in full, with every keyword and status explained.

@onready var _picture: Picture = %Picture


## Shows whatever has this id, if it is in sight.
func read(table: Table, id: int) -> void:
	if Table.is_fighter(id):
		_read_fighter(table.about(id), table.player(id))
	elif table.card_of(id):
		read_card(table.card_of(id))


func read_card(card: Dictionary) -> void:
	var printed: Dictionary = Content.find("battle_cards", card.card)
	var facts: Array = [Words.say("battle-" + printed.type.to_lower())]
	facts += printed.tags.map(func(tag: String) -> String: return Game.content.tag_names.get(tag, tag))
	facts.append(Words.say(&"battle-cost", {"n": card.cost}))
	if printed.type == "Creature":
		facts.append(Words.say(&"battle-attack", {"n": card.attack}))
		facts.append(_health_of(card))
	if card.attack != printed.attack or card.max_health != printed.health:
		facts.append(Words.say(&"battle-printed", printed))
	if card.zone == "board" and (card.attacked or card.fresh):
		facts.append(Words.say(&"battle-has-attacked" if card.attacked else &"battle-fresh"))
	_picture.show_thing(card.card, printed.art)
	_fill(printed, facts, card)


func _read_fighter(about: Dictionary, player: Dictionary) -> void:
	var facts: Array = [_health_of(player), Words.say(&"battle-energy-of", {"n": player.energy, "max": player.max_energy})]
	facts.append(Words.say(&"battle-hand-count", {"n": player.hand_count}))
	facts.append(Words.say(&"battle-deck-count", {"n": player.deck_count}))
	_picture.show_person(about.id)
	_fill(about, facts, player)


static func _health_of(holder: Dictionary) -> String:
	var word: StringName = &"battle-health-of" if holder.health < holder.max_health else &"battle-health"
	return Words.say(word, {"n": maxi(0, holder.health), "max": holder.max_health})


func _fill(about: Dictionary, facts: Array, holder: Dictionary) -> void:
	(%Name as Rich).says = about.name
	(%Facts as Rich).says = " · ".join(facts)
	(%Text as Rich).says = about.text
	(%Text as Rich).visible = not about.text.is_empty()
	(%Flavor as Rich).says = "<i>%s</i>" % about.get("flavor", "")
	(%Flavor as Rich).visible = not about.get("flavor", "").is_empty()
	Ui.clear(%Terms)
	var terms: Array[Dictionary] = Table.traits(holder)
	for id: String in ["countdown", "supply", "fatigue"]:
		if holder.get(id, 0) > 0:
			var key: String = "battle-" + id
			terms.append({"id": id, "name": Words.say(key, {"n": holder[id]}), "text": Words.say(key + "-meaning")})
	for term: Dictionary in terms:
		var values: Dictionary = {"name": term.name, "text": term.text, "n": term.get("turns", 0)}
		if term.has("stacks"):
			values.name = Words.say(&"battle-stacks", {"name": term.name, "n": term.stacks})
		var entry: Entry = Entry.add_to(%Terms, "", Words.say(&"battle-term-timed" if values.n else &"battle-term", values))
		Token.show_term(entry.emblem, term)
