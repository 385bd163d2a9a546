package narrate

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// windows has at least one question for each timing.
var windows = []sentence{
	{"OnAttack", always, "", "ask-on-attack", "<b>{name}</b> attacks <b>{other}</b>. Respond?"},
	{"BeforeDamage", aimed, "",
		"ask-before-damage", "<b>{name}</b> is about to take {n} damage from <b>{other}</b>. Respond?"},
	{"BeforeDamage", always, "", "ask-before-harm", "<b>{name}</b> is about to take {n} damage. Respond?"},
	{"OnTarget", always, "", "ask-on-target", "<b>{other}</b> takes aim at <b>{name}</b>. Respond?"},
	{"OnEnter", always, "", "ask-on-enter", "<b>{name}</b> enters the board. Respond?"},
	{"AboutToDestroy", always, "", "ask-about-to-destroy", "<b>{name}</b> is about to be destroyed. Respond?"},
}

var (
	yourMove     = word{"ask-your-move", "Your turn. Choose a card, an attacker or an ability."}
	yourPlay     = word{"ask-your-play", "Your turn. Play a card, or end the turn."}
	nothingLeft  = word{"ask-nothing-left", "Nothing is left to do this turn."}
	mulligan     = word{"ask-mulligan", "Choose any cards to swap for others from your deck."}
	clearGoal    = word{"ask-clear", "Defeat every enemy."}
	handOver     = word{"ask-hand-over", "Pass the screen to <b>{name}</b>."}
	oneResponse  = word{"ask-one-response", "{question} Only one response can be used against it."}
	chooseUpTo   = word{"ask-up-to", "Choose up to {n} for <b>{name}</b>, one at a time."}
	chooseOption = word{"ask-option", "Choose one for <b>{name}</b>."}
	chooseCards  = text.OwnCounted("ask-cards",
		"Choose {n} card for <b>{name}</b>.", "Choose {n} cards for <b>{name}</b>, one at a time.")
	chooseTargets = text.OwnCounted("ask-targets",
		"Choose {n} target for <b>{name}</b>.", "Choose {n} targets for <b>{name}</b>, one at a time.")
)

// Window asks for a response to what is about to happen: an event whose type is the window's timing.
func (n *Narrator) Window(coming save.Event) string {
	if coming.Other == coming.Subject && coming.Type == "BeforeDamage" {
		coming.Other = 0 // as from a status, which the holder does to itself
	}
	asked, _ := n.say(windows, &coming, 0)
	return asked
}

// OnlyOne adds to a window's question that one response will close it, if the player has several.
func (n *Narrator) OnlyOne(question string) string {
	legal := n.State.LegalActions(nil)
	another := func(a battle.Action) bool {
		return a.Source != 0 && (a.Source != legal[0].Source || a.Index != legal[0].Index)
	}
	if n.State.AskUntilPass || !slices.ContainsFunc(legal, another) {
		return question
	}
	return n.Catalog.Format(oneResponse.message(), "question", question)
}

// Choice asks for the targets of an effect of a card or a player, or with none left for an option.
func (n *Narrator) Choice(source int, card string, left int) string {
	if left == 0 {
		return n.Catalog.Format(chooseOption.message(), "name", n.Name(source, card))
	}
	if n.State.Allows(battle.Action{Kind: battle.ChooseTarget}) {
		return count(n.Catalog, chooseUpTo.message(), left, "name", n.Name(source, card))
	}
	offBoard := func(a battle.Action) bool { return n.State.Cards[a.Target].Zone != battle.Board }
	isSaid := n.Catalog.Has(chooseCards) || !n.Catalog.Has(chooseTargets) // in the player's language, if either is
	if isSaid && lists.Every(n.State.LegalActions(nil), offBoard) {
		return count(n.Catalog, chooseCards, left, "name", n.Name(source, card))
	}
	return count(n.Catalog, chooseTargets, left, "name", n.Name(source, card))
}

// Mulligan asks which opening cards to swap.
func (n *Narrator) Mulligan() string { return mulligan.in(n.Catalog) }

// Goal says how to win, or "" if that is by defeating the other player.
func (n *Narrator) Goal() string {
	if !n.State.Clear {
		return ""
	}
	return clearGoal.in(n.Catalog)
}

// HandOver asks for the screen to be given to a player.
func (n *Narrator) HandOver(player int) string {
	return handOver.in(n.Catalog, "name", n.bareName(player, ""))
}

// Standing says whose turn it is, or who has won.
func (n *Narrator) Standing() string {
	s := n.State
	_, asked := s.OpenWindow()
	_, swapping := s.Swapping()
	switch chooser, _ := s.Choosing(); {
	case s.Result != battle.Undecided:
		return n.verdict(s.Result.Winner())
	case swapping && int(s.ToAct()) == n.You:
		return n.Mulligan()
	case swapping:
		return n.turnOf(int(s.ToAct()))
	case int(s.Active) != n.You || asked || chooser != 0:
		return n.turnOf(int(s.Active))
	}
	legal := s.LegalActions(nil)
	isMore := func(a battle.Action) bool { return a.Kind != battle.PlayCard && a.Kind != battle.EndTurn }
	switch {
	case len(legal) == 1:
		return nothingLeft.in(n.Catalog)
	case s.Deckless && !slices.ContainsFunc(legal, isMore):
		return yourPlay.in(n.Catalog)
	}
	return n.Catalog.Lookup(yourMove.message())
}

var (
	// instructions are by kind of action: with no target, and with one.
	instructions = [...][2]word{
		battle.EndTurn:      {{shared + "battle-end-turn", "End turn"}},
		battle.PlayCard:     {{shared + "battle-do-play", "Play {name}"}, {"do-play-at", "Play {name} on {other}"}},
		battle.ChooseTarget: {{"do-choose-no-more", "Choose no more"}, {"do-choose", "Choose {other}"}},
		battle.ChooseOption: {{"do-option", "Choose: {name}"}, {"do-option-at", "Choose: {name} Aim at {other}"}},
		battle.Swap:         {{"do-swap", "Swap {name}"}},
		battle.Keep:         {{"do-keep", "Keep the rest"}},
		battle.Attack: {
			{shared + "battle-do-attack", "Attack with {name}"}, {"do-attack-at", "Attack {other} with {name}"},
		},
		battle.Activate: {
			{shared + "battle-do-use", "Use {name}’s ability"}, {"do-use-at", "Use {name}’s ability on {other}"},
		},
		battle.Respond: {
			{shared + "battle-do-respond", "Respond with {name}"}, {"do-respond-at", "Respond with {name} on {other}"},
		},
	}
	pass = word{shared + "battle-pass", "Pass"}
)

// Instruction tells a player to take an action, given the names of its source and its target, or "" for none.
func Instruction(catalog *text.Catalog, kind battle.ActionKind, source, target string) string {
	m := instructions[kind][min(len(target), 1)]
	if kind == battle.Respond && source == "" {
		m = pass
	}
	return catalog.Format(m.message(), "name", source, "other", target)
}
