package game

import (
	"iter"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// OwnerKind is a kind of thing that has conditions, outcomes or texts. Translators read them in this order.
type OwnerKind uint8

const (
	OfOpening OwnerKind = iota // also the title and the monarchs
	OfPillar
	OfResource
	OfValues // a list of named values
	OfCharacter
	OfCard // the built-in epitaphs too
	OfAction
	OfEvent
	OfEffect
	OfObjective
	OfEnding
	OfDef  // a battle's card, character or enemy
	OfTags // of a def
	OfStatus
	OfEncounter
	OfHandler
	OfCaption // of an option or a keyword
	ownerKinds
)

// Owner is a card, an event or the like. Index is its place in the content's list of that kind, or in EndingNames.
type Owner struct {
	Kind  OwnerKind
	Index int
}

// Section is a piece of an owner that has fields of its own.
type Section uint8

const (
	InOwner     Section = iota
	InAnswer            // of a card: yes is 0, and no is 1
	InCondition         // of an event
	InRole
	InChoice
	InResult
	InModifier // of an encounter
	InVerdict  // a win is 0, and a loss is 1
)

// Part is one condition, outcome or text, and where it stands.
type Part struct {
	Owner   Owner
	Section Section
	Item    int      // which of the owner's sections of that kind; for a result, which choice
	Result  int      // which of that choice's results
	Field   string   // the column, attribute or key that an author writes it under
	Roles   []string // of its event, or its choice

	// One of these four is set, to what may be empty. It points into the content, but for an ending or a tag.
	Condition *rule.Condition
	Outcome   *rule.Outcome
	Text      *text.Message
	Amount    *rule.Formula // only where one stands instead of a plain number

	Reply *rule.Remark // that holds Text, if that is a reply
}

// Parts yields every condition, outcome and text, by owner and then in reading order.
// A test fails if the content has a field of such a type that this does not reach.
func (c *Content) Parts() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		w := walker{yield: yield, endings: c.EndingNames()}
		for kind := range ownerKinds {
			w.walkAll(c, kind)
		}
	}
}

// partsOfKinds is Parts for some kinds of owner, of which endings are not one.
func (c *Content) partsOfKinds(kinds ...OwnerKind) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		w := walker{yield: yield}
		for _, kind := range kinds {
			w.walkAll(c, kind)
		}
	}
}

func (w *walker) walkAll(c *Content, kind OwnerKind) {
	for i := 0; i < c.Count(kind) && !w.stopped; i++ {
		w.walk(c, Owner{kind, i})
	}
}

// PartsOf is Parts for one owner.
func (c *Content) PartsOf(owner Owner) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		w := walker{yield: yield}
		if owner.Kind == OfEnding {
			w.endings = c.EndingNames()
		}
		w.walk(c, owner)
	}
}

// Count returns how many owners there are of a kind.
func (c *Content) Count(kind OwnerKind) int {
	return [ownerKinds]int{
		OfOpening: 1, OfPillar: len(c.Schema.Pillars), OfCharacter: len(c.Schema.Cast), OfEnding: len(c.Endings),
		OfResource: len(c.Schema.Resources), OfValues: len(c.Schema.ValueLists),
		OfCard: len(c.Deck.Cards), OfEffect: len(c.Deck.Effects), OfObjective: len(c.Deck.Objectives),
		OfAction: len(c.Events.Actions), OfEvent: len(c.Events.Events),
		OfDef: len(c.Battle.Defs), OfTags: len(c.Battle.Defs), OfStatus: len(c.Battle.Statuses),
		OfEncounter: len(c.Battle.Encounters), OfHandler: len(c.Battle.Customs),
		OfCaption: len(c.Battle.Captions),
	}[kind]
}

// EndingNames lists the endings that have a text, sorted.
func (c *Content) EndingNames() []string { return slices.Sorted(maps.Keys(c.Endings)) }

type walker struct {
	at      Part // with no field yet
	yield   func(Part) bool
	stopped bool
	endings []string
}

func (w *walker) walk(c *Content, owner Owner) {
	w.at = Part{Owner: owner}
	switch i := owner.Index; owner.Kind {
	case OfOpening:
		w.text("title", &c.Title)
		for m := range c.Monarchs {
			w.text("monarchs", &c.Monarchs[m])
		}
		w.outcome("opening", &c.Opening)
	case OfPillar:
		w.text("label", &c.Schema.Pillars[i].Label)
	case OfResource:
		w.text("label", &c.Schema.Resources[i].Label)
	case OfValues:
		for at, name := range c.Schema.ValueLists[i].Names {
			w.text(name, &c.Schema.ValueLists[i].Texts[at])
		}
	case OfCharacter:
		w.text("name", &c.Schema.Cast[i].Name)
		w.text("title", &c.Schema.Cast[i].Title)
	case OfCard:
		w.card(c.Schema, &c.Deck.Cards[i])
	case OfAction:
		w.text("", &c.Events.Actions[i].Label)
	case OfEvent:
		w.event(&c.Events.Events[i])
	case OfEffect:
		w.text("title", &c.Deck.Effects[i].Title)
		w.text("description", &c.Deck.Effects[i].Description)
		for _, drift := range c.Deck.Effects[i].Drifts {
			w.amount(c.Schema.Slots[drift.Pillar].Name, drift.Varies)
		}
		w.outcome("custom", &c.Deck.Effects[i].Custom)
	case OfObjective:
		w.text("title", &c.Deck.Objectives[i].Title)
		w.text("description", &c.Deck.Objectives[i].Description)
		w.condition("conditions", &c.Deck.Objectives[i].Condition)
	case OfEnding:
		w.text("", new(c.Endings[w.endings[i]]))
	case OfDef:
		w.text("name", &c.Battle.Defs[i].Name)
		w.text("text", &c.Battle.Defs[i].Text)
		w.text("flavor", &c.Battle.Defs[i].Flavor)
	case OfTags:
		for _, tag := range c.Battle.Defs[i].Tags {
			w.text("tags", new(text.CardTag(tag)))
		}
		if slot := c.Battle.Defs[i].Slot; slot > battle.Weapon { // rules text shows it as it does a tag
			w.text("slot", new(text.CardTag(c.Battle.SlotName(slot))))
		}
	case OfStatus:
		w.text("name", &c.Battle.Statuses[i].Name)
		w.text("text", &c.Battle.Statuses[i].Text)
	case OfEncounter:
		w.encounter(&c.Battle.Encounters[i])
	case OfCaption:
		w.text("", &c.Battle.Captions[i])
	case OfHandler:
		w.text("", &c.Battle.Customs[i].Text)
	}
}

