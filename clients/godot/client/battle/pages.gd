class_name BattlePages
extends RefCounted
## The pages that open over a battle.

const READER: PackedScene = preload("reader.tscn")


static func details(pages: Pages, table: Table, id: int) -> void:
	var reader: Reader = READER.instantiate()
	pages.open(&"battle-details").body.add_child(reader)
	reader.read(table, id)


static func log_of(pages: Pages, chronicle: BattleLog) -> void:
	var text: String = "\n".join(chronicle.lines) if chronicle.lines else Words.say(&"battle-log-empty")
	Ui.add_text(pages.open(&"battle-log").body, text, &"Aside")


## [param which] is "graveyard" or "exile".
static func pile(pages: Pages, table: Table, id: int, which: String) -> void:
	var page: Page = pages.open(("battle-your-" if id == Table.ME else "battle-their-") + which)
	var cards: Array[CardloomBattleCard] = table.player(id).get(which)
	for card: CardloomBattleCard in cards:
		var printed: CardloomBattleCardInfo = Content.card(card.card)
		Entry.add_to(page.body, printed.name, printed.text).emblem.show_thing(card.card, printed.art)
	if cards.is_empty():
		Ui.add_text(page.body, Words.say(&"battle-graveyard-empty"), &"Aside", true)


## How a battle ended, and the ways on from it.
static func outcome(battle: Battle, chronicle: BattleLog) -> void:
	var table: Table = battle.table
	var result: String = "battle-" + ["drawn", "won", "lost"][table.battle.winner]
	var won: bool = table.battle.winner == Table.ME
	var page: Page = battle.pages.open(result)
	page.closable = false
	Sound.play("sfx_victory" if won else "sfx_defeat")
	var facts: Dictionary = {"name": table.name_of(Table.ENEMY), "n": table.battle.round}
	Ui.add_text(page.body, Words.say(result + "-against", facts), &"", true)
	if not Game.description.story:
		var fight: Dictionary = {"character": table.player(Table.ME).character, "encounter": table.battle.encounter}
		var encounters: Array[CardloomEncounterInfo] = Game.description.encounters
		var next: int = encounters.find(Content.encounter(fight.encounter)) + 1
		if won and next < encounters.size():
			var onward: Dictionary = fight.merged({"encounter": encounters[next].id}, true)
			Ui.add_button(page.body, &"battle-next", battle.again_wanted.emit.bind(onward), encounters[next].json)
		Ui.add_button(page.body, &"battle-again", battle.again_wanted.emit.bind(fight))
	var leave: StringName = &"battle-continue" if Game.description.story else &"battle-choose-fight"
	Ui.add_button(page.body, leave, page.close).pressed.connect(battle.finished.emit)
	Ui.add_button(page.body, &"battle-log", log_of.bind(battle.pages, chronicle))
	Ui.lead_with(page.body.get_child(1))
