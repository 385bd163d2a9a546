package game

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// ActionKind says what sort of thing a player does.
type ActionKind uint8

const (
	Decide     ActionKind = iota + 1 // Sign
	Choose                           // Choice, and Hero if it is offered for each character
	HeroAction                       // Hero, Action
	EndTurn
	InBattle // Battle
	Take     // Choice, which is an Item of the Pick
	Leave    // a reward or a shop
)

// Action is something that a player does. Fields that its kind does not use are 0.
type Action struct {
	Kind   ActionKind
	Sign   deck.Sign
	Choice int32
	Hero   world.Who
	Action scheduler.ActionID
	Battle battle.Action
}

// Offer returns what an action of the kind Choose takes.
func (a *Action) Offer() scheduler.Offer { return scheduler.Offer{Choice: a.Choice, Who: a.Hero} }

// Item returns what an action of the kind Take takes.
func (a *Action) Item() Item { return Item(a.Choice) }

// Legal appends every action that Act would accept now.
func (g *Game) Legal(into []Action) []Action {
	switch g.Mode {
	case ModeDeck:
		only := g.Deck.Only()
		if only != deck.No {
			into = append(into, Action{Kind: Decide, Sign: deck.Yes})
		}
		if only != deck.Yes {
			into = append(into, Action{Kind: Decide, Sign: deck.No})
		}
	case ModeEvent:
		for _, offer := range g.Offers() {
			// Filled in where it stands: copying an action that was just built stalls the processor.
			into = append(into, Action{})
			a := &into[len(into)-1]
			a.Kind, a.Choice, a.Hero = Choose, offer.Choice, offer.Who
		}
	case ModeBattle:
		g.battleActions = g.Fight.State.LegalActions(g.battleActions[:0])
		for _, a := range g.battleActions {
			into = append(into, Action{Kind: InBattle, Battle: a})
		}
	case ModeReward, ModeShop, ModeRemove, ModeUpgrade, ModeRelic:
		return g.legalPicks(into)
	case ModeHero:
		for _, hero := range g.Heroes() {
			if slices.Contains(g.acted, hero) {
				continue
			}
			for id := range g.Content.Events.Actions {
				if g.Content.Events.Actions[id].Offered {
					into = append(into, Action{})
					a := &into[len(into)-1]
					a.Kind, a.Hero, a.Action = HeroAction, hero, scheduler.ActionID(id)
				}
			}
		}
		into = append(into, Action{Kind: EndTurn})
	}
	return into
}

// allows reports whether an action is legal, unless it is of the kind Choose.
func (g *Game) allows(a *Action) bool {
	switch a.Kind {
	case Decide:
		return g.Mode == ModeDeck && (a.Sign == deck.Yes || a.Sign == deck.No) && g.Deck.Only() != -a.Sign
	case InBattle:
		return g.Mode == ModeBattle && g.Fight.State.Allows(a.Battle)
	case Take:
		return g.Mode.Picks() && g.mayTake(slices.Index(g.Pick.Items, a.Item()))
	case Leave:
		return g.Mode.Picks() && g.Pick.mayLeave()
	case HeroAction:
		actions := g.Content.Events.Actions
		return g.Mode == ModeHero && uint(a.Action) < uint(len(actions)) && actions[a.Action].Offered &&
			slices.Contains(g.Heroes(), a.Hero) && !slices.Contains(g.acted, a.Hero)
	}
	return a.Kind == EndTurn && g.Mode == ModeHero
}

// HasActed reports whether the hero with that id has had their action in this turn.
func (g *Game) HasActed(id string) bool {
	return slices.ContainsFunc(g.acted, func(hero world.Who) bool { return g.World.ID(hero) == id })
}

// Act plays an action up to the next prompt. It refuses one that is not legal, and then changes nothing.
func (g *Game) Act(a Action) bool {
	var choice *scheduler.Choice
	if a.Kind == Choose && g.Mode == ModeEvent {
		choice = g.Offered(a.Offer())
	}
	if choice == nil && !g.allows(&a) {
		return false
	}
	g.forgetEvents()
	// An enemy that goes first must not sweep away a reply that the player has yet to read.
	if a.Kind != InBattle || g.Fight.State.ToAct() == 1 {
		g.Reply.Remark = nil
	}
	switch a.Kind {
	case Decide:
		g.answer(a.Sign)
	case Choose:
		g.choose(a.Offer(), choice)
	case HeroAction:
		g.acted = append(g.acted, a.Hero)
		g.request(a.Action, a.Hero)
	case InBattle:
		g.Fight.Stirred = g.Fight.State.Execute(a.Battle)
	case Take:
		g.take(a.Item())
	case Leave:
		g.Pick.Stock = nil
	case EndTurn:
		g.agenda.then = thenTimePasses
		g.request(scheduler.EndOfTurn, world.Nobody)
	}
	g.proceed()
	return true
}

func (g *Game) answer(sign deck.Sign) {
	newReign := g.Deck.Answer(sign, &g.Reply)
	g.takeIntents()
	if g.agenda.passTurn(); newReign {
		g.dropPostponed()
	}
	g.agenda.queueAsked()
	if g.Content.HasEvents() {
		g.Scheduler.PassTurn()
		g.agenda.then = thenEndOfTurn
	}
	if newReign {
		g.Scheduler.NewReign()
		g.loadout.newReign(g.Content.Battle.KeepDeck)
		g.tallyLoadout()
		g.agenda.then = thenPrompt
	}
}
