package stats

import (
	"math"
	"testing"
)

func TestARatesIntervalIsWilsons(t *testing.T) {
	if r := Rate(81, 263); math.Abs(r.Low-0.2553) > 1e-4 || math.Abs(r.High-0.3662) > 1e-4 {
		t.Errorf("got %+v", r)
	}
}

// With one trial in each group the jackknife is the textbook's interval: 1 to 10 have a mean of 5.5, give or take 2.166.
func TestTheIntervalOfAMeanIsStudents(t *testing.T) {
	got := Ratio(Counts{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, Counts{1, 1, 1, 1, 1, 1, 1, 1, 1, 1}).AsMean(Risk, 0, 100)
	if got.Value != 5.5 || math.Abs(got.Low-3.334) > 1e-3 || math.Abs(got.High-7.666) > 1e-3 {
		t.Errorf("got %+v", got)
	}
}

// Of five, one ends at 1 and one is lost sight of at 2. Each of the three left then stands for a third of 80%.
func TestWhatDidNotEndCountsForAsLongAsItLasted(t *testing.T) {
	c := Survival(&[Groups]Lengths{{1: 1, 3: 1}, {6: 2}}, &[Groups]Lengths{{2: 1}}, 10)
	if upTo, mean := c.ShareUpTo(3).value, c.Mean.value; math.Abs(upTo-7.0/15) > 1e-9 || math.Abs(mean-4.2) > 1e-9 || c.Quantile(0.5, Risk).Value != 6 {
		t.Errorf("got %g up to 3, and a mean of %g", upTo, mean)
	}
}

func TestStudentsTIsAsTheTablesHaveIt(t *testing.T) {
	for _, row := range [][3]float64{{0.05, 1, 12.706}, {0.05, 2, 4.303}, {0.05, 9, 2.262}, {0.05, 31, 2.040}, {0.001, 10, 4.587}, {0.001, 25, 3.725}} {
		if got := criticalT(row[0], int(row[1])); math.Abs(got-row[2]) > 0.0006 {
			t.Errorf("%v: got %g", row, got)
		}
	}
}