func (w *walker) card(schema *world.Schema, card *deck.Card) {
	w.condition("conditions", &card.Condition)
	w.amount("weight", card.WeightAmount)
	w.outcome("on_show", &card.OnShow)
	w.text("question", &card.Question)
	w.enter(InAnswer, 0).text("override_yes", &card.YesCaption)
	w.enter(InAnswer, 1).text("override_no", &card.NoCaption)
	w.enter(InAnswer, 0).changes(schema, "yes_", card.Yes.Changes)
	w.outcome("yes_custom", &card.Yes.Outcome)
	w.reply("answer_yes", card.Yes.Reply)
	w.enter(InAnswer, 1).changes(schema, "no_", card.No.Changes)
	w.outcome("no_custom", &card.No.Outcome)
	w.reply("answer_no", card.No.Reply)
}

func (w *walker) changes(schema *world.Schema, prefix string, changes []deck.Change) {
	for _, change := range changes {
		if change.Varies != nil {
			w.amount(prefix+schema.Slots[change.Pillar].Name, change.Varies)
		}
	}
}

func (w *walker) event(event *scheduler.Event) {
	w.at.Roles = event.RoleNames
	for i := range event.Conditions {
		condition := &event.Conditions[i]
		w.enter(InCondition, i).condition("test", &condition.Test)
		for _, effect := range [...]*scheduler.Effect{&condition.Success, &condition.Failure} {
			w.amount("score", effect.ScoreAmount)
			w.amount("multiplier", effect.MultiplierAmount)
		}
	}
	for i := range event.Roles {
		w.enter(InRole, i).condition("test", &event.Roles[i].Test)
	}
	w.enter(InOwner, 0).text("title", &event.Title)
	w.text("text", &event.Text)
	w.outcome("do", &event.Do)
	for i := range event.Choices {
		choice := &event.Choices[i]
		w.at.Roles = choice.RoleNames
		w.enter(InChoice, i).condition("if", &choice.If)
		w.condition("show_if", &choice.ShowIf)
		w.text("text", &choice.Text)
		w.text("note", &choice.Note)
		w.text("locked", &choice.Locked)
		w.outcome("do", &choice.Do)
		w.reply("reply", choice.Reply)
		for r := range choice.Results {
			w.at.Section, w.at.Result = InResult, r
			w.condition("if", &choice.Results[r].If)
			w.amount("weight", choice.Results[r].Amount)
			w.outcome("do", &choice.Results[r].Do)
			w.reply("reply", choice.Results[r].Reply)
		}
	}
}

func (w *walker) encounter(e *battle.Encounter) {
	w.text("name", &e.Name)
	for i := range e.Modifiers {
		w.enter(InModifier, i).condition("if", &e.Modifiers[i].If)
	}
	w.enter(InVerdict, 0).outcome("on_win", &e.OnWin)
	w.enter(InVerdict, 1).outcome("on_loss", &e.OnLoss)
}

// enter puts the parts that follow in a section.
func (w *walker) enter(section Section, item int) *walker {
	w.at.Section, w.at.Item, w.at.Result = section, item, 0
	return w
}

func (w *walker) condition(field string, c *rule.Condition) { w.visit(field, c, nil, nil, nil) }
func (w *walker) outcome(field string, o *rule.Outcome)     { w.visit(field, nil, o, nil, nil) }
func (w *walker) text(field string, m *text.Message)        { w.visit(field, nil, nil, m, nil) }

func (w *walker) amount(field string, a *rule.Formula) {
	if a != nil {
		p := w.at
		p.Field, p.Amount = field, a
		w.stopped = w.stopped || !w.yield(p)
	}
}

func (w *walker) reply(field string, r *rule.Remark) {
	if r != nil {
		w.visit(field, nil, nil, &r.Message, r)
	}
}

func (w *walker) visit(field string, c *rule.Condition, o *rule.Outcome, m *text.Message, r *rule.Remark) {
	p := w.at
	p.Field, p.Condition, p.Outcome, p.Text, p.Reply = field, c, o, m, r
	w.stopped = w.stopped || !w.yield(p)
}
