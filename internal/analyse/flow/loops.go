package flow

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// traps finds the nodes after which play never gets back to the deck, the heroes or an ending.
// It starts with all of them, and frees each that has a way out.
type traps struct {
	*Analysis
	trapped  []bool
	diverts  []bool      // it, or what it calls, may end the game or name the next card
	answers  map[ID][]ID // by Action: the events that may answer it, if one is sure to
	answered map[ID][]ID // by Event: the actions that it may answer
	queue    []ID
}

// Loops returns a ring of calls for each loop that no answer leaves. Its last call stands lowest in the files.
func (a *Analysis) Loops() (loops [][]Call) {
	t := traps{Analysis: a, trapped: slices.Clone(a.live), diverts: make([]bool, len(a.Nodes)), answers: map[ID][]ID{}, answered: map[ID][]ID{}}
	t.findAnswers()
	t.findDiversions()
	for id := range ID(len(a.Nodes)) {
		t.queue = append(t.queue, id)
	}
	for i := 0; i < len(t.queue); i++ {
		if id := t.queue[i]; t.trapped[id] && !t.traps(id) {
			t.free(id)
		}
	}
	walkOf := make([]int32, len(a.Nodes))
	for start := range ID(len(a.Nodes)) {
		at := start
		for ; t.trapped[at] && walkOf[at] == 0; at, _ = t.next(at) {
			walkOf[at] = int32(start) + 1
		}
		if walkOf[at] == int32(start)+1 {
			loops = append(loops, t.ring(at))
		}
	}
	return loops
}

func (t *traps) findDiversions() {
	var mark func(ID)
	mark = func(id ID) {
		for ; id != None && t.live[id] && !t.diverts[id]; id = t.Nodes[id].Parent {
			t.diverts[id] = true
			calls := t.Nodes[id].Callers
			for _, action := range t.answered[id] {
				mark(action)
			}
			for i := 0; i < len(calls) && t.Nodes[id].Kind != Card; i++ {
				mark(calls[i].From)
			}
		}
	}
	for id := range t.Nodes {
		if slices.ContainsFunc(t.Nodes[id].Calls, func(call Call) bool { return call.Verb == rule.End || call.Immediate() }) {
			mark(ID(id))
		}
	}
}

func (t *traps) findAnswers() {
	sure := map[ID]bool{}
	called := slices.ContainsFunc(slices.Collect(t.ofKind(Action)), func(id ID) bool { return len(t.Nodes[id].Callers) > 0 })
	for id := range t.ofKind(Event) {
		if !called || !t.live[id] || t.outranks[entrance{id, None}] != nil {
			continue
		}
		for _, action := range t.requests(t.Event(id), false) {
			if _, possible := t.chance(id, action); possible {
				r, isRival := t.asRival(id, action)
				request := t.action(action)
				t.answered[id] = append(t.answered[id], request)
				t.answers[request] = append(t.answers[request], id)
				sure[request] = sure[request] || isRival && r.when == nil && unlimited(t.Event(id))
			}
		}
	}
	maps.DeleteFunc(t.answers, func(action ID, _ []ID) bool { return !sure[action] })
}

// unlimited reports whether nothing but its conditions ever keeps an event out.
func unlimited(event *scheduler.Event) bool {
	return event.Repeat == scheduler.Always && event.Cooldown == scheduler.NoCooldown && len(event.Roles) == 0
}

func (t *traps) free(id ID) {
	n := &t.Nodes[id]
	t.trapped[id], t.queue = false, append(t.queue, n.Pools...)
	if n.Parent != None {
		t.queue = append(t.queue, n.Parent)
	}
	for _, call := range n.Callers {
		t.queue = append(t.queue, call.From)
	}
	t.queue = append(t.queue, t.answered[id]...)
}

// followers returns the possible nodes of which one plays next, if any does.
func (t *traps) followers(id ID) []ID {
	if t.Nodes[id].Kind == Action {
		return t.answers[id]
	}
	return t.those(t.Nodes[id].Children, t.Possible)
}

func (t *traps) traps(id ID) bool {
	n := &t.Nodes[id]
	if len(n.Calls)+len(n.Children) == 0 && n.Kind != Action || slices.ContainsFunc(n.Calls, t.escapes) {
		return false
	}
	followers := t.followers(id)
	if !slices.ContainsFunc(followers, func(next ID) bool { return !t.trapped[next] && t.diverts[next] }) && t.callsTrap(n) {
		return true
	}
	return len(followers) > 0 && lists.Every(followers, func(next ID) bool { return t.trapped[next] }) &&
		t.oneFollows(id, followers)
}

func (t *traps) escapes(call Call) bool {
	return t.overruled(call) == nil && !t.holds(call) && (call.Verb == rule.End || call.Immediate() || call.Verb != rule.Chain && t.diverts[call.To])
}

// holds reports whether a call is sure to play, and leads into a trap.
func (t *traps) holds(call Call) bool {
	if !t.trapped[call.To] || call.Named || call.Maybe || call.Delay > 0 || t.overruled(call) != nil {
		return false
	}
	switch to, from := &t.Nodes[call.To], t.Top(call.From); to.Kind {
	case Card:
		return !t.destroyable[to.Index]
	case Event:
		return !slices.ContainsFunc(t.Event(call.To).RoleNames, func(role string) bool {
			return t.Nodes[from].Kind != Event || !slices.Contains(t.Event(from).RoleNames, role)
		})
	}
	return true
}

// callsTrap reports whether each group of a node's outcome has a call that holds.
func (t *traps) callsTrap(n *Node) bool {
	var groups int32
	for _, call := range n.Calls {
		groups += rule.OneIf(call.Group == groups && t.holds(call))
	}
	return groups > 0 && int(groups) == len(n.Outcome)
}

// oneFollows reports whether one of a node's followers is sure to play.
func (t *traps) oneFollows(id ID, followers []ID) bool {
	switch t.Nodes[id].Kind {
	case Pool:
		return !t.solver.possible(t.noneShows(t.those(followers, t.unlocked))...)
	case Card:
		// Time passes with each card, so a lasting effect may step in.
		for effect := range t.ofKind(Effect) {
			if slices.ContainsFunc(t.Nodes[effect].Calls, func(call Call) bool { return t.live[effect] && !call.Immediate() && t.escapes(call) }) {
				return false
			}
		}
	case Event, Choice:
		// With nobody there, a choice for each character is not offered at all.
		isSure := func(next ID) bool {
			return t.Nodes[id].Kind == Choice || !t.Event(id).Choices[t.Nodes[next].Index].Each
		}
		fails := func(next ID) Claim { return Claim{t.Nodes[next].Condition, true} }
		return !t.canHold(id, lists.Map(lists.Filter(followers, isSure), fails)...)
	}
	return true
}

// next returns a trapped node that follows a trapped one, and the call that leads there, if one does.
func (t *traps) next(id ID) (ID, *Call) {
	if n := &t.Nodes[id]; t.callsTrap(n) {
		call := &n.Calls[slices.IndexFunc(n.Calls, t.holds)]
		return call.To, call
	}
	return t.followers(id)[0], nil
}

func (t *traps) ring(start ID) (calls []Call) {
	lowest := 0
	for at, call := t.next(start); ; at, call = t.next(at) {
		if call != nil {
			if calls = append(calls, *call); t.Top(call.From) > t.Top(calls[lowest].From) {
				lowest = len(calls) - 1
			}
		}
		if at == start {
			return slices.Concat(calls[lowest+1:], calls[:lowest+1])
		}
	}
}
