package rule

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// randomWorld has small values, and now and then the largest.
func randomWorld(schema *world.Schema, d *rand.Rand) *world.State {
	w := world.New(schema)
	for slot, def := range schema.Slots {
		value := d.Int64N(7) - 2
		if def.Type == world.Person {
			value = d.Int64N(int64(len(schema.Cast)) + 1)
		} else if d.IntN(12) == 0 {
			value *= world.MaxValue
		}
		w.Set(world.Slot(slot), value)
	}
	return w
}

// near gives each operand a range about its present value.
func near(w *world.State, actors Actors, slack int64) func(Operand) Range {
	return func(o Operand) Range {
		return Range{int64(o.Read(w, actors)) - slack, int64(o.Read(w, actors)) + slack}
	}
}

func checkBounds(t *testing.T, source string, a *Amount, w *world.State, actors Actors, slack int64) {
	t.Helper()
	r := rng.Rand(slack)
	value, bounds := a.Exact(w, &r, actors), a.Bounds(near(w, actors, slack))
	if value.Floor() < bounds.Low && bounds.Low > AnyNumber.Low ||
		value.Ceil() > bounds.High && bounds.High < AnyNumber.High {
		t.Fatalf("%s comes to %s, outside %v", source, value, bounds)
	}
}

func randomAmount(d *rand.Rand, depth int) string {
	forms := []string{
		"a", "b", "support", "lover.sly", "bearer.sly", "no_lover", "since(gate-audience)", "3", "0", "0.5", "-2",
		"(job=trade)", "last(lover)", "count(it.sly>a and it!=lover)", "count(it=bearer or it.vote>bearer.sly)",
	}
	if depth > 0 {
		forms = []string{"#", "(#+#)", "(# - #)", "#*#", "#/#", "-#", "min(#, #)", "max(#, #)", "abs(#)", "round(#)",
			"floor(#)", "ceil(#)", "mod(#, #)",
			"(#>#)", "(#)?(#)"}
	}
	written := forms[d.IntN(len(forms))]
	for strings.Contains(written, "#") {
		written = strings.Replace(written, "#", "("+randomAmount(d, depth-1)+")", 1)
	}
	return written
}

func TestAmountsStayWithinTheirBoundsAndDependOnlyOnWhatTheyRead(t *testing.T) {
	d := rand.New(rand.NewPCG(3, 4))
	l, scope := testLinker()
	for range 5000 {
		source := randomAmount(d, d.IntN(4))
		parsed, faults := l.Parser(scope).PillarCell(source)
		a := l.Number(parsed, scope)
		if len(faults)+len(l.Faults) > 0 {
			t.Fatal(source, faults, l.Faults)
		}
		w, actors := randomWorld(l.Schema, d), Actors{world.Who(d.IntN(3) - 1)}
		checkBounds(t, source, &a.Amount, w, actors, d.Int64N(3))

		other, cast := randomWorld(l.Schema, d), a.For(l.Schema, actors)
		for o := range a.Operands {
			slot := o.Locate(l.Schema, actors)
			other.Values[slot] = w.Values[slot]
		}
		rolls := []rng.Rand{1, 1, 1}
		want := a.Exact(w, &rolls[0], actors)
		if got := a.Exact(other, &rolls[1], actors); got.Compare(want) != 0 {
			t.Fatalf("%s reads more than %v", source, slices.Collect(a.Operands))
		}
		if got := cast.Exact(w, &rolls[2], nil); got.Compare(want) != 0 || cast.NeedsActors() {
			t.Fatalf("%s is %s, and %s once it is cast", source, want, got)
		}
	}
}

func TestBoundsAreTight(t *testing.T) {
	for source, want := range map[string]Range{
		"a*2+1": {-3, 11}, "a/2": {-1, 3}, "10/a": {-10, 10}, "10/(a+3)": {1, 10}, "a*a": {-10, 25}, "abs(a)": {0, 5},
		"min(a, 1)": {-2, 1}, "round(a/4)": {-1, 1},
		"mod(a, 12)": {0, 11}, "floor(a/4)": {-1, 1}, "ceil(a/4)": {0, 2},
		"1?3*2": {2, 6}, "count(it.sly>5)": {0, 0},
		"count(it.sly)": {0, 2},
		"lover.sly+10":  {8, 15}, "support*100": {-2, 5}, "1/support": AnyNumber,
	} {
		l, scope := testLinker()
		parsed, _ := l.Parser(scope).PillarCell(source)
		if got := l.Number(parsed, scope).Bounds(func(Operand) Range { return Range{-2, 5} }); got != want {
			t.Errorf("%s has the bounds %v, not %v", source, got, want)
		}
	}
}
