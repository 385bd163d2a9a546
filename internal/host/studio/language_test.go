package studio

import (
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestOnShowRunsOnlyForTheCardThatIsSeen(t *testing.T) {
	b := openBench(t, testkit.Files{
		"deck/a.csv": "card,question,conditions,on_show,yes_custom\n" +
			"calm,A,!war,nb_calm+1 and event:after,\nraid,B,war,nb_raids+1,end:lost\n",
		"events/a.xml": `<event name="after"><text>C</text></event>`,
	})
	shown := func() []any {
		return []any{b.now().View.Card.Key, b.fact(aVariable, "nb_calm"), b.fact(aVariable, "nb_raids")}
	}
	b.ask("set", setting{"war", true}, nil)
	b.expect(shown(), []any{"calm", "1", "0"})
	b.decide(1)
	b.expect(b.now().View.Event.Name, "after")
	b.ask("show", subject{"card", "raid"}, nil)
	b.expect(shown(), []any{"raid", "1", "1"})
}

func TestWhatWasCountedComesBackWithItsRule(t *testing.T) {
	const rule = "card,question,conditions\nlater,B,times(tax)>9\n"
	b := openBench(t, testkit.Files{"deck/a.csv": "card,question\ntax,A\n", "deck/b.csv": rule})
	b.decide(1)
	b.decide(1)
	b.edit("deck/b.csv", "card,question,conditions\nlater,B,never\n")
	b.ask("set", setting{Do: "never=0"}, nil)
	b.edit("deck/b.csv", rule)
	b.expect(b.now().Save.World.Tallies.Times.Get("tax"), int32(2))
}
