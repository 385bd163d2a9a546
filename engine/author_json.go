package engine

import (
	"strconv"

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

func (r reader) servedView() servedView {
	v := servedView{View: r.view()}
	if !r.Author {
		return v
	}
	w := r.Game.World
	v.Values, v.Cast = &r.room.vars, &r.room.cast
	if order := w.Order(); order != r.room.order {
		r.room.order, r.room.vars, r.room.cast = order, keptVariables(w), keptCast(w)
	}
	v.Values.update(w)
	v.Cast.update(w)
	return v
}

// keptObject is a JSON object that shows slots of the world. Only a value that has changed is written again.
type keptObject struct {
	json  []byte      // its members, each with a comma after it
	shown []shownSlot // in the order of the JSON
	spare []byte
}

type shownSlot struct {
	slot   world.Slot
	stored int32
	size   int32 // of its value, in bytes
	gap    int32 // from the end of the value before to the start of this one
}

func keptVariables(w *world.State) keptObject {
	var out objectWriter
	for _, slot := range w.Order().Variables {
		out.member(w, w.Slots[slot].Name, slot)
	}
	return out.keptObject
}

// keptCast writes each Character straight from the world, without its maps.
func keptCast(w *world.State) keptObject {
	out, order := objectWriter{}, w.Order()
	for _, who := range order.Cast {
		out.open(w.ID(who))
		out.member(w, "present", w.SlotOf(who, world.FieldPresent))
		out.open("stats")
		for _, field := range order.Stats {
			if slot := w.SlotOf(who, field); w.Slots[slot].Kind == world.Stat {
				out.member(w, w.Fields[field], slot)
			}
		}
		out.close()
		out.close()
	}
	return out.keptObject
}

// update brings the object up to date, in one pass however much has changed.
func (o *keptObject) update(w *world.State) {
	next, values := o.spare[:0], w.Values
	copied, end := int32(0), int32(0)
	for i := range o.shown {
		s := &o.shown[i]
		if end += s.gap + s.size; s.stored != values[s.slot] {
			next = append(next, o.json[copied:end-s.size]...)
			next, copied = s.write(next, w), end
		}
	}
	if copied > 0 {
		o.json, o.spare = append(next, o.json[copied:]...), o.json
	}
}

// write adds the slot's present value, and remembers it.
func (s *shownSlot) write(out []byte, w *world.State) []byte {
	start := len(out)
	if def := &w.Slots[s.slot]; def.Kind == world.Presence {
		out = strconv.AppendBool(out, w.Present(def.Owner))
	} else {
		out = w.Get(s.slot).AppendJSON(out)
	}
	s.stored, s.size = w.Values[s.slot], int32(len(out)-start)
	return out
}

func (o *keptObject) appendJSON(out []byte) []byte {
	return append(wire.Trim(append(append(out, '{'), o.json...)), '}')
}

// MarshalJSON writes the object.
func (o *keptObject) MarshalJSON() ([]byte, error) { return o.appendJSON(nil), nil }

// objectWriter writes a keptObject for the first time.
type objectWriter struct {
	keptObject
	lastEnd int // of a value
}

func (out *objectWriter) open(key string) { out.json = append(wire.Key(out.json, key), '{') }

func (out *objectWriter) close() { out.json = wire.Close(out.json, '}') }

func (out *objectWriter) member(w *world.State, key string, slot world.Slot) {
	out.json = wire.Key(out.json, key)
	s := shownSlot{slot: slot, gap: int32(len(out.json) - out.lastEnd)}
	out.json = s.write(out.json, w)
	out.shown, out.lastEnd = append(out.shown, s), len(out.json)
	out.json = append(out.json, ',')
}
