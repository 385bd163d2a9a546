package game

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The endings of a game that is one fight, as player 1 sees them.
const (
	Won   = "won"
	Lost  = "lost"
	Drawn = "drawn"
)

// Fight is the game's battle: the one in progress, or else the last.
type Fight struct {
	State     *battle.State    // nil before the first
	Encounter int32            // -1 for a position
	Position  *battle.Position // that it started from, if it did
	On        bool
	Alone     bool      // the game is this fight and no story
	Hero      world.Who // for whom a story asked for it
	// Stirred says that the last action started or moved the battle, so its Events are news.
	Stirred bool

	setup battle.Setup
}

// loadout is whom the player fights as, and how their deck has changed.
type loadout struct {
	character battle.DefID // 0 for the game's usual one
	changes   []deckChange
}

func (l *loadout) newReign(keepDeck bool) {
	if l.character = 0; !keepDeck {
		l.changes = l.changes[:0]
	}
}

type deckChange struct {
	card  battle.DefID
	count int32 // gained, or below 0 lost
}

// FindFight numbers a fight's character and encounter. For "" each has its default.
func FindFight(content *battle.Content, character, encounter string) (as battle.DefID, which int32, err error) {
	if len(content.Encounters) == 0 {
		return 0, 0, errors.New("this game has no encounters")
	}
	if character != "" {
		as, err = battle.Lookup(content.Characters, "battle character", character)
	}
	if encounter != "" && err == nil {
		which, err = battle.Lookup(content.EncounterIDs, "encounter", encounter)
	}
	return as, which, err
}

// NewFight starts a game that is one encounter. With a character of 0 the player fights as the usual one.
func NewFight(content *Content, seed uint64, character battle.DefID, encounter int32) *Game {
	g := assemble(content, seed)
	g.loadout.character, g.Fight.Alone = character, true
	g.startFight(encounter, world.Nobody)
	g.proceed()
	return g
}

// NewPosition starts a game that is the rest of a battle.
func NewPosition(content *Content, seed uint64, position *battle.Position) (*Game, error) {
	g := assemble(content, seed)
	if err := g.startPosition(position); err != nil {
		return nil, err
	}
	g.proceed()
	return g, nil
}

func (g *Game) startPosition(position *battle.Position) error {
	state, err := battle.FromPosition(&g.Content.Battle, position, g.Rand.Next())
	g.Fight = Fight{State: state, Encounter: -1, Position: position, On: true, Alone: true, Hero: world.Nobody, Stirred: true}
	return err
}

func (g *Game) character() battle.DefID {
	return cmp.Or(g.loadout.character, g.Content.Battle.Character)
}

func (g *Game) startFight(encounter int32, hero world.Who) {
	f, content := &g.Fight, &g.Content.Battle
	e, setup := &content.Encounters[encounter], &f.setup
	setup.EnemyFirst, setup.Modifiers = e.EnemyFirst, setup.Modifiers[:0]
	setup.Fighters = [2]battle.Fighter{
		{Def: g.character(), Deck: g.battleDeck(setup.Fighters[0].Deck[:0])},
		{Def: e.Enemy, Deck: content.Defs[e.Enemy].Deck},
	}
	for _, modifiers := range content.ModifiersOf(e) {
		for _, modifier := range modifiers {
			if modifier.If.Holds(g.World, rule.Actors{hero}) {
				setup.Modifiers = append(setup.Modifiers, modifier.Effects)
			}
		}
	}
	if f.State == nil {
		f.State = &battle.State{}
	}
	f.Encounter, f.Hero, f.On, f.Stirred = encounter, hero, true, true
	g.World.Report(world.Event{Kind: world.BattleStarted, Subject: encounter})
	f.State.Start(content, setup, g.Rand.Next())
}

// Restart plays the same encounter from its beginning with another seed, reusing the state. The story is not told.
func (f *Fight) Restart(seed uint64) { f.State.Start(f.State.Content, &f.setup, seed) }

// Suppose ends the battle in progress with a result, and plays on. It is for a copy that looks ahead.
func (g *Game) Suppose(result battle.Result) {
	g.forgetEvents()
	g.Fight.State.Result = result
	g.proceed()
}

// battleDeck appends the player's deck: their character's, with what the story has added and taken.
func (g *Game) battleDeck(deck []battle.DefID) []battle.DefID {
	deck = append(deck, g.Content.Battle.Defs[g.character()].Deck...)
	for _, change := range g.loadout.changes {
		for range min(int(change.count), battle.MaxDeck-len(deck)) {
			deck = append(deck, change.card)
		}
		for range -change.count {
			if at := slices.Index(deck, change.card); at >= 0 {
				deck = slices.Delete(deck, at, at+1)
			}
		}
	}
	return deck
}

// changeDeck is gain: and lose:. A card that is not in the deck cannot be lost.
func (g *Game) changeDeck(card battle.DefID, by int32) {
	changes := &g.loadout.changes
	at := slices.IndexFunc(*changes, func(c deckChange) bool { return c.card == card })
	if at < 0 {
		at, *changes = len(*changes), append(*changes, deckChange{card: card})
	}
	count, held := (*changes)[at].count, g.held(card)
	if held+by >= 0 && held+by <= battle.MaxDeck || held < 0 && by > 0 {
		// With another character the deck may hold fewer than were lost; a gain then still gives one.
		count += by - min(held, 0)
		g.World.Report(world.Event{Kind: world.DeckChanged, Subject: int32(card), From: max(held, 0), To: max(held, 0) + by})
	}
	if (*changes)[at].count = count; count == 0 {
		*changes = slices.Delete(*changes, at, at+1)
	}
}

// held counts a card in the player's deck. It is below 0 if more were lost than their character has.
func (g *Game) held(card battle.DefID) (held int32) {
	for _, change := range g.loadout.changes {
		held += change.count * rule.OneIf(change.card == card)
	}
	for _, own := range g.Content.Battle.Defs[g.character()].Deck {
		held += rule.OneIf(own == card)
	}
	return held
}

// closeFight tells the story how its battle ended. A draw is a loss.
func (g *Game) closeFight() {
	f := &g.Fight
	f.On = false
	g.World.Report(world.Event{Kind: world.BattleEnded, Subject: f.Encounter, From: int32(f.State.Result), To: f.State.Turn})
	if f.Alone {
		g.Ending = [...]string{battle.FirstWins: Won, battle.SecondWins: Lost, battle.Drawn: Drawn}[f.State.Result]
		return
	}
	encounter, won := &g.Content.Battle.Encounters[f.Encounter], f.State.Result == battle.FirstWins
	g.World.Set(g.Content.BattleWon, int64(rule.OneIf(won)))
	if won {
		g.run(encounter.OnWin, rule.Actors{f.Hero})
	} else {
		g.run(encounter.OnLoss, rule.Actors{f.Hero})
	}
	g.Deck.Settle()
	g.agenda.queueAsked()
}
