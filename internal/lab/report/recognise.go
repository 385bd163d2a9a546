package report

import (
	"io"
	"regexp"
)

// A spreadsheet may have saved a table again, with quotes or another separator.
var opening = regexp.MustCompile(`^\x{feff}?"?figure\W+of\W+character\W|<meta name="generator" content="Cardloom report">`)

// Recognises reports whether a file is a page or a table from this package, which another may therefore replace.
func Recognises(file io.Reader) bool {
	head, _ := io.ReadAll(io.LimitReader(file, 256)) // what cannot be read is not recognised
	return opening.Match(head)
}
