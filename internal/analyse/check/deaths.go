package check

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// pillarEnds has a bit for each pillar's low end, and after it one for its high end.
type pillarEnds uint64

// endOf returns the pillar of an end's bit, its value at that end, and the sign of a step inward from there.
func (p *pass) endOf(bit int) (pillar world.Slot, value, inward int32) {
	if pillar = world.FirstPillar + world.Slot(bit/2); bit%2 == 0 {
		return pillar, p.content.Schema.Pillar(pillar).Min, 1
	}
	return pillar, p.content.Schema.Pillar(pillar).Max, -1
}

// How far inside an end endsWhere looks.
const (
	oneStep = false
	halfway = true
)

// endsWhere returns the fatal ends at which a group of a visible card's conditions holds, and fails further inside.
// With one step, they are the ends of which it is plainly a cause card.
func (p *pass) endsWhere(row int, far bool) (ends pillarEnds) {
	for bit := range 2 * len(p.content.Schema.Pillars) {
		pillar, value, inward := p.endOf(bit)
		def, inside := p.content.Schema.Pillar(pillar), value+inward
		if far {
			inside = def.Middle()
		}
		turns := func(g rule.Group) bool { return !allows(g, pillar, inside) && allows(g, pillar, value) }
		if card := &p.cards[row]; def.Kills(value) && !card.Hidden && slices.ContainsFunc(card.Condition, turns) {
			ends |= 1 << bit
		}
	}
	return ends
}

// endsMetBy also counts a forced card that is written for a pillar near its end.
func (p *pass) endsMetBy(row int) pillarEnds {
	if p.cards[row].Forced {
		return p.causeEnds[row] | p.endsWhere(row, halfway)
	}
	return p.causeEnds[row]
}

// endsInDoubt returns the ends of which a card may be a cause card, by a term that is not plain.
func (p *pass) endsInDoubt(row int) (ends pillarEnds) {
	if card := &p.cards[row]; !card.Hidden && !card.Condition.IsPlain() {
		for o := range card.Condition.Operands {
			if o.Def(p.content.Schema).Kind == world.Pillar {
				ends |= 3 << (2 * (o.Slot - world.FirstPillar))
			}
		}
	}
	return ends
}

func findEndsWithoutCause(p *pass) {
	var met pillarEnds
	hasAny := false
	for row := range p.cards {
		ends := p.endsMetBy(row)
		met |= ends | p.endsInDoubt(row)
		hasAny = hasAny || p.causeEnds[row] != 0 || ends != 0 && p.isDoomed(deck.Row(row))
	}
	for bit := range 2 * len(p.content.Schema.Pillars) {
		pillar, value, _ := p.endOf(bit)
		def := p.content.Schema.Pillar(pillar)
		if name := def.Name; hasAny && def.Kills(value) && met>>bit&1 == 0 && !p.Unsure(name) {
			p.report(p.Pillar(bit/2).Field("name"), fmt.Sprintf("no cause card tells of %s at %d, so the built-in epitaph shows", diag.Quote(name), value),
				fmt.Sprintf("add a card whose conditions are %s=%d", name, value), name)
		}
	}
}

func findPillarsAtAnEnd(p *pass) {
	if !p.content.HasCards() {
		return // only a deck has reigns to end
	}
	for i, pillar := range p.content.Schema.Pillars {
		slot := world.FirstPillar + world.Slot(i)
		start, at := p.content.Schema.Slots[slot].Start, p.Pillar(i).Field("start")
		if given := p.names.bySlot[slot].start; given != nil {
			at = *given
		}
		if low, high := pillar.Safe(); pillar.Kills(start) && !p.Unsure(pillar.Name) {
			p.report(at, fmt.Sprintf("%s starts at %d, so every reign ends as it begins", diag.Quote(pillar.Name), start),
				fmt.Sprintf("start it from %d to %d, or change which ends are fatal", low, high), pillar.Name)
		}
	}
}

