package testkit

import (
	"fmt"
	"strings"
)

// SparseStory is SparseGame in all of the story language: amounts, brackets, ifs, what has been played, declared
// variables, pillars of their own, on_show, weights that vary, and choices that are locked or for each character.
// Each branch of an if sets a flag of its own, so the world shows whether it has run. Each branch of a text starts
// with a word of its own, such as w12.
func SparseStory(seed uint64) Files {
	d := &storyDice{sparseDice: sparseDice{newDice(seed)}}
	d.who, d.fights = []string{"ann", "bob", "cy", "bearer"}, seed%3 == 0
	for n := 0; seed%2 == 0 && n < 2+d.IntN(4); n++ {
		d.events = append(d.events, fmt.Sprint("e", n))
	}
	for n := 0; seed%4 != 0 && n < 3+d.IntN(6); n++ {
		d.cards = append(d.cards, d.maybe(4, "_")+fmt.Sprint("n", d.IntN(5)))
	}
	files := Files{
		"cast.csv": "id,present,hero,skill,gender\nann," + d.one("yes", "yes", "no") + "," + d.maybe(2, "yes") +
			",1,f\nbob,no,,0,m\ncy," + d.one("yes", "no") + ",,0,",
		"deck/cards.csv": d.deck(),
		"deck/effects.csv": "tag,length,gold,custom\nstorm," + d.one("", "2") + "," + d.one("", "-a", "luck*10") + "," +
			d.maybe(2, d.outcome()),
		"deck/objectives.csv": "name,parent,conditions\nsecond,first," + d.condition() + "\nfirst,," + d.condition(),
		"cardloom.toml":       d.settings(),
	}
	if len(d.events) > 0 {
		files["events/events.xml"] = "<events>\n" + d.storyEvents() + "</events>"
	}
	if d.fights {
		files["battle/cards.json"] = `{"id": "parry", "type": "Creature", "cost": 1, "attack": 1, "health": 1}`
		files["battle/characters.json"] = `{"id": "queen", "deck": ["parry"]}`
	}
	return files
}

type storyDice struct {
	sparseDice
	branches, words int
	fights          bool // it has a battle deck
}

func (d *storyDice) settings() string {
	return "opening = '" + d.maybe(3, d.outcome()) + "'\n[variables]\n" +
		"luck = { start = 0.5, decimals = 1, min = 0, max = " + d.one("1", "2") + " }\n" +
		"coins = { start = 2, min = 0, max = 6, show = true }\n" +
		"job = { values = ['none', 'smith', 'baker'] }\n" +
		"lover = { character = true" + d.maybe(3, ", start = 'ann'") + " }\n" +
		"[[pillars]]\nname = 'gold'\n" + d.one("", "max = 60\n", "min = -20\nmax = 500\n") +
		"fatal = '" + d.one("both", "low", "high", "none") + "'\n[endings]\nlast = 'The end.'"
}

func (d *storyDice) deck() string {
	rows := []string{"card,bearer,conditions,weight,lockturn,question,on_show,yes_gold,yes_custom,no_custom,answer_yes"}
	for i, name := range d.cards {
		cells := []string{
			name, d.one("", "", "", "ann", "bob", "anyone", "lover", d.maybe(2, "end")), d.maybe(2, d.condition()),
			d.one("1", "1", "1", "", d.maybe(2, "max"), d.maybe(2, "coins-"+d.one("1", "3", "6")), d.maybe(2, "a*2")),
			d.one("", "", "del", "del", "reign", "2"), fmt.Sprint("Question ", i, d.text()), d.maybe(4, d.outcome()),
			d.one("", "", "10", "-25", "coins*5", "-(a+1)*10"), d.outcome(), d.maybe(2, d.outcome()), d.text(),
		}
		rows = append(rows, `"`+strings.Join(cells, `","`)+`"`)
	}
	if len(d.cards) > 0 && d.IntN(6) > 0 {
		rows = append(rows, "idle,,,1,,Idle?,,,,,")
	}
	return strings.Join(rows, "\n")
}

func (d *storyDice) played() string {
	return d.one(append(append([]string{"ann"}, d.cards...), d.events...)...)
}

// amount has no comma, so that it can stand in any cell.
func (d *storyDice) amount() string {
	atom := func() string {
		return d.one("a", "nb_c", "coins", "luck", "2", "0.5", "lover.skill", "times("+d.played()+")",
			"since("+d.played()+")", "count(it.skill>0)", "count(it.gender=m)", "abs(a)", "round(luck)",
			d.inFights("cards(parry)", "a"))
	}
	return d.one(atom(), atom()+d.one("+", "-", "*", "/")+atom(), "("+atom()+"-"+atom()+")*2")
}

func (d *storyDice) inFights(with, without string) string {
	if d.fights {
		return with
	}
	return without
}

