package flow

import (
	"math/rand/v2"
	"testing"

	"github.com/cardloom/cardloom/internal/core/world"
)

// Each operation is held against the same one on plain lists: it may keep too much, but must never lose a value.
func TestValuesLoseNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	some := func() (Values, []int64) {
		values, scale := noValues, []int64{1, 1, 3, 20}[r.IntN(4)]
		var plain []int64
		for range 1 + r.IntN(6) {
			plain = append(plain, scale*(r.Int64N(21)-10))
			values = values.join(exactly(plain[len(plain)-1]))
		}
		return values, plain
	}
	def := &world.SlotDef{Min: -7, Max: 12}
	for range 5000 {
		v, plain := some()
		other, others := some()
		n, m := plain[r.IntN(len(plain))], others[r.IntN(len(others))]
		k := 1 + r.Int64N(6)
		for what, kept := range map[string]bool{
			"join":       v.join(other).Has(n) && v.join(other).Has(m),
			"plus":       v.plus(other).Has(n + m),
			"repeatedly": v.repeatedly(other).Has(n + k*m),
			"negated":    v.negated().Has(-n),
			"clamped":    v.clamped(def).Has(min(max(n, -7), 12)),
			"within":     v.within(min(n, m), max(n, m)).Has(n),
			"without":    n == m || v.without(m).Has(n),
			"common":     !other.Has(n) || v.common(other).Has(n),
			"multiples":  v.multiples(k, n%k == 0).Has(n),
		} {
			if !kept {
				t.Fatalf("%s of %v and %v (or %d) loses what %d and %d give", what, plain, others, k, n, m)
			}
		}
	}
}

func TestValuesAreExactWhenFew(t *testing.T) {
	stages := exactly(0).join(exactly(7)).join(exactly(3))
	for want, values := range map[string]Values{
		"0, 3 or 7":                stages,
		"3 or 7":                   stages.within(1, 9),
		"2, 5 or 9":                stages.plus(exactly(2)),
		"from 1 to 9":              between(1, 9),
		"1 or more, in steps of 2": exactly(1).repeatedly(exactly(2)),
		"6, 12 or 18":              stepping(2, 20, 2).multiples(3, true),
	} {
		if got := values.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
