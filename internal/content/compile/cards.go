package compile

import (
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

		bearer := r.Field("bearer")
		traits := c.bearer(bearer, card)
		scope.Bearer = card.Speaker
		weights[i] = c.weight(r, card, scope)
		if conditions := r.Field("conditions"); len(traits) > 0 {
			at := input.NodeOf(conditions)
			card.Condition = c.keep(c.linkCondition(at, scope).And(traits...), at, true)
		} else if conditions.Text != "" {
			card.Condition = c.condition(input.NodeOf(conditions), scope)
		}
		if f := r.Field("on_show"); f.Text != "" {
			card.OnShow = c.outcome(input.NodeOf(f), scope)
			c.content.Deck.AnyOnShow = true
		}
		card.Yes, card.No = c.side(r, yes, "yes_custom", scope), c.side(r, no, "no_custom", scope)
		card.Yes.Reply = remark(owner, "answer_yes", r.Field("answer_yes").Text, nil)
		card.No.Reply = remark(owner, "answer_no", r.Field("answer_no").Text, nil)
	}
	c.scaleWeights(weights)
}

func (c *compiler) side(r input.Record, pillars []pillarColumn, custom string, scope *rule.Scope) deck.Side {
	side := deck.Side{Changes: c.changes(r, pillars, scope)}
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
	} else if holder, isVariable := c.schema.PersonVariable(parsed.Speaker.Text); isVariable {
		card.Speaker, card.Holder = deck.Anyone, holder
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

func (c *compiler) changes(r input.Record, columns []pillarColumn, scope *rule.Scope) []deck.Change {
	var changes [world.MaxPillars]deck.Change
	count := 0
	for _, col := range columns {
		cell := input.Field{Cell: r.Row.At(col.at), Sheet: r.Sheet, Heading: col.heading}
		if change := c.pillarCell(cell, scope); change.Least != 0 || change.Spread != 0 || change.Varies != nil {
			change.Pillar = col.pillar
			changes[count] = change
			count++
		}
	}
	return slices.Clone(changes[:count])
}

const pillarCellTakes = "a whole number, a range like -10?5, 10? to leave it out of the preview, " +
	"or an amount like gold/10"

func (c *compiler) pillarCell(f input.Field, scope *rule.Scope) deck.Change {
	if f.Text == "" {
		return deck.Change{}
	}
	if n, err := strconv.ParseInt(f.Text, 10, 16); err == nil && !f.Date { // as nearly all are
		return deck.Change{Least: int32(n), Previewed: true}
	}
	first, second, _ := strings.Cut(strings.ReplaceAll(f.Text, "？", "?"), "?")
	if !isNumber(first) || !isNumber(second) {
		if amount, hidden, is := c.cellAmount(f, scope, true, pillarCellTakes); is {
			return deck.Change{Varies: amount, Previewed: !hidden}
		}
	}
	low, high, previewed := pillarRange(f)
	return deck.Change{Least: low, Spread: rule.Spread(low, high), Previewed: previewed}
}

// pillarRange reads N, A?B, N? or ?N.
func pillarRange(f input.Field) (low, high int32, previewed bool) {
	const expected = pillarCellTakes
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
