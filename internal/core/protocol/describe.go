package protocol

import (
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Description is what a client needs to draw a game, translated, with its lists in row order.
type Description struct {
	Title      string          `json:"title"`
	Language   string          `json:"language"` // of the source text
	Cards      int             `json:"cards"`    // how many; with none, a game has no reigns
	Pillars    []PillarInfo    `json:"pillars"`
	Cast       []CharacterInfo `json:"cast"`
	Effects    []EffectInfo    `json:"effects"`
	Objectives []ObjectiveInfo `json:"objectives"`
	Actions    []ActionInfo    `json:"actions"` // that heroes can take
	BattleDescription
	LanguageDescription
	AssetDescription
	Epitaphs int  `json:"epitaphs"` // how many of them end a reign: the deaths that there are to discover
	Story    bool `json:"story"`    // false for a game of battles only
}

// PillarInfo describes a pillar.
type PillarInfo struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Start int    `json:"start"`
	Art   string `json:"art"`
}

// CharacterInfo describes one of the cast.
type CharacterInfo struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Title string `json:"title"`
	Art   string `json:"art"`
}

// EffectInfo describes a lasting effect.
type EffectInfo struct {
	Tag         string `json:"tag"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Art         string `json:"art"`
}

// ObjectiveInfo describes an objective.
type ObjectiveInfo struct {
	Name        string `json:"name"`
	Parent      string `json:"parent"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Art         string `json:"art"`
}

// ActionInfo describes an action.
type ActionInfo struct {
	Name  string `json:"name"`
	Label string `json:"label"`
}

// Describe returns the game's description. Once a game is in play, its texts are filled in from it.
func (s *Session) Describe() Description {
	d := s.DescribeStory()
	for i := range d.Cards {
		if s.content.Deck.Cards[i].Epitaph {
			d.Epitaphs++
		}
	}
	d.Story = s.content.HasStory()
	d.BattleDescription = s.describeBattles()
	d.LanguageDescription, d.AssetDescription = s.describeLanguages(), s.describeAssets()
	return d
}

// DescribeStory is the part of Describe that play can change. It leaves out the battles, whose rules text is slow to write.
func (s *Session) DescribeStory() Description {
	c, show := s.content, s.catalog.Lookup
	schema, filled := c.Schema, show
	if s.game != nil {
		schema, filled = s.game.World.Schema, func(m text.Message) string { return s.fill(m, setting{}) }
	}
	d := Description{
		Title: show(c.Title), Language: c.Language, Cards: c.Deck.Authored,
		Pillars: []PillarInfo{}, Cast: []CharacterInfo{}, Effects: []EffectInfo{}, Objectives: []ObjectiveInfo{}, Actions: []ActionInfo{},
	}
	for i, p := range schema.Pillars {
		d.Pillars = append(d.Pillars, PillarInfo{p.Name, show(p.Label), int(schema.Slots[int(world.FirstPillar)+i].Start), p.Art})
	}
	for _, character := range schema.Cast {
		d.Cast = append(d.Cast, CharacterInfo{character.ID, show(character.Name), show(character.Title), character.Art})
	}
	for _, e := range c.Deck.Effects {
		d.Effects = append(d.Effects, EffectInfo{e.Tag, filled(e.Title), filled(e.Description), e.Art})
	}
	for _, o := range c.Deck.Objectives {
		info := ObjectiveInfo{o.Name, "", filled(o.Title), filled(o.Description), o.Art}
		if o.Parent != world.Nothing {
			info.Parent = schema.Slots[o.Parent].MarkName()
		}
		d.Objectives = append(d.Objectives, info)
	}
	for _, action := range c.Events.Actions[scheduler.EndOfTurn+1:] {
		d.Actions = append(d.Actions, ActionInfo{action.Name, filled(action.Label)})
	}
	return d
}
