package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/world"
)

// number is a numeric variable of a workbook.
type number struct {
	spelling, name, remark string
	start                  int
	declared, isPillar     bool
	written, lowered       bool
	tested, testedPastZero bool
}

// The scenario's code, not the workbook, counts these two: rounds from 1, and daycycle from 0 to 3, round and round.
const (
	roundsKey   = "rounds"
	cycleKey    = "daycycle"
	cycleLength = 4
)

func (f *swipeForFuture) flag(spelling string) string {
	return f.variableNames.of("flag "+strings.ToLower(spelling), spelling)
}

func (f *swipeForFuture) numberNamed(spelling string) *number {
	key := strings.ToLower(spelling)
	if f.numbers[key] == nil {
		f.numbers[key] = &number{spelling: spelling}
	}
	return f.numbers[key]
}

// readParams makes a pillar of each parameter with an icon, since those are the stats that a player sees.
func (f *swipeForFuture) readParams(params []record) {
	for _, r := range params {
		n := f.numberNamed(r.text("name"))
		if n.declared || n.spelling == "" {
			f.notes.add(Dropped, "Parameters with no name, or one already used.", r.where())
			continue
		}
		n.declared, n.start, n.remark = true, f.whole(r.number("value"), r.where()), r.text("note")
		if r.text("icon") != "" {
			f.addPillar(n)
			f.notes.add(Dropped, "The icons of stats. A stat's note is a comment in cardloom.toml.", n.spelling)
		}
	}
}

func (f *swipeForFuture) addPillar(n *number) {
	if len(f.pillars) == world.MaxPillars {
		f.notes.add(Changed, fmt.Sprintf("Stats past the first %d are variables, not pillars.", world.MaxPillars), n.spelling)
		return
	}
	n.isPillar, n.name = true, f.variableNames.of("number "+strings.ToLower(n.spelling), n.spelling)
	start := min(max(n.start, 1), world.PillarMax-1)
	if start != n.start {
		f.notes.add(Changed, "A stat that starts at an end starts one step inside, or the reign would end at once.", n.spelling)
	}
	f.pillars = append(f.pillars, variable{name: n.name, remark: n.remark, start: start})
}

func (f *swipeForFuture) readFlags(flags []record) {
	for _, r := range flags {
		name := f.flag(r.text("name"))
		switch strings.ToLower(r.text("value")) {
		case "1", "true":
			if !f.started[name] {
				f.started[name], f.variables = true, append(f.variables, variable{name: name, remark: r.text("note"), start: 1})
			}
		case "0", "false", "":
			if r.text("note") != "" {
				f.notes.add(Dropped, "Notes on flags that start unset.", name)
			}
		default:
			r.fail("value", "TRUE or FALSE")
		}
	}
}

// scanNumbers sees how the cards use each number, and then names and declares it.
func (f *swipeForFuture) scanNumbers(guessStats bool) {
	for _, c := range f.rows {
		for _, direction := range futureDirections {
			for _, e := range parseEffects(c.text(direction+"_effect"), func(string) {}) {
				if !e.isFlag {
					n := f.numberNamed(e.name)
					n.written, n.lowered = true, n.lowered || e.adds() && e.amount < 0
				}
			}
		}
		for _, t := range slices.Concat(parseQueries(c.text("when")+";"+c.text("require"), func(string) {})...) {
			if !t.isFlag {
				n := f.numberNamed(t.name)
				n.tested, n.testedPastZero = true, n.testedPastZero || t.high > 0 || t.low > 0
			}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(f.numbers)) {
		n := f.numbers[key]
		if guessStats && n.lowered && key != cycleKey {
			n.start, n.declared = world.PillarHalf, true
			f.addPillar(n)
			f.notes.add(Added, "With no _params sheet, the numbers that some card lowers are taken for stats that start at 50.", n.spelling)
		}
		if !n.isPillar {
			f.declare(key, n)
		}
	}
}

func (f *swipeForFuture) declare(key string, n *number) {
	if key == roundsKey && !n.written && n.start == 0 {
		f.notes.add(Changed, "rounds is age, which counts from 0.")
		return
	}
	if key == cycleKey && !n.declared {
		n.start = -1
	}
	if key == cycleKey && !n.written && !n.testedPastZero && n.start == -1 {
		f.notes.add(Changed, "daycycle comes round every 4 cards in the source's code, so daycycle=0-0 is age%4.")
		return
	}
	n.name = f.variableNames.of("number "+key, n.spelling)
	if key == cycleKey {
		f.addCycle(n)
		return
	}
	if n.lowered && n.start >= 0 {
		n.name = "nb_" + n.name
	}
	if n.start != 0 || n.remark != "" {
		f.variables = append(f.variables, variable{name: n.name, remark: n.remark, start: n.start})
	}
	switch {
	case !n.tested && !n.declared:
		f.notes.add(Kept, "Numbers that are no parameter and that no card tests, perhaps misspelt.", n.spelling)
	case !n.declared:
		f.notes.add(Changed, "Numbers that are no parameter start at 0; the source fails every test of one until it is set.", n.spelling)
	}
	if n.tested && n.written {
		f.notes.add(Changed, "Numbers other than stats do not stop at 100.", n.spelling)
	}
}

// addCycle passes the values round a ring of variables, since no outcome takes a remainder.
func (f *swipeForFuture) addCycle(n *number) {
	tag, spare := f.variableNames.fresh("day_passes"), f.variableNames.fresh("daycycle_spare")
	f.variables = append(f.variables, variable{name: tag, start: 1})
	steps, previous := []string{}, spare
	for ahead := range cycleLength {
		name := n.name
		if ahead > 0 {
			name = f.variableNames.fresh(fmt.Sprint("daycycle_in_", ahead))
		}
		f.variables = append(f.variables, variable{name: name, start: (max(n.start, -1) + 1 + ahead) % cycleLength})
		steps, previous = append(steps, previous+"="+name), name
	}
	f.effects = append(f.effects, []string{tag, "The day passes", strings.Join(append(steps, previous+"="+spare), " and ")})
	f.notes.add(Added, "A lasting effect counts daycycle from 0 to 3, as the source's code does.", tag)
}

// inRange returns the terms that hold while a number is from low to high.
func (f *swipeForFuture) inRange(spelling string, low, high int) []term {
	n := f.numberNamed(spelling)
	switch {
	case n.isPillar:
		return between(n.name, low, high, 0, world.PillarMax)
	case n.name == "" && strings.ToLower(spelling) == cycleKey:
		return []term{compare("age", "%", cycleLength)}
	case n.name == "":
		low, high = low-1, high-1
	case high == world.PillarMax && low < high:
		high = world.MaxValue // the source would have stopped at 100
	}
	return between(cmp.Or(n.name, "age"), low, high, min(n.start, 0), world.MaxValue)
}
