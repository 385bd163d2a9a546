package deck

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Saved is the overlay by key, with every time counted from now.
type Saved struct {
	Table       *SavedTable              `json:"table,omitempty"`
	Chain       string                   `json:"chain,omitempty"`
	Postponed   []SavedChain             `json:"postponed,omitempty"`
	LastSpeaker string                   `json:"last_speaker,omitempty"`
	CausesShown []string                 `json:"causes_shown,omitempty"`
	Locks       wire.Object[SavedLock]   `json:"locks,omitempty"`
	Effects     wire.Object[SavedEffect] `json:"effects,omitempty"`
	// Fingerprints finds a card again when an edit has changed its key: another row took its name, or it was given an id.
	Fingerprints wire.Object[string] `json:"fingerprints,omitempty"`
	// Contexts tells a card from a twin that an edit has given it.
	Contexts wire.Object[string] `json:"contexts,omitempty"`
	// Traits finds a card that has been reworded as well.
	Traits wire.Object[string] `json:"traits,omitempty"`

	// Renamed says that a name has changed since the save was written, and perhaps with it the words of its rows.
	Renamed bool `json:"-"`
}

// SavedTable is the card that waits for an answer.
type SavedTable struct {
	Card    string `json:"card"`
	Speaker string `json:"speaker,omitempty"`
	From    string `json:"from"`
	Chained bool   `json:"chained,omitempty"`
}

// SavedChain is a postponed chain, and how many cards come before it.
type SavedChain struct {
	To    string `json:"to"`
	After int32  `json:"after,omitempty"`
}

// SavedLock is all that keeps a row out.
type SavedLock struct {
	Turns     int32 `json:"turns,omitempty"`
	Reign     bool  `json:"reign,omitempty"`
	Forever   bool  `json:"forever,omitempty"`
	Destroyed bool  `json:"destroyed,omitempty"`
}

// SavedEffect is an effect that has acted.
type SavedEffect struct {
	Turns int32              `json:"turns"`
	Owed  wire.Object[int32] `json:"owed,omitempty"` // by pillar, in thousand-millionths
}

// Losses is what a save had that its game no longer has.
type Losses struct {
	Names          []string
	Table          string // the card or event on show, if it is gone or had a part to fill
	Chains         []string
	FightRestarted bool
}

// SaveRoom is the memory of a save's long lists. The next save in it writes over them.
type SaveRoom struct {
	locks                          wire.Object[SavedLock]
	fingerprints, contexts, traits wire.Object[string]
	wanted                         []bool // by row
}

// Save returns the overlay by key.
func (d *Deck) Save(room *SaveRoom) Saved {
	room.wanted = append(room.wanted[:0], make([]bool, len(d.Cards))...)
	saved := d.save(room, func(row Row) { room.wanted[row] = true })
	d.remember(room)
	saved.Fingerprints, saved.Contexts, saved.Traits = room.fingerprints, room.contexts, room.traits
	return saved
}

// Essence is Save without what finds the rows again after an edit.
func (d *Deck) Essence(room *SaveRoom) Saved { return d.save(room, func(Row) {}) }

// save reports each row that it names, other than by a lock.
func (d *Deck) save(room *SaveRoom, named func(Row)) Saved {
	w := d.world
	room.locks = d.appendLocks(room.locks[:0])
	saved := Saved{LastSpeaker: w.ID(d.lastSpeaker), Locks: room.locks}
	key := func(row Row) string {
		named(row)
		return d.Cards[row].Key
	}
	target := func(id int32) string {
		t := &d.Targets[id]
		if len(t.Rows) == 1 && d.Cards[t.Rows[0]].Key == t.Name {
			return key(t.Rows[0])
		}
		return t.Name
	}
	if d.Table.Row != NoRow {
		saved.Table = &SavedTable{key(d.Table.Row), w.ID(d.Table.Speaker), d.Table.Source.String(), d.Table.Chained}
	}
	if d.ChainWaiting() {
		saved.Chain = target(d.chains.next)
	}
	for _, p := range d.chains.postponed.sorted() {
		saved.Postponed = append(saved.Postponed, SavedChain{target(p.item), int32(max(0, p.at-d.clock))})
	}
	saved.CausesShown = lists.Map(d.causesShown, key)
	for i := range d.effects {
		if state := &d.effects[i]; state.turns > 0 {
			effect := SavedEffect{Turns: state.turns}
			for j, drift := range d.Effects[i].Drifts {
				if state.owed[j] != 0 {
					effect.Owed.Set(w.Slots[drift.Pillar].Name, state.owed[j])
				}
			}
			saved.Effects.Set(d.Effects[i].Tag, effect)
		}
	}
	return saved
}

func (d *Deck) appendLocks(locks wire.Object[SavedLock]) wire.Object[SavedLock] {
	for _, keyed := range d.byKey {
		if lock := &d.locks.rows[keyed.row]; d.locks.barred(keyed.row) {
			turns := int32(max(0, lock.until-d.clock))
			locks.Add(d.Cards[keyed.row].Key, SavedLock{turns, lock.reign, lock.forever, lock.destroyed})
		}
	}
	return locks
}

