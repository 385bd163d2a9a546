package rule

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

func testLinker() (*Linker, *Scope) {
	schema := world.NewSchema([]world.PillarDef{world.NewPillar("gold")})
	schema.AddCharacter(world.NewCharacter("ann"), true)
	schema.AddCharacter(world.NewCharacter("old-tom"), true)
	schema.SeenMark("gate-audience")
	for _, name := range []string{"a", "b", "kill_count", "no_taxes"} {
		schema.Variable(name)
	}
	schema.Stat("sly")
	return &Linker{Schema: schema}, &Scope{Bearer: Late, Find: func(Verb, Word) (int32, *Fault) { return 0, nil }}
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
		},
		true: {
			{"a+2", "a++", "a + +", "a+=2", "a-=-2", "a+2?2"},
			{"a-1?3", "a+-3?-1", "a – 3?1"},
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

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"a>3 and !has_ann or ann&sly", ">>x after 2 and a+1?4 or event:x for ann", "ann&sly>old", "İ_x and has_İ"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		_, asCondition := linked(source, false)
		_, asOutcome := linked(source, true)
		_, asBearer := ParseBearer(source)
		for _, fault := range append(append(asCondition, asOutcome...), asBearer...) {
			if fault.Start < 0 || fault.Start > fault.End || fault.End > len(source) || fault.Message == "" {
				t.Errorf("%q has the fault %v", source, fault)
			}
		}
	})
}
