package compile

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) linkCards() {
	records, cards := c.input.Records[input.Cards], c.content.Deck.Cards
	weights := make([]exact.Decimal, len(records))
	c.project.Conditions = slices.Grow(c.project.Conditions, len(records)/2)
	c.project.Outcomes = slices.Grow(c.project.Outcomes, len(records))
	scope := &rule.Scope{Find: c.findFromCard}
	var yes, no []pillarColumn
	for i, r := range records {
		if i == 0 || r.Sheet != records[i-1].Sheet {
			yes, no = c.pillarColumns(r.Sheet, "yes_"), c.pillarColumns(r.Sheet, "no_")
		}
		card, owner, question := &cards[i], "card:"+cards[i].Key, r.Field("question")
		c.owner = game.Owner{Kind: game.OfCard, Index: i}
		question.Filled()
		card.Question = input.Message(owner, "question", question.Text)
		card.YesCaption = caption(r.Field("override_yes"), owner, text.Words.Yes)
		card.NoCaption = caption(r.Field("override_no"), owner, text.Words.No)
		card.Art, card.Group = r.Field("art").Text, r.Field("thematic").Text
		card.Lock, card.Only = lock(r.Field("lockturn")), only(r.Field("only"))
		weights[i], card.Forced = weight(r)

		bearer := r.Field("bearer")
		traits := c.bearer(bearer, card)
		scope.Bearer = card.Speaker
		if conditions := r.Field("conditions"); len(traits) > 0 {
			at := input.NodeOf(conditions)
			card.Condition = c.keep(c.linkCondition(at, scope).And(traits...), at, input.NodeOf(bearer))
		} else if conditions.Text != "" {
			card.Condition = c.condition(input.NodeOf(conditions), scope)
		}
		card.Yes, card.No = c.side(r, yes, "yes_custom", scope), c.side(r, no, "no_custom", scope)
		card.Yes.Reply = remark(owner, "answer_yes", r.Field("answer_yes").Text, nil)
		card.No.Reply = remark(owner, "answer_no", r.Field("answer_no").Text, nil)
	}
	c.scaleWeights(weights)
}

func (c *compiler) side(r input.Record, pillars []pillarColumn, custom string, scope *rule.Scope) deck.Side {
	side := deck.Side{Changes: changes(r, pillars)}
	if f := r.Field(custom); f.Text != "" {
		side.Outcome = c.outcome(input.NodeOf(f), scope)
	}
	return side
}

// bearer sets who speaks a card, and returns the conditions that its bearer cell adds.
func (c *compiler) bearer(f input.Field, card *deck.Card) []rule.Term {
	if card.Speaker = world.Nobody; f.Text == "" {
		return nil
	}
	parsed, faults := rule.ParseBearer(f.Rules())
	card.Speaker, card.Variant = c.schema.Find(parsed.Speaker.Text), parsed.Variant
	card.Epitaph = parsed.Speaker.Text == rule.EpitaphWord
	if parsed.Speaker.Text == rule.AnyoneWord {
		card.Speaker = deck.Anyone
	}
	if card.Speaker == world.Nobody && len(parsed.Traits) > 0 {
		f.Report(diag.BadValue, "nobody speaks this card, so there is no trait to test", "name a speaker, or anyone")
	}
	if len(faults) > 0 {
		c.reportRule(input.NodeOf(f), faults)
		return nil
	}
	traits := c.linker.Terms(parsed.Traits, c.scope(card.Speaker))
	c.reportRule(input.NodeOf(f), nil)
	return traits
}

// findFromCard is find for the row that is being linked, in which > alone names the next row of its table.
func (c *compiler) findFromCard(verb rule.Verb, name rule.Word) (int32, *rule.Fault) {
	records, content, row := c.input.Records[input.Cards], &c.content.Deck, c.owner.Index
	switch {
	case name.Text != "":
		return c.find(verb, name)
	case row+1 < len(records) && records[row+1].Sheet == records[row].Sheet:
		return content.Named[content.Cards[row+1].Name], nil
	}
	return c.target(content.Unwritten, ">"), &rule.Fault{
		Span: name.Span, Code: diag.UnwrittenCard, Message: "> alone means the next row, and this is the table's last", Hint: "add the row, or name a card",
	}
}

func lock(f input.Field) deck.Lock {
	switch f.Name() {
	case "reign":
		return deck.LockReign
	case "del":
		return deck.LockForever
	}
	return deck.Lock(f.Turns("a number of turns, reign or del"))
}

func caption(f input.Field, owner string, ifEmpty text.Message) text.Message {
	if f.Text == "" {
		return ifEmpty
	}
	return input.Message(owner, f.Heading, f.Text)
}

