package rule_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/testkit"
)

// village has every kind of variable. Its first hero is ann.
var village = testkit.Files{
	"cardloom.toml": `
[variables]
gold = 11
support = { start = 0.35, decimals = 2 }
fine = { start = 0.0001, decimals = 4 }
job = { values = ["none", "smith", "baker"] }
trade = { values = ["baker", "none", "smith", "yes"] }
lover = { character = true }
rival = { character = true }
`,
	"cast.csv": "id,wealth,traits,gender,present\n" +
		"ann,3,brave,f,yes\nold-tom,5,brave,m,yes\ncook,1,,f,yes\nspy,9,brave,,no\n",
	"deck/cards.csv": "card,bearer,question\nwell,cook,Water?\nfair,,A fair?\n",
}

// played returns the village after an author's outcomes.
func played(t *testing.T, content *game.Content, seed uint64, outcomes string) *game.Game {
	t.Helper()
	g := game.New(content, seed)
	if faults := g.Set(outcomes); len(faults) > 0 {
		t.Fatalf("%s: %v", outcomes, faults)
	}
	return g
}

func spell(g *game.Game, name string) string {
	slot := g.World.Named[name]
	return g.World.Spell(g.World.Slots[slot].Form, g.World.Values[slot])
}

func TestWhatOutcomesLeave(t *testing.T) {
	content := village.Compile(t)
	for _, line := range []string{
		"x=2+3*4 → x 14", "x=(2+3)*4 → x 20", "x=10-3-2 → x 5", "x=100/5/2 → x 10", "x=-gold/2 → x -5",
		"gold=gold/2 → gold 5", "gold/2 → gold 5", "gold*2 → gold 22", "gold*2+1 → gold 23", "gold/2*2 → gold 11",
		"gold-3+1 → gold 9", "gold+2*3 → gold 17", "gold-0.5 → gold 10", "gold-=3+1 → gold 7", "gold/0 → gold 0",
		"gold*0.9 → gold 9", "x=1/3*3 → x 1", "x=0.1*3*10 → x 3", "x=gold--3 → x 14",
		"x=min(gold,4) → x 4", "x=max(1, gold, 7) → x 11", "x=abs(3-gold) → x 8", "x=MIN (1,2) → x 1",
		"x=round(gold/2) → x 6", "x=round(-gold/2) → x -6", "x=round(gold/5) → x 2",
		"x=floor(gold/2) → x 5", "x=floor(-gold/2) → x -6", "x=ceil(gold/5) → x 3", "x=ceil(-gold/2) → x -5",
		"x=mod(gold, 4) → x 3", "x=mod(-gold, 4) → x 1", "x=mod(gold, -4) → x -1", "x=mod(gold, 0) → x 11",
		"x=mod(gold/2, 2)*10 → x 15",
		"a=1000000000 and x=a*a*a*7/a/a/a → x 7", "a=1000000000 and x=a*a*a → x 1000000000",
		"x=gold*5000000000/1000000000 → x 55", "x=(gold>5)*3+(gold>50) → x 3", "x=has_ann+has_spy → x 1",

		"support+0.1 → support 0.45", "support++ → support 2.35", "support → support 1", "support/2 → support 0.17",
		"support=gold/3 → support 3.66", "x=support*100 → x 35", "support-fine → support 0.34",
		"fine=support → fine 0.35",
		"gold+support*3 → gold 12", "support=0.129 → support 0.12", "support=5000000000 → support 10000000",

		"job=smith → job smith", "job=baker and !job → job none", "job=smith and trade=job → trade smith",
		"trade=yes → trade yes", "cook.gender=m → cook.gender m", "spy.gender=bearer.gender → spy.gender f",
		"lover=old-tom → lover old-tom", "lover=bearer → lover ann", "lover=cook and rival=lover → rival cook",
		"lover=cook and !lover → lover ", "lover=cook and lover=nobody → lover ",
		"lover=cook and lover.wealth+1 → cook.wealth 2", "lover=cook and lover.wealth*7 → cook.wealth 7",
		"lover=cook and lover>brave → cook.brave 1", "lover=cook and no_lover+2 → cook.vote -2",
		"lover=spy and add_lover → has_spy 1", "lover=cook and kill_lover → has_cook 0",
		"lover=old-tom and x=lover.wealth → x 5", "lover.wealth+1 and x=lover.wealth+1 → x 1",
		"x=gold-old-tom.wealth-ann.wealth → x 3", "old-tom.wealth+1 → old-tom.wealth 6", "gold-ann.wealth → gold 8",

		"x=count(it.brave) → x 2", "x=count(it.brave and it.wealth>3) → x 1", "x=count(it.gender=f) → x 2",
		"x=count(it!=bearer) → x 2", "x=count(it.wealth>bearer.wealth) → x 1", "x=count(it&brave or it=cook) → x 3",
		"x=count(it.wealth>count(it.brave)) → x 2", "add_spy and x=count(it.brave) → x 3",
		"del_cook and if has_cook then x=1 else x=2 → x 2", "x=times(well)+since(fair)+last(cook)+4 → x 4",

		"if gold>10 then gold-10 and paid else shame → gold 1", "if gold>11 then x=1 and x+1 else x=5 and x+1 → x 6",
		"if a then x=1 else if gold then x=2 else x=3 → x 2", "(if a then x=1) and x+4 → x 4",
		"if a then x=1 and x+4 → x 0",
		"if gold then if a then x=1 else x=2 → x 2", "if a then if b then x=1 else x=2 else x=3 → x 3",
		"IF(gold>1)THEN(x=1)ELSE(x=2) → x 1", "if !a then x++ else x-- → x 2", "if -gold<0 then x → x 1",
		"if chance(100) then x → x 1", "if chance(gold-11) then x → x 0",

		"if → if 1", "if+2 and then=if and else=then → else 2", "if -3 → if -3", "min=2 and max=3 and x=min+max → x 5",
		"count+ and times=count*2 → times 2", "then and if then then x → x 1",
	} {
		outcomes, want, _ := strings.Cut(line, " → ")
		name, _, _ := strings.Cut(want, " ")
		if got := name + " " + spell(played(t, content, 1, outcomes), name); got != want {
			t.Errorf("%s leaves %s, not %s", outcomes, got, want)
		}
	}
}

