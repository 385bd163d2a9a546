package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// growth is what has been written to a slot so far.
type growth struct {
	written Values
	// No value is above peak + gains: the most that a repeatable write gives, and all that the others add once each.
	peak, gains int64
	ticks       bool // it gains 1 with each turn or reign
	waiting     bool // it is in fixpoint.grown
	changes     int
}

// gainer is a card or an event that plays at most once, and a slot that it adds to.
type gainer struct {
	top  ID
	slot world.Slot
}

// mostChanges is how often a slot's values may grow before they are taken to be all that it can hold.
const mostChanges = 48

func (a *Analysis) startValues() {
	a.solver = solver{schema: a.schema, leads: a.leads, values: make([]Values, len(a.schema.Slots))}
	a.growth = make([]growth, len(a.schema.Slots))
	for slot := range a.schema.Slots {
		start := int64(a.schema.Slots[slot].Start)
		a.solver.values[slot], a.growth[slot] = exactly(start), growth{written: exactly(start), peak: start}
		if a.schema.Slots[slot].Kind == world.Internal || a.schema.Slots[slot].IsHealth {
			a.solver.values[slot] = a.limits.values[slot] // the rules keep it in a way that is not followed here
		}
	}
	for _, tally := range lists.Filter(a.schema.Tallies.Listed, isFollowed) {
		a.solver.values[a.schema.Tallies.Slots[tally]] = exactly(0)
	}
	if !a.Content.HasStory() {
		return
	}
	for clock := world.Turn; clock <= world.Year; clock++ {
		a.tick(clock)
	}
	for pillar := range world.Slot(len(a.schema.Pillars)) {
		a.noticeDeath(world.FirstPillar + pillar)
	}
	a.commit()
}

func (a *Analysis) tick(slot world.Slot) {
	a.growth[slot].ticks = true
	a.touch(slot)
}

func (a *Analysis) touch(slot world.Slot) {
	if g := &a.growth[slot]; !g.waiting {
		g.waiting, a.grown = true, append(a.grown, slot)
	}
}

// give adds to a slot's values. Only what a write can raise counts toward its peak.
func (a *Analysis) give(slot world.Slot, values Values, raises bool) {
	g := &a.growth[slot]
	values = values.clamped(&a.schema.Slots[slot])
	if g.written = g.written.join(values); raises && !values.Empty() {
		g.peak = max(g.peak, values.High)
	}
	a.touch(slot)
}

func (a *Analysis) commit() {
	for i := 0; i < len(a.grown); i++ {
		a.growth[a.grown[i]].waiting = false
		a.publish(a.grown[i])
	}
	a.grown = a.grown[:0]
}

// publish makes what was written to a slot readable, and wakes its readers.
func (a *Analysis) publish(slot world.Slot) {
	g, values := &a.growth[slot], &a.solver.values[slot]
	now := g.written.within(-unbounded, g.peak+g.gains)
	if g.ticks {
		now = between(now.Low, world.MaxValue)
	}
	if now = values.join(now); now == *values {
		return
	}
	if g.changes++; g.changes > mostChanges {
		now = a.limits.values[slot]
	}
	*values = now
	for _, place := range []int{int(slot), a.placeOf(a.fieldOf(slot))} {
		for _, reader := range a.readers[place] {
			a.wake(reader)
		}
	}
	a.noticeDeath(slot)
}

func (a *Analysis) noticeDeath(slot world.Slot) {
	if a.dying || a.schema.Slots[slot].Kind != world.Pillar || !a.Content.HasCards() {
		return
	}
	pillar := a.schema.Pillar(slot)
	kills := func(end int32) bool { return pillar.Kills(end) && a.Values(slot).Has(int64(end)) }
	if !kills(pillar.Min) && !kills(pillar.Max) {
		return
	}
	a.dying = true
	a.endReigns()
	for _, row := range a.Content.Deck.Causes() {
		a.wake(a.Find(Card, int32(row)))
	}
}

// endReigns needs to give back no starting value, since each slot has its own already.
func (a *Analysis) endReigns() {
	a.reigns = true
	a.tick(world.Dynasty)
	a.give(world.Age, exactly(0), true)
}