func (c *compiler) pillarHeadings(prefix string) []string {
	return lists.Map(c.schema.Pillars, func(p world.PillarDef) string { return prefix + p.Name })
}

// pillarColumn is where a table has one answer's changes to a pillar.
type pillarColumn struct {
	pillar  world.Slot
	heading string
	at      int
}

func (c *compiler) pillarColumns(s *input.Sheet, prefix string) (columns []pillarColumn) {
	for i, heading := range c.pillarHeadings(prefix) {
		if at, has := s.Columns[heading]; has {
			columns = append(columns, pillarColumn{world.FirstPillar + world.Slot(i), heading, at})
		}
	}
	return columns
}

func changes(r input.Record, columns []pillarColumn) []deck.Change {
	var changes [world.MaxPillars]deck.Change
	count := 0
	for _, col := range columns {
		cell := input.Field{Cell: r.Row.At(col.at), Sheet: r.Sheet, Heading: col.heading}
		if low, high, previewed := pillarCell(cell); low != 0 || high != 0 {
			changes[count] = deck.Change{Pillar: col.pillar, Least: low, Spread: rule.Spread(low, high), Previewed: previewed}
			count++
		}
	}
	return slices.Clone(changes[:count])
}

// pillarCell reads N, A?B, N? or ?N.
func pillarCell(f input.Field) (low, high int32, previewed bool) {
	if f.Text == "" {
		return 0, 0, false
	}
	if n, err := strconv.ParseInt(f.Text, 10, 16); err == nil && !f.Date { // as nearly all are
		return int32(n), int32(n), true
	}
	const expected = "a whole number, a range like -10?5, or 10? to leave it out of the preview"
	first, second, marked := strings.Cut(strings.ReplaceAll(f.Text, "？", "?"), "?")
	if first, second = text.Trim(first), text.Trim(second); first == "" || second == "" {
		exact, _ := f.Whole(first+second, expected)
		return exact, exact, !marked
	}
	if low, ok := f.Whole(first, expected); ok {
		high, _ = f.Whole(second, expected)
		return min(low, high), max(low, high), true
	}
	return 0, 0, false
}

const (
	maxWeight       = 1_000_000_000_000
	maxWeightPlaces = 12
)

func weight(r input.Record) (weight exact.Decimal, forced bool) {
	f := r.Field("weight")
	switch _, hasColumn := r.Columns["weight"]; {
	case !hasColumn:
		return exact.Decimal{Digits: 1}, false
	case f.Text == "" || f.Name() == "max":
		return exact.Decimal{}, f.Text != ""
	}
	weight, _ = f.Number(f.Text, "a number, or max to force the card")
	switch {
	case weight.Digits < 0:
		return exact.Decimal{}, true
	case weight.Scaled(0) > maxWeight:
		f.Report(diag.BadValue, "a weight may be at most 1,000,000,000,000", "write max to force the card")
		return exact.Decimal{}, false
	}
	return weight, false
}

// scaleWeights makes the weights whole numbers, in the finest unit that they need and that their sum has room for.
func (c *compiler) scaleWeights(weights []exact.Decimal) {
	places := 0
	for _, w := range weights {
		places = min(max(places, w.Places()), maxWeightPlaces)
	}
	for !c.scaleWeightsTo(weights, places) {
		places--
	}
	for i, w := range weights {
		// Rounding away the tail of 0.333333333333333 changes no chance that anyone could measure.
		if card := &c.content.Deck.Cards[i]; w.Places() > places && card.Weight < 1_000_000 {
			c.input.Records[input.Cards][i].Field("weight").Report(diag.Rounded,
				fmt.Sprintf("beside the deck's other weights, this one is kept to %d decimal places", places), "")
		}
	}
}

func (c *compiler) scaleWeightsTo(weights []exact.Decimal, places int) (fits bool) {
	var total, carry uint64
	for i, w := range weights {
		scaled := w.Scaled(places)
		if w.Digits > 0 {
			scaled = max(scaled, 1) // a tiny weight is still a chance
		}
		c.content.Deck.Cards[i].Weight = uint64(scaled)
		if total, carry = bits.Add64(total, uint64(scaled), 0); carry > 0 || scaled == math.MaxInt64 {
			return false
		}
	}
	return true
}

func only(f input.Field) deck.Sign {
	switch f.Name() {
	case "":
		return deck.Either
	case "yes":
		return deck.Yes
	case "no":
		return deck.No
	}
	// Not FALSE or 0: those could as well mean "no limit".
	f.Report(diag.BadValue, "only cannot be "+diag.Quote(f.Text),
		"write the one answer allowed, yes or no, or leave it empty")
	return deck.Either
}
