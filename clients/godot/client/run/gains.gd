class_name Gains
extends VBoxContainer
## The cards that a story has just added to the deck.

signal dismissed

var onward: Button


## Those of an action's events that add a card which the player has seen neither in an offer nor among a fight's spoils.
static func among(events: Array[CardloomGameEvent]) -> Array[CardloomGameEvent]:
	return events.filter(func(event: CardloomGameEvent) -> bool: return is_gain(event) and event.detail.is_empty())


static func is_gain(event: CardloomGameEvent) -> bool:
	return event.type == CardloomEventType.DECK_CHANGED and event.to > event.from


func show_gains(events: Array[CardloomGameEvent]) -> void:
	var spread: Spread = Spread.add_to(self)
	for event: CardloomGameEvent in events:
		spread.add_card(event.name, event.text)
	onward = Ui.add_button(self, &"go-on", dismissed.emit)
	onward.custom_minimum_size.x = 300.0
	onward.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	Ui.lead_with(onward)
