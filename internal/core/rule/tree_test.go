package rule

import (
	"math/rand/v2"
	"testing"

	"github.com/cardloom/cardloom/internal/core/world"
)

// randomTest compares amounts of the two slots that follow world.Nothing.
func randomTest(d *rand.Rand, depth int) Test {
	amount := func() Amount {
		switch kind := d.IntN(5); {
		case kind == 0 && depth > 0:
			term := func() Term { return Term{Test: randomTest(d, depth-1)} }
			return Amount{node: &node{kind: truth, condition: Condition{{term(), term()}, {term()}}}}
		case kind == 1:
			return Amount{operand: Operand{Slot: world.Slot(d.IntN(3))}}.Negated()
		case kind == 2:
			return Number(d.Int32N(5) - 2)
		}
		return Amount{operand: Operand{Slot: world.Slot(d.IntN(3))}}
	}
	return newTest(amount(), Op(d.IntN(int(Multiple)+1)), amount())
}

func TestBoundsAgreeWithValues(t *testing.T) {
	d, w := rand.New(rand.NewPCG(1, 2)), world.New(world.NewSchema(nil))
	for i := range 20_000 {
		test := randomTest(d, 2)
		w.Values[1], w.Values[2] = d.Int32N(7)-3, d.Int32N(7)-3
		holds, slack := test.Holds(w, nil), d.Int64N(3)
		around := func(o Operand) Range { return Range{int64(o.Read(w, nil)) - slack, int64(o.Read(w, nil)) + slack} }
		if !test.May(holds, around) || slack == 0 && test.May(!holds, around) {
			t.Fatalf("test %d is %v, and its bounds say otherwise", i, holds)
		}
		if turned, can := test.Opposite(); can && turned.Holds(w, nil) == holds {
			t.Fatalf("test %d and its opposite are both %v", i, holds)
		}
	}
}

func TestANodeWithNoBoundsMayGoEitherWay(t *testing.T) {
	test := newTest(Amount{node: &node{kind: 255, parts: []Amount{Number(1)}}}, Above, Number(world.MaxValue))
	if _, isPlain := test.Plain(); isPlain || !test.May(true, nil) || !test.May(false, nil) {
		t.Error("something is known of it")
	}
}

func TestATreeSaysWhyItFails(t *testing.T) {
	l, scope := testLinker()
	parsed, _ := ParseCondition("gold>60 or a>-b and no_ann")
	inner := l.Condition(parsed, scope)
	c := Condition{{{inner.Bracketed(), "(" + inner.String() + ")"}}}
	const want = "needs (gold>60 or a>-b and no_ann), but gold is 50 and a is 0 and b is 0 and ann.vote is 0"
	if got := c.Explain(world.New(l.Schema), nil); got != want {
		t.Errorf("got %q", got)
	}
}
