package testkit

import (
	"fmt"
	"strings"
)

// Shape is a kind of story on which speed is measured.
type Shape struct {
	Name  string
	Files func(size int) Files // with so many cards or events
}

// Shapes are written as people write games. Each leans on something else that a picker might be slow at.
var Shapes = []Shape{
	{"court", court}, {"intrigue", intrigue}, {"ledger", ledger},
	{"party", party}, {"guild", guild}, {"feud", feud}, {"moods", moods},
}

var (
	usualPillars = []string{"church", "people", "army", "treasury"}
	usualTraits  = []string{"brave", "knave", "wise"}
	usualStats   = []string{"wealth", "skill", "loyalty"}
)

// roster returns a cast of which the first few are heroes.
func (d *dice) roster(size, heroes int) string {
	var table strings.Builder
	table.WriteString("id,hero,traits," + strings.Join(usualStats, ","))
	for n := range size {
		isHero := map[bool]string{true: "yes"}[n < heroes]
		fmt.Fprintf(&table, "\nperson%d,%s,%s,%d,%d,%d", n, isHero,
			d.one(usualTraits...), d.IntN(10), d.IntN(10), d.IntN(10))
	}
	return table.String()
}

// shapedCard is the cells in which the cards of a shape differ.
type shapedCard struct{ name, bearer, conditions, lock, weight, yes, no string }

// cardTable returns so many cards, each answer of which moves two pillars.
func (d *dice) cardTable(size int, card func(n int) shapedCard) string {
	var table strings.Builder
	table.WriteString("card,bearer,conditions,lockturn,weight,question")
	for _, answer := range []string{",yes_", ",no_"} {
		table.WriteString(answer + strings.Join(usualPillars, answer) + answer + "custom")
	}
	for n := range size {
		c := card(n)
		fmt.Fprintf(&table, "\n%s,%s,%s,%s,%s,Petition %d?,%s,%s,%s,%s",
			c.name, c.bearer, c.conditions, c.lock, c.weight, n, d.twoPillars(), c.yes, d.twoPillars(), c.no)
	}
	return table.String()
}

func (d *dice) twoPillars() string {
	cells := make([]string, len(usualPillars))
	for _, moved := range d.Perm(len(cells))[:2] {
		cells[moved] = d.one("", "-") + fmt.Sprint(5+d.IntN(11))
	}
	return strings.Join(cells, ",")
}

func (d *dice) numbered(prefix string, below int) string { return fmt.Sprint(prefix, d.IntN(below)) }

// statTest returns a comparison of someone's stat, which most of a roster pass.
func (d *dice) statTest(who string) string {
	return who + "." + d.one(usualStats...) + d.one(d.numbered(" above ", 6), fmt.Sprint(" below ", 4+d.IntN(6)))
}

// court has speakers, anyone, locks, chains, and stories that span reigns.
func court(size int) Files {
	d, cast := newDice(1), max(30, size/100)
	return Files{"cast.csv": d.roster(cast, 0), "deck/cards.csv": d.cardTable(size, func(n int) shapedCard {
		name, story, pillar := fmt.Sprint("card", n), fmt.Sprintf("story%d_keep", n/5), d.one(usualPillars...)
		bearer, next := d.numbered("person", cast), fmt.Sprint("_card", n+1)
		if d.IntN(10) == 0 {
			bearer = "anyone"
		}
		return []shapedCard{
			{name, bearer, "", d.one("10", "30", "reign"), "10", ">" + next, "nb_refused+1"},
			{"_" + name, bearer, "", "", "", story, ">>>" + next},
			{"_" + name, bearer, "", "", "", story, ""},
			{name, bearer, story + " and " + pillar + ">20", "del", "30", "!" + story, ""},
			{name, bearer, d.one(pillar+">39", "nb_refused>1", "", fmt.Sprint("seen_card", n-4)), "15", "5", "", ""},
		}[n%5]
	})}
}

