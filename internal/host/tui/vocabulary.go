package tui

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
)

// SaveWords are what a player is told of their save.
var SaveWords = struct{ SetAside, FellBack, Afresh, Retired, Forked, SeedUnused text.Message }{
	SetAside:   text.Own("save-set-aside", "A save was damaged. It is kept as {file}."),
	FellBack:   text.Own("save-fell-back", "Play goes on from the save before it."),
	Afresh:     text.Own("save-afresh", "There was no good save, so this is a new game."),
	Retired:    text.Own("save-retired", "This is a new game. The last one is kept as {file}."),
	Forked:     text.Own("save-forked", "Another window has saved this game since, so this one is saved as {file}."),
	SeedUnused: text.Own("seed-unused", "The save goes on with its own seed. To start again from this one, add --new."),
}

// RuleSets are those that a game has.
type RuleSets struct{ Cards, Events, Battles bool }

// RuleSetsOf returns those of a game.
func RuleSetsOf(c *game.Content) RuleSets {
	return RuleSets{c.HasCards(), c.HasEvents(), len(c.Battle.Defs) > 1}
}

// Words lists what the terminal can say in a game. A word that is not named here is taken to be of use in any.
func Words(has RuleSets) []text.Message {
	w, c := &words, &commandWords
	ofCards := []text.Message{
		w.Reign, w.EpitaphHeading, w.NewReign, w.Stuck, w.LastRuler, w.KeyLean, w.KeyConfirm, w.KeyDragOn, w.KeyLetGo, w.KeyCancel, w.KeyRulers,
		w.Rulers, w.PastRuler, w.PresentRuler, w.HelpAim, w.HelpLean, w.HelpCommit, w.HelpCancel, w.HelpDrag, w.HelpDots, w.HelpMarks, w.HelpPages,
		w.PlainLow, w.PlainHigh, w.PlainSpeaker, w.PlainTitledSpeaker, w.PlainYes, w.PlainNo, w.PlainSmallDot, w.PlainLargeDot, w.PlainAsk,
		w.PlainAskYes, w.PlainAskNo, w.PlainNotAllowed, w.PlainHelpAnswer, w.PlainHelpPages, w.ReplyToCard, w.ReplyToLetter, c.Rulers, c.Yes, c.No,
	}
	ofEvents := []text.Message{
		w.ReplyToEvent, w.Event, w.Company, w.KeyReadOn, w.HelpChoose, w.HelpReadOn, w.PlainEvent, w.PlainAskChoice, w.PlainAskLone, w.PlainHelpChoose,
	}
	// Heroes take turns only where there is no deck.
	ofHeroes := []text.Message{
		w.Turn, w.LastTurn, w.StuckInEvents, w.QuietAction, w.QuietTurn, w.Band, w.Actions, w.StillToAct, w.HasActed, w.AllActed, w.NoHeroes,
		w.NoActions, w.KeyHero, w.KeyActions, w.KeyBand, w.HelpBandAim, w.HelpHero, w.HelpAct, w.HelpEndTurn, w.HelpTrends, w.HelpBandPages,
		w.PlainActed, w.PlainAskAction, w.PlainAskEnd, w.PlainHelpAct, w.PlainHelpBandPages,
	}
	ofBattles := slices.Concat(text.Messages(battleWords), text.Messages(logWords), []text.Message{c.Pass, c.Log, c.Cards, c.Hint})
	all := slices.Concat(text.Messages(words), text.Messages(languageWords), text.Messages(commandWords), text.Messages(SaveWords),
		text.Messages(battleWords), text.Messages(logWords))
	return slices.DeleteFunc(all, func(m text.Message) bool {
		return !has.Cards && slices.Contains(ofCards, m) || !has.Events && slices.Contains(ofEvents, m) ||
			(has.Cards || !has.Events) && slices.Contains(ofHeroes, m) || !has.Battles && slices.Contains(ofBattles, m)
	})
}
