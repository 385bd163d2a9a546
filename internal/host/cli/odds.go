package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/host/store"
)

func (e *Env) oddsCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "odds GAME [NAME]",
		Short: "Show what can come next with its exact chance, and why nothing else can",
		Long: "Show what can come next with its exact chance, and why nothing else can.\n\n" +
			"These are the odds of the next card, or with --action those of the event that answers it.\n" +
			"With the NAME of an event, show its working; with that of a card, show only that card.",
		Example: "  cardloom odds kingdom --set 'age=10 and dynasty=2'\n" +
			"  cardloom odds my-game --save slot.json --action scout --hero rook\n  cardloom odds my-game cutpurse",
	})
	var query engine.Query
	flags := command.Flags()
	sets := flags.StringArray("set", nil, "first apply these `outcomes`, such as 'gold=10 and add_witch'")
	savePath := flags.String("save", "", "start from the save in this `file`, which is not changed")
	flags.StringVar(&query.Action, "action", "", "the `action` to request (default with no cards: endofturn)")
	flags.StringVar(&query.Hero, "hero", "", "the `id` of the character for whom (default: averaged over the heroes)")
	command.RunE = e.withGame(func(g opened, args []string) error {
		state, err := e.stateFor(g.Content, *savePath, *sets)
		if err != nil {
			return err
		}
		cards, err := completeQuery(g.Content, &query, text.Fold(strings.Join(args[1:], "")))
		if err != nil {
			return err
		}
		odds, err := state.Odds(query)
		if err != nil {
			return wrongCall("%w", err)
		}
		if cards != nil {
			maps.DeleteFunc(odds.Odds, func(key string, _ float64) bool { return !slices.Contains(cards, key) })
			maps.DeleteFunc(odds.WhyNot, func(key string, _ engine.WhyNot) bool { return !slices.Contains(cards, key) })
		}
		e.remarkOnHero(state, text.Fold(query.Hero))
		if e.asJSON {
			return e.sayJSON(odds)
		}
		if view := state.View(); view.Mode == engine.ModeOver && view.Ending != game.Stuck {
			e.warn("The game is over, with the ending %q. These are the odds if it went on.", view.Ending)
		}
		return oddsReport{g.Content, query, odds, cards != nil}.write(e.Stdout)
	})
	return command
}

// remarkOnHero warns of odds that play would never ask for.
func (e *Env) remarkOnHero(state *engine.Game, id string) {
	switch hero, known := bridge.Session(state).Save().World.Cast.Find(id); {
	case !known:
	case hero.Killed:
		e.warn("%s was killed, so play requests nothing for them. These are the odds if it did.", id)
	case !*hero.Present:
		e.warn("%s is not present, so play requests nothing for them. These are the odds if it did.", id)
	}
}

// stateFor returns an author's game at the start or at a save, after some sets.
func (e *Env) stateFor(content *game.Content, savePath string, sets []string) (*engine.Game, error) {
	state := bridge.Open(content)
	state.Start(engine.Options{Author: true})
	if savePath != "" {
		data, err := store.Read(savePath)
		if err != nil {
			return nil, wrongCall("%w", err)
		}
		saved, err := save.Decode(data)
		var notices []string
		if err == nil {
			notices, err = bridge.Session(state).Load(saved, nil)
		}
		if err != nil {
			return nil, fmt.Errorf("%s cannot be loaded: %w", savePath, err)
		}
		e.warnEach(notices)
	}
	known := state.View().Values
	for _, outcomes := range sets {
		events, err := state.Set(outcomes)
		if err != nil {
			return nil, wrongCall("--set %s: %w", shellWord(outcomes), err)
		}
		for _, event := range events {
			if event.Type == engine.EventChainDropped {
				e.warn("The chain to %s was dropped, since no card of that name can show now.", diag.Quote(event.Name))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(state.View().Values)) {
		if _, named := known[name]; !named {
			e.warn("%s", diag.WithHint("nothing in the game names the variable "+diag.Quote(name), diag.DidYouMean(name, maps.Keys(known))))
		}
	}
	return state, nil
}

// completeQuery fills in what a query leaves to be guessed. For the name of a card or a pool it returns their keys.
func completeQuery(content *game.Content, query *engine.Query, name string) (cards []string, err error) {
	asksOfEvents := query.Action+query.Hero != "" || !content.HasCards()
	if name != "" && !asksOfEvents {
		for _, card := range content.Deck.Cards {
			if card.Key == name || card.Name == name {
				cards = append(cards, card.Key)
			}
		}
	}
	event, isEvent := content.Events.Named[name]
	switch {
	case cards != nil:
		return cards, nil
	case name != "" && !isEvent:
		return nil, unknownName(content, name, asksOfEvents)
	case asksOfEvents && !content.HasEvents():
		return nil, wrongCall("this game has no events, so --action and --hero do not apply")
	case query.Action != "":
		query.Action = text.Fold(query.Action)
		if meant := diag.Nearest(query.Action, maps.Keys(content.Events.ByName)); meant != "" && content.Events.FindAction(query.Action) == scheduler.OtherAction {
			return nil, wrongCall("no condition names the action %q; did you mean %q?", query.Action, meant)
		}
	case isEvent:
		query.Action = content.Events.Actions[content.Events.Events[event].UsualAction()].Name
	case asksOfEvents:
		query.Action = scheduler.EndOfTurnName
	}
	query.Event = name
	return nil, nil
}

func unknownName(content *game.Content, name string, onlyEvents bool) error {
	what, names := "event", slices.Collect(maps.Keys(content.Events.Named))
	if !onlyEvents {
		what, names = "card or event", slices.AppendSeq(names, maps.Keys(content.Deck.Named))
	}
	return wrongCall("%s", diag.NoSuch(what, name, slices.Values(names)))
}
