class_name DeckPage
extends RefCounted
## The pages on which a deck is read.

const WIDTH: float = 1080.0


## The player's deck and relics. In a battle it opens on what is left to draw.
static func open_own(pages: Pages) -> void:
	var reply: CardloomReply = CardloomReply.new(await Game.request({"op": "piles"}))
	if reply.piles == null:
		return
	var body: VBoxContainer = pages.open(&"deck", WIDTH).body
	var tabs: HBoxContainer = HBoxContainer.new()
	var shown: VBoxContainer = VBoxContainer.new()
	body.add_child(tabs)
	body.add_child(shown)
	var group: ButtonGroup = ButtonGroup.new()
	for pile: String in ["draw", "deck", "discard", "exile"]:
		var cards: Array[CardloomCopies] = reply.piles.get(pile)
		if cards or pile == "deck":
			var tab: Button = Ui.add_button(tabs, "pile-" + pile, _show.bind(shown, cards, pile == "deck"))
			tab.toggle_mode = true
			tab.button_group = group
	var first: Button = tabs.get_child(0)
	first.button_pressed = true
	first.pressed.emit()
	tabs.visible = tabs.get_child_count() > 1


## The deck that a character starts with.
static func open_of(pages: Pages, character: String) -> void:
	var who: CardloomFighterInfo = Content.find(Game.description.characters, character)
	var page: Page = pages.open(&"deck-of", WIDTH)
	page.set_up(Words.say(&"deck-of", who.json), WIDTH)
	Ui.add_text(page.body, who.text, &"Aside", true)
	Spread.add_to(page.body).add_copies(who.deck)


## Adds a button that opens [method open_of].
static func add_link(list: Node, pages: Pages, character: String) -> void:
	var who: CardloomFighterInfo = Content.find(Game.description.characters, character)
	var link: Button = Ui.add_button(list, &"deck-of", open_of.bind(pages, character), who.json)
	link.theme_type_variation = &"QuietButton"
	link.autowrap_mode = TextServer.AUTOWRAP_OFF


static func _show(place: Node, cards: Array[CardloomCopies], with_relics: bool) -> void:
	Ui.clear(place)
	var spread: Spread = Spread.add_to(place)
	spread.add_copies(cards)
	if with_relics and Game.latest.view.run:
		for relic: String in Game.latest.view.run.relics:
			spread.add_relic(relic, Words.say(&"battle-relic"))
