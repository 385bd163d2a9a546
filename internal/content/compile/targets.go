package compile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// The keys of a figure's table that stand for several things, unless one thing has that name.
const (
	allOthers = "others"
	allBosses = "boss"
)

// TargetName is a name that [targets] gives, as a key or in `aims`.
type TargetName struct {
	Subject target.Subject
	Name    string
	Written source.Stretch
}

// readTargets reads [targets]. It runs last, since a target can name anything.
func (c *compiler) readTargets() {
	if c.manifest.targets.Value != nil {
		targetReader{c, c.findings.Blocked()}.read(c.manifest.targets)
	}
}

type targetReader struct {
	*compiler
	broken bool // an error elsewhere may have hidden what a target names
}

func (c targetReader) read(section source.Setting) {
	set := &c.project.Targets
	count := func(into *int, most int32) func(source.Setting) {
		return func(s source.Setting) { *into = int(c.settingNumber(s, 1, most)) }
	}
	readers := map[string]func(source.Setting){
		"player": func(s source.Setting) { set.Player = c.settingOneOf(s, target.Players) },
		"ai":     func(s source.Setting) { set.AI = c.settingOneOf(s, ai.LevelNames) },
		"runs":   count(&set.Runs, target.MaxRuns),
		"turns":  count(&set.Turns, target.MaxTurns),
		"fights": func(s source.Setting) {
			set.Fights = int(c.settingNumber(s, 0, target.MaxRuns))
			set.NoFights = set.Fights == 0
		},
		"aims": c.readAims,
	}
	for _, figure := range target.Figures {
		readers[figure.Name] = func(s source.Setting) { c.readTarget(figure, s) }
	}
	c.readSettingsOr(section, readers, "[targets] takes "+strings.Join(slices.Sorted(maps.Keys(readers)), ", "))
}

func (c *compiler) settingOneOf(s source.Setting, names []string) string {
	name := text.Fold(fmt.Sprint(s.Value))
	if !slices.Contains(names, name) {
		c.findings.Add(diag.BadValue, s.Place(), s.Key+" takes one of: "+strings.Join(names, ", "), diag.DidYouMean(name, slices.Values(names)))
		return ""
	}
	return name
}

func (c targetReader) readAims(s source.Setting) {
	ends := slices.DeleteFunc(target.Cause.In(c.content), func(name string) bool { return name == target.ByStory })
	aims := slices.Concat(ends, target.Ending.In(c.content))
	for _, item := range c.settingItems(s, `a list, like ["road:high", "home"]`) {
		name, subject := foldName(c.settingText(item)), target.Ending
		if slices.Contains(ends, name) {
			subject = target.Cause
		}
		if !slices.Contains(aims, name) {
			c.unknown(item, "ending or end of a pillar", name, aims)
			continue
		}
		c.project.Targets.Aims = append(c.project.Targets.Aims, name)
		c.project.TargetNames = append(c.project.TargetNames, TargetName{subject, name, item.Stretch()})
	}
}

func (c targetReader) readTarget(figure *target.Figure, s source.Setting) {
	if lack := figure.Lack(c.content); lack != "" {
		if !c.broken {
			c.findings.Add(diag.BadValue, s.Place(), figure.Name+" cannot be measured in a game with no "+lack, "remove this target")
		}
		return
	}
	fields, isTable := s.Fields()
	if !isTable || figure.Subject == target.Game {
		c.want(figure, s, nil)
		return
	}
	names, given := map[string]bool{}, map[string]bool{}
	for _, name := range figure.Subject.In(c.content) {
		names[name] = true
	}
	var forBosses *source.Setting
	for _, field := range fields {
		switch name := foldName(field.Key); {
		case given[name]:
			c.findings.Add(diag.Repeated, field.Place(), diag.Quote(name)+" already has a target", "names ignore letter case; keep one of the two")
		case names[name]:
			c.want(figure, field, []string{name})
			c.project.TargetNames = append(c.project.TargetNames, TargetName{figure.Subject, name, field.Keys()[0]})
		case name == allOthers:
			c.want(figure, field, nil)
		case name == allBosses && figure.Subject == target.Encounter:
			forBosses = &field
		case slices.Contains([]string{"min", "max"}, name):
			c.findings.Add(diag.BadValue, field.Place(), "a range is written as text", figure.Name+" = "+figure.Unit.Examples())
		default:
			c.unknown(field, string(figure.Subject), name, append(slices.Sorted(maps.Keys(names)), allOthers))
		}
		given[foldName(field.Key)] = true
	}
	if forBosses != nil {
		c.wantOfBosses(figure, *forBosses, given)
	}
}

// wantOfBosses covers each boss that has no target of its own.
func (c targetReader) wantOfBosses(figure *target.Figure, s source.Setting, given map[string]bool) {
	var bosses []string
	for _, encounter := range c.content.Battle.Encounters {
		if encounter.Boss && !given[encounter.ID] {
			bosses = append(bosses, encounter.ID)
		}
	}
	if len(bosses) > 0 {
		c.want(figure, s, bosses)
	} else if !c.broken {
		c.findings.Add(diag.Ignored, s.Place(), "no boss is left for this target", `mark an encounter with "boss": true, or give its id here`)
	}
}

// rangeIn returns a setting's range as text. It may be written as a list of its two ends.
func rangeIn(s source.Setting) string {
	if ends, is := s.Value.([]any); is && len(ends) == 2 {
		return fmt.Sprint(ends[0], " to ", ends[1])
	}
	return fmt.Sprint(s.Value)
}

func (c targetReader) want(figure *target.Figure, s source.Setting, of []string) {
	wanted, err := target.ParseRange(rangeIn(s), figure.Unit)
	if err != nil {
		c.findings.Add(diag.BadValue, s.Place(), fmt.Sprintf("the target for %s cannot be used: %v", s.Key, err), "write it like "+figure.Unit.Examples())
		return
	}
	c.project.Targets.Targets = append(c.project.Targets.Targets, target.Target{Figure: figure, Of: of, Range: wanted, Place: s.Place()})
}

func (c targetReader) unknown(s source.Setting, what, name string, known []string) {
	if c.broken {
		return
	}
	const few = 12
	hint := c.linker.Suggest(name, slices.Values(known))
	if hint == "" && len(known) > 0 {
		if hint = "there are: " + strings.Join(known[:min(len(known), few)], ", "); len(known) > few {
			hint += ", …"
		}
	}
	c.findings.Add(diag.BadValue, s.Place(), "no "+what+" is named "+diag.Quote(name), hint)
}
