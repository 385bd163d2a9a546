package flow

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Values is a set of whole numbers: every step-th from Low to High, but for the holes.
// Where an operation cannot be exact its result is too large, never too small.
type Values struct {
	Low, High int64
	step      int64  // 0 for a single value
	holes     uint64 // bit i leaves out Low + i×step
}

const (
	holeBits  = 64
	unbounded = 1 << 40 // beyond any value, and safe to add to
)

var noValues = Values{Low: 1}

func between(low, high int64) Values { return stepping(low, high, 1) }
func exactly(value int64) Values     { return Values{Low: value, High: value} }

func limitsOf(def world.SlotDef) Values { return between(int64(def.Min), int64(def.Max)) }

func stepping(low, high, step int64) Values {
	switch {
	case low > high:
		return noValues
	case step == 0 || high-low < step:
		return exactly(low)
	}
	return Values{Low: low, High: high - (high-low)%step, step: step}
}

// Empty reports whether there is no value at all.
func (v Values) Empty() bool { return v.Low > v.High }

func (v Values) single() bool { return v.Low == v.High }

func (v Values) bounds() rule.Range { return rule.Range{Low: v.Low, High: v.High} }

// Has reports whether n is one of the values.
func (v Values) Has(n int64) bool {
	if n <= v.Low || n > v.High {
		return n == v.Low && !v.Empty()
	}
	return (n-v.Low)%v.step == 0 && v.holes>>((n-v.Low)/v.step)&1 == 0
}

// within keeps the values from low to high.
func (v Values) within(low, high int64) Values {
	low, high = max(low, v.Low), min(high, v.High)
	switch {
	case low > high:
		return noValues
	case low == v.Low && high == v.High:
		return v
	}
	first, last := (low-v.Low+v.step-1)/v.step, (high-v.Low)/v.step
	for v.holes>>first&1 != 0 {
		first++
	}
	for last >= first && v.holes>>last&1 != 0 {
		last--
	}
	kept := stepping(v.Low+first*v.step, v.Low+last*v.step, v.step)
	if last > first {
		kept.holes = v.holes >> first & (1<<(last-first) - 1)
	}
	return kept
}

func (v Values) without(n int64) Values {
	switch {
	case !v.Has(n):
	case n == v.Low:
		return v.within(n+1, v.High)
	case n == v.High:
		return v.within(v.Low, n-1)
	default:
		v.holes |= 1 << ((n - v.Low) / v.step)
	}
	return v
}

// common returns the values that are in both.
func (v Values) common(other Values) Values {
	v = v.within(other.Low, other.High)
	other = other.within(v.Low, v.High)
	switch {
	case other.Empty() || v.single() && !other.Has(v.Low) || other.single() && !v.Has(other.Low):
		return noValues
	case other.single():
		return other
	}
	return v
}

func (v Values) join(other Values) Values {
	switch {
	case other.Empty() || v == other:
		return v
	case v.Empty():
		return other
	case v.holes == 0 && v.step == 1 && v.Low <= other.Low && other.High <= v.High:
		return v
	case other.holes == 0 && other.step == 1 && other.Low <= v.Low && v.High <= other.High:
		return other
	}
	both := stepping(min(v.Low, other.Low), max(v.High, other.High), gcd(gcd(v.step, other.step), v.Low-other.Low))
	for i, n := 1, both.Low+both.step; i < holeBits && n < both.High; i, n = i+1, n+both.step {
		if !v.Has(n) && !other.Has(n) {
			both.holes |= 1 << i
		}
	}
	return both
}

func (v Values) plus(other Values) Values {
	if v.Empty() || other.Empty() {
		return noValues
	}
	sums := stepping(v.Low+other.Low, v.High+other.High, gcd(v.step, other.step))
	if v.single() || other.single() {
		sums.holes = v.holes | other.holes
	}
	return sums
}

// repeatedly returns what the values become when an amount is added any number of times.
func (v Values) repeatedly(amount Values) Values {
	step := gcd(gcd(v.step, amount.step), amount.Low)
	if v.Empty() || amount.Empty() || amount == exactly(0) {
		return v
	}
	if amount.Low < 0 {
		v.Low -= unbounded / step * step
	}
	if amount.High > 0 {
		v.High += unbounded
	}
	return stepping(v.Low, v.High, step)
}

func (v Values) negated() Values { return stepping(-v.High, -v.Low, v.step) }

// clamped returns what a slot holds after being given the values.
func (v Values) clamped(def *world.SlotDef) Values {
	low, high := int64(def.Min), int64(def.Max)
	kept := v.within(low, high)
	if !v.Empty() && v.Low < low {
		kept = kept.join(exactly(low))
	}
	if !v.Empty() && v.High > high {
		kept = kept.join(exactly(high))
	}
	return kept
}

// multiples keeps the multiples of n, or all the others.
func (v Values) multiples(n int64, wanted bool) Values {
	const mostTried = 1024
	n = max(n, -n)
	switch {
	case v.Empty() || n == 0:
		return v
	case v.step%n == 0 && (v.Low%n == 0) != wanted, wanted && v.Low%gcd(v.step, n) != 0:
		return noValues
	case v.step%n == 0 || !wanted:
		return v
	}
	for i, at := 0, v.Low; i < mostTried; i, at = i+1, at+v.step {
		if at > v.High {
			return noValues
		} else if at%n == 0 && v.Has(at) {
			return stepping(at, v.High, v.step/gcd(v.step, n)*n)
		}
	}
	return v
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

const mostListed = 6

// String completes "gold is …".
func (v Values) String() string { return v.spelt(world.Form{}.Digits) }

func (v Values) spelt(digits func(int64) string) string {
	var listed []string
	for rest := v; !rest.Empty() && len(listed) <= mostListed; rest = rest.without(rest.Low) {
		listed = append(listed, digits(rest.Low))
	}
	var span string
	switch bottomless, topless := v.Low <= -world.MaxValue, v.High >= world.MaxValue; {
	case len(listed) <= mostListed && (len(listed) <= 2 || v.step > 1 || v.holes != 0):
		return list(listed, "or")
	case v.holes != 0 && !bottomless:
		return strings.Join(slices.Replace(listed, mostListed, len(listed), "…"), ", ")
	case bottomless && topless:
		span = "any number"
	case bottomless:
		span = digits(v.High) + " or less"
	case topless:
		span = digits(v.Low) + " or more"
	default:
		span = "from " + digits(v.Low) + " to " + digits(v.High)
	}
	if v.step > 1 {
		span += ", in steps of " + digits(v.step)
	}
	return span
}

// list joins words as a sentence does: "a, b and c".
func list(words []string, last string) string {
	if len(words) <= 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}
