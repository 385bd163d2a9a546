package deck

import (
	"strconv"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// voiceIndex says who may bring which rows. A row is mute while nobody is there to bring it but the silenced speaker.
type voiceIndex struct {
	named  []rowSet // by character
	anyone []anyoneRows
	inputs rule.Inputs // of anyone

	ids map[string]int // until seal
}

// anyoneRows is rows that anyone may bring, and that ask the same of them.
type anyoneRows struct {
	holder    world.Slot     // as Card.Holder
	condition rule.Condition // the part of the rows' conditions that depends on who that is
	rows      rowSet
}

// add takes a drawable row, and returns what is left of its condition once its speaker has been seen to.
func (x *voiceIndex) add(row Row, card *Card) (rest rule.Condition) {
	switch card.Speaker {
	case world.Nobody:
		return card.Condition
	case Anyone:
	default:
		x.named[card.Speaker].add(row, card.fixedWeight())
		return card.Condition
	}
	own, rest := card.Condition.Split((*rule.Term).NeedsActors)
	key := speakerKey(card.Holder, own)
	if _, known := x.ids[key]; !known {
		readSpeaker(x.inputs.Reader(int32(len(x.anyone)), rule.Bearer), card.Holder, own)
		x.ids[key], x.anyone = len(x.anyone), append(x.anyone, anyoneRows{holder: card.Holder, condition: own})
	}
	x.anyone[x.ids[key]].rows.add(row, card.fixedWeight())
	return rest
}

func (x *voiceIndex) seal() {
	x.inputs.Seal()
	x.ids = nil
}

// speakerKey is the same for rows that the same characters may bring.
func speakerKey(holder world.Slot, own rule.Condition) string {
	return strconv.Itoa(int(holder)) + " " + own.Signature()
}

// readSpeaker adds all that decides who may bring a row.
func readSpeaker(r rule.Reader, holder world.Slot, own rule.Condition) {
	r.Column(world.FieldPresent)
	r.Operand(rule.Operand{Slot: holder})
	r.Condition(own)
}

// voices is what the selector knows of the speakers.
type voices struct {
	silenced  world.Who
	presentAt int64 // the revision of the cast's presence that the named rows show
	seen      rule.Seen
	speakers  []world.Who // by anyoneRows: as soleSpeaker
	changed   []int32
}

// copyFrom takes over what another selector's rows show of the named speakers. The rest need not be copied, since a
// world that has been copied over has new revisions.
func (v *voices) copyFrom(from *voices, w, fromWorld *world.State) {
	if v.silenced = from.silenced; from.presentAt == fromWorld.Revision(world.FieldPresent) {
		v.presentAt = w.Revision(world.FieldPresent)
	}
}

// silence mutes the rows that only one speaker, or nobody, can bring now, and no others.
func (s *selector) silence(w *world.State, silenced world.Who) {
	x, v := &s.index.voices, &s.voices
	before := v.silenced
	v.silenced = silenced
	if revision := w.Revision(world.FieldPresent); revision != v.presentAt {
		v.presentAt = revision
		for who := range world.Who(len(x.named)) {
			s.muteNamed(w, who)
		}
	} else if before != silenced {
		s.muteNamed(w, before)
		s.muteNamed(w, silenced)
	}
	if len(x.anyone) == 0 {
		return
	}
	v.changed = x.inputs.Changed(v.changed[:0], v.seen, w, nil)
	for _, id := range v.changed {
		v.speakers[id] = unknownSpeaker
	}
	for id, who := range v.speakers {
		if who == Anyone {
			continue
		}
		rows := &x.anyone[id]
		if who == unknownSpeaker {
			who = soleSpeaker(w, rows.holder, rows.condition)
			v.speakers[id] = who
		}
		s.setOut(rows.rows, mute, who == world.Nobody || who == silenced)
	}
}

// unknownSpeaker is no character, and neither Anyone nor Nobody.
const unknownSpeaker = min(Anyone, world.Nobody) - 1

func (s *selector) muteNamed(w *world.State, who world.Who) {
	if named := s.index.voices.named; uint(who) < uint(len(named)) && len(named[who]) > 0 {
		s.setOut(named[who], mute, who == s.voices.silenced || !w.Present(who))
	}
}

// soleSpeaker returns the one character who may bring a card, or Anyone if there are several, or Nobody.
func soleSpeaker(w *world.State, holder world.Slot, condition rule.Condition) world.Who {
	sole := world.Nobody
	for block := range w.CastBlocks() {
		switch fit := speakersIn(w, block, holder, condition); {
		case fit == 0:
		case fit.Count() > 1 || sole != world.Nobody:
			return Anyone
		default:
			sole = fit.First(block)
		}
	}
	return sole
}

// speakersIn returns those of a block of the cast who may bring a card that anyone may, or whoever a variable holds.
func speakersIn(w *world.State, block int, holder world.Slot, condition rule.Condition) world.People {
	among := w.PresentIn(block)
	if holder != world.Nothing {
		among &= world.Only(w.Holder(holder), block)
	}
	return condition.Sift(w, rule.Actors{world.Nobody}, rule.Bearer, block, among)
}
