package storymap_test

import (
	"maps"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/storymap"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

// Of an opaque term the map cannot tell whether it unlocks or blocks, but it loses no link.
func TestOpaqueRulesKeepEveryLink(t *testing.T) {
	links := func(project *compile.Project) map[[2]string]bool {
		ends := map[[2]string]bool{}
		for _, edge := range storymap.Build(project).Edges {
			ends[[2]string{edge.From, edge.To}] = true
		}
		return ends
	}
	for seed, files := range []testkit.Files{story, testkit.RandomGame(1), testkit.SparseGame(6)} {
		project := compile.ReadFolder(files.FS(), "test")
		want := links(project)
		if testkit.MakeOpaque(project.Content, uint64(seed), 1); len(want) == 0 || !maps.Equal(links(project), want) {
			t.Errorf("game %d has the links\n%v\nand not\n%v", seed, links(project), want)
		}
	}
}
