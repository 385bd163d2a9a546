package sim

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// A trial is a run in which chance decides what is taken from half of the rewards, shops and relics, and the player all
// else. With every pick left to chance so few would be won that no card could make much of a difference.
//
// A player's own runs cannot tell what a card is worth: those that get far take more cards, and those that are doing
// well afford better ones. In a trial nothing but the dice parts the runs that took a card from those that were offered
// it at the same moment and did not.
//
// The odds differ between a reward and a shop, and so may the runs' prospects. So each taking counts by its chance of
// having been passed over, and each passing over by its chance of having been taken, which makes both sides alike.

// wholeChance is a chance of 1.
const wholeChance = 1 << 12

// relicOdds is how seldom a relic that has to be taken is withheld: once in so many times.
const relicOdds = 4

// draw is one item that chance took or passed over.
type draw struct {
	at     counter
	weight int64
	taken  bool
}

// playTrial plays the trial of a round.
func (w *worker) playTrial(round int) {
	g := w.driver.begin(round)
	run, inTurn := runWatch{}, 0
	w.draws = w.draws[:0]
	for turn := g.Deck.Turns(); inTurn < maxActionsInTurn && !w.stop.Load(); inTurn++ {
		if run.observe(g) {
			w.countTrial(&run, w.goal.isWon(g, &run, false))
		}
		if g.Deck.Turns() > turn {
			inTurn, turn = 0, g.Deck.Turns()
		}
		if g.Mode == game.ModeOver || turn >= int64(w.plan.Turns) {
			return
		}
		switch byChance := g.Mode.Picks() && g.Pick.Sold == 0 && w.driver.random.Index(2) == 0; {
		case byChance && g.Mode == game.ModeReward:
			w.drawReward(g)
		case byChance && g.Mode == game.ModeShop:
			w.drawFromShop(g)
		case byChance && g.Mode == game.ModeRelic:
			w.drawRelic(g)
		default:
			w.driver.act(g, w.driver.choose(g))
		}
	}
}

func (w *worker) noteDraw(item game.Item, chance int64, taken bool) {
	if taken {
		chance = wholeChance - chance
	}
	w.draws = append(w.draws, draw{w.itemAt[item], chance, taken})
}

// drawReward takes any one item, or none, each as likely.
func (w *worker) drawReward(g *game.Game) {
	items, a := g.Pick.Items, game.Action{Kind: game.Leave}
	drawn := w.driver.random.Index(len(items) + 1)
	for i, item := range items {
		if w.noteDraw(item, wholeChance/int64(len(items)+1), i == drawn); i == drawn {
			a = game.Action{Kind: game.Take, Choice: int32(item)}
		}
	}
	w.driver.act(g, &a)
}

// drawFromShop tosses a coin, once, for each item that the purse can pay for when its turn comes.
func (w *worker) drawFromShop(g *game.Game) {
	items := g.Pick.Items
	first := w.driver.random.Index(len(items))
	for _, item := range slices.Concat(items[first:], items[:first]) {
		if !g.Affords(item) {
			continue
		}
		taken := w.driver.random.Index(2) == 0
		if w.noteDraw(item, wholeChance/2, taken); taken {
			w.driver.act(g, &game.Action{Kind: game.Take, Choice: int32(item)})
		}
	}
	w.driver.act(g, &game.Action{Kind: game.Leave})
}

func (w *worker) drawRelic(g *game.Game) {
	item, taken := g.Pick.Items[0], w.driver.random.Index(relicOdds) > 0
	if w.noteDraw(item, wholeChance-wholeChance/relicOdds, taken); taken {
		w.driver.act(g, &game.Action{Kind: game.Take, Choice: int32(item)})
	} else if g.Withhold(); w.driver.player != nil {
		w.driver.player.watch(g, game.Leave)
	}
}

func (w *worker) countTrial(run *runWatch, won bool) {
	run.count(w.Counts[w.trialsAt:], won)
	for _, d := range w.draws {
		count, weight, weightWon := trialsPassed, weightPassed, weightPassedWon
		if d.taken {
			count, weight, weightWon = trialsTaken, weightTaken, weightTakenWon
		}
		w.Counts[d.at+count]++
		w.Counts[d.at+weight] += d.weight
		w.Counts[d.at+weightWon] += d.weight * int64(rule.OneIf(won))
	}
	*run, w.draws = runWatch{}, w.draws[:0]
}