func TestWhatRollsCanLeave(t *testing.T) {
	content := village.Compile(t)
	for _, line := range []string{
		"x=1?3*2 → x 2 4 6", "x=10-1?3 → x 7 8 9", "x=-1?1 → x -1 0 1", "x=-(1?2) → x -1 -2", "x=1?2+1?2 → x 2 3 4",
		"x=9?gold → x 10 11 9", "x=(gold+1)?gold → x 11 12", "support=0.1?0.3 → support 0.1 0.2 0.3",
		"support+1?2 → support 1.35 2.35", "x=5 and (x+1 or x+2) → x 6 7", "x=5 and x+1 or x+2 → x 2 6",
		"if chance(50) then x=1 else x=2 → x 1 2", "if 1?6>3 then x=1 → x 0 1",
		"if gold then x=1 or x=2 else x=3 → x 1 2",
	} {
		outcomes, want, _ := strings.Cut(line, " → ")
		name, _, _ := strings.Cut(want, " ")
		left := map[string]bool{}
		for seed := range uint64(60) {
			left[spell(played(t, content, seed, outcomes), name)] = true
		}
		if got := name + " " + strings.Join(slices.Sorted(maps.Keys(left)), " "); got != want {
			t.Errorf("%s leaves %s, not %s", outcomes, got, want)
		}
	}
}

func condition(t *testing.T, g *game.Game, source string) rule.Condition {
	t.Helper()
	l, scope := g.Linker(), &rule.Scope{Bearer: rule.Late}
	parsed, faults := l.Parser(scope).Condition(source)
	linked := l.Condition(parsed, scope)
	if faults = append(faults, l.Faults...); len(faults) > 0 {
		t.Fatalf("%s: %v", source, faults)
	}
	g.World.Adopt(l.Schema)
	return linked
}

func TestWhichConditionsHold(t *testing.T) {
	g := played(t, village.Compile(t), 1, "war and job=smith and trade=smith and lover=old-tom")
	for want, sources := range map[bool][]string{
		true: {
			"gold/2>5", "gold/2=5.5", "5<gold", "gold>10.5", "gold<11.5", "gold!=11.5", "gold+1%6", "support%0.05",
			"(war or plague) and !(gold>50 and has_ann)", "!(plague)", "((war))", "(gold+1)*2=24", "(war)and(gold)",
			"support=0.35", "support>0.349", "support*100=35", "support>fine", "gold-war above 9", "support",
			"job=smith", "smith=job", "job!=baker", "job=trade", "job", "cook.gender=f", "bearer.gender=cook.gender",
			"lover", "!rival", "lover=old-tom", "lover!=bearer", "rival=nobody", "has_lover", "!has_rival",
			"lover&brave",
			"lover.wealth=5", "lover.gender=m", "bearer=ann", "gold-old-tom.wealth=6", "count(it.brave)",
			"!times(well)",
		},
		false: {
			"gold/2>5.5", "gold>=11.5", "gold=11.5", "gold%2.5", "!(war or plague)", "(war or plague) and plague",
			"support>0.35", "job=baker", "lover=cook", "lover=rival", "rival.gender=f", "bearer=cook", "last(rival)",
			"!(gold>5)", "1>2",
		},
	} {
		for _, source := range sources {
			if condition(t, g, source).Holds(g.World, rule.Actors{0}) != want {
				t.Errorf("%s is %v", source, !want)
			}
		}
	}
}

// The watchlist and the checker know most about a slot that is compared with a number.
func TestWhichTermsAreLimits(t *testing.T) {
	g := game.New(village.Compile(t), 1)
	for source, want := range map[string]string{
		"support>0.3": "0 30", "support>=0.301": "4 31", "5<gold": "0 5", "gold<2*3.1": "1 7", "!(gold>5)": "5 5",
		"job=baker": "2 2", "lover!=cook": "3 3", "support": "0 0", "-support>0.1": "1 -10",
	} {
		limit, is := condition(t, g, source)[0][0].Limit()
		if got := fmt.Sprint(limit.Op, limit.Number); !is || got != want {
			t.Errorf("%s is the limit %s (%v), not %s", source, got, is, want)
		}
	}
}

func TestExplainGivesEveryFailingTerm(t *testing.T) {
	g := played(t, village.Compile(t), 1, "lover=cook")
	for source, want := range map[string]string{
		"gold>20 and has_ann and support*2>1 or job=smith": "needs gold>20, but gold is 11; " +
			"needs support*2>1, but support is 0.35; or needs job=smith, but job is none",
		"lover.wealth>gold":     "needs lover.wealth>gold, but lover is cook and cook.wealth is 1 and gold is 11",
		"count(it.brave)>2":     "needs count(it.brave)>2, but count(it.brave) is 2",
		"since(well)>2":         "needs since(well)>2, but since(well) is 0",
		"rival=bearer":          "needs rival=bearer, but rival is nobody and bearer is ann",
		"!(has_ann or has_spy)": "needs !(has_ann or has_spy), but has_ann is 1 and has_spy is 0",
	} {
		if got := condition(t, g, source).Explain(g.World, rule.Actors{0}); got != want {
			t.Errorf("got %q\nnot %q", got, want)
		}
	}
}
