package tui

import "github.com/cardloom/cardloom/internal/core/text"

// logWords are the sentences of a fight's log.
var logWords = struct {
	Title, Begins, Turn text.Message

	Plays, PlaysAt, Attacks, Activates, ActivatesAt, Responds, RespondsAt, RespondsAlone text.Message

	Takes, Deals, Fatigue, Prevented, Heals, Destroyed, Enters, Draws          text.Message
	DrawsHidden, Discards, Supplies, CountsDown, CountsUp, CountdownEnds, Loop text.Message

	ToDeck, ToHand, ToBoard, ToGraveyard text.Message

	AttackStopped, DamageStopped, AimStopped, EntryStopped, Saved text.Message

	Attack, Health, Cost, Supply, MaxEnergy, Gains, Loses, GainsStatus text.Message
	LosesStatus                                                        text.Message
}{
	Title:  text.Own("log-title", "The fight so far"),
	Begins: text.Own("log-begins", "<b>{name} faces {enemy}.</b>"),
	Turn:   text.Own("log-turn", "<b>{name}’s turn begins.</b>"),

	Plays:         text.Own("log-plays", "{owner} plays {name}."),
	PlaysAt:       text.Own("log-plays-at", "{owner} plays {name} on {other}."),
	Attacks:       text.Own("log-attacks", "{name} attacks {other}."),
	Activates:     text.Own("log-activates", "{name} uses an ability."),
	ActivatesAt:   text.Own("log-activates-at", "{name} uses an ability on {other}."),
	Responds:      text.Own("log-responds", "{owner} responds with {name}."),
	RespondsAt:    text.Own("log-responds-at", "{owner} responds with {name} on {other}."),
	RespondsAlone: text.Own("log-responds-alone", "{name} responds."),

	Takes:         text.OwnMeasured("log-takes", "{name} takes {count} damage."),
	Deals:         text.OwnMeasured("log-deals", "{other} deals {count} damage to {name}."),
	Fatigue:       text.OwnMeasured("log-fatigue", "{name} has no card to draw, and takes {count} damage."),
	Prevented:     text.OwnMeasured("log-prevented", "{name} is spared {count} damage."),
	Heals:         text.OwnMeasured("log-heals", "{name} regains {count} health."),
	Destroyed:     text.Own("log-destroyed", "{name} is destroyed."),
	Enters:        text.Own("log-enters", "{name} enters the field for {owner}."),
	Draws:         text.Own("log-draws", "{owner} draws {name}."),
	DrawsHidden:   text.OwnCounted("log-draws-hidden", "{owner} draws a card.", "{owner} draws {count} cards."),
	Discards:      text.Own("log-discards", "{owner} discards {name}."),
	Supplies:      text.OwnMeasured("log-supplies", "{name} supplies {count} energy."),
	CountsDown:    text.Own("log-counts-down", "{name} counts down by {count}."),
	CountsUp:      text.Own("log-counts-up", "The countdown of {name} grows by {count}."),
	CountdownEnds: text.Own("log-countdown-ends", "The countdown of {name} ends."),
	Loop:          text.Own("log-loop", "These set one another off without end: {list}."),

	ToDeck:      text.Own("log-to-deck", "{name} goes into {owner}’s deck."),
	ToHand:      text.Own("log-to-hand", "{name} goes to {owner}’s hand."),
	ToBoard:     text.Own("log-to-board", "{name} goes to {owner}’s board."),
	ToGraveyard: text.Own("log-to-graveyard", "{name} goes to the graveyard."),

	AttackStopped: text.Own("log-attack-stopped", "The attack of {name} is stopped."),
	DamageStopped: text.Own("log-damage-stopped", "The damage to {name} is stopped."),
	AimStopped:    text.Own("log-aim-stopped", "What was aimed at {name} is stopped."),
	EntryStopped:  text.Own("log-entry-stopped", "The effects of {name} are stopped."),
	Saved:         text.Own("log-saved", "{name} is saved."),

	Attack:      text.Own("log-attack", "{name} gets {change} attack."),
	Health:      text.Own("log-health", "{name} gets {change} health."),
	Cost:        text.Own("log-cost", "The cost of {name} changes by {change}."),
	Supply:      text.Own("log-supply", "{name} gets {change} supply."),
	MaxEnergy:   text.Own("log-max-energy", "{name} gets {change} maximum energy."),
	Gains:       text.Own("log-gains", "{name} gains {list}."),
	Loses:       text.Own("log-loses", "{name} loses {list}."),
	GainsStatus: text.Own("log-gains-status", "{name} gains {count} {status}."),
	LosesStatus: text.Own("log-loses-status", "{name} loses {count} {status}."),
}
