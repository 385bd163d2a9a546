package game

import (
	"errors"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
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
	Encounter int32            // -1 for a position or a duel
	Position  *battle.Position // that it started from, if it did
	Versus    battle.DefID     // the second character of a duel, or 0
	On        bool
	Alone     bool      // the game is this fight and no story
	Hero      world.Who // for whom a story asked for it
	// Stirred says that the last action started or moved the battle, so its Events are news.
	Stirred bool

	setup battle.Setup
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

// StartBattle begins in a state the battle that NewFight would, with no game around it.
func StartBattle(into *battle.State, content *Content, seed uint64, character battle.DefID, encounter int32) {
	g := Game{Content: content, World: world.New(content.Schema), Rand: rng.Rand(seed)}
	g.loadout.character, g.Fight.State = character, into
	g.startFight(encounter, world.Nobody)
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

func (g *Game) startFight(encounter int32, hero world.Who) {
	f, content := &g.Fight, &g.Content.Battle
	e, setup := &content.Encounters[encounter], &f.setup
	setup.EnemyFirst, setup.Modifiers = e.EnemyFirst, setup.Modifiers[:0]
	setup.Board, setup.Clear, setup.Tied = e.Board, e.Clear, g.appendTiedStacks(setup.Tied[:0])
	setup.Fighters = [2]battle.Fighter{
		g.fighter(&setup.Fighters[0]),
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

// Brought returns what the player brought to a fight that began in this game, and not in a save.
func (f *Fight) Brought() *battle.Fighter { return &f.setup.Fighters[0] }

// Restart plays the same encounter from its beginning with another seed, reusing the state. The story is not told.
func (f *Fight) Restart(seed uint64) { f.State.Start(f.State.Content, &f.setup, seed) }

// Suppose ends the battle in progress with a result, and plays on. It is for a copy that looks ahead.
func (g *Game) Suppose(result battle.Result) {
	g.forgetEvents()
	g.Fight.State.Result = result
	g.proceed()
}

// closeFight tells the story how its battle ended. A draw is a loss.
func (g *Game) closeFight() {
	f := &g.Fight
	f.On = false
	// Wounds are reported before the end, so that all which follows it is what the fight won or cost.
	if slots := g.World.Health; slots.Now != world.Nothing && !f.Alone {
		health, most := f.State.HealthAfter(1)
		g.World.Assign(slots.Max, int64(most))
		g.World.Assign(slots.Now, int64(health))
	}
	g.World.Report(world.Event{Kind: world.BattleEnded, Subject: f.Encounter, From: int32(f.State.Result), To: f.State.Turn})
	if f.Alone {
		g.Ending = [...]string{battle.FirstWins: Won, battle.SecondWins: Lost, battle.Drawn: Drawn}[f.State.Result]
		return
	}
	encounter, won := &g.Content.Battle.Encounters[f.Encounter], f.State.Result == battle.FirstWins
	g.settleTiedStacks()
	g.World.Set(g.Content.BattleWon, int64(rule.OneIf(won)))
	if won {
		g.run(encounter.OnWin, rule.Actors{f.Hero})
	} else {
		g.run(encounter.OnLoss, rule.Actors{f.Hero})
	}
	g.Deck.Settle()
	g.agenda.queueAsked()
}
