package target

import "testing"

func TestARangeIsReadAsPeopleWriteIt(t *testing.T) {
	for _, row := range []struct {
		unit    Unit
		want    string
		written []string
	}{
		{Years, "15 to 25 years", []string{"15 to 25", "15-25", "15–25 years", " From 15  to 25 ", "between 15 and 25", "15..25", "15\u00a0to\u00a025"}},
		{Share, "35 to 45%", []string{"35 to 45%", "35% - 45%", "35-45 %", "35 to 45 percent"}},
		{Share, "at most 2.5%", []string{"at most 2.5%", "<2,5%", "≤ 2.5%", "Below 2.5 %"}},
		{Points, "-5 to 5 points", []string{"-5 to 5%", "−5 to +5 points"}},
		{Turns, "at least 1 turn", []string{"at least 1", ">=1"}},
		{Share, "0%", []string{"0", "0%"}},
	} {
		for _, written := range row.written {
			if r, err := ParseRange(written, row.unit); err != nil || r.Format(row.unit) != row.want {
				t.Errorf("%q is %s, %v", written, r.Format(row.unit), err)
			}
		}
	}
	for written, unit := range map[string]Unit{"0.35 to 0.45": Share, "25 to 15": Years, "40%": Share, "at most 120%": Share, "1,000 to 2,000": Turns, "20%": Years, "long": Years, "": Years} {
		if r, err := ParseRange(written, unit); err == nil {
			t.Errorf("%q was read as %s", written, r.Format(unit))
		}
	}
}

func FuzzParseRange(f *testing.F) {
	for i, seed := range []string{"15 to 25", "at most 25%", "-5-5%", "≥ ,5"} {
		f.Add(seed, uint8(i))
	}
	f.Fuzz(func(t *testing.T, written string, which uint8) {
		unit := []Unit{Years, Share, Points, Level, Turns}[which%5]
		r, err := ParseRange(written, unit)
		if err != nil {
			return
		}
		low, high := unit.Limits()
		for _, end := range []*float64{r.Min, r.Max} {
			if end != nil && (*end < low || *end > high || r.Miss(*end) != 0) {
				t.Errorf("%q gave %s", written, r.Format(unit))
			}
		}
	})
}

func TestARoomKeepsANumbersSignUnlessItSaysOtherwise(t *testing.T) {
	for _, row := range []struct {
		written          string
		value, low, high float64
	}{
		{"10 to 40", 90, 10, 40}, {"5-25", -10, -25, -5}, {"−5 to −20", -10, -20, -5}, {"-5 to 5", 3, -5, 5}, {"0,5 to 2", 1, 0.5, 2},
		{"±5", 8, 3, 13}, {"+-5", 3, 1e-6, 8}, {"+/- 5", -3, -8, -1e-6}, {"± 50 %", -10, -15, -5}, {"by 1", 0, -1, 1},
	} {
		room, err := ParseRoom(row.written)
		if low, high := room.Around(row.value); err != nil || low != row.low || high != row.high {
			t.Errorf("%v: got %g to %g, %v", row, low, high, err)
		}
	}
	for _, written := range []string{"", "5", "±0", "50 to 200%", "1 to 1,000", "at most 5", "1 to 9999999999999"} {
		if _, err := ParseRoom(written); err == nil {
			t.Errorf("%q was read", written)
		}
	}
}

func FuzzParseRoom(f *testing.F) {
	f.Add("10 to 40", int16(5))
	f.Add("±50%", int16(-5))
	f.Fuzz(func(t *testing.T, written string, value int16) {
		if room, err := ParseRoom(written); err == nil {
			if low, high := room.Around(float64(value)); low > high || high-low > 1e18 {
				t.Errorf("%q around %d gave %g to %g", written, value, low, high)
			}
		}
	})
}
