package scheduler

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// lane is the events for one action, or those that no one action gates.
type lane struct {
	tiers    []tier // the highest priority first
	parts    []part
	families []family
	factors  []factor

	inputs    rule.Inputs // of the factors
	section   int32       // of the watchlist, with the factors that are ofWorld
	watched   []watchedFactor
	witnesses int32   // how many factors are ofRoles
	ofRequest []int32 // the factors that may differ at any request
	// What tells the board of one request from another's: 0 for what makes no difference to the lane.
	heroStride, actionStride int
}

// tier is the events that can have one priority, in the parts from first up to end. An event may be in several.
type tier struct {
	rank       int32
	section    int32 // of the watchlist: the gates of the events that can have no higher priority
	first, end int32
}

// part is the events of a tier that are in one block.
type part struct {
	events uint64
	block  int32
}

// family is events that differ in nothing that a request looks at but their gates, and so are scored as one.
type family struct {
	event      ID      // the first
	conditions []int32 // the factor of each
	amounts    []int32
	roles      int32
	members    []members
}

// members is those of a family that are in one part.
type members struct {
	events     uint64
	part, tier int32
}

// factor is something that scores depend on, beside gates. Events that ask the same share it.
type factor struct {
	kind      factorKind
	event     ID    // the first that has it
	condition int32 // which of that event's
	test      rule.Condition
	witness   int32 // its place in a board's
	families  []int32
}

type watchedFactor struct{ factor, condition int32 }

type factorKind uint8

const (
	ofHero factorKind = iota
	ofWorld
	ofAction
	ofCustom
	ofRoles  // whether they can be filled
	ofAmount // its result says only that some family has been scored with it
)

// The factors that every lane starts with.
const (
	neverHolds = iota
	alwaysHolds
	constantFactors
)

// laneBuilder takes the events of a lane, in file order.
type laneBuilder struct {
	lane
	index     *index
	action    ActionID
	byRank    map[int32][]ID
	familyIDs map[string]int32
	factorIDs map[factorKey]int32
}

type factorKey struct {
	kind      factorKind
	signature string
}

func newLaneBuilder(x *index, action ActionID) *laneBuilder {
	return &laneBuilder{
		lane: lane{factors: make([]factor, constantFactors), section: int32(laneOf(action))}, index: x, action: action,
		byRank: map[int32][]ID{}, familyIDs: map[string]int32{}, factorIDs: map[factorKey]int32{},
	}
}

func (b *laneBuilder) add(id ID, event *Event) {
	f := family{event: id, roles: b.rolesFactor(id, event.Roles), conditions: make([]int32, len(event.Conditions))}
	key := binary.AppendVarint(make([]byte, 0, 64), int64(f.roles))
	var ranks []int32
	var lowest int32
	for i := range event.Conditions {
		c := &event.Conditions[i]
		f.conditions[i] = b.conditionFactor(id, int32(i), c)
		key = binary.AppendVarint(key, int64(f.conditions[i]))
		effects := []*Effect{&c.Failure, &c.Success}
		if f.conditions[i] < constantFactors {
			effects = effects[f.conditions[i]:][:1]
		}
		for _, e := range effects {
			key, ranks = b.appendEffect(key, e, &f), append(ranks, e.rank)
		}
		lowest = max(lowest, min(effects[0].rank, effects[len(effects)-1].rank))
	}
	for _, rank := range ranks {
		rank = cmp.Or(max(rank, lowest), b.index.defaultRank)
		if in := b.byRank[rank]; len(in) == 0 || in[len(in)-1] != id {
			b.byRank[rank] = append(in, id)
		}
	}
	number, known := b.familyIDs[string(key)]
	if !known {
		number, b.familyIDs[string(key)] = int32(len(b.families)), int32(len(b.families))
		b.families = append(b.families, f)
		for _, factor := range slices.Concat(f.conditions, f.amounts, []int32{f.roles}) {
			if factor >= constantFactors {
				b.factors[factor].families = append(b.factors[factor].families, number)
			}
		}
	}
	b.index.familyOf[id/blockSize][id%blockSize] = number
}