// slotsOf yields the slots that an operand can stand for.
func (a *Analysis) slotsOf(o rule.Operand) func(func(world.Slot) bool) {
	return func(yield func(world.Slot) bool) {
		if o.Actor == rule.Fixed {
			_ = o.Slot == world.Nothing || yield(o.Slot)
			return
		}
		for _, who := range a.everyone {
			if !yield(a.schema.SlotOf(who, world.Field(o.Slot))) {
				return
			}
		}
	}
}

// appendTargets appends the slots that a write can change: of a part, only those of whoever can play it.
func (a *Analysis) appendTargets(slots []world.Slot, w *Write) []world.Slot {
	if w.Target.Actor == rule.Fixed {
		return append(slots, w.Target.Slot)
	}
	players := a.Candidates
	if w.Target.Actor >= rule.FirstRole {
		players = a.suitable
	}
	for _, who := range players(w.By, w.Target.Actor) {
		slots = append(slots, a.schema.SlotOf(who, world.Field(w.Target.Slot)))
	}
	return slots
}

// amount returns what a write sets or adds, whoever plays the parts.
func (a *Analysis) amount(w *Write) Values {
	if o, negated, isOperand := w.Amount.Operand(); isOperand && negated {
		return a.valuesOf(o).negated()
	} else if isOperand {
		return a.valuesOf(o)
	}
	bounds := a.boundsOf(w.Amount)
	return between(bounds.Low, bounds.High)
}

// boundsOf returns a range with all that an amount comes to in play.
func (a *Analysis) boundsOf(amount rule.Amount) rule.Range {
	return amount.Bounds(func(o rule.Operand) rule.Range { return a.valuesOf(o).bounds() })
}

func (a *Analysis) valuesOf(o rule.Operand) Values {
	values := a.Values(o.Locate(a.schema, nil)) // of a part, what nobody reads
	for slot := range a.slotsOf(o) {
		values = values.join(a.Values(slot))
	}
	return values
}

func (a *Analysis) apply(w *Write, first bool) {
	if w.Target.Actor == rule.Fixed && a.Values(w.Target.Slot) == a.limits.values[w.Target.Slot] || a.wiped(w) {
		return
	}
	amount := a.amount(w)
	for _, slot := range a.appendTargets(make([]world.Slot, 0, 16), w) {
		def := &a.schema.Slots[slot]
		if def.Timer && w.Verb != rule.Clear {
			a.tick(slot)
		}
		if w.Verb != rule.Add {
			a.give(slot, amount, true)
			continue
		}
		_, isFixed := w.Amount.Fixed()
		once := amount.High > 0 && w.Target.Actor == rule.Fixed && isFixed && a.playsOnce(a.Top(w.By), def)
		if once && first {
			a.gain(w)
		}
		before := a.Values(slot).repeatedly(amount).clamped(def)
		a.give(slot, a.guarded(w, before).plus(amount), amount.High > 0 && !once)
	}
}

// wiped reports whether a write is an epitaph's, and is undone by the new reign before anything reads it.
func (a *Analysis) wiped(w *Write) bool {
	return a.endsReign(w.By) && w.Target.Def(a.schema).Resets() && !a.readAtDeath[w.Target.Slot]
}

// playsOnce reports whether a card or an event plays at most once in the life of a slot's value.
func (a *Analysis) playsOnce(top ID, def *world.SlotDef) bool {
	switch n := &a.Nodes[top]; {
	case len(n.Callers) > 0: // a chain or a call passes every lock
	case n.Kind == Card:
		return a.Card(top).Lock == deck.LockForever || a.Card(top).Lock == deck.LockReign && def.Resets()
	case n.Kind == Event:
		return a.Event(top).Repeat == scheduler.Once || a.Event(top).Repeat == scheduler.OncePerReign && def.Resets()
	case n.Kind == Opening:
		return true
	}
	return false
}

// mostWrites is the longest outcome in which writes are compared with each other.
const mostWrites = 64

