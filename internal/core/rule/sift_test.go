package rule_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/testkit"
)

// town is a world with a cast of several blocks, and dice for tests about it.
type town struct {
	*rand.Rand
	*game.Game
	names []string // that its sums read
}

func newTown(t *testing.T, names ...string) town {
	cast := "id,rank,purse"
	for n := range 150 {
		cast += fmt.Sprintf("\nc%d,%d,%d", n, n%7, n%5)
	}
	files := testkit.Files{"cast.csv": cast,
		"deck/cards.csv": "card,conditions,question\nidle,,?\nrare,since(rare)>3,?",
		"cardloom.toml":  "[variables]\ngold = 3\nshare = { start = 0.35, decimals = 2 }"}
	return town{rand.New(rand.NewPCG(1, 0)), game.New(files.Compile(t), 1), names}
}

func (d town) one(choices ...string) string { return choices[d.IntN(len(choices))] }

// sum returns an amount that is mostly linear, and the same written so that only its tree can work it out.
func (d town) sum() (linear, tree string) {
	for i := range 1 + d.IntN(2)*d.IntN(3) {
		name := d.one(d.one(d.names...), d.one(d.names...), d.one("1", "2", "5", "1.5"))
		form := d.one("%s", "%s", "%s", "%s*2", "%s/3", "0.25*%s", "%s*-7/2", "%s*16777216", "%s/30000001", "%s*gold")
		if i > 0 {
			form = d.one("+", "-") + form
		}
		linear, tree = linear+fmt.Sprintf(form, name), tree+fmt.Sprintf(form, "min("+name+","+name+")")
	}
	return linear, tree
}

func (d town) condition() (linear, tree string) {
	for i := range 1 + d.IntN(3) {
		left, leftTree := d.sum()
		right, rightTree := d.sum()
		op, join := d.one(">", "<", "=", "!=", ">=", "<=", "%"), strings.Repeat(d.one(" and ", " or "), min(i, 1))
		if op == "%" {
			right, rightTree = "3", "3"
		} else if d.IntN(8) == 0 {
			right, rightTree = "0", "0"
		}
		linear, tree = linear+join+left+op+right, tree+join+leftTree+op+rightTree
	}
	return linear, tree
}

// stir changes a few values, mostly a little, and now and then to an end of what a slot can hold.
func (d town) stir(slots ...world.Slot) {
	for range 1 + d.IntN(3) {
		value := int64(d.IntN(15) - 4)
		if d.IntN(20) == 0 {
			value *= world.MaxValue
		}
		d.World.Set(slots[d.IntN(len(slots))], value)
	}
}

func TestSiftingEqualsTryingEachCharacterOnTheTree(t *testing.T) {
	d := newTown(t, "bearer.rank", "bearer.rank", "bearer.purse", "c70.rank", "gold", "share")
	w, mixed := d.World, 0
	for range 1500 {
		source, asTree := d.condition()
		sifted, tree := condition(t, d.Game, source), condition(t, d.Game, asTree)
		for block := range w.CastBlocks() {
			who := d.IntN(len(w.Cast))
			d.stir(w.Named["gold"], w.Named["share"], w.Named["c70.rank"], w.Named[fmt.Sprintf("c%d.rank", who)])
			among := w.PresentIn(block) & world.People(d.Uint64()|d.Uint64())
			var want world.People
			for rest := among; rest != 0; rest &= rest - 1 {
				actors := rule.Actors{rest.First(block)}
				if holds := tree.Holds(w, actors); holds != sifted.Holds(w, actors) {
					t.Fatalf("%s should come to %v for %d", source, holds, actors[0])
				} else if holds {
					want |= world.Only(actors[0], block)
				}
			}
			if got := sifted.Sift(w, rule.Actors{world.Nobody}, rule.Bearer, block, among); got != want {
				t.Fatalf("%s sifts %x to %x, not %x", source, among, got, want)
			}
			mixed += int(rule.OneIf(want != 0 && want != among))
		}
	}
	if mixed < 1000 {
		t.Errorf("only %d tests told characters apart, too few to show anything", mixed)
	}
}

func TestWatchedTestsOfTheClocksEqualTheirTrees(t *testing.T) {
	d := newTown(t, "turn", "age", "since(rare)", "since(rare)", "gold", "share")
	var list rule.Watchlist
	trees, sources := map[int32]rule.Condition{}, map[int32]string{}
	for range 600 {
		source, asTree := d.condition()
		id := list.Add(0, condition(t, d.Game, source))
		trees[id], sources[id] = condition(t, d.Game, asTree), source
	}
	list.Seal()
	w, flips := d.World, 0
	watcher := list.Watch(w)
	for step := range 400 {
		if w.PassTurn(); d.IntN(4) == 0 {
			d.stir(world.Turn, world.Age, w.Named["gold"], w.Named["share"], w.Named["the last turn of rare"])
		}
		watcher.Note(w)
		flips += len(watcher.CatchUp(w, 0))
		for id, tree := range trees {
			if holds := tree.Holds(w, nil); watcher.Holds(id) != holds {
				t.Fatalf("step %d: %s should come to %v", step, sources[id], holds)
			}
		}
	}
	if flips < 5000 {
		t.Errorf("only %d conditions flipped, too few to show anything", flips)
	}
}
