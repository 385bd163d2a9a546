package save

import "testing"

func TestTidyMakesWholeFloatsWholeAndLeavesTextAlone(t *testing.T) {
	for written, want := range map[string]string{
		"\ufeff{\"a\": 7.0}":            `{"a": 7}`,
		"[-1.00,2.0 ,3.0\r\n]":          "[-1,2 ,3\r\n]",
		`[1.05, 1.0e3, 1., .0, 2.0`:     `[1.05, 1.0e3, 1., .0, 2.0`,
		`["1.0,", "\"2.0]", "\\", 3.0]`: `["1.0,", "\"2.0]", "\\", 3]`,
		`[1.0, "\`:                      `[1, "\`,
	} {
		if got := string(Tidy([]byte(written))); got != want {
			t.Errorf("%q became %q", written, got)
		}
	}
}
