package assets

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/game"
)

// clientCues are those that the browser and Godot give themselves.
var clientCues = []string{
	"mus_title", "sfx_card", "sfx_death", "sfx_defeat", "sfx_destroy", "sfx_heal", "sfx_hit", "sfx_objective",
	"sfx_swipe", "sfx_turn", "sfx_victory",
}

// findCues lists every sound, since an embedding program may have cues of its own. An export takes Named.
func findCues(content *game.Content, sounds *listing) {
	for _, file := range sounds.files {
		for _, name := range tails(sounds.withoutFormat(file)) {
			cue := strings.NewReplacer("/", "_", " ", "_").Replace(source.Name(name))
			if found := sounds.best(cue); len(found) > 0 {
				content.Assets.Audio[cue] = found[0].path
			}
		}
	}
}

// Named returns the part of a game's audio that its cues or a client name, and the paths of the sounds left out.
func Named(audio map[string]string, cues []string) (named map[string]string, leftOut []string) {
	used := map[string]bool{}
	for _, cue := range slices.Concat(clientCues, cues) {
		used[audio[cue]] = true
	}
	named = maps.Clone(audio)
	for cue, file := range audio {
		if !used[file] {
			delete(named, cue)
			leftOut = append(leftOut, file)
		}
	}
	slices.Sort(leftOut)
	return named, slices.Compact(leftOut)
}