// text is markup that chooses between words, or nothing.
func (d *storyDice) text() string {
	words := func() string {
		d.words++
		written := fmt.Sprint("w", d.words, " ")
		if d.IntN(5) == 0 {
			written += d.text()
		}
		return written
	}
	cases := func(labels ...string) (written string) {
		for _, label := range labels {
			written += " " + label + " {" + words() + "}"
		}
		return written + " other {" + words() + "}}"
	}
	switch d.IntN(9) {
	case 0, 1:
		return " {" + d.condition() + ": " + words() + "|" + words() + "}"
	case 2:
		return " {" + d.condition() + ": " + words() + "|" + d.condition() + ": " + words() + "|" + words() + "}"
	case 3:
		return " {job, select," + cases(d.one("none", "smith"), "baker")
	case 4:
		return " {" + d.one("lover", "bearer") + ", select," + cases(d.one("nobody", "ann"), d.one("bob", "cy"))
	case 5:
		subject := d.one("coins", "luck", "coins/2", "-coins/2", d.amount())
		return " {" + subject + ", plural," + cases(d.one("=0", "=0.5", "=-1"), "one", d.one("=1", "=2", "=7"))
	}
	return ""
}

func (d *storyDice) test() string {
	op := d.one(">", "<", "=", "!=", ">=", "<=")
	switch d.IntN(12) {
	case 0:
		return "job" + d.one("=", "=", "!=") + d.one("none", "smith", "baker")
	case 1:
		return d.one("lover="+d.one(d.who...), "has_lover", "lover", "!lover",
			d.one(d.who...)+".gender="+d.one("f", "m"))
	case 2:
		return d.one("", "!") + "last(" + d.one(append([]string{"ann", "bob"}, d.cards...)...) + ")"
	case 3:
		return "times(" + d.played() + ")" + op + d.one("0", "1", "2")
	case 4:
		return d.one("luck"+op+d.one("0", "0.5", "0.7", "1.5"), "coins"+op+d.one("0", "2", "3", "6"))
	case 5, 6:
		return d.amount() + op + d.one("0", "1", "2", "4", d.amount())
	case 7:
		return d.one("", "!") + "(" + d.test() + d.one(" or ", " and ") + d.test() + ")"
	}
	return d.term()
}

func (d *storyDice) condition() string {
	return d.test() + d.maybe(3, d.one(" and ", " and ", " or ")+d.test())
}

func (d *storyDice) change() string {
	switch d.IntN(12) {
	case 0:
		return "job=" + d.one("none", "smith", "baker")
	case 1:
		return d.one("lover="+d.one(d.who...), "!lover", "lover.skill+1", d.one("add_", "del_", "kill_")+"lover")
	case 2:
		return d.one("luck+0.2", "luck-0.5", "luck*2", "luck/3", "coins+1", "coins-2", "coins*2", "a+0.5",
			d.inFights("gain:parry", "a+1"), d.inFights("lose:parry", "a-1"))
	case 3:
		return d.one("a", "nb_c", "coins", "luck") + d.one("=", "+", "-") + "(" + d.amount() + ")"
	case 4:
		return "(" + d.change() + d.one(" or ", " and ") + d.change() + ")"
	case 5:
		return "(" + d.ifThen() + ")"
	}
	return d.step()
}

func (d *storyDice) ifThen() string {
	branch := func() string {
		d.branches++
		return fmt.Sprint("ran", d.branches, "_keep") + d.maybe(2, " and "+d.step())
	}
	written := "if " + d.one(d.condition(), d.condition(), d.condition(), "chance(coins*10)") + " then " + branch()
	switch d.IntN(4) {
	case 0:
		return written + " else " + d.ifThen()
	case 1:
		return written
	}
	return written + " else " + branch()
}

func (d *storyDice) outcome() string {
	if d.IntN(4) == 0 {
		return d.maybe(2, d.change()+" and ") + d.ifThen()
	}
	return d.change() + d.maybe(2, d.one(" and ", " and ", " or ")+d.change())
}

func (d *storyDice) storyEvents() string {
	var out strings.Builder
	for _, name := range d.events {
		action := d.one("endofturn", "endofturn", "scout", "_plot")
		body := `<conditions><condition type="ActionCondition" action="` + action +
			`"><failCondition multiplier="0"/><successCondition` +
			attribute("score", d.one("1", "1", "1", "coins-2", "a*luck")) +
			attribute("multiplier", d.maybe(6, d.one("nb_c", "a-1"))) +
			attribute("priority", d.maybe(4, "2")) + "/></condition>" + d.gate() + d.gate() + "</conditions>"
		for range d.IntN(3) {
			body += d.storyChoice()
		}
		out.WriteString("<event" + attribute("name", name) + attribute("repeat", d.one("", "", "false", "reign")) +
			attribute("title", d.text()) +
			attribute("do", d.maybe(2, d.one(d.outcome(), d.outcome(), "action:_plot"))) + ">" + body + "</event>\n")
	}
	return out.String()
}

func (d *storyDice) gate() string {
	test := attribute("test", d.one(d.condition(), "turn>3", "turn<2"))
	return d.maybe(2, `<condition type="StateCondition"`+test+`><failCondition multiplier="0"/></condition>`)
}

func (d *storyDice) storyChoice() string {
	everyone, each := d.who, d.maybe(3, "who")
	if each != "" {
		d.who = append([]string{"who", "who"}, everyone...)
	}
	defer func() { d.who = everyone }()
	test := d.maybe(2, d.condition())
	if test != "" {
		test = attribute("if", test) + attribute("locked", d.maybe(2, "Not yet"+d.text()))
	}
	return `<choice text="Go"` + attribute("each", each) + test + attribute("do", d.outcome()) +
		attribute("note", d.text()) + attribute("reply", d.text()) + ">" +
		d.maybe(3, "<result"+attribute("if", d.maybe(2, d.condition()))+attribute("do", d.outcome())+"/>") + "</choice>"
}
