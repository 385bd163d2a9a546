package sim

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// How a player of runs thinks.
const (
	sightDepth = 3 // how many prompts of the story it looks through
	// trustInPractice is how much of a record, in hundredths of health, it takes to outweigh what practice showed.
	trustInPractice = 15
	// impatience is what each prompt since the last fight adds to the appeal of one, lest it be put off for ever.
	impatience = 60
)

// temper is how far chance sways a drafter.
type temper struct {
	whim   int     // the most that it adds to the appeal of a pick
	nerves []int64 // at each answer, one of these: the hundredths of a fight's danger that the player sees
	// Once in so many answers, or with 0 never, the player tries any that leads to a fight, to see what comes of it.
	curiosity int
}

var (
	carefulDrafting = temper{160, []int64{15, 50, 100, 100, 100, 100, 150, 250}, 12}
	expertDrafting  = temper{40, []int64{100}, 0}
)

// drafter is the part of the careful and the expert player that minds the deck, the relics, the purse and health.
// It tries an answer on a copy of the game with dice of its own, up to the end of the next fight and its rewards.
type drafter struct {
	*layout
	stakes stakes
	temper
	// more is any other danger that the player sees where a line of play ends. It may be nil.
	more func(*game.Game) int64

	run            runWatch
	wounds, feared int64 // lately, in hundredths of its health: what fights cost, and what they did in practice
	idle           int64
	newCharacter   bool // a line of play that was tried since the last choice changes it
	nerve          int64
	rota, choices  int // the number of the run, which says whom to play as; how many runs that has told apart so far
	budget         int

	copies [sightDepth + 2]*game.Game
	legal  [sightDepth + 2][]game.Action
	picks  []game.Action
	deck   []battle.DefID
	other  []battle.DefID
}

// drafting is a player of a game with runs, who leaves picks and the choice of a character to a drafter.
type drafting struct {
	player
	*drafter
}

// newDrafter returns nil for a game with no runs.
func newDrafter(l *layout) *drafter {
	if !l.hasRuns() {
		return nil
	}
	return &drafter{layout: l, stakes: stakes{l.market, map[exercise]int64{}}}
}

// joins returns a player who also drafts, or with a nil drafter the player as they are.
func (d *drafter) joins(p player, t temper, more func(*game.Game) int64) player {
	if d == nil {
		return p
	}
	d.temper, d.more = t, more
	return drafting{p, d}
}

func (d drafting) forget() {
	d.player.forget()
	d.restart()
}

func (d *drafter) restart() {
	d.run, d.wounds, d.feared, d.idle = runWatch{}, trustInPractice, trustInPractice, 0
	d.rota, d.choices = d.rota+1, 1
}

func (d drafting) choose(g *game.Game, legal []game.Action, random *rng.Rand) int {
	if g.Mode.Picks() {
		return d.pick(g, legal, d.whim, random)
	}
	d.idle, d.newCharacter, d.nerve = d.idle+1, false, d.nerves[random.Index(len(d.nerves))]
	best := d.player.choose(g, legal, random)
	if d.newCharacter && d.run.fights == 0 {
		return d.inTurn(len(legal), random) // each character is to be measured, and not only the one that looks best
	}
	if d.curiosity > 0 && random.Index(d.curiosity) == 0 {
		if other := random.Index(len(legal)); d.try(g, &legal[other], rng.Rand(random.Next())).Mode == game.ModeBattle {
			return other
		}
	}
	return best
}

// inTurn takes each of some answers in as many runs as the others. Past the first few prompts, chance does that.
func (d *drafter) inTurn(answers int, random *rng.Rand) int {
	const longestRota = 12
	before := d.choices
	if before*answers > longestRota {
		return random.Index(answers)
	}
	d.choices *= answers
	return d.rota / before % answers
}

func (d drafting) watch(g *game.Game, played game.ActionKind) {
	d.player.watch(g, played)
	before := d.run
	if d.run.observe(g) {
		d.restart()
	} else if d.run.fights > before.fights {
		d.wounds += max(0, before.health-d.run.healthAfter) - d.wounds/memorySpan
		d.feared += d.stakes.wound(before.character, d.run.last) - d.feared/memorySpan
		d.idle = 0
	}
}

// pick returns the place in legal of what adds most to the stakes.
func (d *drafter) pick(g *game.Game, legal []game.Action, whim int, random *rng.Rand) (best int) {
	d.deck = g.BattleDeck(d.deck[:0])
	most := int64(math.MinInt64)
	for i := range legal {
		gain := int64(random.Index(whim))
		if legal[i].Kind == game.Take {
			gain += d.gain(g, legal[i].Item())
		}
		if gain > most {
			best, most = i, gain
		}
	}
	return best
}

