package tui

import "github.com/cardloom/cardloom/internal/core/text"

// battleWords are what the client says of a fight as it stands.
var battleWords = struct {
	Heading, Player, Hidden, Owned, Twin, Counts, Stacks text.Message

	Victory, Defeat, Draw, Won, Lost, Drawn, CardGained, CardLost text.Message

	Creature, Wounded, Spell, Field, Fighter, Piles, Fatigue, Countdown           text.Message
	Supply, Tags, Term, Fresh, HasLost, HasAttacked, Ready, Playable, InGraveyard text.Message
	InHand, OutOfSight, Details                                                   text.Message

	YourTurn, NothingLeft, CannotPlay, CannotAct, NotATarget, WhichMove, Aim, AimAttack text.Message
	Choose, OnAttack, BeforeDamage, BeforeHarm, OnTarget, OnEnter, AboutToDestroy       text.Message

	Attack, Ability, Response, Pass, EndsTurn text.Message

	KeyPoint, KeyPlay, KeyUse, KeyTarget, KeyConfirm, KeyCancel, KeyPass, KeyLook text.Message
	KeyLog, KeyDetails, KeyAgain, MoreDetails, MoreLog                            text.Message

	Advice, AdviceWins, AdviceGains, AdviceIdle, AdviceOpen, AdviceReason, KeyAdvice text.Message

	HelpAim, HelpPoint, HelpTarget, HelpMarks, HelpRespond, HelpKeys text.Message

	PlainBoard, PlainNoBoard, PlainHand, PlainNoHand, PlainOffered, PlainCards, PlainPlay, PlainPlayAt    text.Message
	PlainAttack, PlainUse, PlainUseAt, PlainRespond, PlainRespondAt, PlainChoose, PlainPass, PlainEndTurn text.Message
	PlainAsk, PlainAskLone, PlainHelp, PlainHelpPages, PlainAgain                                         text.Message
}{
	Heading: text.Own("battle-heading", "<b>{encounter}</b> · turn {turn}"),
	Player:  text.Own("battle-player", "Player {number}"),
	Hidden:  text.Own("battle-hidden", "A hidden card"),
	Owned:   text.Own("battle-owned", "{owner}’s {card}"),
	Twin:    text.Own("battle-twin", "{card} #{number}"),
	Counts:  text.Own("battle-counts", "Deck {deck}  Hand {hand}"),
	Stacks:  text.Own("battle-stacks", "{status} {count}"),

	Victory:    text.Own("battle-victory", "Victory"),
	Defeat:     text.Own("battle-defeat", "Defeat"),
	Draw:       text.Own("battle-draw", "A draw"),
	Won:        text.Own("battle-won", "You have won the fight against {enemy}."),
	Lost:       text.Own("battle-lost", "You have lost the fight against {enemy}."),
	Drawn:      text.Own("battle-drawn", "The fight against {enemy} ends in a draw."),
	CardGained: text.OwnCounted("battle-card-gained", "{card} joins your deck.", "{count} copies of {card} join your deck."),
	CardLost:   text.OwnCounted("battle-card-lost", "{card} leaves your deck.", "{count} copies of {card} leave your deck."),

	Creature:    text.Own("battle-creature", "<b>{name}</b>, creature, cost {cost}, {attack}/{health}"),
	Wounded:     text.Own("battle-wounded", "<b>{name}</b>, creature, cost {cost}, {attack}/{health} (full health {max})"),
	Spell:       text.Own("battle-spell", "<b>{name}</b>, spell, cost {cost}"),
	Field:       text.Own("battle-field", "<b>{name}</b>, field, cost {cost}"),
	Fighter:     text.Own("battle-fighter", "<b>{name}</b>, health {health} of {max}, energy {energy} of {max_energy}"),
	Piles:       text.Own("battle-piles", "Cards: {hand} in hand, {deck} in the deck, {graveyard} in the graveyard."),
	Fatigue:     text.Own("battle-fatigue", "Fatigue is at {count}."),
	Countdown:   text.Own("battle-countdown", "Its countdown is at {count}."),
	Supply:      text.OwnMeasured("battle-supply", "It supplies {count} energy a turn."),
	Tags:        text.Own("battle-tags", "Tags: {tags}"),
	Term:        text.Own("battle-term", "<b>{term}</b>: {text}"),
	Fresh:       text.Own("battle-fresh", "It has just arrived."),
	HasLost:     text.Own("battle-has-lost", "It has lost {keywords}."),
	HasAttacked: text.Own("battle-has-attacked", "It has attacked in this turn."),
	Ready:       text.Own("battle-ready", "It can act now."),
	Playable:    text.Own("battle-playable", "It can be played now."),
	InGraveyard: text.Own("battle-in-graveyard", "It is in {owner}’s graveyard."),
	InHand:      text.Own("battle-in-hand", "It is in {owner}’s hand."),
	OutOfSight:  text.Own("battle-out-of-sight", "It is among the hidden cards."),
	Details:     text.Own("battle-details", "A closer look"),

	YourTurn:       text.Own("battle-your-turn", "Your turn. Choose a card, an attacker or an ability."),
	NothingLeft:    text.Own("battle-nothing-left", "There is nothing left to do but end the turn."),
	CannotPlay:     text.Own("battle-cannot-play", "{name} cannot be played now."),
	CannotAct:      text.Own("battle-cannot-act", "{name} cannot act now."),
	NotATarget:     text.Own("battle-not-a-target", "{name} cannot be the target."),
	WhichMove:      text.Own("battle-which-move", "What does {name} do?"),
	Aim:            text.Own("battle-aim", "Choose a target for {name}."),
	AimAttack:      text.Own("battle-aim-attack", "Choose what {name} attacks."),
	Choose:         text.OwnCounted("battle-choose", "Choose {count} target for {name}.", "Choose {count} targets for {name}, one at a time."),
	OnAttack:       text.Own("battle-on-attack", "{name} attacks {other}. Do you respond?"),
	BeforeDamage:   text.OwnMeasured("battle-before-damage", "{name} is about to take {count} damage from {other}. Do you respond?"),
	BeforeHarm:     text.OwnMeasured("battle-before-harm", "{name} is about to take {count} damage. Do you respond?"),
	OnTarget:       text.Own("battle-on-target", "{other} takes aim at {name}. Do you respond?"),
	OnEnter:        text.Own("battle-on-enter", "{name} enters the field. Do you respond?"),
	AboutToDestroy: text.Own("battle-about-to-destroy", "{name} is about to be destroyed. Do you respond?"),

	Attack:   text.Own("battle-attack", "Attack"),
	Ability:  text.Own("battle-ability", "Use ability {number}"),
	Response: text.Own("battle-response", "Response {number}"),
	Pass:     text.Own("battle-pass", "Pass"),
	EndsTurn: text.Own("battle-ends-turn", "The enemy plays next."),

	KeyPoint:    text.Own("battle-key-point", "<b>← ↑ ↓ →</b> point"),
	KeyPlay:     text.Own("battle-key-play", "<b>Enter</b> play"),
	KeyUse:      text.Own("battle-key-use", "<b>Enter</b> act"),
	KeyTarget:   text.Own("battle-key-target", "<b>← →</b> target"),
	KeyConfirm:  text.Own("battle-key-confirm", "<b>Enter</b> confirm"),
	KeyCancel:   text.Own("battle-key-cancel", "<b>Esc</b> cancel"),
	KeyPass:     text.Own("battle-key-pass", "<b>p</b> pass"),
	KeyLook:     text.Own("battle-key-look", "<b>← →</b> look"),
	KeyLog:      text.Own("battle-key-log", "<b>l</b> log"),
	KeyDetails:  text.Own("battle-key-details", "<b>i</b> details"),
	KeyAgain:    text.Own("battle-key-again", "<b>n</b> fight again"),
	MoreDetails: text.Own("battle-more-details", "… <b>i</b> shows it all"),
	MoreLog:     text.OwnCounted("battle-more-log", "… <b>l</b> shows {count} more line", "… <b>l</b> shows {count} more lines"),

	Advice:       text.Own("battle-advice", "A hint"),
	AdviceWins:   text.Own("battle-advice-wins", "<b>This wins the fight</b>, unless the enemy responds."),
	AdviceGains:  text.Own("battle-advice-gains", "This scores <b>{score}</b> over doing nothing:"),
	AdviceIdle:   text.Own("battle-advice-idle", "Nothing else would do better."),
	AdviceOpen:   text.Own("battle-advice-open", "Then see what has come, and ask again."),
	AdviceReason: text.Own("battle-advice-reason", "{gain}  {reason}"),
	KeyAdvice:    text.Own("battle-key-advice", "<b>h</b> hint"),

	HelpAim:     text.Own("battle-help-aim", "Bring the enemy’s health to 0 before yours gets there. Cards and abilities cost energy, which comes back each turn."),
	HelpPoint:   text.Own("battle-help-point", "The arrows or the mouse point at a card or a player, and <b>Tab</b> at the next that can act. <b>Enter</b> or a click plays it, attacks with it or offers its abilities."),
	HelpTarget:  text.Own("battle-help-target", "Then pick a target marked ◎ in the same way, or drag the card to it. <b>Esc</b> or a right click cancels, and nothing is spent."),
	HelpMarks:   text.Own("battle-help-marks", "● can act now. ♥ is health, ◆ energy or a cost, 2/3 attack and health, ◷ a countdown and +◆ supply. ! marks what a response would answer."),
	HelpRespond: text.Own("battle-help-respond", "When you can respond, press the response’s number, or <b>p</b> to pass."),
	HelpKeys:    text.Own("battle-help-keys", "<b>t</b> ends the turn and <b>h</b> gives a hint. <b>i</b> shows all about a card, <b>l</b> the log and <b>m</b> messages. <b>q</b> leaves."),

	PlainBoard:     text.Own("battle-plain-board", "{name}’s board:"),
	PlainNoBoard:   text.Own("battle-plain-no-board", "{name}’s board is empty."),
	PlainHand:      text.Own("battle-plain-hand", "Your hand:"),
	PlainNoHand:    text.Own("battle-plain-no-hand", "Your hand is empty."),
	PlainOffered:   text.Own("battle-plain-offered", "Other cards to choose from:"),
	PlainCards:     text.Own("battle-plain-cards", "The cards in sight"),
	PlainPlay:      text.Own("battle-plain-play", "Play {name}."),
	PlainPlayAt:    text.Own("battle-plain-play-at", "Play {name} on {target}."),
	PlainAttack:    text.Own("battle-plain-attack", "Attack {target} with {name}."),
	PlainUse:       text.Own("battle-plain-use", "Use {name}: {text}"),
	PlainUseAt:     text.Own("battle-plain-use-at", "Use {name} on {target}: {text}"),
	PlainRespond:   text.Own("battle-plain-respond", "Respond with {name}: {text}"),
	PlainRespondAt: text.Own("battle-plain-respond-at", "Respond with {name} on {target}: {text}"),
	PlainChoose:    text.Own("battle-plain-choose", "Choose {target}."),
	PlainPass:      text.Own("battle-plain-pass", "Pass."),
	PlainEndTurn:   text.Own("battle-plain-end-turn", "End the turn."),
	PlainAsk:       text.Own("battle-plain-ask", "Your action (1 to {last})?"),
	PlainAskLone:   text.Own("battle-plain-ask-lone", "Your action (only 1)?"),
	PlainHelp:      text.Own("battle-plain-help", "Type an action’s number or its words, end to end the turn, or pass to make no response."),
	PlainHelpPages: text.Own("battle-plain-help-pages", "Type hint for advice, cards to have the cards in sight explained, log to read the whole fight, and look to see the question again."),
	PlainAgain:     text.Own("battle-plain-again", "To fight again, start a new game."),
}
