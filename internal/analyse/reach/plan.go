package reach

import (
	"slices"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// plan is what a goal needs, what those things need, and so on: enough of the game to tell how far a state is from it.
// Where there is too much to follow it takes some at random, so that another try has another plan.
type plan struct {
	*flow.Analysis
	rand   *rng.Rand
	stages []*stage // the goal first
	byNode map[flow.ID]*stage
	aims   map[flow.Aim]*aim
	order  []*aim
	deaths []*stage // a few epitaphs, if a new reign could help

	// Of the state being measured.
	game       *game.Game // nil while the units are worked out, at the starting values
	world      *world.State
	stamp      int
	seeksDeath bool // the way on is a new reign, or a pillar's end
}

// stage is a node of the plan.
type stage struct {
	id   flow.ID
	ways []way

	stamp    int
	distance int64
}

// way is one way to a stage.
type way struct {
	kind   wayKind
	after  *stage // what must happen first, if anything
	needs  []need
	target int32 // of a chain
	delay  int64
	chance bool // an outcome's coin has to fall right
}

type wayKind uint8

const (
	follows wayKind = iota // from after, or by itself
	drawn
	asCause // as a cause card
	pooled
	chained
	picked
)

// need is claims about one character, or about none.
type need struct {
	claims  []claim
	players []world.Who // who could be meant, if the claims name a part
}

// claim holds an aim for each term of a flow.Claim.
type claim struct {
	flow.Claim
	groups [][]*aim
}

// aim is a test that is to hold, or to fail, and what could bring that about.
type aim struct {
	flow.Aim
	inner   *claim // if it stands for brackets
	helpers []helper
	unit    int64 // the distance that one more write by a helper is priced at
	atStart int64 // its distance as a reign begins
	loose   bool  // the plan does not follow its helpers: there is no room, or any card may be one
}

type helper struct {
	by     *stage
	stride int64 // how much it adds or takes; 0 if it sets
}

const (
	mostStages  = 160
	mostWays    = 4
	mostHelpers = 6
	mostPlayers = 24
)

func newPlan(a *flow.Analysis, goal flow.ID, r *rng.Rand) *plan {
	p := &plan{Analysis: a, rand: r, byNode: map[flow.ID]*stage{}, aims: map[flow.Aim]*aim{}}
	p.stage(goal)
	for i := 0; i < len(p.stages); i++ {
		p.findWays(p.stages[i])
	}
	p.findUnits()
	return p
}

// stage returns a node's stage, adding it if it is new.
func (p *plan) stage(id flow.ID) *stage {
	if p.byNode[id] == nil {
		p.byNode[id] = &stage{id: id}
		p.stages = append(p.stages, p.byNode[id])
	}
	return p.byNode[id]
}

func (p *plan) full() bool { return len(p.stages) >= mostStages }

// some returns at most so many of a list: its first, and others at random.
func some[T any](r *rng.Rand, list []T, most int) []T {
	if len(list) <= most {
		return list
	}
	list = slices.Clone(list)
	for i := 1; i < most; i++ {
		other := i + r.Index(len(list)-i)
		list[i], list[other] = list[other], list[i]
	}
	return list[:most]
}

func (p *plan) findWays(st *stage) {
	n := &p.Nodes[st.id]
	own := n.Claim()
	switch {
	case n.Parent != flow.None:
		st.ways = []way{{after: p.stage(n.Parent), needs: p.need(st.id, rule.Bearer, own)}}
	case n.Kind == flow.Card:
		p.findCardWays(st)
	case n.Kind == flow.BattleCard || n.Kind == flow.Relic:
		for _, pick := range some(p.rand, lists.Filter(n.Pools, p.Possible), mostWays) {
			st.ways = append(st.ways, way{after: p.stage(pick), chance: true})
		}
	case n.Kind == flow.Event:
		p.findEventWays(st)
	case n.Kind == flow.Objective && p.Content.Deck.Objectives[n.Index].Parent != world.Nothing:
		parent := rule.Condition{{rule.IsPositive(p.Content.Schema, p.Content.Deck.Objectives[n.Index].Parent)}}
		st.ways = []way{{needs: p.need(st.id, rule.Bearer, flow.Claim{Condition: parent}, own)}}
	case n.Kind == flow.Objective, n.Kind == flow.Effect, !p.Content.HasStory(),
		n.Kind == flow.Action && (n.Index == int32(scheduler.EndOfTurn) || p.IsOffered(st.id)):
		st.ways = []way{{needs: p.need(st.id, rule.Bearer, own)}}
	default:
		p.addCalls(st, n.Callers, follows, nil)
	}
}

func (p *plan) findCardWays(st *stage) {
	n := &p.Nodes[st.id]
	needs := func(through flow.ID, more ...flow.Claim) []need {
		clearance := some(p.rand, p.Clearance(st.id, through), mostWays)
		return p.need(st.id, rule.Bearer, slices.Concat(p.Showing(st.id), more, clearance)...)
	}
	if p.Card(st.id).Drawable() {
		st.ways = append(st.ways, way{kind: drawn, needs: needs(flow.None, p.Weighing(st.id))})
	} else if p.IsCause(st.id) {
		st.ways = append(st.ways, way{kind: asCause, needs: p.need(st.id, rule.Bearer, p.Showing(st.id)...)})
	}
	p.addCalls(st, n.Callers, chained, nil)
	for _, pool := range n.Pools {
		p.addCalls(st, p.Nodes[pool].Callers, pooled, needs(pool))
	}
}

func (p *plan) findEventWays(st *stage) {
	var roles []need
	for i, role := range p.Event(st.id).Roles {
		roles = append(roles, p.need(st.id, rule.FirstRole, flow.Claim{Condition: role.Own}, p.Filling(st.id, i)[1])...)
	}
	for _, offer := range some(p.rand, p.Offers(st.id), mostWays) {
		claims := slices.Concat(offer.Needs, some(p.rand, p.Clearance(st.id, offer.Request), mostWays))
		st.ways = append(st.ways, way{kind: picked, after: p.stage(offer.Request), needs: append(p.need(st.id, rule.Bearer, claims...), roles...)})
	}
	p.addCalls(st, p.Nodes[st.id].Callers, follows, roles)
}

func (p *plan) addCalls(st *stage, calls []flow.Call, kind wayKind, needs []need) {
	calls = lists.Filter(calls, func(c flow.Call) bool { return p.Possible(c.If) })
	slices.SortStableFunc(calls, func(a, b flow.Call) int { return int(p.Rank(a.If) - p.Rank(b.If)) })
	for _, call := range some(p.rand, calls, mostWays) {
		w := way{kind: kind, needs: needs, target: call.Target, delay: int64(call.Delay)}
		w.chance = call.Maybe || len(p.Nodes[call.From].Outcome) > 1
		if w.after = p.byNode[call.If]; !p.full() {
			w.after = p.stage(call.If)
		} else if w.after == nil {
			w.delay += unknown / step
		}
		st.ways = append(st.ways, w)
	}
}

func (p *plan) need(id flow.ID, part rule.Actor, claims ...flow.Claim) []need {
	var n need
	for _, c := range claims {
		if len(c.Condition) == 0 {
			continue
		}
		if c.Condition.NeedsActors() {
			n.players = some(p.rand, p.Candidates(id, part), mostPlayers)
		}
		n.claims = append(n.claims, p.claim(c))
	}
	return []need{n}
}

func (p *plan) claim(c flow.Claim) claim {
	aimAt := func(t rule.Term) *aim { return p.aim(flow.Aim{Test: t.Test, ToHold: !c.Fails}) }
	return claim{c, lists.Map(c.Condition, func(group rule.Group) []*aim { return lists.Map(group, aimAt) })}
}

func (p *plan) aim(key flow.Aim) *aim {
	if w := p.aims[key]; w != nil {
		return w
	}
	w := &aim{Aim: key}
	p.aims[key], p.order = w, append(p.order, w)
	if inner, negated, is := key.Brackets(); is {
		w.inner = new(p.claim(flow.Claim{Condition: inner, Fails: negated == key.ToHold}))
		return w
	}
	writes := slices.DeleteFunc(p.Helpers(key), func(write *flow.Write) bool { return !p.Possible(write.If) })
	compared, _ := key.Plain()
	isPillar := compared.Subject.Def(p.Content.Schema).Kind == world.Pillar
	if w.loose = len(writes) > 0 && (p.full() || isPillar && slices.ContainsFunc(writes, p.atHand)); w.loose {
		return w
	}
	slices.SortStableFunc(writes, func(a, b *flow.Write) int { return int(p.Rank(a.If) - p.Rank(b.If)) })
	for _, write := range some(p.rand, writes, mostHelpers) {
		h := helper{by: p.stage(write.If)}
		if by, isFixed := write.Amount.Fixed(); !isFixed && write.Verb == rule.Add {
			h.stride = int64(write.Target.Def(p.Content.Schema).Unit())
		} else if write.Verb == rule.Add {
			h.stride = max(1, -by.Low, by.High)
		}
		w.helpers = append(w.helpers, h)
	}
	if key.ReadsSlot(world.Dynasty) && p.deaths == nil {
		p.findDeaths()
	}
	return w
}

// atHand reports whether a write is that of a card that the deck may give at any time.
func (p *plan) atHand(write *flow.Write) bool {
	top := p.Top(write.By)
	return p.Nodes[top].Kind == flow.Card && p.Card(top).Drawable() && len(p.Card(top).Condition) == 0 &&
		p.Card(top).Lock >= deck.NoLock && p.Card(top).WeightAmount == nil
}

func (p *plan) findDeaths() {
	var epitaphs []flow.ID
	for row := range int32(p.Content.Deck.Authored) {
		if id := p.Find(flow.Card, row); p.Card(id).Epitaph && p.Possible(id) {
			epitaphs = append(epitaphs, id)
		}
	}
	p.deaths = lists.Map(some(p.rand, epitaphs, mostWays), p.stage)
}
