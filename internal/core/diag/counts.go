package diag

import (
	"fmt"
	"strings"
)

// Counted writes a count of things whose noun takes an s: "1,000 runs".
func Counted[N ~int | ~int64](n N, noun string) string {
	digits := fmt.Sprint(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	if n != 1 {
		noun += "s"
	}
	return digits + " " + noun
}

// Some lists the first few names, and counts the rest: "a, b and 5 more".
func Some(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
