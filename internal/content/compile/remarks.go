package compile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

var (
	// silenceRemark takes only what looks like codes, so that "silence: the bells stop" stays a remark.
	silenceRemark = regexp.MustCompile(`(?i)\bsilence ?[:：][\s\x{a0}]*((?:(?:\pL+(?:[-–‑_]\pL+)+|ignored|rounded|ambiguous|unused|contradiction|outranked|unreachable|unreadable|syntax|repeated)\b(?:[ \x{a0}]*[,;][ \x{a0}]*| and | +)?)+)`)
	writtenCode   = regexp.MustCompile(`\pL+(?:[-–‑_]\pL+)*`)
)

// eachSilence calls found with each code that some text silences, and where that stands in it.
func eachSilence(written string, found func(code diag.Code, remark, start, end int)) {
	if !strings.Contains(written, "ilence") && !strings.Contains(written, "ILENCE") {
		return
	}
	for _, remark := range silenceRemark.FindAllStringSubmatchIndex(written, -1) {
		for _, code := range writtenCode.FindAllStringIndex(written[remark[2]:remark[3]], -1) {
			if start, end := remark[2]+code[0], remark[2]+code[1]; written[start:end] != "and" {
				found(codeOf(written[start:end]), remark[0], start, end)
			}
		}
	}
}

// findSilences reads those that stand in a row's notes, or in a comment of an XML, JSON or TOML file.
func (c *compiler) findSilences() {
	for _, records := range c.records {
		for _, r := range records {
			if _, has := r.columns["notes"]; !has {
				continue
			}
			notes := r.field("notes")
			eachSilence(notes.code(), func(code diag.Code, _, start, end int) {
				c.addSilence(&Silence{Code: code, Spot: Spot{notes, rule.Span{Start: start, End: end}}}, r.position())
			})
		}
	}
	var files []*source.File
	starts := map[*source.File][]int{}
	note := func(file *source.File, start int) {
		if starts[file] == nil {
			files = append(files, file)
		}
		starts[file] = append(starts[file], start)
	}
	for _, e := range c.events {
		note(e.Start())
	}
	for _, o := range slices.Concat(c.battle.objects[:]...) {
		note(o.at.Start())
	}
	for _, file := range files {
		eachSilence(file.Text, func(code diag.Code, remark, start, end int) {
			if !isRemark(file.Text, remark) {
				return
			}
			at := thingOfRemark(file.Text, starts[file], remark)
			if file.Text[at] == '<' {
				at++ // an element stands at its name
			}
			c.addSilence(&Silence{Code: code, Spot: spotIn(file, start, end)}, positionOf(file.Place(at, at)))
		})
	}
	if file := c.manifest.file; file != nil {
		eachSilence(file.Text, func(code diag.Code, remark, start, end int) {
			if isRemark(file.Text, remark) {
				c.addSilence(&Silence{Code: code, Spot: spotIn(file, start, end)}, position{file: file.Name, line: settingOfRemark(file, start)})
			}
		})
	}
}

func spotIn(file *source.File, start, end int) Spot {
	return Spot{at: func() diag.Place { return file.Place(start, end) }}
}

var (
	inRemark     = regexp.MustCompile(`<!--[^>]*$|//|/\*|(^|\s)#|"notes"\s*:\s*"[^"]*$`)
	opensComment = regexp.MustCompile(`(?:^|\n)[ \t]*(?:<!--|//|/\*)[^\n]*$`)
	onlyRemarks  = regexp.MustCompile(`^(?:\s|//[^\n]*|/\*(?:[^*]|\*[^/])*\*/|<!--(?:[^-]|-[^-])*-->)*$`)
)

// farthestRemark is how many bytes of comments may stand between a silence and what it is about.
const farthestRemark = 2000

// isRemark reports whether an offset is in a comment or an object's notes, and not in a text for players.
func isRemark(written string, at int) bool {
	before := written[max(0, at-farthestRemark):at]
	return inRemark.MatchString(before[strings.LastIndexByte(before, '\n')+1:]) || multilineComment(before) != ""
}

// thingOfRemark returns the start of the event or object that a remark stands in, or on lines of comment just above.
func thingOfRemark(written string, starts []int, remark int) int {
	next, _ := slices.BinarySearch(starts, remark)
	if next == 0 || next == len(starts) {
		return starts[max(next-1, 0)]
	}
	from := max(starts[next-1], remark-farthestRemark)
	comment := cmp.Or(opensComment.FindString(written[from:remark]), multilineComment(written[from:remark]))
	if comment != "" && starts[next]-remark < farthestRemark && onlyRemarks.MatchString(written[remark-len(comment):starts[next]]) {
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

// settingOfRemark returns the line of a remark in the settings, or if that is all comment, the next that is not.
func settingOfRemark(file *source.File, remark int) int {
	start := strings.LastIndexByte(file.Text[:remark], '\n') + 1
	for line := range strings.Lines(file.Text[start:min(len(file.Text), remark+farthestRemark)]) {
		if bare := text.Trim(line); bare != "" && bare[0] != '#' {
			break
		}
		start += len(line)
	}
	return file.Place(start, start).Line
}