// appendEffect adds an effect to a family's key, and its amounts to the family.
func (b *laneBuilder) appendEffect(key []byte, e *Effect, f *family) []byte {
	for _, n := range [...]int64{
		e.Score.Digits, int64(e.Score.Exponent), e.Multiplier.Digits, int64(e.Multiplier.Exponent), int64(e.rank),
		int64(b.amountFactor(e.ScoreAmount, f)), int64(b.amountFactor(e.MultiplierAmount, f)),
	} {
		key = binary.AppendVarint(key, n)
	}
	return key
}

// factor returns the number of a factor. If it is a new one that has inputs, it calls read to list them.
func (b *laneBuilder) factor(f factor, signature string, read func(rule.Reader)) int32 {
	id, known := b.factorIDs[factorKey{f.kind, signature}]
	if known {
		return id
	}
	id = int32(len(b.factors))
	b.factorIDs[factorKey{f.kind, signature}], b.factors = id, append(b.factors, f)
	switch f.kind {
	case ofAction, ofCustom:
		b.ofRequest = append(b.ofRequest, id)
	case ofWorld:
		b.watched = append(b.watched, watchedFactor{id, b.index.watch(b.section, f.test)})
	case ofRoles:
		b.factors[id].witness, b.witnesses = b.witnesses, b.witnesses+1
		fallthrough
	default:
		read(b.inputs.Reader(id, rule.FirstRole))
	}
	return id
}

func (b *laneBuilder) conditionFactor(event ID, at int32, c *Condition) int32 {
	f := factor{event: event, condition: at}
	switch {
	case c.Kind == OnAction && b.action != OtherAction:
		return rule.OneIf(c.Action == b.action)
	case c.Kind == OnAction:
		f.kind, b.actionStride = ofAction, 1
		return b.factor(f, string(binary.AppendVarint(nil, int64(c.Action))), nil)
	case c.Kind == OnCustom:
		f.kind = ofCustom
		return b.factor(f, string(binary.AppendVarint(nil, int64(len(b.factors)))), nil) // like no other
	}
	watched, rest, needsSuccess := c.split()
	if f.test = rest; len(rest) == 0 {
		return rule.OneIf(needsSuccess || len(watched) == 0)
	}
	if rest.NeedsActors() {
		return b.factor(f, rest.Signature(), func(r rule.Reader) { r.Condition(rest) })
	}
	f.kind = ofWorld
	return b.factor(f, rest.Signature(), nil)
}

func (b *laneBuilder) amountFactor(amount *rule.Formula, f *family) int32 {
	if amount == nil {
		return neverHolds
	}
	id := b.factor(factor{kind: ofAmount}, amount.Signature(), func(r rule.Reader) { r.Amount(amount.Amount) })
	f.amounts = append(f.amounts, id)
	return id
}

func (b *laneBuilder) rolesFactor(event ID, roles []Role) int32 {
	if len(roles) == 0 {
		return alwaysHolds
	}
	signature := ""
	for i := range roles {
		signature += roles[i].Test.Signature()
	}
	return b.factor(factor{kind: ofRoles, event: event}, signature, func(r rule.Reader) {
		r.Player(rule.Bearer)
		r.Column(world.FieldPresent)
		for i := range roles {
			r.Condition(roles[i].Test)
		}
	})
}

// finish lays the events out in tiers, whose sections it numbers from firstSection.
func (b *laneBuilder) finish(firstSection int32, actions int) lane {
	b.inputs.Seal()
	if b.inputs.NeedsActors() {
		b.heroStride = 1 + actions*b.actionStride
	}
	for _, rank := range slices.Backward(slices.Sorted(maps.Keys(b.byRank))) {
		t := tier{rank: rank, section: firstSection + int32(len(b.tiers)), first: int32(len(b.parts))}
		for _, id := range b.byRank[rank] {
			block, bit := locate(id)
			if t.end == 0 || b.parts[t.end-1].block != block {
				b.parts = append(b.parts, part{block: block})
				t.end = int32(len(b.parts))
			}
			b.parts[t.end-1].events |= bit
			in := &b.families[b.index.familyOf[block][id%blockSize]].members
			if len(*in) == 0 || (*in)[len(*in)-1].part != t.end-1 {
				*in = append(*in, members{part: t.end - 1, tier: int32(len(b.tiers))})
			}
			(*in)[len(*in)-1].events |= bit
		}
		b.tiers = append(b.tiers, t)
	}
	return b.lane
}
