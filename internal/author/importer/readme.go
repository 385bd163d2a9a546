package importer

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

var (
	licenceFile   = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(-[\w-]+)?(\.md|\.txt)?$`)
	copyrightLine = regexp.MustCompile(`(?m)^[ \t]*Copyright (\(c\)|\(C\)|©|\d).*$`)
	markdown      = strings.NewReplacer(`\`, `\\`, "<", `\<`, "[", `\[`, "*", `\*`, "`", "\\`")
)

// readCredits keeps the licences in a folder, and what a SOURCE.txt there says of the deck's origin.
func (g *game) readCredits(folder string) {
	entries, _ := os.ReadDir(folder) // a file can be readable in a folder that cannot be listed
	for _, entry := range entries {
		name, isLicence := entry.Name(), licenceFile.MatchString(entry.Name())
		if entry.IsDir() || g.licences[name] != nil || !isLicence && !strings.EqualFold(name, "SOURCE.txt") {
			continue
		}
		// A link in someone else's deck could lead to any file of the user's.
		var data string
		ok := disk.IsFile(entry.Type())
		if ok {
			data, ok = source.ReadFile(os.DirFS(folder), name, new(diag.List))
		}
		switch {
		case !ok:
			g.notes.add(Dropped, "Files of credit that are links or cannot be read; copy them yourself.", name)
		case isLicence:
			g.licences[name] = []byte(data)
			g.credit = append(g.credit, copyrightLine.FindString(data))
		default:
			g.credit = slices.AppendSeq(g.credit, strings.Lines(data))
		}
	}
}

func (g *game) readme(notes []Note) []byte {
	plain := func(s string) string { return markdown.Replace(text.Printable(text.Trim(s))) }
	out := fmt.Appendf(nil, "# %s\n\nThe cards are in `deck/cards.csv`, where a swipe to the right is yes. Play with `cardloom play .`\n", plain(g.title))
	out = fmt.Appendf(out, "\n## Source\n\n- Imported from %s, a %s deck.\n", plain(g.origin), g.format)
	for _, line := range g.credit {
		if line = plain(line); line != "" {
			out = fmt.Appendf(out, "- %s\n", line)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(g.licences)) {
		out = fmt.Appendf(out, "- Its terms are in [%s](%[1]s).\n", name)
	}
	if len(g.licences) == 0 {
		out = append(out, "- No licence lay beside it. Find out its terms before you share this game.\n"...)
	}
	for i, note := range notes {
		if i == 0 || notes[i-1].Kind != note.Kind {
			out = fmt.Appendf(out, "\n## %s\n\n", note.Kind.Heading())
		}
		out = fmt.Appendf(out, "- %s\n", plain(note.Message))
		if len(note.Where) > 0 {
			out = fmt.Appendf(out, "  - %s\n", plain(strings.Join(note.Where, ", ")))
		}
	}
	return out
}
