package compile

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// clientCues are those that the browser and Godot give themselves.
var clientCues = []string{
	"mus_title", "sfx_card", "sfx_death", "sfx_defeat", "sfx_destroy", "sfx_heal", "sfx_hit", "sfx_objective",
	"sfx_swipe", "sfx_turn", "sfx_victory",
}

// NamedAudio returns the part of the content's audio that an outcome, a client or the setting cues names,
// and the paths of the sounds that this leaves out.
func (p *Project) NamedAudio() (named map[string]string, leftOut []string) {
	audio, used := p.Content.Assets.Audio, map[string]bool{}
	for _, cue := range slices.Concat(clientCues, p.c.listedCues()) {
		used[audio[cue]] = true
	}
	for _, outcome := range p.Outcomes {
		for _, step := range slices.Concat(outcome.Rule...) {
			if step.Verb == rule.Cue {
				used[audio[step.Intent.Name]] = true
			}
		}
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

// cuesIn reads the setting cues: the sounds that a team's own code plays.
func (c *compiler) cuesIn(s source.Setting) (cues []string) {
	for _, item := range c.settingItems(s, `a list, like ["sfx_click", "mus_menu"]`) {
		cues = append(cues, foldName(c.settingText(item)))
	}
	return cues
}

func (c *compiler) listedCues() []string {
	settings, _ := c.manifest.top.at.(source.Setting)
	fields, _ := settings.Fields()
	if at := slices.IndexFunc(fields, func(s source.Setting) bool { return text.Fold(s.Key) == "cues" }); at >= 0 {
		return c.cuesIn(fields[at])
	}
	return nil
}
