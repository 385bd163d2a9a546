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
	var page: Page = pages.open(("battle-your-" if id == table.me else "battle-their-") + which, DeckPage.WIDTH)
	var cards: Array[CardloomBattleCard] = table.player(id).get(which)
	if cards.is_empty():
		Ui.add_text(page.body, Words.say(&"battle-graveyard-empty"), &"Aside", true)
		return
	var spread: Spread = Spread.add_to(page.body)
	for card: CardloomBattleCard in cards:
		spread.add_card(card.card)


## Covers the table until the next player is ready.
static func hand_over(pages: Pages, text: String) -> Page:
	var page: Page = pages.open(&"fight-two")
	page.closable = false
	Ui.add_text(page.body, text, &"", true)
	Ui.lead_with(Ui.add_button(page.body, &"battle-show-hand", page.close))
	return page


## How a battle ended, and the ways on from it.
static func outcome(battle: Battle, chronicle: BattleLog) -> void:
	var table: Table = battle.table
	var winner: int = table.battle.winner
	var won: bool = winner == table.me or winner != 0 and table.is_between_people()
	var result: String = "battle-won" if won else "battle-lost" if winner else "battle-drawn"
	var page: Page = battle.pages.open(result)
	page.closable = false
	Sound.play("sfx_victory" if won else "sfx_defeat")
	var told: String = Words.say(result + "-against", {"name": table.name_of(table.enemy), "n": table.battle.round})
	Ui.add_text(page.body, table.battle.text if table.is_between_people() else told, &"", true)
	_add_spoils(page, battle.stage.spoils())
	var first_button: int = page.body.get_child_count()
	if not Game.description.story:
		_add_next_fights(page, battle, won and not table.is_between_people())
	var leave: StringName = &"battle-continue" if Game.description.story else &"battle-choose-fight"
	Ui.add_button(page.body, leave, page.close).pressed.connect(battle.finished.emit)
	Ui.add_button(page.body, &"battle-log", log_of.bind(battle.pages, chronicle))
	Ui.lead_with(page.body.get_child(first_button))


static func _add_spoils(page: Page, spoils: Array[CardloomSpoil]) -> void:
	var spread: Spread
	for spoil: CardloomSpoil in spoils:
		if spoil.card.is_empty():
			Ui.add_text(page.body, spoil.text, &"Name", true)
			continue
		if spread == null:
			page.widen(DeckPage.WIDTH)
			spread = Spread.add_to(page.body)
		spread.add_card(spoil.card, spoil.text)


static func _add_next_fights(page: Page, battle: Battle, beaten: bool) -> void:
	var fight: Dictionary = battle.table.fight()
	if beaten:
		Fights.mark_beaten(fight.encounter)
		var encounters: Array[CardloomEncounterInfo] = Game.description.encounters
		var next: int = encounters.find(Content.encounter(fight.encounter)) + 1
		if next < encounters.size():
			var onward: Dictionary = fight.merged({"encounter": encounters[next].id}, true)
			Ui.add_button(page.body, &"battle-next", battle.again_wanted.emit.bind(onward), encounters[next].json)
	Ui.add_button(page.body, &"battle-again", battle.again_wanted.emit.bind(fight))
