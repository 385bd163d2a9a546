package engine

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/core/world"
)

// servedView is a View as a reply has it. What only an author sees is most of its bytes and changes little from one
// reply to the next, so it is kept as JSON.
type servedView struct {
	View
	Values *keptObject `json:"vars,omitzero"`
	Cast   *keptObject `json:"cast,omitzero"`
}

// variablesInPiece is how many variables are written again when one of them changes.
const variablesInPiece = 8

func (r reader) servedView() servedView {
	v := servedView{View: r.view()}
	if !r.Author {
		return v
	}
	w, order := r.Game.World, r.Game.World.Order()
	v.Values, v.Cast = r.room.vars.begin(order), r.room.cast.begin(order)
	for slots := range slices.Chunk(order.Variables, variablesInPiece) {
		if p := v.Values.next(); p.isStale(w, slots) {
			for _, slot := range slots {
				p.json = append(w.Get(slot).AppendJSON(wire.Key(p.json, w.Slots[slot].Name)), ',')
			}
		}
	}
	for _, who := range order.Cast {
		if p := v.Cast.next(); p.isStale(w, w.Cast[who].Slots) {
			p.json = appendState(wire.Key(p.json, w.ID(who)), w, who)
		}
	}
	return v
}

// appendState writes a Character straight from the world, without its maps.
func appendState(out []byte, w *world.State, who world.Who) []byte {
	out = wire.Open(wire.Bool(out, `{"present":`, w.Present(who)), `"stats":{`)
	for _, field := range w.Order().Stats {
		if slot := w.SlotOf(who, field); w.Slots[slot].Kind == world.Stat {
			out = append(w.Get(slot).AppendJSON(wire.Key(out, w.Fields[field])), ',')
		}
	}
	return wire.Close(wire.Close(out, '}'), '}')
}

// keptObject is a JSON object in pieces, each of which is written again only when what it shows has changed.
type keptObject struct {
	order  *world.Order // of the names that it was written for
	pieces []keptPiece
	passed int
}

type keptPiece struct {
	json   []byte  // some members, each with a comma after it
	values []int32 // that they show
}

func (o *keptObject) begin(order *world.Order) *keptObject {
	if o.passed = 0; o.order != order {
		*o = keptObject{order: order}
	}
	return o
}

func (o *keptObject) next() *keptPiece {
	if o.passed++; o.passed > len(o.pieces) {
		o.pieces = append(o.pieces, keptPiece{})
	}
	return &o.pieces[o.passed-1]
}

// isStale reports whether the piece does not show what some slots hold. It is then emptied, for the caller to write.
func (p *keptPiece) isStale(w *world.State, slots []world.Slot) (stale bool) {
	if p.values == nil {
		p.values, stale = make([]int32, len(slots)), true
	}
	for i, slot := range slots {
		if p.values[i] != w.Values[slot] {
			p.values[i], stale = w.Values[slot], true
		}
	}
	if stale {
		p.json = p.json[:0]
	}
	return stale
}

func (o *keptObject) appendJSON(out []byte) []byte {
	out = append(out, '{')
	for i := range o.pieces {
		out = append(out, o.pieces[i].json...)
	}
	return append(wire.Trim(out), '}')
}

// MarshalJSON writes the object.
func (o *keptObject) MarshalJSON() ([]byte, error) { return o.appendJSON(nil), nil }
