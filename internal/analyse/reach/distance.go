package reach

import (
	"slices"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Distances are guesses, in parts of an action. They only order states.
const (
	step     = 64
	luck     = 2 * step // for a card to be drawn or an event picked, once it can be
	unknown  = 8 * step // for what the plan does not follow
	perPoint = step / 3 // of a pillar
	lifetime = 30 * step
	hopeless = 1 << 40
)

// distance guesses how far a game is from the plan's goal.
func (p *plan) distance(g *game.Game) int64 {
	p.game, p.world, p.stamp, p.seeksDeath = g, g.World, p.stamp+1, false
	return p.to(p.stages[0])
}

// findUnits prices one more write toward each aim at the whole way from the start to its furthest helper.
// A state that has had one more is then always nearer, even if that used up what the helper needs.
func (p *plan) findUnits() {
	const dearest = 1 << 22
	p.world, p.stamp = world.New(p.Content.Schema), 1
	for i := len(p.order) - 1; i >= 0; i-- {
		w := p.order[i]
		w.unit = luck + 2*step
		p.stamp++
		for _, h := range w.helpers {
			if distance := p.to(h.by); distance < hopeless {
				w.unit = max(w.unit, min(distance+step, dearest))
			}
		}
		w.atStart = min(p.toAim(w, nil), dearest)
	}
}

func (p *plan) to(st *stage) int64 {
	if st.stamp == p.stamp {
		return st.distance
	}
	// While it is being worked out, a way that leads back through it is no way.
	st.stamp, st.distance = p.stamp, hopeless
	least := p.underWay(st)
	for i := 0; i < len(st.ways) && least > 0; i++ {
		least = min(least, p.by(st, &st.ways[i]))
	}
	st.distance = least
	return least
}

// underWay returns 0 for what is on show, a little for what is waiting to play, and otherwise more than any way.
func (p *plan) underWay(st *stage) int64 {
	switch g, n := p.game, &p.Nodes[st.id]; {
	case g == nil:
	case n.Kind == flow.Card && g.Mode == game.ModeDeck && int32(g.Deck.Table.Row) == n.Index,
		n.Kind == flow.Event && int32(g.Open.Event) == n.Index,
		n.Kind == flow.Encounter && g.Fight.On && g.Fight.Encounter == n.Index,
		n.Kind == flow.Pick && g.Mode.Picks() && p.FindPick(&g.Pick) == st.id:
		return 0
	case n.Kind == flow.Event && g.Awaits(scheduler.ID(n.Index)):
		return step / 2
	}
	return hopeless << 8
}

func (p *plan) by(st *stage, w *way) (distance int64) {
	var cast scheduler.Company // who is counted on already
	for i := range w.needs {
		met, company := p.meet(st, &w.needs[i], cast[:i])
		distance, cast[i] = distance+met, company[0]
	}
	if p.game != nil && (w.kind == chained || w.kind == pooled) {
		if after, waiting := p.game.Deck.Awaits(w.target); waiting {
			return distance + step/2 + after*step + p.wait(st, w.kind)
		}
	}
	if distance += p.wait(st, w.kind) + (1+w.delay+int64(rule.OneIf(w.chance)))*step; w.after != nil {
		distance += p.to(w.after)
	}
	return distance
}

// wait returns what luck and locks add to a way.
func (p *plan) wait(st *stage, kind wayKind) (distance int64) {
	lock, index := deck.NoLock, p.Nodes[st.id].Index
	switch {
	case kind == follows || kind == chained:
		return 0
	case p.game == nil && kind != picked:
		lock = max(p.Card(st.id).Lock, deck.NoLock) // each time after the first has to wait for it
	case p.game == nil:
	case kind != picked:
		lock = p.game.Deck.Locked(deck.Row(index))
	case p.game.Scheduler.Spent(scheduler.ID(index)) && p.Event(st.id).Repeat == scheduler.Once:
		lock = deck.LockForever
	case p.game.Scheduler.Spent(scheduler.ID(index)):
		lock = deck.LockReign
	}
	switch lock {
	case deck.LockForever:
		return hopeless
	case deck.LockReign:
		distance = p.newReign() + lifetime
	default:
		distance = int64(lock) * step / 4
	}
	if kind == asCause {
		p.seeksDeath = true
		return distance + p.toAnEnd()
	}
	return distance + luck*int64(rule.OneIf(kind != pooled))
}

// meet returns the distance to a need, and who is nearest to meeting it.
func (p *plan) meet(st *stage, n *need, taken []world.Who) (least int64, nearest scheduler.Company) {
	if g := p.game; g != nil && len(n.players) > 0 && g.OpenEvent() != nil && p.Find(flow.Event, int32(g.Open.Event)) == p.Top(st.id) {
		return p.claims(n, g.Open.Company[:]), g.Open.Company
	}
	if len(n.players) == 0 {
		return p.claims(n, nil), scheduler.Alone(world.Nobody)
	}
	least, nearest = hopeless<<4, scheduler.Alone(world.Nobody)
	for _, who := range n.players {
		company := scheduler.Company{who, who, who, who, who, who, who, who, who}
		if distance := p.claims(n, company[:]); distance < least && !slices.Contains(taken, who) {
			least, nearest = distance, company
		}
	}
	return least, nearest
}

func (p *plan) claims(n *need, actors rule.Actors) (sum int64) {
	for i := range n.claims {
		sum += p.toClaim(&n.claims[i], actors)
	}
	return sum
}

// toClaim returns the distance to a claim. To hold, all of one group must. To fail, one of each must.
func (p *plan) toClaim(c *claim, actors rule.Actors) (nearest int64) {
	for g, group := range c.groups {
		if c.Fails {
			nearest += p.toOneAim(group, actors)
		} else if all := p.toAllAims(group, actors); g == 0 || all < nearest {
			nearest = all
		}
	}
	return nearest
}

func (p *plan) toOneAim(group []*aim, actors rule.Actors) int64 {
	easiest := int64(hopeless)
	for _, w := range group {
		easiest = min(easiest, p.toAim(w, actors))
	}
	return easiest
}

// toAllAims puts things in order for a group that waits for a later reign: first what will
// outlive this one, then a death, and only then what a new reign would undo.
func (p *plan) toAllAims(group []*aim, actors rule.Actors) (sum int64) {
	var reigns, lasting int64
	for _, w := range group {
		if limit, isLimit := w.Limit(); isLimit && limit.Subject.Is(world.Dynasty) && !w.Holds(p.world, nil) {
			reigns = max(reigns, w.gap(limit.Op, int64(p.world.Values[world.Dynasty]), int64(limit.Number)))
		}
	}
	for _, w := range group {
		compared, _ := w.Plain()
		switch slot := compared.Subject.Locate(p.world.Schema, actors); {
		case reigns == 0:
			sum += p.toAim(w, actors)
		case slot == world.Dynasty:
		case p.restored(slot):
			sum += w.atStart
		default:
			lasting += p.toAim(w, actors)
		}
	}
	switch {
	case reigns == 0:
		return sum
	case lasting > 0:
		return sum + lasting + reigns*2*lifetime
	}
	p.seeksDeath = true
	return sum + p.newReign() + (2*reigns-1)*lifetime
}

// restored reports whether a new reign gives a slot its starting value.
func (p *plan) restored(slot world.Slot) bool {
	return slot == world.Age || p.world.Restores(slot)
}

// gap returns by how much the left side of an aim has to change: below 0 if it has to fall.
func (w *aim) gap(op rule.Op, left, right int64) int64 {
	if op == rule.Multiple && w.ToHold && right > 0 {
		return right - (left%right+right)%right
	}
	for _, to := range []int64{right, right + 1, right - 1} {
		if op != rule.Multiple && op.Compare(int32(to), int32(right)) == w.ToHold {
			return to - left
		}
	}
	return 1
}

// toAmount is toAim for a test that is not plain: how far apart its sides are, and how near a helper is.
func (p *plan) toAmount(w *aim, actors rule.Actors) int64 {
	const fine, furthest = 16, 1 << 20 // parts of 1, so that a small step counts
	left, right := w.Sides()
	apart := left.Exact(p.world, nil, actors).Add(right.Exact(p.world, nil, actors).Neg()).Abs()
	size, least := min(apart.CutTimes(fine), furthest), int64(unknown)
	if len(w.helpers) > 0 {
		least = hopeless
	}
	for _, h := range w.helpers {
		least = min(least, p.to(h.by)+step)
	}
	return least + size*w.unit/fine
}

// toAim returns the distance to an aim.
func (p *plan) toAim(w *aim, actors rule.Actors) int64 {
	c, isPlain := w.Plain()
	switch {
	case w.inner != nil:
		return p.toClaim(w.inner, actors)
	case w.Rolls():
		return luck
	case w.Holds(p.world, actors) == w.ToHold:
		return 0
	case !isPlain:
		return p.toAmount(w, actors)
	}
	_, isLimit := w.Limit()
	left, right := c.Subject.Read(p.world, actors), c.Other.Read(p.world, actors)+c.Number
	gap, slot := w.gap(c.Op, int64(left), int64(right)), c.Subject.Locate(p.world.Schema, actors)
	size, def := max(gap, -gap), &p.world.Slots[slot]
	least, aim := int64(hopeless), int64(left)+gap
	if def.Kind == world.Pillar {
		p.seeksDeath = p.seeksDeath || p.world.Pillar(slot).Kills(int32(min(max(aim, int64(def.Min)), int64(def.Max))))
	}
	switch running := def.Timer && p.world.Values[slot+1] != 0; {
	case gap > 0 && slot == world.Dynasty:
		p.seeksDeath = true
		return p.newReign() + (size-1)*2*lifetime
	case gap > 0 && (running || world.Turn <= slot && slot <= world.Year):
		return size * step
	case def.Kind == world.Presence && gap > 0 && p.world.Killed(def.Owner):
		return hopeless
	case w.loose && def.Kind == world.Pillar:
		least = step + size*perPoint*world.PillarMax/p.world.Pillar(slot).Span()
	case w.loose || !isLimit && len(w.helpers) == 0:
		least = unknown + size*step
	}
	for _, h := range w.helpers {
		distance := p.to(h.by) + step
		if h.stride > 0 {
			distance += max(0, size-h.stride)*w.unit/h.stride + min(size, step/2)
		} else if def.Timer && gap > 0 {
			distance += size * step
		}
		least = min(least, distance)
	}
	if least > lifetime && p.restored(slot) && c.Op.Compare(def.Start, right) == w.ToHold {
		least = min(least, p.newReign()+lifetime)
	}
	return least
}

// newReign returns the distance to the end of this one.
func (p *plan) newReign() int64 {
	if !p.Content.HasCards() {
		return hopeless
	}
	if g := p.game; g != nil && g.Mode == game.ModeDeck && g.Deck.Cards[g.Deck.Table.Row].Epitaph {
		return step
	}
	least := p.toAnEnd() + 2*step
	for _, death := range p.deaths {
		least = min(least, p.to(death)+step)
	}
	return min(least, lifetime)
}

// toAnEnd returns the distance to the nearest fatal end that a pillar can reach.
func (p *plan) toAnEnd() int64 {
	const full = 100
	least := int64(full)
	for i, value := range p.world.PillarValues() {
		pillar, values := &p.world.Pillars[i], p.Values(world.FirstPillar+world.Slot(i))
		percent := int64(pillar.Percent(int64(value)))
		if pillar.IsFatal(world.LowEnd) && values.Has(int64(pillar.Min)) {
			least = min(least, percent)
		}
		if pillar.IsFatal(world.HighEnd) && values.Has(int64(pillar.Max)) {
			least = min(least, full-percent)
		}
	}
	return least * perPoint
}
