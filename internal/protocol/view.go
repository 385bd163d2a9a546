package protocol

import (
	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/text"
	"github.com/cardloom/cardloom/internal/world"
)

// The modes of a view.
const (
	ModeDeck = "deck"
	ModeOver = "over"
)

// View is all that a client shows at one prompt.
type View struct {
	Mode   string `json:"mode"`
	Card   *Card  `json:"card,omitempty"`   // in ModeDeck
	Ending string `json:"ending,omitempty"` // in ModeOver

	Pillars    map[string]int `json:"pillars"`
	Reply      string         `json:"reply"`
	Effects    []string       `json:"effects"`    // the tags of those in force
	Objectives []string       `json:"objectives"` // the names of those achieved
	Reign      Reign          `json:"reign"`

	// For an author only.
	Vars map[string]int       `json:"vars,omitzero"`
	Cast map[string]Character `json:"cast,omitzero"`
}

// Card is the card on the table.
type Card struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Bearer   string `json:"bearer"`  // an id, or ""
	Speaker  string `json:"speaker"` // the bearer's name
	Title    string `json:"title"`   // the bearer's title
	Question string `json:"question"`
	End      bool   `json:"end"` // an epitaph
	Art      string `json:"art"`
	Variant  string `json:"variant"` // which picture of the bearer
	Yes      Side   `json:"yes"`
	No       Side   `json:"no"`
}

// Side is the preview of an answer.
type Side struct {
	Caption string         `json:"caption"`
	Dots    map[string]int `json:"dots"` // by pillar: 1 for a small change, 2 for a large one
}

// Reign is who rules, and since when.
type Reign struct {
	Monarch string `json:"monarch"`
	Dynasty int    `json:"dynasty"`
	Age     int    `json:"age"`
	Year    int    `json:"year"`
}

// Character is the state of one of the cast.
type Character struct {
	Present bool           `json:"present"`
	Stats   map[string]int `json:"stats"`
}

// View returns the present prompt.
func (s *Session) View() View {
	g, w := s.game, s.game.World
	v := View{
		Pillars: map[string]int{}, Reply: s.reply(), Effects: []string{}, Objectives: []string{},
		Reign: Reign{s.monarch(w.Values[world.Dynasty]), int(w.Values[world.Dynasty]), int(w.Values[world.Age]), int(w.Values[world.Year])},
	}
	switch g.Mode {
	case game.ModeDeck:
		v.Mode, v.Card = ModeDeck, s.card()
	case game.ModeOver:
		v.Mode, v.Ending = ModeOver, g.Ending
	}
	for i, value := range w.PillarValues() {
		v.Pillars[w.Pillars[i].Name] = int(value)
	}
	for i := range g.Deck.Effects {
		if g.Deck.InForce(i) {
			v.Effects = append(v.Effects, g.Deck.Effects[i].Tag)
		}
	}
	for i := range g.Deck.Objectives {
		if o := &g.Deck.Objectives[i]; w.Values[o.Done] > 0 {
			v.Objectives = append(v.Objectives, o.Name)
		}
	}
	if s.author {
		v.Vars, v.Cast = variables(w), cast(w)
	}
	return v
}

func (s *Session) card() *Card {
	w, table := s.game.World, s.game.Deck.Table
	def, scene := &s.game.Deck.Cards[table.Row], scene{actors: rule.Actors{table.Speaker}}
	side := func(caption text.Message, side *deck.Side) Side {
		preview := Side{Caption: s.fill(caption, scene), Dots: map[string]int{}}
		for _, change := range side.Changes {
			if dot := change.Dot(); dot > 0 {
				preview.Dots[w.Slots[change.Pillar].Name] = dot
			}
		}
		return preview
	}
	card := &Card{
		Key: def.Key, Name: def.Name, Bearer: w.ID(table.Speaker), Question: s.question(), End: def.Epitaph,
		Art: def.Art, Variant: def.Variant, Yes: side(def.YesCaption, &def.Yes), No: side(def.NoCaption, &def.No),
	}
	if table.Speaker != world.Nobody {
		card.Speaker, card.Title = s.catalog.Lookup(w.Cast[table.Speaker].Name), s.catalog.Lookup(w.Cast[table.Speaker].Title)
	}
	return card
}

func variables(w *world.State) map[string]int {
	vars := map[string]int{}
	for slot := range w.Slots {
		if def := &w.Slots[slot]; def.Kind == world.Variable || def.Kind == world.Pillar {
			vars[def.Name] = int(w.Values[slot])
		}
	}
	return vars
}

func cast(w *world.State) map[string]Character {
	all := map[string]Character{}
	for who, c := range w.Cast {
		stats := map[string]int{}
		for field := int(world.FieldVote); field < len(c.Slots); field++ {
			stats[w.Fields[field]] = int(w.Values[c.Slots[field]])
		}
		all[c.ID] = Character{w.Present(world.Who(who)), stats}
	}
	return all
}

// Ruler is a reign that has ended.
type Ruler struct {
	Monarch string `json:"monarch"`
	Dynasty int    `json:"dynasty"`
	Years   int    `json:"years"`
	Until   int    `json:"until"`   // the year in which it ended
	Death   string `json:"death"`   // the key of the epitaph
	Epitaph string `json:"epitaph"` // as it was shown
}

// Rulers returns the line of rulers, the first one first.
func (s *Session) Rulers() []Ruler {
	line := make([]Ruler, len(s.rulers))
	for i := range line {
		line[i] = s.ruler(i)
	}
	return line
}

func (s *Session) ruler(i int) Ruler {
	r := s.rulers[i]
	return Ruler{s.monarch(r.Dynasty), int(r.Dynasty), int(r.Years), int(r.Until), r.Death, r.Epitaph}
}
