package importer

import (
	"fmt"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

// mostAlternatives bounds When times Require, which are multiplied out.
const mostAlternatives = 1000

// readRules lets a card be drawn when a When holds or a step has led to it, and in both cases a Require holds too.
func (f *swipeForFuture) readRules(c *futureCard) {
	ignored := func(entry string) {
		f.notes.add(Dropped, "Effects and tests that the source cannot read or overrides, and so ignores too.", c.where()+" "+strconv.Quote(entry))
	}
	when, required := parseQueries(c.text("when"), ignored), parseQueries(c.text("require"), ignored)
	if len(when)*len(required) > mostAlternatives {
		c.findings.Add(diag.TooLarge, c.table.Place(c.cell("when")), fmt.Sprintf("When and Require make more than the limit of %d alternatives", mostAlternatives), "")
		return
	}
	if len(when) > 1 {
		f.notes.add(Kept, `A semicolon in When means "or", so any one of its tests lets the card come. A comma means "and".`, c.name)
	}
	if required == nil {
		required = [][]test{nil}
	}
	for _, requirement := range required {
		for _, query := range when {
			c.when = append(c.when, f.terms(combine(query, requirement)))
		}
		if c.due != "" {
			c.when = append(c.when, append([]term{flagIs(c.due, true)}, f.terms(requirement)...))
		}
	}
	if c.when == nil {
		c.weight = ""
	}
	for i, direction := range futureDirections {
		f.readAnswer(c, i, parseEffects(c.text(direction+"_effect"), ignored))
	}
}

func (f *swipeForFuture) terms(query []test) (terms []term) {
	for _, t := range query {
		if t.isFlag {
			terms = append(terms, flagIs(f.flag(t.name), t.set))
		} else {
			terms = append(terms, f.inRange(t.name, t.low, t.high)...)
		}
	}
	return terms
}

func (f *swipeForFuture) readAnswer(c *futureCard, answer int, effects []effect) {
	s := c.sides()[answer]
	if len(effects) > 0 && effects[len(effects)-1].op == "==" {
		s.steps = []string{">" + f.restartCard()}
		f.notes.add(Dropped, "The values and the step of an answer that resets the world with ==: a new reign starts as the first did.", c.where())
		return
	}
	c.flags[answer] = map[string]bool{}
	setFlag := func(name string, to bool) {
		c.flags[answer][name], s.steps = to, append(s.steps, flagIs(name, to).String())
	}
	for _, e := range effects {
		if e.isFlag {
			setFlag(f.flag(e.name), e.amount > 0)
			continue
		}
		switch n := f.numberNamed(e.name); {
		case n == f.numbers[cycleKey] && !n.isPillar:
			f.notes.add(Dropped, "Changes to daycycle.", c.where())
		case !e.adds():
			s.steps = append(s.steps, compare(n.name, "=", min(max(e.amount, 0), world.PillarMax)).String())
		case n.isPillar:
			s.change(n.name, e.amount)
		default:
			s.steps = append(s.steps, fmt.Sprintf("%s%+d", n.name, e.amount))
		}
	}
	// A step to the card itself is undone at once, as its own flag is cleared last.
	if next := f.stepOf(c, futureDirections[answer]); next != nil && next != c {
		setFlag(next.due, true)
	}
	if c.due != "" {
		setFlag(c.due, false)
	}
}

func (f *swipeForFuture) restartCard() string {
	if f.restart == "" {
		f.restart = "_" + f.cardNames.fresh("start_over")
		f.addCard(&card{name: f.restart, bearer: epitaph, question: "Everything starts over."}, "An epitaph ends the reign where an effect resets the world with ==.")
	}
	return f.restart
}
