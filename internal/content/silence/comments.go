package silence

import (
	"cmp"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

var (
	// silenceWords takes only what looks like codes, so that "silence: the bells stop" stays a note.
	silenceWords = source.Pattern(`(?i)\bsilence ?[:：][\s\x{a0}]*((?:(?:\pL+(?:[-–‑_]\pL+)+|` +
		`ignored|rounded|ambiguous|unused|contradiction|outranked|unreachable|unreadable|syntax|repeated)\b` +
		`(?:[ \x{a0}]*[,;][ \x{a0}]*| and | +)?)+)`)
	writtenCode = source.Pattern(`\pL+(?:[-–‑_]\pL+)*`)
)

// eachSilence calls visit with each code that some text silences, and where that stands in it.
func eachSilence(written string, visit func(code diag.Code, found, start, end int)) {
	if !strings.Contains(written, "ilence") && !strings.Contains(written, "ILENCE") {
		return
	}
	for _, found := range silenceWords().FindAllStringSubmatchIndex(written, -1) {
		for _, code := range writtenCode().FindAllStringIndex(written[found[2]:found[3]], -1) {
			if start, end := found[2]+code[0], found[2]+code[1]; written[start:end] != "and" {
				visit(codeOf(written[start:end]), found[0], start, end)
			}
		}
	}
}

// ReadComments reads those in the rows' notes, and in the comments of the events', the objects' and the settings'
// files.
func (l *List) ReadComments(game *input.Game, objects iter.Seq2[string, source.JSON]) {
	hasNotes := func(s *input.Sheet) bool { _, has := s.Columns["notes"]; return has }
	for kind, records := range game.Records {
		if !slices.ContainsFunc(game.Sheets[kind], hasNotes) {
			continue
		}
		for _, r := range records {
			notes := r.Field("notes")
			eachSilence(notes.Rules(), func(code diag.Code, _, start, end int) {
				at := input.NodeOf(notes).Within(rule.Span{Start: start, End: end})
				where := input.NodeOf(r).Start()
				if r.Kind == input.EventRows && l.things().Around(where) != nil {
					where = l.things().Around(where).Start // the event of a further row
				}
				l.add(&Silence{Code: code, Node: at}, where, "")
			})
		}
	}
	starts := map[*source.File][]int{}
	note := func(file *source.File, start int) { starts[file] = append(starts[file], start) }
	for _, e := range game.Events {
		if !e.InTable() {
			note(e.Start())
		}
	}
	for _, object := range objects {
		if !object.IsMade() {
			note(object.Start())
		}
	}
	files := slices.SortedFunc(maps.Keys(starts), func(a, b *source.File) int { return cmp.Compare(a.Name, b.Name) })
	if game.SettingsText != nil {
		files = append(files, game.SettingsText)
	}
	for _, file := range files {
		eachSilence(file.Text, func(code diag.Code, found, start, end int) {
			if !isComment(file.Text, found) {
				return
			}
			where := diag.Place{File: file.Name}
			if file == game.SettingsText {
				where.Line = settingOfComment(file, start)
			} else {
				at := thingOfComment(file.Text, starts[file], found)
				if file.Text[at] == '<' {
					at++ // an element stands at its name
				}
				where = input.NodeOf(source.Span{File: file, Start: at, End: at}).Start()
			}
			l.add(&Silence{Code: code, Node: input.NodeOf(source.Span{File: file, Start: start, End: end})}, where, "")
		})
	}
}

var (
	inComment    = regexp.MustCompile(`<!--[^>]*$|//|/\*|(^|\s)#|"notes"\s*:\s*"[^"]*$`)
	opensComment = regexp.MustCompile(`(?:^|\n)[ \t]*(?:<!--|//|/\*)[^\n]*$`)
	onlyComments = regexp.MustCompile(`^(?:\s|//[^\n]*|/\*(?:[^*]|\*[^/])*\*/|<!--(?:[^-]|-[^-])*-->)*$`)
)

// farthestComment is how many bytes of comments may stand between a silence and what it is about.
const farthestComment = 2000

// isComment reports whether an offset is in a comment or an object's notes, and not in a text for players.
func isComment(written string, at int) bool {
	before := written[max(0, at-farthestComment):at]
	return inComment.MatchString(before[strings.LastIndexByte(before, '\n')+1:]) || multilineComment(before) != ""
}

// thingOfComment returns the start of the event or object that a silence stands in, or on lines of comment just above.
func thingOfComment(written string, starts []int, found int) int {
	next, _ := slices.BinarySearch(starts, found)
	if next == 0 || next == len(starts) {
		return starts[max(next-1, 0)]
	}
	from := max(starts[next-1], found-farthestComment)
	comment := cmp.Or(opensComment.FindString(written[from:found]), multilineComment(written[from:found]))
	if comment != "" && starts[next]-found < farthestComment &&
		onlyComments.MatchString(written[found-len(comment):starts[next]]) {
		return starts[next]
	}
	return starts[next-1]
}

// multilineComment returns the start of the comment that some text ends in, if that began on an earlier line.
func multilineComment(before string) string {
	if at := max(strings.LastIndex(before, "<!--"), strings.LastIndex(before, "/*")); at >= 0 && strings.Contains(before[at:], "\n") &&
		!strings.Contains(before[at:], "-->") && !strings.Contains(before[at:], "*/") {
		return before[at:]
	}
	return ""
}

// settingOfComment returns the line of a silence in the settings, or if that is all comment, the next that is not.
func settingOfComment(file *source.File, found int) int {
	start := strings.LastIndexByte(file.Text[:found], '\n') + 1
	for line := range strings.Lines(file.Text[start:min(len(file.Text), found+farthestComment)]) {
		if bare := text.Trim(line); bare != "" && bare[0] != '#' {
			break
		}
		start += len(line)
	}
	return file.Place(start, start).Line
}
