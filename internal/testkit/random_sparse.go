package testkit

import (
	"fmt"
	"strings"
)

// SparseGame returns a small game with few writes and exacting conditions, in which much is impossible
// and much only just possible: counters fed by cards that play once, guarded steps, forced rows, rival priorities.
func SparseGame(seed uint64) Files {
	d := sparseDice{newDice(seed)}
	hasCards, hasEvents := seed%4 != 0, seed%2 == 0
	for n := 0; hasEvents && n < 3+d.IntN(6); n++ {
		d.events = append(d.events, fmt.Sprint("e", n))
	}
	for n := 0; hasCards && n < 4+d.IntN(9); n++ {
		d.cards = append(d.cards, d.maybe(4, "_")+fmt.Sprint("n", d.IntN(6)))
	}
	rows := []string{"card,bearer,conditions,weight,lockturn,only,question,yes_gold,yes_custom,no_gold,no_custom"}
	for i, name := range d.cards {
		rows = append(rows, strings.Join([]string{
			name, d.one("", "", "", "", "ann", "bob", "anyone", "anyone&skill", d.maybe(2, "end")), d.join(2, d.term),
			d.grammar().cell(d.one("1", "1", "1", "", d.maybe(2, "max")), false),
			d.one("", "", "del", "del", "reign", "2"), d.maybe(8, d.one("yes", "no")), fmt.Sprint("Question ", i),
			d.grammar().cell(d.one("", "", "", "10", "-25"), true), d.join(2, d.step), d.maybe(6, "-10?10"), d.join(2, d.step),
		}, ","))
	}
	if hasCards && d.IntN(6) > 0 {
		rows = append(rows, "idle,,,1,,,Idle?,,,,")
	}
	files := Files{
		"cardloom.toml":       "opening = '" + d.maybe(3, d.step()) + "'\n[variables]\nb = " + d.one("0", "2") + "\n[endings]\nlast = 'The end.'",
		"cast.csv":            "id,present,keep,hero,skill\nann,yes,," + d.maybe(2, "yes") + ",1\nbob,no,yes,,0\ncy," + d.one("yes", "no") + ",,,0",
		"deck/cards.csv":      strings.Join(rows, "\n"),
		"deck/effects.csv":    "tag,length,gold,custom\nstorm," + d.one("", "2") + "," + d.one("", "-2.5", "lock") + "," + d.maybe(2, d.step()),
		"deck/objectives.csv": "name,parent,conditions\nsecond,first," + d.term() + "\nfirst,," + d.term(),
	}
	if hasEvents {
		files["events/events.xml"] = "<events>\n" + d.allEvents() + "</events>"
	}
	return withTexts(withKinds(files, seed), seed)
}

type sparseDice struct{ *dice }

func (d sparseDice) variable() string {
	return d.one("a", "a", "b", "nb_c", "nb_c", "nb_e_keep", "inc_d", "storm", d.one(d.who...)+d.one(".skill", ".vote"))
}

func (d sparseDice) term() string {
	if does, done := d.expands(); does {
		defer done()
		return d.grammar().longTerm()
	}
	op := d.one(">", "<", "=", "=", "!=", ">=", "<=")
	switch d.IntN(10) {
	case 0:
		return "gold" + op + d.one("0", "25", "35", "50", "60", "100")
	case 1:
		return d.one("", "!") + d.one("has_", "seen_", "no_") + d.one(d.who...)
	case 2:
		return d.one("", "!") + "seen_" + d.one(append(d.events[:len(d.events):len(d.events)], d.cards...)...)
	case 3:
		return d.one("dynasty>1", "age<2", "turn=0", "done_first", d.variable()+"%"+d.one("2", "3"), d.variable()+op+d.variable())
	case 4, 5:
		return d.one("", "!") + d.variable()
	}
	return d.variable() + op + fmt.Sprint(d.IntN(6)-1)
}

func (d sparseDice) step() string {
	if does, done := d.expands(); does {
		defer done()
		return d.grammar().longStep()
	}
	switch kind := d.IntN(12); {
	case kind == 0:
		return d.one("add_", "del_", "kill_") + d.one(d.who...)
	case kind <= 2 && len(d.cards) > 0:
		return d.one(">", ">", ">", ">>", "destroy:") + d.one(d.cards...)
	case kind <= 4 && len(d.events) > 0:
		return d.one("event:"+d.one(d.events...), "action:scout") + d.maybe(4, " for "+d.one(d.who...))
	case kind == 5:
		return d.one(d.variable()+d.one("=", "+", "-")+d.variable(), d.variable()+"=0?2", "gold=35", d.one("end:last", "cue:bell"))
	case kind <= 7:
		return d.one("", "!") + d.variable()
	}
	return d.variable() + d.one("+1", "+1", "+2", "-1", "=3")
}

func (d sparseDice) allEvents() string {
	var out strings.Builder
	everyone := d.who
	for _, name := range d.events {
		body := d.conditions()
		if d.IntN(5) == 0 {
			d.who = append([]string{"friend", "friend"}, everyone...)
			body += `<role name="friend"` + attribute("test", d.one("", "friend.skill", d.term())) + "/>"
		}
		for range d.IntN(3) {
			body += `<choice text="Go"` + attribute("if", d.maybe(2, d.term())) + attribute("do", d.join(2, d.step)) + ">" +
				d.maybe(3, "<result"+attribute("if", d.maybe(2, d.term()))+attribute("weight", d.maybe(5, "0"))+attribute("do", d.step())+"/>") + "</choice>"
		}
		out.WriteString("<event" + attribute("name", name) + attribute("repeat", d.one("", "", "", "false", "reign")) +
			attribute("cooldown", d.maybe(8, "1")) + attribute("do", d.maybe(2, d.step())) + ">" + body + "</event>\n")
		d.who = everyone
	}
	return out.String()
}

func (d sparseDice) conditions() string {
	if d.IntN(6) == 0 {
		return ""
	}
	effect := func(name string) string {
		return "<" + name + attribute("score", d.one("", "1", "1", "-1")) + attribute("priority", d.maybe(3, d.one("0.5", "2", "3"))) +
			attribute("multiplier", d.maybe(12, "-1")) + "/>"
	}
	all := `<condition type="ActionCondition" action="` + d.one("endofturn", "endofturn", "scout") + `">` +
		d.one(`<failCondition multiplier="0"/>`, `<failCondition multiplier="0"/>`, "") + `<successCondition score="1"` + attribute("priority", d.maybe(3, "2")) + "/></condition>"
	for range d.IntN(3) {
		test := d.one(d.term(), d.term(), d.one("turn>3", "turn<2")) + d.maybe(4, d.one(" and ", " or ")+d.term())
		all += `<condition type="StateCondition"` + attribute("test", test) + ">" +
			d.one(`<failCondition multiplier="0"/>`+effect("successCondition"), `<successCondition multiplier="0"/>`, effect("successCondition")+d.maybe(2, effect("failCondition"))) + "</condition>"
	}
	return "<conditions>" + all + "</conditions>"
}