// intrigue has a large cast who come and go. Anyone may bring most cards, if their stats fit, and some weigh by them.
func intrigue(size int) Files {
	d, cast := newDice(1), max(100, size/30)
	return Files{"cast.csv": d.roster(cast, 0), "deck/cards.csv": d.cardTable(size, func(n int) shapedCard {
		flag, someone := d.numbered("flag", size/16), d.numbered("person", cast)
		c := shapedCard{name: fmt.Sprint("card", n), bearer: "anyone", lock: d.one("", "10"), weight: "5"}
		c.conditions = d.one(d.statTest("bearer"), flag+" and "+d.statTest("bearer"),
			"bearer."+d.one(usualTraits...)+" and "+d.statTest("bearer"), "bearer.vote>1")
		c.yes = d.one("bearer."+d.one(usualStats...)+"+1", flag, d.maybe(4, "del_bearer"))
		c.no = d.one("bearer."+d.one(usualStats...)+"-1", "!"+flag, "add_"+someone)
		switch n % 10 {
		case 0:
			c.conditions, c.weight = flag, "bearer."+d.one(usualStats...)+d.one("", "*2", "+3")
		case 1, 2:
			c.bearer, c.conditions = someone, d.maybe(2, d.statTest("bearer"))
		}
		return c
	})}
}

// ledger has few speakers, many objectives and lasting effects, and rules that are sums of what changes at each turn.
func ledger(size int) Files {
	d := newDice(1)
	objectives, effects := "name,conditions", "tag,length,church,army"
	for n := range size / 20 {
		objectives += fmt.Sprintf("\ngoal%d,times(card%d)>3 and %s>80", n, n, d.one(usualPillars...))
		effects += fmt.Sprintf("\nspell%d,5,%s,%s", n, d.one("1", "-1"), d.one("0.5", "-0.5"))
	}
	cards := d.cardTable(size, func(n int) shapedCard {
		pillar, other := d.one(usualPillars...), d.one(usualPillars...)
		return shapedCard{
			name: fmt.Sprint("card", n), bearer: d.numbered("person", 6),
			conditions: d.one("", fmt.Sprintf("%s+%s>%d", pillar, other, 60+10*d.IntN(8)), pillar+">"+other+"+10",
				fmt.Sprintf("since(card%d)>%d", n, 20+d.IntN(30)),
				"age%"+d.one("2", "3", "5"), "gold>="+d.one("5", "20")),
			weight: d.one("1", "3", "10", pillar+"/10", "1+gold/"+d.one("10", "20"), "(100-"+pillar+")/25"),
			yes:    d.one("gold+5", "gold-3", d.maybe(3, d.numbered("spell", size/20))),
		}
	})
	return Files{"cast.csv": d.roster(6, 0), "deck/cards.csv": cards,
		"deck/objectives.csv": objectives, "deck/effects.csv": effects}
}

// shapedEvent is the parts in which the events of a shape differ.
type shapedEvent struct{ attributes, conditions, roles string }

// eventGame returns a game of so many events. Each is behind a variable. Its choices move one, and a stat of the hero.
func (d *dice) eventGame(cast string, size int, stats []string, event func(n int) shapedEvent) Files {
	var file strings.Builder
	variables := size / 5
	for n := range size {
		e, stat := event(n), d.one(stats...)
		fmt.Fprintf(&file, `<event name="event%d"%s><conditions>%s%s</conditions>%s`+
			`<text>Tiding %[1]d, for {hero}.</text><choice text="Go on" do="v%[6]d+1 and hero.%[7]s+1"/>`+
			`<choice text="Wait" do="v%[6]d-1 and hero.%[7]s-1"/></event>`+"\n",
			n, e.attributes, e.conditions, onState(d.numbered("v", variables)+" below 5", isNeeded), e.roles,
			n%variables, stat)
	}
	return Files{"cast.csv": cast, "events/events.xml": "<events>" + file.String() + "</events>"}
}

const isNeeded = `<failCondition multiplier="0"/>`

func gives(what, value string) string { return "<successCondition" + attribute(what, value) + "/>" }

