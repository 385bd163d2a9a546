package rule

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// oneCard is a game whose one card is gate-audience, and which has every battle card.
type oneCard struct{}

func (oneCard) Find(*Linker, Verb, Word) (int32, *Fault) { return 0, nil }
func (oneCard) IsOnlyTag(string) bool                    { return false }

func (oneCard) Plays(name string) (isCard, isEvent bool) { return name == "gate-audience", false }

func testLinker() (*Linker, *Scope) {
	schema := world.NewSchema([]world.PillarDef{world.NewPillar("gold")})
	schema.AddCharacter(world.NewCharacter("ann"), true)
	schema.AddCharacter(world.NewCharacter("old-tom"), true)
	schema.SeenMark("gate-audience")
	for _, name := range []string{"a", "b", "kill_count", "no_taxes"} {
		schema.Variable(name)
	}
	schema.Stat("sly")
	schema.SetForm(schema.Variable("support"), world.Form{Decimals: 2})
	schema.SetForm(schema.Variable("lover"), world.Form{Type: world.Person})
	for _, name := range []string{"job", "trade"} {
		form := schema.AddValueList(name, false)
		for _, value := range []string{"none", "smith", name + "less"} {
			schema.ValueLists[form.List].Add(value, value)
		}
		schema.SetForm(schema.Variable(name), form)
	}
	return &Linker{Schema: schema, Content: oneCard{}},
		&Scope{Bearer: Late, Find: func(Verb, Word) (int32, *Fault) { return 0, nil }}
}

// linked gives a rule's meaning without its spelling, and its faults.
func linked(source string, isOutcome bool) (string, []Fault) {
	l, scope := testLinker()
	if !isOutcome {
		parsed, faults := l.Parser(scope).Condition(source)
		meaning := l.Condition(parsed, scope).Signature()
		return meaning, append(faults, l.Faults...)
	}
	parsed, faults := l.Parser(scope).Outcome(source)
	meaning := ""
	for _, group := range l.Outcome(parsed, scope) {
		for _, step := range group {
			intent := step.Intent
			step.Intent = nil
			meaning += fmt.Sprint(step, intent)
		}
		meaning += "|"
	}
	return meaning, append(faults, l.Faults...)
}

func TestSpellingsThatMeanTheSame(t *testing.T) {
	for isOutcome, sets := range map[bool][][]string{
		false: {
			{"a>=-3", "A >= −3", "a\u00a0≥\u00a0- 3", "a＞＝-3"},
			{"a!=b", "a not b", "a<>b", "a ≠ b"},
			{"a=1", "a==1", "a EQUAL +1"},
			{"ann.sly", "ann&sly", "!ann!sly", "ann.sly>0"},
			{"a and b or !a", "a AND b\nOR ! a"},
			{"seen_gate-audience and old-tom&sly", "SEEN_Gate-Audience and old-tom.sly"},
			{"no_taxes", "no_taxes>0"},
			{"a>5", "5<a", "(a>5)", "!(a<=5)", "a>5.5", "a>2*3-1", "（a）>5", "((a))>+5"},
			{"a-b>3", "a - b > 3", "a−b>3", "(a)-(b)>3"},
			{"a-old-tom.sly>0", "a - old-tom.sly > 0"},
			{"min(a,b)>1", "MIN( a , b )>1", "min（a，b）>1"},
		},
		true: {
			{"a+2", "a++", "a + +", "a+=2", "a-=-2", "a+2?2"},
			{"a-1?3", "a-(1?3)", "a+-3?-1", "a – 3?1"},
			{"ann.sly", "ann>sly", "ann.sly=1"},
			{"!ann.sly", "ann>!sly", "!ann>sly"},
			{">>>x y", ">X Y after 2", "> > > x y"},
			{"kill_count+1", "kill_count+", "kill_count + 1"},
			{"kill_count-1", "kill_count-", "kill_count - 1"},
			{"del_old-tom", "DEL_Old-Tom"},
			{"a=5000000000", "a=99999999999999999999999"},
			{"event:x for ann", "EVENT : x  FOR Ann"},
		},
	} {
		for _, set := range sets {
			want, _ := linked(set[0], isOutcome)
			for _, source := range set {
				if got, faults := linked(source, isOutcome); got != want || len(faults) > 0 {
					t.Errorf("%q does not mean %q: %v", source, set[0], faults)
				}
			}
		}
	}
}

