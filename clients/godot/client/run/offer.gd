class_name OfferScene
extends VBoxContainer
## A reward, a shop, a relic, or a card to remove or upgrade. One press chooses a card, and a button takes it.

var spread: Spread
var confirm: Button
## Null if the offer cannot be left.
var leave: Button

var _chosen: CardloomOfferedCard


func _unhandled_input(event: InputEvent) -> void:
	for i: int in mini(Choice.KEYS, spread.tokens.size()):
		if event.is_action_pressed("choice_%d" % (i + 1)):
			spread.tokens[i].noticed.emit()
			spread.tokens[i].pressed.emit(false)
			get_viewport().set_input_as_handled()


func show_offer(offer: CardloomOffer) -> void:
	Ui.add_text(self, offer.title, &"Heading", true)
	Ui.add_text(self, offer.text, &"Aside", true)
	spread = Spread.add_to(self)
	spread.custom_minimum_size.y = 0.0
	var buttons: HBoxContainer = HBoxContainer.new()
	buttons.custom_minimum_size.x = 600.0
	buttons.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	add_child(buttons)
	confirm = Ui.add_button(buttons, &"card-choose", _take)
	confirm.disabled = true
	if offer.leave:
		leave = Ui.add_button(buttons, &"leave", Game.act.bind({"type": CardloomActionType.LEAVE}))
		leave.text = Words.plain(offer.leave)
	for item: CardloomOfferedCard in offer.cards:
		var token: CardToken = _add(item)
		token.set_meta(&"item", item)
		token.pressed.connect(_choose.bind(item))
	_light()
	Ui.focus(spread.tokens[0])
	if offer.cards.size() == 1:
		_choose(false, offer.cards[0])


func _add(item: CardloomOfferedCard) -> CardToken:
	var caption: String = item.caption if item.json.has("price") else ""
	if item.relic:
		return spread.add_relic(item.relic, caption)
	if item.owned and caption.is_empty():
		caption = Words.say(&"card-owned", {"n": item.owned})
	return spread.add_card(item.card, caption, item.upgrade if item.upgrade else item.card)


func _choose(_pointed: bool, item: CardloomOfferedCard) -> void:
	_chosen = item
	confirm.text = Words.plain(item.refusal.text if item.refusal else item.caption)
	confirm.disabled = item.refusal != null
	_light()
	if not confirm.disabled:
		Ui.lead_with(confirm)


func _light() -> void:
	for token: CardToken in spread.tokens:
		var item: CardloomOfferedCard = token.get_meta(&"item")
		token.state = Token.State.DIMMED if item.refusal else Token.State.PICKED if item == _chosen else Token.State.IDLE


func _take() -> void:
	Game.act({"type": CardloomActionType.PICK, "card": _chosen.card})
