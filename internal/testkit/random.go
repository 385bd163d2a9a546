package testkit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// dice composes random content. One seed always gives the same game.
type dice struct {
	*rand.Rand
	cards  []string // names and ids that outcomes may use
	events []string
	who    []string // characters that terms may name

	amounts bool // see usesAmounts
	depth   int  // of the rule being made
}

func newDice(seed uint64) *dice {
	return &dice{
		Rand: rand.New(rand.NewPCG(seed, 0)), who: []string{"ann", "bob", "cy", "bearer"}, amounts: usesAmounts(seed),
	}
}

func (d *dice) one(choices ...string) string { return choices[d.IntN(len(choices))] }

// maybe returns s once in n times.
func (d *dice) maybe(n int, s string) string {
	if d.IntN(n) == 0 {
		return s
	}
	return ""
}

func (d *dice) join(most int, term func() string) string {
	var out strings.Builder
	for i := range d.IntN(most + 1) {
		if i > 0 {
			out.WriteString(d.one(" and ", " and ", " or "))
		}
		out.WriteString(term())
	}
	return out.String()
}

func (d *dice) variable() string {
	return d.one("a", "b", "nb_c", "inc_d", "e_keep", "storm", "vow", d.one(d.who...)+d.one(".skill", ".vote", ".scar_keep"))
}

func (d *dice) term() string {
	if does, done := d.expands(); does {
		defer done()
		return d.grammar().longTerm()
	}
	op := d.one(">", "<", "=", "!=", ">=", "<=")
	switch d.IntN(8) {
	case 0:
		return d.one("gold", "army") + op + d.one("0", "1", "30", "50", "70", "99", "100", "army")
	case 1:
		return d.one("", "!") + d.one("has_", "seen_", "yes_", "no_") + d.one(d.who...)
	case 2:
		return d.one("", "!") + d.one("seen_"+d.one(slices.Concat(d.cards, d.events)...), "done_first", "done_second")
	case 3:
		return d.one("turn", "age", "a") + "%" + d.one("2", "3", "b")
	case 4:
		return d.variable() + op + d.variable()
	case 5:
		return d.one("no_"+d.one(d.who...), d.variable()) + op + fmt.Sprint(d.IntN(7)-3)
	}
	return d.one("", "!") + d.variable()
}

func (d *dice) step() string {
	if does, done := d.expands(); does {
		defer done()
		return d.grammar().longStep()
	}
	switch kind := d.IntN(10); {
	case len(d.events) > 0 && d.IntN(8) == 0:
		return d.one("event:"+d.one(d.events...), "action:endofturn") + d.maybe(3, " for "+d.one(d.who...))
	case kind == 0:
		return d.one("add_", "add_", "add_", "del_", "del_", d.one("kill_", "del_", "del_")) + d.one(d.who...)
	case kind <= 2 && len(d.cards) > 0:
		return d.one(">", ">>", ">>>>") + d.one(d.cards...)
	case kind == 3 && len(d.cards) > 0:
		return d.one("cue:bell", "cue:drum", "gold=50", "army+gold", "destroy:"+d.one(d.cards...))
	case kind <= 5:
		return d.one("", "!") + d.variable()
	}
	return d.variable() + d.one("+", "-", "=") + d.one("1", "2", "0?3", d.variable())
}

func (d *dice) pillarCell() string {
	return d.grammar().cell(d.one("", "", "5", "-5", "20", "-20", "-30?30", "15?"), true)
}

// RandomDeck returns a game that mixes every feature of the deck, with from a few rows to several blocks of them.
func RandomDeck(seed uint64) Files {
	return withTexts(withKinds(newDice(seed).deck(), seed), seed)
}

func (d *dice) deck() Files {
	names, ids := make([]string, 3+d.IntN(1<<(3+d.IntN(6)))), map[int]string{}
	for i := range names {
		names[i] = d.maybe(5, "_") + fmt.Sprint("n", d.IntN(len(names))) + d.maybe(8, "_keep")
		if d.cards = append(d.cards, names[i]); d.IntN(3) == 0 {
			ids[i] = fmt.Sprint("id", i)
			d.cards = append(d.cards, ids[i])
		}
	}
	rows := []string{"card,id,bearer,conditions,weight,lockturn,only,question,answer_yes,yes_gold,yes_army,yes_custom,no_gold,no_army,no_custom"}
	for i, name := range names {
		conditions, weight := d.join(3, d.term), d.one("1", "1", "2", "0.25", "10", "", "10000000000")
		if weight = d.grammar().cell(weight, false); d.IntN(len(names)) < 2 {
			conditions, weight = "age%3 and "+d.term(), "max"
		}
		rows = append(rows, strings.Join([]string{
			name, ids[i], d.one("", "", "ann", "bob", "cy", "anyone", "ann&skill", "anyone!skill", d.maybe(3, "end")),
			conditions, weight, d.one("", "", "", "1", "5", "reign", d.maybe(4, "del")), d.maybe(10, d.one("yes", "no")),
			fmt.Sprintf("Question %d for <monarch> from <bearer>?", i), d.maybe(2, "<monarch> has <a> and <bearer.skill>."),
			d.pillarCell(), d.pillarCell(), d.join(3, d.step), d.pillarCell(), d.pillarCell(), d.join(3, d.step),
		}, ","))
	}
	if mayRunDry := d.IntN(8) == 0; !mayRunDry {
		rows = append(rows, "idle,,,,1,,,Idle?,,-9,,add_ann,,9,"+d.step())
	}
	return Files{
		"cardloom.toml":  "monarchs = ['Ada', 'Bran']\n[variables]\nb = 2\nyear = 900",
		"cast.csv":       "id,present,keep,skill\nann,yes,,2\nbob,no,yes,0\ncy,yes,,1",
		"deck/cards.csv": strings.Join(rows, "\n"),
		"deck/effects.csv": "tag,length,gold,army,only,custom\n" +
			"storm,4,-1.5," + d.grammar().cell("0.4", false) + ",," + d.join(1, d.step) + "\nvow,3,lock,,yes,\ne_keep,9,,-0.3,,",
		"deck/objectives.csv": "name,parent,conditions\nsecond,first," + d.term() + "\nfirst,," + d.term(),
	}
}