// gain counts, of all the ways through a card or an event, the one that adds most to a slot.
func (a *Analysis) gain(w *Write) {
	var sum int64
	for id := w.By; id != None; id = a.Nodes[id].Parent {
		writes := a.Nodes[id].Writes
		if len(writes) > mostWrites {
			sum = 2 * world.MaxValue
			break
		}
		for _, other := range writes {
			by, isFixed := other.Amount.Fixed()
			if isFixed && other.Target == w.Target && other.Verb == rule.Add &&
				(id != w.By || together(other.Group, w.Group)) {
				sum += max(0, by.High)
			}
		}
	}
	key := gainer{a.Top(w.By), w.Target.Slot}
	a.growth[key.slot].gains += max(0, sum-a.gains[key])
	a.gains[key] = max(sum, a.gains[key])
}

func together(group, other int32) bool { return group == other || min(group, other) == everyGroup }

// guarded keeps the values that a slot can have as a write is made, given the conditions that led to it.
func (a *Analysis) guarded(w *Write, values Values) Values {
	slot := w.Target.Slot
	for id := w.If; id != None && w.Target.Actor == rule.Fixed; id = a.Nodes[id].Parent {
		if a.disturbs(a.Holder(id), w) {
			break
		}
		for _, c := range a.premises(id) {
			if c.Fails || !c.Condition.Any(func(t *rule.Term) bool { return t.ReadsSlot(slot) }) ||
				a.Nodes[id].Kind == Card && a.volatile(slot) {
				continue
			}
			allowed := noValues
			for _, group := range c.Condition {
				allowed = allowed.join(narrowed(values, w.Target, group))
			}
			values = allowed
		}
	}
	return values
}

// narrowed keeps the values that pass a group's comparisons of one operand with constants.
func narrowed(values Values, o rule.Operand, group rule.Group) Values {
	for i := range group {
		if limit, isLimit := group[i].Limit(); isLimit && limit.Subject == o && limit.Op != rule.Multiple {
			values = ordered(values, literal{&group[i].Test, true}.order(), exactly(int64(limit.Number)))
		}
	}
	return values
}

// Bounds returns the least and the most that a group lets a slot hold. If it allows nothing, least is the greater.
func Bounds(group rule.Group, slot world.Slot) (least, most int32) {
	values := narrowed(between(-world.MaxValue, world.MaxValue), rule.Operand{Slot: slot}, group)
	return int32(values.Low), int32(values.High)
}

// disturbs reports whether a node has another write that may change w's slot first.
func (a *Analysis) disturbs(id ID, w *Write) bool {
	writes := a.Nodes[id].Writes
	for i := range writes {
		other := &writes[i]
		if i == mostWrites || other != w && (id != w.By || together(other.Group, w.Group)) && (other.Target == w.Target || other.Target.Actor != rule.Fixed) {
			return true
		}
	}
	return false
}

// volatile reports whether a slot can change between the draw of a card and its outcomes.
func (a *Analysis) volatile(slot world.Slot) bool {
	field := a.fieldOf(slot)
	if def := &a.schema.Slots[slot]; slot <= world.Year || def.Timer || def.Kind == world.Internal ||
		def.IsHealth || slices.Contains(a.purses, slot) ||
		field.Actor != rule.Fixed && world.Field(field.Slot) == world.FieldVote {
		return true
	}
	return slices.ContainsFunc(a.effectWrites, func(w *Write) bool { return w.Target.Is(slot) })
}

// premises returns what is sure to be true as a node begins.
func (a *Analysis) premises(id ID) []Claim {
	switch n := &a.Nodes[id]; {
	case len(n.Callers) > 0 || n.Kind == Effect: // an effect stops only between answers
		return nil
	case n.Kind == Event:
		return gates(a.Event(id))
	case len(n.Condition) > 0:
		return []Claim{n.Claim()}
	}
	return nil
}

// vote halves the speaker's vote and moves it by 2.
func (a *Analysis) vote(card *deck.Card) {
	for slot := range a.slotsOf(a.speakerField(card, world.FieldVote)) {
		before := a.Values(slot)
		a.give(slot, between(before.Low/2-2, before.High/2+2), true)
	}
}
