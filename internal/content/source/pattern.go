package source

import (
	"regexp"
	"sync"
)

// Pattern is regexp.MustCompile at the first use. One with a class such as \pL is slow to compile, and most
// serve only to explain a fault, so no command should wait for them as it starts.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