func TestFaultsAreMarkedAndExplained(t *testing.T) {
	for _, c := range []struct {
		isOutcome    bool
		source, mark string
		code         diag.Code
		says         string
	}{
		{false, "a b", "b", diag.MissingAnd, `put "and"`},
		{false, "a>3 !b", "!b", diag.MissingAnd, `put "and"`},
		{false, "a !b", "!b", diag.MissingAnd, `put "and"`},
		{false, "a && b", "&& b", diag.Syntax, `the word "and"`},
		{false, "a, b", ", b", diag.Syntax, `the word "and"`},
		{false, "a and", "and", diag.Syntax, "each side"},
		{false, "not a", "not a", diag.Syntax, "write !a"},
		{false, "!a>3", "!a>3", diag.Syntax, "opposite"},
		{false, "a=>3", "=>", diag.Syntax, ">="},
		{false, "a>1?6", "1?6", diag.Syntax, "random"},
		{false, "a%0", "0", diag.BadValue, "multiple"},
		{false, "a+5", "a+5", diag.Syntax, "an outcome"},
		{false, "has_anne", "anne", diag.UnknownCharacter, `mean "ann"`},
		{false, "done_it", "it", diag.UnknownObjective, "no objective"},
		{false, "seen_gate_audience", "gate_audience", diag.UnknownCard, `"gate-audience"`},
		{true, "a >x", ">x", diag.MissingAnd, `put "and"`},
		{true, "add_ann a", "a", diag.MissingAnd, `put "and"`},
		{true, "end:won a", "a", diag.MissingAnd, `put "and"`},
		{true, "gold>5", "gold>5", diag.Syntax, "a condition"},
		{true, "a=", "", diag.Syntax, "missing"},
		{true, "!a=3", "!a=3", diag.Syntax, "no amount"},
		{true, "a++3", "+3", diag.Syntax, "several signs"},
		{true, ">>x after 2", ">>x after 2", diag.Syntax, "twice"},
		{true, ">x after noon", "after noon", diag.Syntax, "number of cards"},
		{true, "destory:x", "destory", diag.Syntax, `mean "destroy"`},
		{true, "has_ann", "has_ann", diag.ReadOnly, "add_ann"},
		{true, "!seen_it", "seen_it", diag.ReadOnly, "read it back"},
		{true, "yes_ann", "yes_ann", diag.ReadOnly, "yes_ann+2"},
		{true, "no_ann=2", "no_ann", diag.ReadOnly, "ann.vote"},
		{true, "del_bob", "bob", diag.UnknownCharacter, "cast.csv"},
	} {
		_, faults := linked(c.source, c.isOutcome)
		if len(faults) != 1 {
			t.Errorf("%q has the faults %v", c.source, faults)
			continue
		}
		f := faults[0]
		if mark := c.source[f.Start:f.End]; mark != c.mark || f.Code != c.code || !strings.Contains(f.Message+f.Hint, c.says) {
			t.Errorf("%q: marked %q, %v", c.source, mark, f)
		}
	}
}

func TestEveryFaultOfARuleIsFound(t *testing.T) {
	if _, faults := linked("a b and gold>1 or has_zed and =3", false); len(faults) != 3 {
		t.Errorf("got %v", faults)
	}
}

