package gallery

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Detail is all that the gallery knows of one thing.
type Detail struct {
	Entry
	Place *diag.Place `json:"place,omitempty"` // a variable may be declared nowhere
	Parts []Part      `json:"parts"`
	// Pool holds the keys of the rows that share a card's name, if there are several.
	Pool   []string `json:"pool,omitempty"`
	UsedBy []Use    `json:"used_by"`
	Uses   []Link   `json:"uses"` // once each
}

// Part is some of a thing's rules: its own, or those of one answer.
type Part struct {
	Title string `json:"title,omitempty"`
	Facts []Fact `json:"facts"`
}

// Fact is a cell or an attribute, as it was written.
type Fact struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	Prose bool   `json:"prose,omitempty"` // words for the player, and no rule
}

// Use is one use of a thing.
type Use struct {
	In      *Link         `json:"in,omitempty"` // nothing holds one in the settings, or in a heading
	Context index.Context `json:"context"`
	Place   diag.Place    `json:"place"`
	Source  [3]string     `json:"source"` // its cell or value: before the name, the name, and after it
}

// Link leads to another thing.
type Link struct {
	Name
	Label string `json:"label"` // since a row's key may be a hash
}

// Detail describes a thing, or the first row of a pool, with at most so many of its uses.
func (g *Gallery) Detail(name Name, most int) (Detail, error) {
	t := g.named(name)
	if t == nil {
		return Detail{}, errors.New("the game has no " + strings.ReplaceAll(string(name.Kind), "_", " ") + " named " + diag.Quote(name.Key))
	}
	d := Detail{Entry: g.entry(t), Parts: slices.DeleteFunc(g.parts(t), func(p Part) bool { return p.Title == "" && len(p.Facts) == 0 })}
	if place := t.at.Place(); place.Line > 0 {
		d.Place = &place
	}
	if t.Kind == Card {
		cards := &g.project.Content.Deck
		if rows := cards.Targets[cards.Cards[t.index].Pool].Rows; len(rows) > 1 {
			d.Pool = lists.Map(rows, func(row deck.Row) string { return cards.Cards[row].Key })
		}
	}
	d.UsedBy, d.Uses = []Use{}, []Link{}
	used := g.usedBy(t)
	for _, use := range slices.Concat(used[0], used[1])[:min(t.Used, max(most, 0))] {
		place := use.place()
		shown := Use{Context: use.context, Place: place, Source: diag.Around(place)}
		if use.in != nil {
			shown.In = &Link{use.in.Name, g.label(use.in)}
		}
		d.UsedBy = append(d.UsedBy, shown)
	}
	listed := map[Name]bool{}
	for _, use := range t.using {
		if !listed[use.of] {
			listed[use.of], d.Uses = true, append(d.Uses, Link{use.of, use.of.Key})
		}
	}
	return d, nil
}

func (g *Gallery) label(t *thing) string {
	if t.Kind != Card || !strings.HasPrefix(t.Key, "#") {
		return t.Key
	}
	card := &g.project.Content.Deck.Cards[t.index]
	if card.Name == "" || strings.HasPrefix(card.Name, "#") {
		return card.Question.Source
	}
	return card.Name
}

func (g *Gallery) parts(t *thing) []Part {
	content := g.project.Content
	switch t.Kind {
	case Card:
		return g.cardParts(&content.Deck.Cards[t.index], t.at)
	case Event:
		return eventParts(&content.Events.Events[t.index], t.at)
	case Effect:
		return []Part{written("", t.at, slices.Concat([]string{"length", "only"}, g.pillars(""), []string{"custom"})...)}
	case Objective:
		return []Part{written("", t.at, "parent", "conditions")}
	case BattleCard:
		own := Part{Facts: []Fact{}}
		own.add(Fact{"text", t.Text, true}) // its face may have no room for all of it
		own.add(Fact{"flavor", content.Battle.Defs[t.index].Flavor.Source, true})
		return []Part{own}
	case Encounter:
		return []Part{written("", t.at, "enemy", "first", "on_win", "on_loss")}
	case Fighter, Enemy:
		return g.fighterParts(&content.Battle.Defs[t.index])
	case Variable:
		if slot, is := content.Schema.FindVariable(t.Key); is {
			return []Part{variablePart(content.Schema, slot)}
		}
	case Stat:
		own := Part{Facts: []Fact{}}
		own.add(Fact{Key: "values", Value: g.valuesOf(t.Name)})
		return []Part{own}
	}
	return []Part{}
}

