package rule

import (
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Remark is a reply as its author wrote it, and what it reads in any language.
type Remark struct {
	text.Message
	Roles []string
	Reads []Operand
}

// Reply is a remark at the moment that it was made. It keeps numbers, not
// text, so that making one allocates nothing and it can be shown in any language.
type Reply struct {
	Remark *Remark // nil when there is no reply
	Actors Actors
	Values []Reading
}

// Reading is what a slot held.
type Reading struct {
	Slot  world.Slot
	Value int32
}

// Make replaces the reply with remark, which may be nil, as the world stands now.
func (r *Reply) Make(remark *Remark, w *world.State, actors Actors) {
	r.Remark = remark
	if remark == nil {
		return
	}
	r.Actors, r.Values = append(r.Actors[:0], actors...), r.Values[:0]
	for _, o := range remark.Reads {
		slot := o.Locate(w.Schema, actors)
		r.Values = append(r.Values, Reading{slot, w.Values[slot]})
	}
}
