package studio

import (
	"context"
	"slices"
	"time"

	"github.com/cardloom/cardloom/internal/analyse/storymap"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

func (s *Studio) routeMap() {
	route(s, "map", drawMap)
	route(s, "map/reach", countShowings)
}

// mapPart says which part of the story to draw.
type mapPart struct {
	Group     string `json:"group"`
	Speaker   string `json:"speaker"`
	Around    string `json:"around"`
	Depth     int    `json:"depth"`
	Variables bool   `json:"variables"`
}

type shownMap struct {
	Part  mapPart     `json:"part"`
	Nodes []shownNode `json:"nodes"`
	Edges []shownEdge `json:"edges"`
	Busy  []string    `json:"busy"` // the variables that are left out for being touched by too much
	// Undrawn is every variable that is left out, for any reason. Each can still be searched for.
	Undrawn []string `json:"undrawn"`
	Missing []string `json:"missing,omitempty"` // the names that were asked for, and are nowhere on the map
	// Groups and Speakers are those of the whole story.
	Groups   []string `json:"groups"`
	Speakers []string `json:"speakers"`
}

type shownNode struct {
	storymap.Node
	Title string `json:"title"` // empty for a row that has only a hash for a name
}

type shownEdge struct {
	storymap.Edge
	Caption string `json:"caption"`
}

// distinct returns the names that are not empty, in order and once each.
func distinct(names ...string) []string {
	slices.Sort(names)
	return append([]string{}, lists.Filter(slices.Compact(names), func(name string) bool { return name != "" })...)
}

func (p mapPart) of(whole *storymap.Map) (*storymap.Map, error) {
	return whole.Narrow(storymap.Options{
		Groups: distinct(p.Group), Speakers: distinct(p.Speaker), Around: distinct(p.Around), Depth: p.Depth,
		NoVariables: !p.Variables, Unlinked: true,
	})
}

// within returns the part without the names that a map lacks, as it may after any edit, and those names.
func (p mapPart) within(whole *storymap.Map) (_ mapPart, missing []string) {
	for name, alone := range map[*string]mapPart{
		&p.Group: {Group: p.Group}, &p.Speaker: {Speaker: p.Speaker}, &p.Around: {Around: p.Around},
	} {
		if _, err := alone.of(whole); err != nil {
			missing, *name = append(missing, *name), ""
		}
	}
	return p, distinct(missing...)
}

func drawMap(c call, in mapPart) (*shownMap, error) {
	whole := derive(c.edition.reading, "map", storymap.Build)
	shown := &shownMap{Part: in, Nodes: []shownNode{}, Edges: []shownEdge{}}
	part, err := in.of(whole)
	if err != nil {
		shown.Part, shown.Missing = in.within(whole)
		if part, err = shown.Part.of(whole); err != nil {
			return nil, err
		}
	}
	drawn := map[string]bool{}
	for _, node := range part.Nodes {
		drawn[node.ID] = true
	}
	var groups, speakers, undrawn []string
	for _, node := range whole.Nodes {
		groups, speakers = append(groups, node.Group), append(speakers, node.Speakers...)
		if node.Kind == storymap.Variable && !drawn[node.ID] {
			undrawn = append(undrawn, node.Name)
		}
	}
	shown.Busy, shown.Undrawn = part.LeftOut.Busy, distinct(undrawn...)
	shown.Groups, shown.Speakers = distinct(groups...), distinct(speakers...)
	for _, node := range part.Nodes {
		shown.Nodes = append(shown.Nodes, shownNode{*node, node.Title()})
	}
	for _, edge := range part.Edges {
		shown.Edges = append(shown.Edges, shownEdge{*edge, edge.Caption()})
	}
	return shown, nil
}

// The map's colours come from a short simulation, since it is run again after each edit.
const (
	mapRuns     = 200
	mapPatience = 10 * time.Second
)

// showings is how many times each card, by its key, and each event came up in some runs.
type showings struct {
	Runs   int              `json:"runs"`
	Turns  int64            `json:"turns"`
	Cards  map[string]int64 `json:"cards"`
	Events map[string]int64 `json:"events"`
}

func countShowings(c call, in struct{ Player string }) (*showings, error) {
	content := c.edition.content
	plan := sim.PlanFor(content, c.edition.targets)
	plan.Runs, plan.Policy, plan.Matchups, plan.AI = mapRuns, in.Player, nil, ai.Greedy
	plan.SetFights(0)
	plan.Trials = false
	if err := plan.Check(content); err != nil {
		return nil, err
	}
	ctx, stop := context.WithTimeout(c.ctx, mapPatience)
	defer stop()
	report, err := sim.Simulate(ctx, spareCores(), content, plan, c.edition.targets, nil)
	if report == nil {
		return nil, err
	}
	counts := func(listed []sim.Shown) map[string]int64 {
		byName := map[string]int64{}
		for _, shown := range listed {
			byName[shown.Name] = shown.Count
		}
		return byName
	}
	return &showings{report.Runs, report.Turns, counts(report.Cards), counts(report.Events)}, nil
}
