package studio

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/author/forms"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/host/studio/gallery"
)

// routeWriting answers the forms. They read the files as last saved, errors and all, and write nothing themselves: a
// page passes the edits that they give to edit/apply.
func (s *Studio) routeWriting() {
	routeForms(s, "forms/shapes", func(g forms.Game, _ struct{}) (map[string]forms.Shape, error) {
		return forms.Shapes(g.Project), nil
	})
	routeForms(s, "forms/list", listThings)
	routeForms(s, "forms/open", openThing)
	routeForms(s, "forms/answers", forms.Game.Answers)
	routeForms(s, "forms/chain", func(g forms.Game, in chainRequest) ([]edit.Op, error) {
		ops, err := g.Chain(in.From, in.To)
		return append([]edit.Op{}, ops...), err
	})
	routeAlways(s, "forms/try", s.tryForm)
	routeAlways(s, "forms/remove", s.tryRemoval)
}

func routeForms[In, Out any](s *Studio, name string, serve func(forms.Game, In) (Out, error)) {
	routeAlways(s, name, func(_ call, in In) (result Out, err error) {
		s.reading().withForms(func(g forms.Game) { result, err = serve(g, in) })
		return result, err
	})
}

func (r *reading) withForms(use func(forms.Game)) {
	r.withProject(func(p *compile.Project) { use(forms.Game{Project: p, Files: r.files}) })
}

type chainRequest struct {
	From forms.Answer `json:"from"`
	To   forms.Name   `json:"to"`
}

type listRequest struct {
	Kind forms.Kind `json:"kind"`
	Text string     `json:"text"` // words, each of which must be in a thing's name or text
	Most int        `json:"most"`
}

type thingList struct {
	Kind   forms.Kind         `json:"kind"`
	Things []forms.Listed     `json:"things"`
	Found  int                `json:"found"`
	Counts map[forms.Kind]int `json:"counts"`
}

func listThings(g forms.Game, in listRequest) (thingList, error) {
	list, words := thingList{in.Kind, []forms.Listed{}, 0, map[forms.Kind]int{}}, strings.Fields(text.Fold(in.Text))
	for _, kind := range forms.Kinds {
		things := g.List(kind)
		if list.Counts[kind] = len(things); kind != in.Kind {
			continue
		}
		for _, t := range things {
			said := text.Fold(t.Key + "\n" + t.Name + "\n" + t.Text)
			if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(said, word) }) {
				continue
			}
			if list.Found++; list.Found <= in.Most {
				list.Things = append(list.Things, t)
			}
		}
	}
	return list, nil
}

type openRequest struct {
	forms.Start
	Key string `json:"key"`
}

func openThing(g forms.Game, in openRequest) (forms.Opened, error) {
	name := forms.Name{Kind: in.Kind, Key: in.Key}
	if in.Kind == forms.Character && !g.Has(name) && g.Project.Content.Schema.Find(in.Key) != world.Nobody {
		in.Name, in.Key = in.Key, "" // one whom only a card's bearer makes has no row yet
	}
	if in.Key == "" {
		return g.New(in.Start)
	}
	return g.Open(name)
}

// tried is what saving a form would do.
type tried struct {
	Refused   string       `json:"refused,omitempty"` // why it cannot be saved as it is
	Ops       []edit.Op    `json:"ops"`
	Conflicts []forms.Path `json:"conflicts"`
	Key       string       `json:"key"` // that the thing would have

	Findings  []formFinding  `json:"findings"`
	Others    []shownFinding `json:"others"` // elsewhere, that the files do not have now
	Broken    bool           `json:"broken"`
	Face      *gallery.Look  `json:"face,omitempty"`
	Inherited forms.Object   `json:"inherited,omitempty"`
}

type formFinding struct {
	shownFinding
	Path forms.Path `json:"path"`
	// Range is the part of that value's text that it marks, in units of UTF-16.
	Range *[2]int `json:"range,omitempty"`
}

func (s *Studio) tryForm(c call, in forms.Change) (tried, error) {
	result := tried{Ops: []edit.Op{}, Conflicts: []forms.Path{}, Findings: []formFinding{}, Others: []shownFinding{}}
	r := s.reading()
	before := r.findings()
	var plan forms.Plan
	var err error
	r.withForms(func(g forms.Game) { plan, err = g.Plan(in) })
	result.Ops, result.Conflicts = append(result.Ops, plan.Ops...), append(result.Conflicts, plan.Conflicts...)
	describe := func(after forms.Game, findings []diag.Finding) {
		made, isThere := plan.In(after)
		var elsewhere []diag.Finding
		for _, f := range findings {
			if path, within := made.PathTo(f.Place); within {
				marked := markedIn(forms.TextAt(in.After, path), f.Place)
				result.Findings = append(result.Findings, formFinding{showFinding(f), path, marked})
			} else {
				elsewhere = append(elsewhere, f)
			}
		}
		result.Others = newFindings(before, elsewhere)
		result.Key, result.Inherited, result.Broken = made.Key, made.Inherited, after.Project.Broken()
		if isThere && !result.Broken {
			result.Face = gallery.LookOf(after.Project, gallery.Name{Kind: gallery.Kind(in.Kind), Key: made.Key})
		}
	}
	switch {
	case err != nil:
	case len(plan.Ops) == 0:
		r.withForms(func(g forms.Game) { describe(g, before) })
	default:
		err = s.tryOps(c, plan.Ops, describe)
	}
	if err != nil {
		result.Refused = err.Error()
	}
	return result, nil
}

func (s *Studio) tryOps(c call, ops []edit.Op, use func(forms.Game, []diag.Finding)) error {
	return s.try(c.ctx, func(d *edit.Draft) error {
		followed, err := s.follow(d, ops)
		if err == nil {
			_, err = d.Apply(followed...)
		}
		return err
	}, func(d *edit.Draft, p *compile.Project) error {
		use(forms.Game{Project: p, Files: d}, check.RunUntil(c.ctx, p))
		return nil
	})
}

type removal struct {
	Ops    []edit.Op      `json:"ops"`
	Others []shownFinding `json:"others"` // that the files do not have now
	// IsNextRow says that the row above leads to it by a > with no name.
	IsNextRow bool `json:"is_next_row"`
}

func (s *Studio) tryRemoval(c call, in forms.Name) (result removal, err error) {
	r := s.reading()
	r.withForms(func(g forms.Game) {
		result.Ops, err = g.Remove(in)
		result.IsNextRow = g.IsNextRow(in)
	})
	if err != nil {
		return result, err
	}
	before := r.findings()
	err = s.tryOps(c, result.Ops, func(_ forms.Game, after []diag.Finding) {
		result.Others = newFindings(before, after)
	})
	return result, err
}

// newFindings returns those that an edit brings about.
func newFindings(before, after []diag.Finding) []shownFinding {
	return trial{before: before}.sort(after).Others
}
