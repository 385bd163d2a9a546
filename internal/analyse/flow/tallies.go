package flow

import (
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// isFollowed reports whether the graph has every write that can raise a tally. Any other may hold anything.
func isFollowed(tally world.Tally) bool {
	return tally.Counts == world.Times || tally.Counts == world.WasLast || tally.Counts == world.LastSpeaker ||
		tally.Counts == world.Relics
}

// implyTallies adds what playing a card or an event counts, given the slots that remember it.
// They are counted when it is answered, and other cards undo a last(), so no write is sure.
func (g *Graph) implyTallies(id ID, speaker world.Who, marks ...world.Slot) {
	schema := g.Content.Schema
	count := func(tally world.Tally, verb rule.Verb, amount rule.Amount) {
		target := rule.Operand{Slot: schema.Tallies.Slots[tally]}
		g.write(Write{By: id, If: id, Group: everyGroup, Target: target, Amount: amount, Verb: verb, Maybe: true})
	}
	if len(schema.Tallies.Listed) == 0 {
		return
	}
	for who := range world.Who(len(schema.Cast)) {
		if speaker == who || speaker == deck.Anyone {
			marks = append(marks, schema.SlotOf(who, world.FieldSeen))
			count(world.Tally{Counts: world.LastSpeaker}, rule.Set, rule.Number(world.StoredWho(who)))
		}
	}
	for _, mark := range marks {
		for _, tally := range g.tallies[mark] {
			switch tally.Counts {
			case world.Times:
				count(tally, rule.Add, rule.Number(1))
			case world.WasLast:
				count(tally, rule.Set, rule.Number(1))
			}
		}
	}
}

// TalliesByMark lists a game's tallies under the slots that remember what they count.
func TalliesByMark(schema *world.Schema) map[world.Slot][]world.Tally {
	byMark := map[world.Slot][]world.Tally{}
	for _, tally := range schema.Tallies.Listed {
		if tally.Counts <= world.WasLast {
			byMark[schema.SeenSlot(tally.Of)] = append(byMark[schema.SeenSlot(tally.Of)], tally)
		}
	}
	delete(byMark, world.Nothing)
	return byMark
}
