package tunable

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

type reader struct {
	things map[string][]input.Thing // by kind
	schema *world.Schema
	names  input.Names

	found []Number
	at    map[source.Span]int // in found
}

// Read returns the numbers of things that the sections free, and adds the names in those to names.
func Read(sections []source.Setting, things []input.Thing, schema *world.Schema, names input.Names) []Number {
	r := &reader{things: map[string][]input.Thing{}, schema: schema, names: names, at: map[source.Span]int{}}
	for _, thing := range things {
		r.things[thing.Kind] = append(r.things[thing.Kind], thing)
	}
	for _, section := range sections {
		r.readSection(section)
	}
	return slices.DeleteFunc(r.found, func(n Number) bool { return !n.canMove() })
}

func (r *reader) readSection(section source.Setting) {
	var numbers []Number
	var rooms []source.Setting
	var step exact.Decimal
	var keys []string
	picked, understood := false, true
	for _, kind := range kinds {
		keys = append(keys, kind.key)
	}
	for _, s := range section.Section() {
		switch key := source.Heading(s.Key); {
		case slices.Contains(keys, key):
			more, known := r.pick(key, kinds[slices.Index(keys, key)].names, s)
			numbers, picked, understood = append(numbers, more...), true, understood && known
		case key == "step":
			if step, _ = source.ParseDecimal(fmt.Sprint(s.Value), false); step.Digits <= 0 ||
				step.Places() > anyDecimals {
				s.Report(diag.BadValue, "step takes a number above 0", "")
				understood = false
			}
		default:
			rooms = append(rooms, s)
		}
	}
	switch {
	case !picked:
		section.Report(diag.MissingValue, "this [[tune]] does not say whose numbers are free",
			`start it like card = "tax" or card = "*"; it takes `+strings.Join(keys, ", "))
	case !understood:
	case len(rooms) == 0:
		section.Report(diag.MissingValue, "this [[tune]] frees no number",
			"give one a range, such as "+target.RoomExamples+"; "+namesOf(numbers, ""))
	default:
		for _, s := range rooms {
			r.free(numbers, s, step)
		}
	}
}

// pick returns the numbers of the things that a setting names, in which * stands for any letters.
func (r *reader) pick(key string, kind alias.Kind, s source.Setting) (numbers []Number, known bool) {
	known = true
	for _, item := range s.OneOrMore() {
		pattern, matched := item.Name(), false
		isPattern := strings.Contains(pattern, "*")
		matches := func(name string) bool {
			if !isPattern {
				return name == pattern
			}
			is, _ := path.Match(pattern, name) // a pattern that is not one matches nothing
			return is
		}
		for _, thing := range r.things[key] {
			if slices.ContainsFunc(thing.Names, matches) {
				matched = true
				for _, n := range numbersOf(thing, r.schema) {
					numbers = append(numbers, Number{Kind: key, Of: thing.Names[0], Name: n.names[0], number: n})
				}
			}
		}
		if known = known && matched; !matched {
			all := lists.Map(r.things[key], func(thing input.Thing) string { return thing.Names[0] })
			item.ReportUnknown(strings.ReplaceAll(key, "_", " "), pattern, all)
		} else if !isPattern {
			r.names.Add(kind, input.NodeOf(item))
		}
	}
	return numbers, known
}

// namesOf is a hint: what was meant by a name that none of the numbers has.
func namesOf(numbers []Number, name string) string {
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
func (r *reader) free(numbers []Number, s source.Setting, step exact.Decimal) {
	name, found, movable := source.Heading(s.Key), false, false
	room, err := target.ParseRoom(s.Range())
	if err != nil {
		s.Report(diag.BadValue, fmt.Sprintf("the range for %s cannot be used: %v", s.Key, err),
			"write it like "+target.RoomExamples)
		return
	}
	for _, n := range numbers {
		if !slices.Contains(n.names, name) {
			continue
		}
		if found = true; step.Places() > n.decimals {
			problem := " takes whole numbers, so its step must be one"
			if n.decimals > 0 {
				problem = " keeps " + diag.Counted(n.decimals, "decimal") + ", so its step can have no more"
			}
			s.Report(diag.BadValue, s.Key+problem, "give it a [[tune]] of its own")
			return
		}
		n.measure(room, step)
		if _, listed := r.at[n.written]; !listed {
			r.at[n.written], r.found = len(r.found), append(r.found, n)
		}
		r.found[r.at[n.written]], movable = n, movable || n.canMove()
	}
	switch {
	case !found:
		// Only a warning, since tuning a weight to 0, or an edit to a table, should not keep the game from starting.
		s.Report(diag.Ignored, "nothing that this [[tune]] names has a number named "+diag.Quote(name),
			namesOf(numbers, name), name)
	case !movable:
		s.Report(diag.Ignored, "this leaves "+s.Key+" no room for a single step",
			"widen the range, or shorten the step")
	}
	r.noteVariable(s, name)
}

// noteVariable lets a rename follow the variable in a key such as gold, yes_gold or gold_factor.
func (r *reader) noteVariable(s source.Setting, name string) {
	key := source.Code(s.Key)
	for _, suffix := range []string{"", "_" + factorName, "_" + amountName} {
		stem, has := strings.CutSuffix(name, suffix)
		pillar, _ := input.PillarOfColumn(stem)
		for i, variable := range []string{stem, pillar} {
			if _, is := r.schema.FindVariable(variable); is && has {
				written := s.Keys()[0]
				if variable != name {
					written = written.WithinCode(i*input.PillarStart(key), len(key)-len(suffix))
				}
				r.names.Add(alias.Variable, input.NodeOf(written))
				return
			}
		}
	}
}
