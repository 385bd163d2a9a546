// Package deck is the decision deck: which card comes next, and what an answer does.
//
// Deck is the orchestrator. Its peers (the selector, locks, chains, lasting
// effects and objectives, with the world's store and cast and the rule
// package's applicator) know nothing of each other and get what they need as
// arguments. What one wants of another travels as a rule.Intent.
package deck

import (
	"maps"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Sign is a decision.
type Sign int8

const (
	Either Sign = 0 // as an `only`: no limit
	Yes    Sign = 1
	No     Sign = -1
)

// Anyone is the speaker of a card that any fitting character may bring.
const Anyone = rule.Late

// Row is a card's place in Content.Cards.
type Row int32

// NoRow is the place of no card.
const NoRow Row = -1

// Card is one row of a table.
type Card struct {
	Speaker world.Who
	Marks   [2]world.Slot // seen_ of its name and of its id
	Lock    Lock
	Only    Sign
	Hidden  bool
	Forced  bool
	Epitaph bool
	Pool    int32 // the target of its name
	Yes, No Side

	Weight       uint64        // in the deck's own unit; 0 if forced, and 1 with a WeightAmount
	WeightAmount *rule.Formula // the weight, if it is no plain number
	Condition    rule.Condition
	*Face
}

// Face is the part of a card that few turns read. It stands apart so that the rest of a deck fits the processor's cache.
type Face struct {
	Key                   string
	Name                  string
	Fingerprint           string // finds it again if its key changes: its Wording, and as much more as tells it from its twins
	Wording               string // a hash of its name and question, which twins share
	Context               string // a hash of its bearer and conditions
	Traits                string // hashes of its question's letters, its name and its rules, each if no other row shares it
	Question              text.Message
	YesCaption, NoCaption text.Message
	Art                   string
	Variant               string // which picture of the speaker
	Group                 string
	OnShow                rule.Outcome
	// Holder is the variable whose character speaks it, if its bearer is one. Its Speaker is then Anyone.
	Holder world.Slot
}

// Side is what one answer does.
type Side struct {
	Changes []Change
	Outcome rule.Outcome
	Reply   *rule.Remark
}

// Change is a pillar cell: it adds Least, and at random up to Spread more.
type Change struct {
	Pillar    world.Slot
	Least     int32
	Spread    uint32
	Previewed bool
	Varies    *rule.Formula // what it adds instead, if the cell is an amount
}

// Amount returns what the cell adds.
func (c *Change) Amount() rule.Amount {
	if c.Varies != nil {
		return c.Varies.Amount
	}
	return rule.Rolled(c.Least, c.Spread)
}

// Range returns what the cell could add as the world stands.
func (c *Change) Range(w *world.State, speaker world.Who) rule.Range {
	if c.Varies == nil {
		return rule.Range{Low: int64(c.Least), High: int64(c.Least) + int64(c.Spread)}
	}
	return c.Varies.Range(w, rule.Actors{speaker})
}

// largestSmallChange is the most that a small dot stands for, in hundredths of the pillar's range.
const largestSmallChange = 14

// Dot returns the preview of a change, which tells its size and never its direction: 1, 2, or 0 for none.
func (c *Change) Dot(w *world.State, speaker world.Who) int {
	adds := c.Range(w, speaker)
	switch furthest := max(-adds.Low, adds.High); {
	case !c.Previewed || furthest == 0:
		return 0
	case 100*furthest <= largestSmallChange*w.Pillar(c.Pillar).Span():
		return 1
	}
	return 2
}

// Side returns the side of a decision.
func (c *Card) Side(sign Sign) *Side {
	if sign == Yes {
		return &c.Yes
	}
	return &c.No
}

// Drawable reports whether the card can come from the deck at all.
func (c *Card) Drawable() bool { return !c.Hidden && (c.Forced || c.Weight > 0) }

// Target is what a chain or a destroy names: one row by its id, or all the rows of a name.
type Target struct {
	Name string
	Rows []Row // none, for a card not yet written
}

// Content is a deck as its author wrote it. After Prepare nothing changes it.
type Content struct {
	// Cards holds the author's rows, and after them the built-in epitaphs.
	Cards      []Card
	Authored   int
	Targets    []Target
	Named      map[string]int32 // ids and names, to targets
	Unwritten  map[string]int32 // the names that chains give and no row has
	Effects    []Effect
	Objectives []Objective
	AnyOnShow  bool // without one, a draw need not look at the card
	// WeightPlaces gives the unit of Card.Weight: so many decimal places.
	WeightPlaces int

	index index
	byKey []keyedRow
}

// Prepare adds the built-in epitaphs and builds what the selector needs.
func (c *Content) Prepare(schema *world.Schema) {
	c.Authored = len(c.Cards)
	for _, pillar := range schema.Pillars {
		c.Cards = append(c.Cards,
			builtInEpitaph("end:"+pillar.Name+":low", text.Words.PillarLow),
			builtInEpitaph("end:"+pillar.Name+":high", text.Words.PillarHigh))
	}
	c.index = newIndex(c.Cards[:c.Authored], c.Objectives, schema)
	c.byKey = rowsByKey(c.Cards[:c.Authored])
}

func builtInEpitaph(key string, question text.Message) Card {
	return Card{
		Speaker: world.Nobody, Epitaph: true, Hidden: true,
		Face: &Face{Key: key, Name: key, Question: question, YesCaption: text.Words.Yes, NoCaption: text.Words.No},
	}
}

// EpitaphPillar returns the pillar whose built-in epitaph row is, or -1 for an author's card.
func (c *Content) EpitaphPillar(row Row) int {
	if int(row) < c.Authored {
		return -1
	}
	return (int(row) - c.Authored) / 2
}

func (c *Content) builtInEpitaph(w *world.State, pillar int) Row {
	row := c.Authored + 2*pillar
	if w.PillarValues()[pillar] > w.Pillars[pillar].Min {
		row++
	}
	return Row(row)
}

// FindTarget numbers the card that an outcome names, or says why it cannot.
func (c *Content) FindTarget(l *rule.Linker, name rule.Word) (int32, *rule.Fault) {
	if name.Text == "" {
		return 0, &rule.Fault{Span: name.Span, Code: diag.Syntax, Message: "> alone means the next row, which only a card has", Hint: "name the card"}
	}
	if target, known := c.Named[name.Text]; known {
		return target, nil
	}
	return 0, l.Unknown(diag.UnknownCard, "card", name, maps.Keys(c.Named))
}

// Causes returns the rows that could ever be cause cards.
func (c *Content) Causes() []Row { return c.index.causes }