func TestLimitsAreMetExactlyAndRefusedOnce(t *testing.T) {
	nested := func(before, core, after string) func(int) string {
		return func(n int) string { return strings.Repeat(before, n) + core + strings.Repeat(after, n) }
	}
	for _, c := range []struct {
		isOutcome bool
		write     func(int) string
		most      int
	}{
		{false, nested("(", "a", ")"), MaxNesting},
		{false, nested("abs(", "a", ")"), MaxNesting},
		{true, nested("(", "a", ")"), MaxNesting},
		{true, nested("if a then ", "b", ""), MaxNesting},
		{false, nested("a*", "a>1", ""), MaxPieces - 2},
		{false, nested("-", "a>1", ""), MaxPieces - 2},
		{true, nested("if a then b else ", "b", ""), MaxPieces / 2},
	} {
		if _, faults := linked(c.write(c.most), c.isOutcome); len(faults) > 0 {
			t.Errorf("%s, %d times over: %v", c.write(1), c.most, faults)
		}
		for _, past := range []int{c.most + 1, 20_000} {
			if _, faults := linked(c.write(past), c.isOutcome); len(faults) != 1 ||
				!strings.Contains(faults[0].Message, "at most") {
				t.Errorf("%s, %d times over, has %d faults: %.200v", c.write(1), past, len(faults), faults)
			}
		}
	}
}

func TestRefsGiveEveryNameAndItsBytes(t *testing.T) {
	const source = "if job=Smith and count(it.sly>a)>times( Gate-Audience ) then lover=old-tom else b*cards(parry)"
	l, scope := testLinker()
	parsed, _ := l.Parser(scope).Outcome(source)
	var got []string
	for step := range parsed.Steps {
		for _, ref := range step.Refs() {
			got = append(got, fmt.Sprint(source[ref.Name.Start:ref.Name.End], ":", ref.Kind, ref.Of))
		}
	}
	const want = "job:0 Smith:3job sly:0 a:0 Gate-Audience:1 lover:0 old-tom:4 b:0 parry:2"
	if strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
}

// Whatever is written, a fault lies within it. What has none can be worked out, and stays within its bounds.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"a>3 and !has_ann or ann&sly", ">>x after 2 and a+1?4 or event:x for ann", "ann&sly>old", "İ_x and has_İ",
		"!(a/b>0.5 or job=trade) and count(it.sly>lover.sly)%2", "min(support*3, since(gate-audience))-round(a/7)?",
		"if chance(a) and last(lover) then (lover.sly*-1?b or kill_lover) else if b then lover=bearer else job=smith",
		"shop:2 of a+b/character plus 1 of c for a and relic:x or upgrade:any and battle.health+relic(x)",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		sound := func(l *Linker, faults []Fault) (*world.State, bool) {
			for _, fault := range append(faults, l.Faults...) {
				if fault.Start < 0 || fault.Start > fault.End || fault.End > len(source) || fault.Message == "" {
					t.Errorf("%q has the fault %v", source, fault)
				}
			}
			return randomWorld(l.Schema, rand.New(rand.NewPCG(uint64(len(source)), 0))), len(faults)+len(l.Faults) == 0
		}
		r, actors := rng.Rand(1), Actors{1}
		l, scope := testLinker()
		_, faults := ParseBearer(source)
		sound(l, faults)

		parsed, faults := l.Parser(scope).Condition(source)
		condition := l.Condition(parsed, scope)
		if w, _ := sound(l, faults); !condition.May(condition.Holds(w, actors), near(w, actors, 0)) {
			t.Errorf("%q is not what its bounds say: %s", source, condition.Explain(w, actors))
		}

		l, scope = testLinker()
		steps, faults := l.Parser(scope).Outcome(source)
		outcome := l.Outcome(steps, scope)
		if w, isSound := sound(l, faults); isSound {
			outcome.Apply(w, &r, actors, nil)
		}

		l, scope = testLinker()
		cell, faults := l.Parser(scope).PillarCell(source)
		amount := l.Formula(cell, scope)
		if w, isSound := sound(l, faults); isSound {
			checkBounds(t, source, &amount.Amount, w, actors, 1)
		}
	})
}