func variablePart(schema *world.Schema, slot world.Slot) Part {
	def := &schema.Slots[slot]
	part := Part{Facts: []Fact{{Key: "starts at", Value: cmp.Or(schema.Spell(def.Form, def.Start), world.NobodyWord)}}}
	switch {
	case def.Type == world.Person:
		part.add(Fact{"holds", "a character", true})
	case def.Type == world.NamedValue:
		part.add(Fact{Key: "values", Value: strings.Join(schema.ValueNames(def.Form), ", ")})
	case def.Decimals > 0:
		part.add(Fact{Key: "decimals", Value: strconv.Itoa(int(def.Decimals))})
	}
	if def.Type == world.Number && def.Min > -world.MaxValue {
		part.add(Fact{Key: "min", Value: def.Digits(int64(def.Min))})
	}
	if def.Type == world.Number && def.Max < world.MaxValue {
		part.add(Fact{Key: "max", Value: def.Digits(int64(def.Max))})
	}
	return part
}

// written gathers those of some cells or attributes that hold anything.
func written(title string, in input.Node, keys ...string) Part {
	part := Part{title, []Fact{}}
	for _, key := range keys {
		part.add(Fact{Key: key, Value: in.Field(key).Code()})
	}
	return part
}

func (p *Part) add(f Fact) {
	if f.Value != "" {
		p.Facts = append(p.Facts, f)
	}
}

func (p Part) withReply(reply *rule.Remark) Part {
	if reply != nil {
		p.add(Fact{"reply", reply.Source, true})
	}
	return p
}

func (g *Gallery) pillars(prefix string) []string {
	return lists.Map(g.project.Content.Schema.Pillars, func(p world.PillarDef) string { return prefix + p.Name })
}

func (g *Gallery) cardParts(card *deck.Card, row input.Node) []Part {
	parts := []Part{written("", row, "thematic", "bearer", "conditions", "weight", "lockturn", "only", "on_show")}
	for _, side := range sides {
		caption := card.YesCaption
		if side.sign == deck.No {
			caption = card.NoCaption
		}
		if card.Only != -side.sign {
			cells := append(g.pillars(side.name+"_"), side.name+"_custom")
			parts = append(parts, written(caption.Source, row, cells...).withReply(card.Side(side.sign).Reply))
		}
	}
	return parts
}

func eventParts(event *scheduler.Event, element input.Node) []Part {
	own := written("", element, "repeat", "cooldown", "do")
	for i, name := range event.RoleNames {
		own.add(Fact{Key: "role " + name, Value: cmp.Or(element.Item("role", i).Field("test").Code(), "anyone")})
	}
	parts := []Part{own}
	for i, c := range event.Conditions {
		condition, part := element.Item("conditions", 0).Item("condition", i), Part{"If " + c.Source, []Fact{}}
		for _, branch := range [][2]string{{"then", "successCondition"}, {"else", "failCondition"}} {
			given := written("", condition.Item(branch[1], 0), "score", "multiplier", "priority").Facts
			effects := lists.Map(given, func(f Fact) string { return f.Key + " " + f.Value })
			part.add(Fact{Key: branch[0], Value: strings.Join(effects, ", ")})
		}
		parts = append(parts, part)
	}
	for i, choice := range event.Choices {
		at := element.Item("choice", i)
		own := written(choice.Text.Source, at, "each", "if", "do")
		own.add(Fact{"note", choice.Note.Source, true})
		own.add(Fact{"locked", choice.Locked.Source, true})
		if own = own.withReply(choice.Reply); len(own.Facts) > 0 || len(choice.Results) == 0 {
			parts = append(parts, own)
		}
		for r, result := range choice.Results {
			title := fmt.Sprintf("%s: result %d", choice.Text.Source, r+1)
			parts = append(parts, written(title, at.Item("result", r), "weight", "if", "do").withReply(result.Reply))
		}
	}
	return parts
}

func (g *Gallery) fighterParts(def *battle.Def) []Part {
	cards, copies := Part{"Deck", []Fact{}}, map[battle.DefID]int{}
	for _, id := range def.Deck {
		copies[id]++
	}
	for _, id := range def.Deck {
		if copies[id] > 0 {
			cards.add(Fact{fmt.Sprintf("%d ×", copies[id]), g.project.Content.Battle.Defs[id].Name.Source, true})
			copies[id] = 0
		}
	}
	return []Part{{Facts: []Fact{{Key: "health", Value: strconv.Itoa(int(def.Health))}}}, cards}
}