func condition(kind, name, value, effects string) string {
	return `<condition type="` + kind + `Condition"` + attribute(name, value) + ">" + effects + "</condition>"
}

func onState(test, effects string) string { return condition("State", "test", test, effects) }

func (d *dice) onAction(action string) string {
	return condition("Action", "action", action, isNeeded+gives("score", fmt.Sprint(1+d.IntN(9))))
}

func (d *dice) onTrait(effects string) string {
	return condition("HeroTrait", "trait_name", d.one(usualTraits...), effects)
}

func role(name, test string) string {
	return "<role" + attribute("name", name) + attribute("test", test) + "/>"
}

func (d *dice) usualAction() string { return d.one("endofturn", "scout", "rest") }

// party has five heroes in a cast of 30, traits, roles and cooldowns.
func party(size int) Files {
	d := newDice(1)
	return d.eventGame(d.roster(30, 5), size, usualStats[:1], func(n int) shapedEvent {
		e := shapedEvent{
			attributes: d.one("", "", ` cooldown="5"`, ` repeat="false"`),
			conditions: d.onAction(d.usualAction()) + d.onTrait(gives("score", "3")),
		}
		if n%3 == 0 {
			e.roles = role("mark", "mark.wealth above 2")
		}
		if n%12 == 0 {
			e.roles += role("foe", "foe.wealth below mark.wealth")
		}
		return e
	})
}

// guild has twenty heroes, a dozen actions, many priorities, long cooldowns, and events for any action.
func guild(size int) Files {
	d := newDice(1)
	return d.eventGame(d.roster(40, 20), size, usualStats, func(n int) shapedEvent {
		action := d.numbered("job", 12)
		e := shapedEvent{attributes: d.one("", ` cooldown="20"`, ` cooldown="100"`), conditions: d.onAction(action)}
		if n%5 == 0 {
			e.conditions = condition("Action", "action", action, gives("score", "5")) + d.onTrait(gives("score", "1"))
		}
		e.conditions += onState(d.statTest("hero"),
			d.one(isNeeded, gives("multiplier", "2"), gives("multiplier", "0.5")))
		if n%4 == 0 {
			e.conditions += onState(d.numbered("v", size/5)+" above 2", gives("priority", fmt.Sprint(2+d.IntN(20))))
		}
		return e
	})
}

// feud has a large cast, and events with up to three roles that are tested against the hero and each other.
func feud(size int) Files {
	d := newDice(1)
	return d.eventGame(d.roster(100, 5), size, usualStats, func(n int) shapedEvent {
		stat := d.one(usualStats...)
		e := shapedEvent{conditions: d.onAction(d.usualAction())}
		e.roles = role("mark",
			d.one(d.statTest("mark"), "mark."+d.one(usualTraits...), "mark."+stat+" above hero."+stat))
		if n%3 == 0 {
			e.roles += role("foe", d.one("foe."+stat+" below mark."+stat, "foe.knave and foe.skill above mark.skill+2"))
		}
		if n%30 == 0 {
			e.roles += role("judge", "judge.wise and judge.loyalty above foe.loyalty")
		}
		return e
	})
}

// moods has scores and multipliers that are amounts, of the hero and of the world, and modifiers that are no gates.
func moods(size int) Files {
	d := newDice(1)
	return d.eventGame(d.roster(30, 5), size, usualStats, func(n int) shapedEvent {
		stat, variable := "hero."+d.one(usualStats...), d.numbered("v", size/5)
		return shapedEvent{conditions: d.onAction(d.usualAction()) + d.one(
			d.onTrait(gives("score", d.one(stat, stat+"/3", "abs("+variable+")"))),
			onState(variable+" above 0", gives("multiplier", d.one("2", "1+turn/1000", "1+abs("+stat+")/10"))),
			onState(stat+"+"+variable+" above 5", gives("score", "4")),
			onState(fmt.Sprintf("since(event%d) above 50", n), gives("multiplier", "3")),
			onState("count(it.wealth above 5) above 10", gives("score", "2")),
		)}
	})
}
