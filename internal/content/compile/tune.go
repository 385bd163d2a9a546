package compile

import (
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
)

// FreeNumber is a number that may be tuned: by any whole number of steps from Least to Most, or by none.
type FreeNumber struct {
	Kind, Of, Name string // as in card, tax, weight
	Least, Most    int

	number
	step float64
}

// Value returns the number, so many steps from what is written.
func (n FreeNumber) Value(steps int) float64 {
	value, _ := strconv.ParseFloat(strconv.FormatFloat(n.value+float64(steps)*n.step, 'f', n.places, 64), 64)
	return value + 0 // which makes -0 plain
}

// Place returns where it is written.
func (n FreeNumber) Place() diag.Place { return n.written.Place() }

// Rewrite returns the edit that moves it so many steps, spelt as its author spells numbers.
func (n FreeNumber) Rewrite(steps int) edit.Rewrite {
	value, was := n.Value(steps), n.written.Text()
	if n.negated {
		value = 0 - value
	}
	digits := strconv.FormatFloat(value, 'f', -1, 64)
	if table := n.written.Table; strings.Contains(was, ",") && !strings.Contains(was, ".") && n.value != math.Trunc(n.value) ||
		table != nil && table.File() != nil && table.Separator() == ';' && !strings.Contains(was, ".") {
		digits = strings.Replace(digits, ".", ",", 1)
	}
	if _, fraction, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), "."); len(fraction) == 3 && n.written.Table != nil && n.written.File != nil {
		digits += "0" // three decimals could be read as thousands
	}
	if strings.HasPrefix(was, "+") && value > 0 {
		digits = "+" + digits
	}
	return edit.Rewrite{Stretch: n.written, Text: digits}
}

// tuneReader reads the [[tune]] sections.
type tuneReader struct {
	targetReader
	things map[string][]numbered // by kind
	at     map[edit.Site]int     // in Project.Free
}

// readTune needs a game without errors, since it goes through whatever is written.
func (c *compiler) readTune() {
	if len(c.manifest.tune) == 0 || c.findings.Blocked() {
		return
	}
	r := tuneReader{targetReader{compiler: c}, map[string][]numbered{}, map[edit.Site]int{}}
	for _, section := range c.manifest.tune {
		r.readSection(section)
	}
	c.project.Free = slices.DeleteFunc(c.project.Free, func(n FreeNumber) bool { return !n.canMove() })
}

func (n FreeNumber) canMove() bool { return n.Least <= n.Most && (n.Least != 0 || n.Most != 0) }

func (r tuneReader) readSection(section source.Setting) {
	var numbers []FreeNumber
	var rooms []source.Setting
	var step exact.Decimal
	var keys []string
	picked, understood := false, true
	for _, kind := range numberedKinds {
		keys = append(keys, kind.key)
	}
	for _, s := range r.settingFields(section) {
		switch key := source.Heading(s.Key); {
		case slices.Contains(keys, key):
			more, known := r.pick(numberedKinds[slices.Index(keys, key)], s)
			numbers, picked, understood = append(numbers, more...), true, understood && known
		case key == "step":
			if step, _ = source.ParseDecimal(fmt.Sprint(s.Value), false); step.Digits <= 0 || step.Places() > maxWeightPlaces {
				r.findings.Add(diag.BadValue, s.Place(), "step takes a number above 0", "")
				understood = false
			}
		default:
			rooms = append(rooms, s)
		}
	}
	switch {
	case !picked:
		r.findings.Add(diag.MissingValue, section.Place(), "this [[tune]] does not say whose numbers are free", `start it like card = "tax" or card = "*"; it takes `+strings.Join(keys, ", "))
	case !understood:
	case len(rooms) == 0:
		r.findings.Add(diag.MissingValue, section.Place(), "this [[tune]] frees no number", "give one a range, such as "+target.RoomExamples+"; "+namesOf(numbers, ""))
	default:
		for _, s := range rooms {
			r.free(numbers, s, step)
		}
	}
}

