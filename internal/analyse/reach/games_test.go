package reach_test

import (
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

// court returns a deck of 60 everyday cards that throw four pillars about, and some rows more.
// A row's cells are card, conditions, weight, lockturn, yes_custom, no_custom and bearer.
func court(rows ...string) testkit.Files {
	r := rng.Rand(7)
	table := "question,yes_a,yes_b,yes_c,yes_d,no_a,no_b,no_c,no_d,card,conditions,weight,lockturn,yes_custom,no_custom,bearer"
	for n := range 60 {
		cells := make([]string, 8)
		for _, side := range []int{0, 0, 4, 4} {
			cells[side+r.Index(4)] = fmt.Sprint((5 + r.Index(11)) * (2*r.Index(2) - 1))
		}
		table += fmt.Sprintf("\nPetition %d,%s,petition%d,,10", n, strings.Join(cells, ","), n)
	}
	for n, row := range rows {
		table += fmt.Sprintf("\nQuestion %d,,,,,,,,,%s", n, row)
	}
	return testkit.Files{"deck/cards.csv": table}
}

// repeated writes a row for each number from 1, with the right outcome on a side that follows no pattern.
func repeated(count int, row func(n int) (head, right, wrong string)) (rows []string) {
	r := rng.Rand(3)
	for n := 1; n <= count; n++ {
		head, yes, no := row(n)
		if r.Index(2) == 0 {
			yes, no = no, yes
		}
		rows = append(rows, head+","+yes+","+no)
	}
	return rows
}

func event(name, attributes, action, test, body string) string {
	conditions := `<condition type="ActionCondition" action="` + action + `"><failCondition multiplier="0"/><successCondition score="1"/></condition>`
	if test != "" {
		conditions += `<condition type="StateCondition" test="` + test + `"><failCondition multiplier="0"/></condition>`
	}
	return `<event name="` + name + `" ` + attributes + "><conditions>" + conditions + "</conditions><text>Then.</text>" + body + "</event>"
}

// hardGames each have a card or an event named goal, which random play misses.
func hardGames() map[string]testkit.Files {
	return map[string]testkit.Files{
		"a chain of 20 particular answers": court(append(repeated(20, func(n int) (string, string, string) {
			return fmt.Sprintf("_step%d,,,", n), fmt.Sprintf(">_step%d", n+1), ""
		}), "_step21,,,,>goal,>goal", "goal", "door,,10,,>_step1")...),
		"a chain that is judged only at its end": court(append(repeated(24, func(n int) (string, string, string) {
			return fmt.Sprintf("_step%d,,,", n), fmt.Sprintf("nb_right+ and >_step%d", n+1), fmt.Sprintf(">_step%d", n+1)
		}), "_step25,,,", "goal,nb_right=24,10", "door,,10,,!nb_right and >_step1")...),
		"a chain with one wrong answer fatal to it": court(append(repeated(24, func(n int) (string, string, string) {
			return fmt.Sprintf("_step%d,,,", n), fmt.Sprintf(">_step%d", n+1), fmt.Sprintf("slipped_keep and >_step%d", n+1)
		}), "_step25,,,,asked", "goal,asked and !slipped_keep,10", "door,,10,del,>_step1")...),
		"a story of three reigns": court(
			"vow,dynasty=1 and age>12 and a>70,3,del,vow_keep",
			"heir,dynasty=2 and vow_keep and age>12 and b<30,3,del,,heir_keep",
			"relic,dynasty=3 and heir_keep and age>12 and c>70,3,del,relic_keep",
			"goal,dynasty=3 and relic_keep and d<30,3"),
		"a sum of two counters, in brackets": court("tithe,,10,,nb_tithes+,!nb_tithes", "alms,,10,,!nb_alms,nb_alms+",
			"goal,age>0 and (nb_tithes+nb_alms*2>=70 or age<0),10"),
		"a chain under an if": court("tithe,,10,,nb_tithes+,!nb_tithes",
			"audit,,10,,if nb_tithes>=30 and chance(50) then >goal", "goal"),
		"a card that must be played often, and just before": court(
			"prayer,a>65,10", "goal,times(prayer)>=150 and last(prayer) and a>80,10"),
		"a counter that a wrong answer clears": court("tithe,,10,,nb_tithes+,!nb_tithes", "goal,nb_tithes>=40,10"),
		"a counter whose every step must be armed": court(
			"forge,!armed,10,,armed and >_anvil", "_anvil,,,,,!armed", "strike,armed,10,,nb_blows_keep+ and !armed,!nb_blows_keep", "goal,nb_blows_keep>25,10"),
		"four pillars in narrow ranges": court("goal,a>84 and a<90 and b>10 and b<16 and c>47 and c<53 and d>84 and d<90,10"),
		"a long life":                   court("goal,age>=600,10"),
		"a rare card in a rare state":   court("omen,age>25,5,,omen", "goal,omen and a>60 and b>60,0.2"),
		"twelve flags at once": court(append(repeated(12, func(n int) (string, string, string) {
			return fmt.Sprintf("seal%d,,4,", n), fmt.Sprintf("seal%d", n), fmt.Sprintf("!seal%d", n)
		}), "goal,seal1 and seal2 and seal3 and seal4 and seal5 and seal6 and seal7 and seal8 and seal9 and seal10 and seal11 and seal12,10")...),
		"a row that shows only when no other can": court(append(repeated(24, func(n int) (string, string, string) {
			return fmt.Sprintf("_step%d,,,", n), fmt.Sprintf("nb_right+ and >_step%d", n+1), fmt.Sprintf(">_step%d", n+1)
		}), "_step25,nb_right<24,1", "_step25,,,,>goal,>goal", "goal", "door,,10,,!nb_right and >_step1")...),
		"an event that a higher priority silences until a debt is paid": {
			"cardloom.toml": "[variables]\ndebt = 40",
			"events/all.xml": "<events>" + strings.Replace(
				event("bailiff", "", "shop", "debt", `<choice text="Pay" do="debt-1"/><choice text="Borrow" do="debt+9"/>`), `score="1"`, `score="1" priority="2"`, 1) +
				event("goal", "", "shop", "", "") + "</events>",
		},
		"a timer and a postponed chain": court(
			"sow,!inc_crop,2,,inc_crop=1 and >_harvest after 70", "_harvest,inc_crop>70 and a>75,,,>goal", "goal", "blight,inc_crop,20,,!inc_crop"),
		"heroes who must train, travel and choose well": {
			"cast.csv": "id,hero,skill\nann,yes,0\nbob,yes,0\ncy,yes,0\ndot,,0",
			"events/all.xml": "<events>" +
				event("drill", "", "train", "", `<choice text="Hard" do="hero.skill+"/><choice text="Soft" do="!hero.skill"/><choice text="Not" do="!hero.skill"/>`) +
				event("march", "", "travel", "", `<choice text="On" do="miles+"/><choice text="Back" do="miles=0"/>`) +
				event("nap", `do="hero.skill-2"`, "rest", "", "") + event("winter", `do="end:frozen"`, "endofturn", "turn above 40", "") +
				event("goal", "", "rest", "hero.skill above 14 and miles above 19", `<role name="friend" test="friend.skill above 9"/>`) + "</events>",
		},
	}
}

// duels is a story in which one fight must be won and the next lost.
func duels(battle testkit.Files, enemy string) testkit.Files {
	battle["deck/cards.csv"] = "card,conditions,question,yes_custom\nidle,,Idle?,\nfirst,!champion,Fight?,battle:first\n" +
		"second,champion,Again?,battle:second\ngoal,humbled,Humbled.,end:wise"
	battle["battle/encounters/duels.json"] = `[{"id": "first", "enemy": "` + enemy + `", "on_win": "champion"}, {"id": "second", "enemy": "` + enemy + `", "on_loss": "humbled"}]`
	return battle
}
