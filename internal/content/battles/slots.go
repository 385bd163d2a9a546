package battles

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// slotNamed returns a slot, which it adds if it is new, or 0 if there is no room for another.
func (l *Loader) slotNamed(name string) battle.Slot {
	slots := &l.content.Battle.Slots
	at := slices.IndexFunc(*slots, func(slot battle.SlotRule) bool { return slot.Name == name })
	if at < 0 && len(*slots) <= battle.MaxSlots {
		at, *slots = len(*slots), append(*slots, battle.SlotRule{Name: name, Size: 1})
	}
	return battle.Slot(max(at, 0))
}

var tooManySlots = fmt.Sprintf("a game may have at most %d slots", battle.MaxSlots)

// readSlots reads [battle.slots].
func (l *Loader) readSlots(section source.Setting) {
	for _, s := range section.Section() {
		switch slot := l.slotNamed(source.Name(s.Key)); slot {
		case 0:
			s.Report(diag.TooLarge, tooManySlots, "")
		case battle.Weapon:
			s.Number(1, 1)
		default:
			l.content.Battle.Slots[slot].Size = s.Number(1, battle.MaxZone)
		}
	}
}

// slotOf reads the slot of a card.
func (l *Loader) slotOf(o *object, kind battle.Kind) battle.Slot {
	v := o.get("slot")
	slot := battle.Slot(0)
	switch {
	case !v.given:
	case kind&^battle.Field != 0:
		v.report(diag.BadValue, "a "+kind.Name()+" has no slot", "remove it, or make the card a Field")
	case v.name() == "":
		v.report(diag.MissingValue, "a slot needs a name", `such as "weapon"`)
	default:
		if slot = l.slotNamed(v.name()); slot == 0 {
			v.report(diag.TooLarge, tooManySlots, "")
		}
	}
	l.content.Battle.PlayersAttack = l.content.Battle.PlayersAttack || slot == battle.Weapon
	return slot
}

// knownSlot reads the slot of a filter.
func (l *Loader) knownSlot(v value) battle.Slot {
	if !v.given {
		return 0
	}
	slots := map[string]battle.Slot{}
	for i, slot := range l.content.Battle.Slots[1:] {
		slots[slot.Name] = battle.Slot(1 + i)
	}
	slot, known := slots[v.name()]
	if !known && !l.incomplete[cardFolder] {
		v.report(diag.UnknownBattle, "no card has the slot "+diag.Quote(v.name()), suggest(l, v.name(), slots))
	}
	return slot
}
