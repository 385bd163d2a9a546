package rule

import (
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Inputs is all that some rules read, each thing once. It tells which of them to work out again.
//
// It serves the rules that a Watchlist cannot, since they depend on who plays a part. It follows no events, but
// compares with what it saw last. So what is known of those rules stays good when a game is copied over.
type Inputs struct {
	inputs  []input
	readers [][]int32     // by input
	numbers map[input]int // until Seal
}

type input struct {
	kind    inputKind
	operand Operand
}

type inputKind uint8

const (
	oneValue    inputKind = iota // that of the operand
	wholeColumn                  // the field of the operand, for every character
	whoPlays                     // the part of the operand
)

// Reader is a rule of some Inputs, while what it reads is being listed.
type Reader struct {
	inputs *Inputs
	number int32
	open   Actor
}

// Reader starts on the rule of a number, which must not be below the last one's. The parts from open on may be played
// by anyone, so the rule reads their fields of the whole cast.
func (in *Inputs) Reader(number int32, open Actor) Reader { return Reader{in, number, open} }

// Condition adds what a condition reads.
func (r Reader) Condition(c Condition) {
	for t := range c.Terms {
		left, right := t.amounts()
		r.Amount(left)
		r.Amount(right)
	}
}

// Amount adds what an amount reads.
func (r Reader) Amount(a Amount) {
	n := a.node
	if n == nil {
		r.Operand(a.operand)
		return
	}
	for _, part := range n.parts {
		r.Amount(part)
	}
	for _, c := range n.columns {
		r.Column(c.field)
	}
	switch n.kind {
	case playing:
		r.Player(n.actor)
	case counted:
		r.open = min(r.open, n.actor)
	}
	r.Condition(n.condition)
}

// Operand adds one operand.
func (r Reader) Operand(o Operand) {
	if o.Actor >= r.open {
		r.Column(world.Field(o.Slot))
	} else if !o.Is(world.Nothing) {
		r.add(input{oneValue, o})
	}
}

// Column adds a field of every character.
func (r Reader) Column(field world.Field) {
	r.add(input{wholeColumn, Operand{Slot: world.Slot(field)}})
}

// Player adds who plays a part.
func (r Reader) Player(part Actor) {
	if part < r.open {
		r.add(input{whoPlays, Operand{Actor: part}})
	}
}

func (r Reader) add(read input) {
	in := r.inputs
	at, known := in.numbers[read]
	if !known {
		if in.numbers == nil {
			in.numbers = map[input]int{}
		}
		at, in.numbers[read] = len(in.inputs), len(in.inputs)
		in.inputs, in.readers = append(in.inputs, read), append(in.readers, nil)
	}
	if readers := in.readers[at]; len(readers) == 0 || readers[len(readers)-1] != r.number {
		in.readers[at] = append(readers, r.number)
	}
}

// Seal finishes the list, after the last Reader.
func (in *Inputs) Seal() { in.numbers = nil }

// NeedsActors reports whether any of the rules can differ with who plays a part that is not open.
func (in *Inputs) NeedsActors() bool {
	return !lists.Every(in.inputs, func(read input) bool { return read.operand.Actor == Fixed })
}

// Seen is what some Inputs were when they were last looked at.
type Seen []int64

// Unseen returns what to give Changed the first time. It is as if every value had been 0.
func (in *Inputs) Unseen() Seen { return make(Seen, len(in.inputs)) }

// Changed appends the numbers of the rules that read something which is not as it was seen, and brings seen up to
// date. A rule may come more than once.
func (in *Inputs) Changed(into []int32, seen Seen, w *world.State, actors Actors) []int32 {
	for i, read := range in.inputs {
		var now int64
		switch read.kind {
		case oneValue:
			now = int64(read.operand.Read(w, actors))
		case wholeColumn:
			now = w.Revision(world.Field(read.operand.Slot))
		default:
			now = int64(actors.Who(read.operand.Actor))
		}
		if now != seen[i] {
			seen[i], into = now, append(into, in.readers[i]...)
		}
	}
	return into
}