// pick returns the numbers of the things that a setting names, in which * stands for any letters.
func (r tuneReader) pick(kind numberedKind, s source.Setting) (numbers []FreeNumber, known bool) {
	if r.things[kind.key] == nil {
		r.things[kind.key] = kind.list(r.compiler)
	}
	items, isList := s.Items()
	if known = true; !isList {
		items = []source.Setting{s}
	}
	for _, item := range items {
		pattern, matched := foldName(r.settingText(item)), false
		isPattern := strings.Contains(pattern, "*")
		matches := func(name string) bool {
			if !isPattern {
				return name == pattern
			}
			is, _ := path.Match(pattern, name) // a pattern that is not one matches nothing
			return is
		}
		for _, thing := range r.things[kind.key] {
			if !slices.ContainsFunc(thing.names, matches) {
				continue
			}
			f := numberFinder{c: r.compiler}
			thing.numbers(&f)
			for _, n := range f.found {
				numbers = append(numbers, FreeNumber{Kind: kind.key, Of: thing.names[0], Name: n.names[0], number: n})
			}
			matched = true
		}
		if known = known && matched; !matched {
			var all []string
			for _, thing := range r.things[kind.key] {
				all = append(all, thing.names[0])
			}
			r.unknown(item, strings.ReplaceAll(kind.key, "_", " "), pattern, all)
		} else if !isPattern {
			r.project.usesInTune.Name(kind.alias, item.Stretch())
		}
	}
	return numbers, known
}

// namesOf is a hint: what was meant by a name that none of the numbers has.
func namesOf(numbers []FreeNumber, name string) string {
	names := map[string]bool{}
	for _, n := range numbers {
		for _, name := range n.names {
			names[name] = true
		}
	}
	if hint := diag.DidYouMean(name, maps.Keys(names)); hint != "" {
		return hint
	}
	if len(names) == 0 {
		return "only a number that is written can be tuned, so write its usual value"
	}
	return "those written are: " + strings.Join(slices.Sorted(maps.Keys(names)), ", ")
}

// free gives some room to the numbers that a setting names. Of two settings for one number, the later counts.
func (r tuneReader) free(numbers []FreeNumber, s source.Setting, step exact.Decimal) {
	name, found, movable := source.Heading(s.Key), false, false
	room, err := target.ParseRoom(rangeIn(s))
	if err != nil {
		r.findings.Add(diag.BadValue, s.Place(), fmt.Sprintf("the range for %s cannot be used: %v", s.Key, err), "write it like "+target.RoomExamples)
		return
	}
	for _, n := range numbers {
		if !slices.Contains(n.names, name) {
			continue
		}
		if found = true; !n.fractional && step.Places() > 0 {
			r.findings.Add(diag.BadValue, s.Place(), s.Key+" takes whole numbers, so its step must be one", "give it a [[tune]] of its own")
			return
		}
		n.measure(room, step)
		site := edit.SiteOf(n.written)
		if _, listed := r.at[site]; !listed {
			r.at[site], r.project.Free = len(r.project.Free), append(r.project.Free, n)
		}
		r.project.Free[r.at[site]], movable = n, movable || n.canMove()
	}
	switch {
	case !found:
		// Only a warning, since tuning a weight to 0, or an edit to a table, should not keep the game from starting.
		r.findings.Add(diag.Ignored, s.Place(), "nothing that this [[tune]] names has a number named "+diag.Quote(name), namesOf(numbers, name))
	case !movable:
		r.findings.Add(diag.Ignored, s.Place(), "this leaves "+s.Key+" no room for a single step", "widen the range, or shorten the step")
	}
	variable, _ := pillarOfColumn(name)
	if _, is := r.schema.FindVariable(name); is {
		r.project.usesInTune.Name(alias.Variable, s.Keys()[0])
	} else if _, is := r.schema.FindVariable(variable); is {
		r.project.usesInTune.Code(s.Keys()[0], func(code string) []alias.Mention {
			return []alias.Mention{mention(alias.Variable, code, len(code)-len(afterAnswer(code)), len(code))}
		})
	}
}

// Without a step of the author's, a number moves by a power of ten that gives it about so many values.
const fewestSteps, mostSteps, finestPlaces = 5, 200, 4

// measure works out the steps that fit in a room.
func (n *FreeNumber) measure(room target.Room, step exact.Decimal) {
	low, high := room.Around(n.value)
	low, high = max(low, n.least), min(high, n.most)
	if step.Digits == 0 {
		for step = (exact.Decimal{Digits: 1, Exponent: -min(n.places, finestPlaces)}); (high-low)/step.Float() > mostSteps; {
			step.Exponent++
		}
		for n.fractional && (high-low)/step.Float() < fewestSteps && step.Places() < finestPlaces {
			step.Exponent--
		}
	}
	const slack, farthest = 1e-9, 1e9
	n.step, n.places = step.Float(), max(n.places, step.Places())
	steps := func(to float64) float64 { return min(max((to-n.value)/n.step, -farthest), farthest) }
	n.Least, n.Most = int(math.Ceil(steps(low)-slack)), int(math.Floor(steps(high)+slack))
}
