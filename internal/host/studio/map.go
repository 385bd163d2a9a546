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

func drawMap(c call, in mapPart) (*shownMap, error) {
	whole := derive(c.edition, "map", storymap.Build)
	only := func(names ...string) []string { // those that are not empty, in order and once each
		slices.Sort(names)
		return lists.Filter(slices.Compact(names), func(name string) bool { return name != "" })
	}
	part, err := whole.Narrow(storymap.Options{
		Groups: only(in.Group), Speakers: only(in.Speaker), Around: only(in.Around), Depth: in.Depth, NoVariables: !in.Variables, Unlinked: true,
	})
	if err != nil {
		return nil, err
	}
	groups, speakers := []string{}, []string{}
	for _, node := range whole.Nodes {
		groups, speakers = append(groups, node.Group), append(speakers, node.Speakers...)
	}
	shown := &shownMap{in, []shownNode{}, []shownEdge{}, part.LeftOut.Busy, only(groups...), only(speakers...)}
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
