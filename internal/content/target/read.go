package target

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
)

// The keys of a figure's table that stand for several things, unless one thing has that name.
const (
	allOthers = "others"
	allBosses = "boss"
)

type reader struct {
	set     Set
	content *game.Content
	broken  bool
	names   input.Names
}

// Read reads the section [targets], and adds the names in it to names.
// In a broken game an error may have hidden what a target names, so that is not reported.
func Read(section source.Setting, content *game.Content, broken bool, names input.Names) Set {
	r := &reader{content: content, broken: broken, names: names}
	set := &r.set
	readers := source.Readers{
		"player": func(s source.Setting) { set.Player = s.OneOf(Players) },
		"ai":     func(s source.Setting) { set.AI = s.OneOf(ai.LevelNames) },
		"runs":   func(s source.Setting) { set.Runs = int(s.Number(1, MaxRuns)) },
		"turns":  func(s source.Setting) { set.Turns = int(s.Number(1, MaxTurns)) },
		"fights": func(s source.Setting) {
			set.Fights = int(s.Number(0, MaxRuns))
			set.NoFights = set.Fights == 0
		},
		"aims": r.readAims,
	}
	for _, figure := range Figures {
		readers[figure.Name] = func(s source.Setting) { r.readTarget(figure, s) }
	}
	section.ReadOr(readers, "[targets] takes "+strings.Join(slices.Sorted(maps.Keys(readers)), ", "))
	return r.set
}

// kinds holds the subjects that can be renamed.
var kinds = map[Subject]alias.Kind{
	Cause: alias.Variable, Pillar: alias.Variable, Resource: alias.Variable, Value: alias.Variable,
	Card: alias.Card, Epitaph: alias.Card, Event: alias.Event,
	Objective: alias.Objective, Encounter: alias.Encounter, BattleCard: alias.BattleCard,
	Fighter: alias.BattleCharacter, Pick: alias.BattleCard,
}

func (r *reader) noteName(subject Subject, name string, written source.Span) {
	if _, isCard := r.content.Battle.Cards[name]; subject == Pick && !isCard {
		id := strings.IndexByte(written.Text(), ':') + 1
		r.names.Add(alias.Status, input.NodeOf(written.Within(id, len(written.Text()))))
		return
	}
	if subject == Value {
		r.names.Add(alias.Value, input.NodeOf(written))
	}
	if subject == Cause || subject == Value {
		variable, _, _ := strings.Cut(written.Text(), ":")
		written = written.Within(0, len(variable))
	}
	if kind, is := kinds[subject]; is && (subject != Cause || name != ByStory) {
		r.names.Add(kind, input.NodeOf(written))
	}
}

func (r *reader) unknown(s source.Setting, what, name string, known []string) {
	if !r.broken {
		s.ReportUnknown(what, name, known)
	}
}

func (r *reader) readAims(s source.Setting) {
	ends := slices.DeleteFunc(Cause.In(r.content), func(name string) bool { return name == ByStory })
	aims := slices.Concat(ends, Ending.In(r.content))
	for _, item := range s.List(`a list, like ["road:high", "home"]`) {
		name, subject := item.Name(), Ending
		if slices.Contains(ends, name) {
			subject = Cause
		}
		if !slices.Contains(aims, name) {
			r.unknown(item, "ending or end of a pillar", name, aims)
			continue
		}
		r.set.Aims = append(r.set.Aims, name)
		r.noteName(subject, name, item.Span())
	}
}

func (r *reader) readTarget(figure *Figure, s source.Setting) {
	if lack := figure.Lack(r.content); lack != "" {
		if !r.broken {
			s.Report(diag.BadValue, figure.Name+" cannot be measured in a game with no "+lack, "remove this target")
		}
		return
	}
	fields, isTable := s.Fields()
	if !isTable || figure.Subject == Game {
		r.want(figure, s, nil)
		return
	}
	names, given := map[string]bool{}, map[string]bool{}
	for _, name := range figure.Subject.In(r.content) {
		names[name] = true
	}
	var forBosses *source.Setting
	for _, field := range fields {
		switch name := source.Name(field.Key); {
		case given[name]:
			field.Report(diag.Repeated, diag.Quote(name)+" already has a target",
				"names ignore letter case; keep one of the two")
		case figure == Causes && IsHarmless(r.content, name):
			field.Report(diag.BadValue, diag.Quote(name)+" is harmless, so it is the cause of no death",
				"remove this target, or change the pillar's fatal")
		case names[name]:
			r.want(figure, field, []string{name})
			r.noteName(figure.Subject, name, field.Keys()[0])
		case name == allOthers:
			r.want(figure, field, nil)
		case name == allBosses && figure.Subject == Encounter:
			forBosses = &field
		case slices.Contains([]string{"min", "max"}, name):
			field.Report(diag.BadValue, "a range is written as text", figure.Name+" = "+figure.Unit.Examples())
		default:
			r.unknown(field, string(figure.Subject), name, append(slices.Sorted(maps.Keys(names)), allOthers))
		}
		given[source.Name(field.Key)] = true
	}
	if forBosses != nil {
		r.wantOfBosses(figure, *forBosses, given)
	}
}

// wantOfBosses covers each boss that has no target of its own.
func (r *reader) wantOfBosses(figure *Figure, s source.Setting, given map[string]bool) {
	var bosses []string
	for _, encounter := range r.content.Battle.Encounters {
		if encounter.Boss && !given[encounter.ID] {
			bosses = append(bosses, encounter.ID)
		}
	}
	if len(bosses) > 0 {
		r.want(figure, s, bosses)
	} else if !r.broken {
		s.Report(diag.Ignored, "no boss is left for this target",
			`mark an encounter with "boss": true, or give its id here`)
	}
}

func (r *reader) want(figure *Figure, s source.Setting, of []string) {
	wanted, err := ParseRange(s.Range(), figure.Unit)
	low, high := figure.Limits(r.content, cmp.Or(of...))
	err = cmp.Or(err, wanted.checkWithin(low, high, figure.Unit))
	if err != nil {
		s.Report(diag.BadValue, fmt.Sprintf("the target for %s cannot be used: %v", s.Key, err),
			"write it like "+figure.Unit.Examples())
		return
	}
	r.set.Targets = append(r.set.Targets, Target{Figure: figure, Of: of, Range: wanted, Place: s.Place()})
}