// Restore rebuilds a finder's saved deck over a restored world. It rolls only for a speaker whom an edit has left missing.
func Restore(finder *Finder, w *world.State, r *rng.Rand) (*Deck, Losses) {
	saved := finder.saved
	in := restorer{Deck: New(finder.content, w, r), saved: saved, finder: finder}
	in.lastSpeaker = w.Find(saved.LastSpeaker)
	for _, key := range saved.CausesShown {
		if row, known := in.finder.row(key); known {
			in.causesShown = append(in.causesShown, row)
		}
	}
	in.restoreLocks()
	in.restoreEffects()
	in.restoreChains()
	in.restoreTable()
	return in.Deck, in.lost
}

type restorer struct {
	*Deck
	saved  Saved
	finder *Finder
	lost   Losses
}

func (in *restorer) restoreLocks() {
	for key, lock := range in.saved.Locks.All() {
		row, known := in.finder.row(key)
		if !known || int(row) >= in.Authored {
			in.lost.Names = append(in.lost.Names, key)
			continue
		}
		if lock.Turns > 0 {
			in.locks.add(row, Lock(lock.Turns), in.clock)
		}
		if lock.Reign {
			in.locks.add(row, LockReign, in.clock)
		}
		in.locks.rows[row].forever, in.locks.rows[row].destroyed = lock.Forever, lock.Destroyed
		in.selector.bar(row, in.locks.barred(row))
	}
}

func (in *restorer) restoreEffects() {
	for i := range in.Effects {
		state, effect := &in.effects[i], in.saved.Effects.Get(in.Effects[i].Tag)
		if !state.active {
			continue
		}
		state.turns = min(max(0, effect.Turns), world.MaxValue)
		for j, drift := range in.Effects[i].Drifts {
			state.owed[j] = effect.Owed.Get(in.world.Slots[drift.Pillar].Name) % Point
		}
	}
}

func (in *restorer) restoreChains() {
	if in.saved.Chain != "" {
		in.chains.next = in.target(in.saved.Chain)
	}
	for i, chain := range in.saved.Postponed {
		if target := in.target(chain.To); target != noTarget {
			in.chains.postponed.push(in.clock+int64(max(0, chain.After)), target)
		} else if i == 0 && in.saved.Table != nil && in.saved.Table.From == FromPostponed.String() {
			// The answer must not use up the chain that is first now.
			in.saved.Table = &SavedTable{in.saved.Table.Card, in.saved.Table.Speaker, FromDeck.String(), in.saved.Table.Chained}
		}
	}
}

func (in *restorer) target(name string) int32 {
	target, named := in.Named[name]
	_, wasOneRow := in.saved.Fingerprints.Find(name)
	row, found := in.finder.row(name)
	found = found && int(row) < in.Authored
	switch {
	case in.finder.isReused(name):
	case named && (!wasOneRow || !found || slices.Contains(in.Targets[target].Rows, row)):
		return target
	case found && in.Cards[row].Marks[1] != world.Nothing:
		return in.Named[in.Cards[row].Key]
	case found:
		return in.Cards[row].Pool
	}
	in.lost.Chains = append(in.lost.Chains, name)
	if target, known := in.Unwritten[name]; known {
		return target // play drops it when its turn comes, as it would have without the save
	}
	return noTarget
}

func (in *restorer) restoreTable() {
	table := in.saved.Table
	if table == nil {
		return
	}
	row, known := in.finder.row(table.Card)
	if !known {
		in.lost.Table = table.Card
		return
	}
	in.Table = Table{Row: row, Speaker: in.Cards[row].Speaker, Source: Source(max(0, slices.Index(sourceNames, table.From)))}
	in.Table.Chained = table.Chained
	if in.Table.Source == FromPostponed && !in.chains.postponed.due(in.clock) {
		in.Table.Source = FromDeck
	}
	if in.Table.Speaker == Anyone {
		in.restoreAnyone(table)
	}
}

// restoreAnyone finds another to bring the card if its speaker is gone, or it had none before an edit.
func (in *restorer) restoreAnyone(table *SavedTable) {
	if in.Table.Speaker = in.world.Find(table.Speaker); in.Table.Speaker != world.Nobody {
		return
	}
	if table.Speaker == "" && in.Table.Source == FromChain && len(in.Cards[in.Table.Row].OnShow) > 0 {
		return // nobody was there, and whoever the card itself brought in must not take it over
	}
	switch in.Table.Speaker = in.castAnyone(in.Cards[in.Table.Row].Holder, in.Cards[in.Table.Row].Condition); {
	case in.Table.Speaker != world.Nobody:
		in.lost.Table = table.Card
	case in.Table.Source != FromChain: // a chain shows its card even with nobody there
		in.Table, in.lost.Table = emptyTable, table.Card
	}
}
