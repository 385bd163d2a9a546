package testkit

import (
	"fmt"
	"html"
	"slices"
	"strings"
)

// RandomEvents returns a game that mixes every feature of the scheduler. With an odd seed it has a deck too.
func RandomEvents(seed uint64) Files {
	d := newDice(seed)
	for n := range 3 + d.IntN(1<<(3+d.IntN(7))) {
		d.events = append(d.events, fmt.Sprint("e", n))
	}
	files := d.deck()
	if seed%2 == 0 {
		d.cards = nil
		files["deck/cards.csv"] = "question,yes_gold,yes_army"
		files["deck/effects.csv"] = "tag,length,gold,custom\nstorm,4,-1.5,event:e0\nvow,3,lock,"
		files["deck/objectives.csv"] = "name,conditions\nfirst,a>1\nsecond,done_first and b"
	}
	files["cast.csv"] += "\ndot,yes,,3\neve,yes,,0"
	var out strings.Builder
	for _, name := range d.events {
		out.WriteString(d.event(name))
	}
	files["events/events.xml"] = "<events>\n" + out.String() + "</events>"
	return withTexts(withKinds(files, seed), seed)
}

func attribute(name, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf(` %s="%s"`, name, html.EscapeString(value))
}

func (d *dice) event(name string) string {
	everyone := d.who
	defer func() { d.who = everyone }()
	var body strings.Builder
	// Half of the events look at the world alone, and so can be steady.
	plain := d.IntN(2) == 0
	if plain {
		d.who = []string{"ann", "bob", "cy"}
	}
	if d.IntN(10) > 0 {
		body.WriteString("<conditions>" + d.conditions(plain) + "</conditions>")
	}
	for _, role := range []string{"friend", "foe", "judge"} {
		if !plain && d.IntN(4) == 0 {
			d.who = append([]string{role, role}, d.who...)
			body.WriteString("<role" + attribute("name", role) + attribute("test", d.one("", role+".skill", role+".skill<"+d.one(d.who...)+".skill", d.join(2, d.term))) + "/>")
		}
	}
	if d.IntN(5) > 0 {
		body.WriteString("<text>{hero} and {friend} have {a}.</text>")
		for range d.IntN(4) {
			body.WriteString(d.choice())
		}
	}
	return "<event" + attribute("name", name) + attribute("repeat", d.one("", "", "", "false", "reign")) + attribute("cooldown", d.one("", "", "0", "1", "6")) +
		attribute("title", d.maybe(6, "About {hero}")) + attribute("do", d.maybe(2, d.step())) + ">" + body.String() + "</event>\n"
}

func (d *dice) choice() string {
	everyone := d.who
	defer func() { d.who = everyone }()
	// Other events have a role of this name, which a call hands on.
	each := d.maybe(4, "judge")
	if slices.Contains(d.who, each) {
		each = "pick"
	}
	if each != "" {
		d.who = append([]string{each, each, each}, d.who...)
	}
	test := d.maybe(2, d.term())
	written := `<choice text="Go"` + attribute("each", each) + attribute("note", d.maybe(4, "{judge} has {a}.")) +
		attribute("show_if", d.maybe(5, d.term()+d.maybe(3, " or "+d.term()))) + attribute("if", test) +
		attribute("do", d.join(2, d.stepOrPostponed))
	if test != "" {
		written += attribute("locked", d.maybe(2, "Not with {b}."))
	}
	written += ">"
	for range d.IntN(3) {
		written += "<result" + attribute("if", d.maybe(3, d.term())) + attribute("weight", d.one("", "0", "0.5", "3", "a/3", "hero.skill-1")) +
			attribute("do", d.join(2, d.step)) +
			attribute("reply", d.maybe(2, "{hero} leaves {foe} and {judge} with {foe.skill} and {b}.")) + "/>"
	}
	return written + "</choice>"
}

func (d *dice) stepOrPostponed() string {
	if d.IntN(6) > 0 {
		return d.step()
	}
	return d.one("event:"+d.one(d.events...), "action:_rumour") + d.maybe(3, " for "+d.one(d.who...)) + " after " +
		d.one("1", "2", "7")
}

func (d *dice) conditions(onlyGates bool) string {
	amount := func() string {
		if onlyGates {
			return ""
		}
		return d.one("a", "b/3", "1-a/3", "hero.skill*0.5", "max(gold-40, a)/7", "1/3")
	}
	effect := func(name string) string {
		return "<" + name + attribute("score", d.one("", "1", "2", "0.1", "0.2", "-0.3", "7", d.maybe(6, "10000000000"), amount())) +
			attribute("multiplier", d.one("", "", "", "2", "0.5", d.maybe(3, "0.000001"), d.maybe(4, "-1"), amount())) +
			attribute("priority", d.maybe(8, d.one("0.5", "1", "2", "3"))) + "/>"
	}
	condition := func(test string, isGate bool) string {
		body := effect("successCondition") + d.maybe(2, effect("failCondition"))
		if isGate {
			body = d.one(`<successCondition multiplier="0"/>`+effect("failCondition"), effect("successCondition")+`<failCondition multiplier="0"/>`)
		}
		return "<condition " + test + ">" + body + "</condition>"
	}
	action := func() string {
		return `type="ActionCondition"` + attribute("action", d.one("endofturn", "endofturn", "scout", "rest", "_rumour"))
	}
	all := condition(action(), false)
	if onlyGates || d.IntN(3) > 0 {
		all = "<condition " + action() + `><failCondition multiplier="0"/><successCondition score="1"/></condition>`
	}
	for range d.IntN(3) {
		test := `type="StateCondition"` + attribute("test", d.term()+d.maybe(3, d.one(" and ", " or ")+d.term()))
		if !onlyGates {
			test = d.one(test, test, action(), `type="HeroTraitCondition" trait_name="skill"`)
		}
		all += condition(test, onlyGates || d.IntN(3) == 0)
	}
	return all
}

// RandomGame returns a deck, events, or both.
func RandomGame(seed uint64) Files {
	if seed%3 == 0 {
		return RandomDeck(seed)
	}
	return RandomEvents(seed)
}