// gain is what taking an item adds to the stakes, given the deck.
func (d *drafter) gain(g *game.Game, item game.Item) (gain int64) {
	s := &d.stakes
	if g.Mode == game.ModeShop {
		purse := g.Pick.Stock.Purse
		now := int64(g.World.Values[purse])
		gain = s.ofAmount(g, purse, now-g.Cost(item)) - s.ofAmount(g, purse, now)
		if g.World.Slots[purse].Kind == world.Pillar {
			gain -= int64(d.danger.pillars[purse-world.FirstPillar].ofMove(int32(now), -int32(g.Cost(item))))
		}
	}
	if item.IsRelic() {
		return gain + s.ofRelic(item.Relic(), g.Character())
	}
	d.other = append(d.other[:0], d.deck...)
	switch at := slices.Index(d.other, item.Card()); g.Mode {
	case game.ModeRemove:
		d.other = slices.Delete(d.other, at, at+1)
	case game.ModeUpgrade:
		d.other[at] = g.Content.Battle.Defs[item.Card()].Upgrade
	default:
		d.other = append(d.other, item.Card())
	}
	return gain + s.ofDeck(d.other, g.Character()) - s.ofDeck(d.deck, g.Character())
}

// cost returns how much worse an action leaves the run than it stands.
func (d *drafter) cost(g *game.Game, a *game.Action, luck rng.Rand) int64 {
	if a.Kind == game.EndTurn {
		return 4 * death // heroes who wait get no further
	}
	trial := d.try(g, a, luck)
	d.budget = maxPrompts
	cost := d.lookAhead(trial, 1, false) - d.evaluate(g)
	d.newCharacter = d.newCharacter || trial.Character() != g.Character()
	return min(max(cost, -mostAimCost), mostAimCost)
}

// try plays an action on a copy of the game, with other dice.
func (d *drafter) try(g *game.Game, a *game.Action, luck rng.Rand) *game.Game {
	d.copies[0] = g.Copy(d.copies[0])
	d.copies[0].Rand = luck
	d.copies[0].Act(*a)
	return d.copies[0]
}

// lookAhead returns the danger of a game once it has played on as well as it can. It changes the game.
func (d *drafter) lookAhead(g *game.Game, depth int, hasFought bool) int64 {
	d.pickAll(g)
	onTable := g.Mode == game.ModeDeck
	switch d.budget--; {
	case g.Mode == game.ModeOver && d.goal.isWon(g, &d.run, hasFought):
		return d.evaluate(g) - 2*death
	case g.Mode == game.ModeOver, onTable && g.Deck.Cards[g.Deck.Table.Row].Epitaph:
		return d.evaluate(g) + 2*death
	case hasFought:
		return d.evaluate(g)
	case g.Mode == game.ModeBattle:
		return d.supposeFight(g, depth)
	case depth > sightDepth || d.budget < 0 || g.Mode == game.ModeHero,
		onTable && g.Deck.Table.Source != deck.FromChain:
		return d.evaluate(g)
	}
	least := int64(math.MaxInt64)
	d.legal[depth] = g.Legal(d.legal[depth][:0])
	for _, a := range d.legal[depth] {
		d.copies[depth] = g.Copy(d.copies[depth])
		d.copies[depth].Act(a)
		least = min(least, d.lookAhead(d.copies[depth], depth+1, false))
	}
	return least
}

// pickAll answers the picks that wait, with no whim.
func (d *drafter) pickAll(g *game.Game) {
	var still rng.Rand
	for g.Mode.Picks() {
		d.picks = g.Legal(d.picks[:0])
		g.Act(d.picks[d.pick(g, d.picks, 0, &still)])
	}
}

// supposeFight expects a fight to cost what it did in practice, or as much less as this run's have.
// The nearer that is to all the player's health, the likelier a loss.
func (d *drafter) supposeFight(g *game.Game, depth int) int64 {
	const surest = 95
	health, most := g.Health()
	wound := int64(most) * d.wounds * d.stakes.wound(g.Character(), g.Fight.Encounter) / (100 * d.feared)
	wound = wound * d.nerve / 100
	near := min(100*wound/int64(max(health, 1)), 200)
	risk := min(near*near*near/(2*100*100), surest)

	after := func(trial *game.Game, result battle.Result, left int64) int64 {
		trial.Fight.State.Cards[1].Health = int32(left)
		trial.Suppose(result)
		return d.lookAhead(trial, depth, true)
	}
	d.copies[depth] = g.Copy(d.copies[depth])
	lost := after(d.copies[depth], battle.SecondWins, 0)
	won := after(g, battle.FirstWins, max(int64(health)-wound, 1))
	return (lost*risk+won*(100-risk))/100 - impatience*d.idle
}

func (d *drafter) evaluate(g *game.Game) int64 {
	d.deck = g.BattleDeck(d.deck[:0])
	cost := -d.stakes.of(g, d.deck)
	if d.more != nil {
		cost += d.more(g)
	}
	return cost
}