// findAbsentCauses finds cause cards whose speaker may be away, with no other card to step in.
func findAbsentCauses(p *pass) {
	var covered pillarEnds
	absences := p.absences()
	for row := range p.cards {
		if card := &p.cards[row]; card.Speaker < 0 || absences[card.Speaker].how == "" {
			covered |= p.endsStoodInFor(row) | p.endsInDoubt(row)
		}
	}
	for row := range p.cards {
		card := &p.cards[row]
		if card.Speaker < 0 || absences[card.Speaker].how == "" {
			continue
		}
		ends := p.causeEnds[row]
		if p.isDoomed(deck.Row(row)) {
			ends = p.endsMetBy(row)
		}
		if ends &^= covered; ends == 0 {
			continue
		}
		pillar, value, _ := p.endOf(bits.TrailingZeros64(uint64(ends)))
		if name := p.content.Schema.Slots[pillar].Name; !p.Unsure(name) {
			p.report(p.Card(row).Field("bearer"),
				fmt.Sprintf("this cause card cannot show while %s is away, and %s",
					diag.Quote(p.content.Schema.ID(card.Speaker)), absences[card.Speaker].how),
				fmt.Sprintf("leave the bearer empty, or add a card for %s=%d that nobody speaks", name, value),
				p.content.Schema.ID(card.Speaker), absences[card.Speaker].by)
		}
	}
}

// endsStoodInFor returns the ends that a card meets whatever else holds: it asks only about pillars and who is there.
func (p *pass) endsStoodInFor(row int) pillarEnds {
	for _, group := range p.cards[row].Condition {
		if !(rule.Condition{group}).Reads(func(o rule.Operand) bool {
			kind := o.Def(p.content.Schema).Kind
			return kind != world.Pillar && (kind != world.Presence || !allows(group, o.Slot, 0))
		}) {
			return p.endsMetBy(row)
		}
	}
	return 0
}

// absence says how a character can be away during a reign, and names what sends them. It is empty if nothing can.
type absence struct{ how, by string }

func (p *pass) absences() []absence {
	schema := p.content.Schema
	removal := func(removals []stepAt, keep bool) absence {
		for _, d := range removals {
			// The new reign brings back one who only left.
			if card := p.cardOf(d.owner); d.Verb == rule.Kill || keep || card == nil || !card.Epitaph && !p.leadsToDeath(d.group) {
				return absence{p.ownerWords(d.owner) + " can remove them", p.ownerName(d.owner)}
			}
		}
		return absence{}
	}
	how := make([]absence, len(schema.Cast))
	heroesAreMarked := slices.ContainsFunc(schema.Cast, func(c world.Character) bool { return c.Hero })
	for who, character := range schema.Cast {
		if schema.Slots[character.Slots[world.FieldPresent]].Start == 0 {
			how[who].how = "they start away"
		} else if how[who] = removal(p.removals[world.Who(who)], character.Keep); how[who] == (absence{}) {
			how[who] = removal(p.removalsOfParts(world.Who(who), character.Hero || !heroesAreMarked), character.Keep)
		}
	}
	return how
}

// isDoomed reports whether a card is an epitaph, or chains on to one whatever is answered.
func (p *pass) isDoomed(row deck.Row) bool {
	if _, known := p.doomedRows[row]; !known {
		card := &p.cards[row]
		dooms := func(sign deck.Sign) bool {
			outcome := card.Side(sign).Outcome
			return card.Only == -sign || len(outcome) > 0 && lists.Every(outcome, p.leadsToDeath)
		}
		p.doomedRows[row] = false // a loop of chains never gets there
		p.doomedRows[row] = card.Epitaph || dooms(deck.Yes) && dooms(deck.No)
	}
	return p.doomedRows[row]
}

// failsToRescue reports whether a step is on a card that only death brings, which then moves no pillar and chains nowhere.
func (p *pass) failsToRescue(d stepAt) bool {
	card := p.cardOf(d.owner)
	movesOn := func(step *rule.Step) bool {
		return step.Intent != nil && step.Verb != rule.Cue || step.Target.Def(p.content.Schema).Kind == world.Pillar
	}
	return p.causeEnds[d.owner.Index] != 0 && len(card.Condition) == 1 && !p.isChained(card) &&
		len(card.Yes.Changes)+len(card.No.Changes) == 0 && !rule.Outcome{d.group}.Any(movesOn)
}

// leadsToDeath reports whether a group of steps chains to nothing but doomed cards.
func (p *pass) leadsToDeath(group rule.Sequence) bool {
	chain, sure := nextCard(group)
	if !sure {
		return false
	}
	target := chain.Intent.Target
	if _, known := p.doomedTargets[target]; !known {
		rows := p.content.Deck.Targets[target].Rows
		p.doomedTargets[target] = false // likewise for a loop
		p.doomedTargets[target] = len(rows) > 0 && lists.Every(rows, p.isDoomed)
	}
	return p.doomedTargets[target]
}
