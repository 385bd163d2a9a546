package battle

import (
	"slices"
	"strconv"
)

// SavedPending is an action in the middle of being resolved.
type SavedPending struct {
	Steps   []SavedStep  `json:"steps"`
	Hits    []hit        `json:"hits,omitempty"`
	Waiting []SavedStep  `json:"waiting,omitempty"` // triggers, with only a list and its context
	Ghosts  []SavedGhost `json:"ghosts,omitempty"`
	Looping []ID         `json:"looping,omitempty"`
	Noted   []noted      `json:"noted,omitempty"`
	Offers  []string     `json:"offers,omitempty"`
	Clock   int32        `json:"clock,omitempty"`
	Effects int32        `json:"effects,omitempty"`
}

// SavedStep is one step.
type SavedStep struct {
	Kind      string  `json:"kind,omitempty"`
	Phase     uint8   `json:"phase,omitempty"`
	Cancelled bool    `json:"cancelled,omitempty"`
	Timing    Timing  `json:"timing,omitempty"`
	List      string  `json:"list,omitempty"`
	Next      int32   `json:"next,omitempty"`
	Base      int32   `json:"base,omitempty"`
	Effect    string  `json:"effect,omitempty"`
	Arg       string  `json:"arg,omitempty"`
	Amount    int32   `json:"amount,omitempty"`
	Turns     int32   `json:"turns,omitempty"`
	Zone      Zone    `json:"zone,omitempty"`
	Until     Until   `json:"until,omitempty"`
	Manner    Manner  `json:"manner,omitempty"`
	In        context `json:"in,omitzero"`
}

// SavedGhost is an entity as it was when it left the board.
type SavedGhost struct {
	SavedCard
	Of    ID    `json:"of"`
	Left  int32 `json:"left"`
	Place int32 `json:"place,omitempty"`
}

func (s *State) savePending(into *Saved) {
	p := &SavedPending{Hits: slices.Clone(s.hits), Looping: slices.Clone(s.Looping), Clock: s.clock, Effects: s.effects}
	into.Pending, into.Signatures = p, map[string]string{}
	key := func(id ListID) string {
		if list := &s.Lists[id]; id != 0 {
			into.Signatures[list.Key] = list.Signature
		}
		return s.Lists[id].Key
	}
	for _, st := range s.steps {
		saved := SavedStep{
			Kind: stepNames[st.Kind], Phase: st.Phase, Cancelled: st.Cancelled, Timing: st.Timing, List: key(st.List),
			Next: st.Next, Base: st.Base, Amount: st.Amount, Turns: st.Turns, In: st.In,
			Zone: st.Zone, Until: st.Until, Manner: st.Manner,
		}
		if st.Kind == effectStep {
			saved.Effect, saved.Arg = st.Type.Row().Name, s.argName(st.Order)
		}
		p.Steps = append(p.Steps, saved)
	}
	p.Noted = slices.Clone(s.noted)
	for _, def := range s.offers {
		p.Offers = append(p.Offers, s.Defs[def].ID)
	}
	for _, w := range s.waiting[s.started:] {
		p.Waiting = append(p.Waiting, SavedStep{List: key(w.List), In: w.In})
	}
	for i := range s.ghosts {
		g := &s.ghosts[i]
		p.Ghosts = append(p.Ghosts, SavedGhost{s.saveCard(&g.Card), g.id, g.left, g.place})
	}
}

// argName spells an argument by name where an edit could change its number.
func (s *State) argName(o Order) string {
	switch o.Type.Row().Arg {
	case CardArg:
		return s.Defs[o.Arg].ID
	case StatusArg:
		return s.Statuses[o.Arg].ID
	case HandlerArg:
		return s.Customs[o.Arg].Key
	case MoveArg:
		return s.MoveName(MoveID(o.Arg))
	case ListArg:
		return "" // the list below it says which
	}
	return strconv.Itoa(int(o.Arg))
}

func (s *State) findArg(row *StandardEffect, name string) (arg int32, known bool) {
	n, err := strconv.ParseInt(name, 10, 32)
	switch arg = int32(n); row.Arg {
	case CardArg:
		def, known := s.Content.Cards[name]
		return int32(def), known && s.Defs[def].Kind&row.Cards != 0
	case StatusArg:
		arg, known = s.StatusIDs[name]
		return arg, known
	case HandlerArg:
		arg = int32(slices.IndexFunc(s.Customs, func(c Custom) bool { return c.Key == name }))
		return arg, arg >= 0
	case MoveArg:
		arg = int32(1 + slices.Index(s.MoveIDs, name))
		return arg, arg != 0 || name == ""
	case ZoneArg:
		return arg, err == nil && arg >= 0 && arg < int32(NoZone)
	}
	return arg, err == nil && (row.Name != "Give" || ID(arg).IsPlayer())
}

func (s *State) restorePending(saved *Saved) error {
	p, lists := saved.Pending, map[string]ListID{"": 0}
	for id, list := range s.Lists {
		if signature, used := saved.Signatures[list.Key]; used && signature == list.Signature {
			lists[list.Key] = ListID(id)
		}
	}
	s.hits, s.Looping, s.clock, s.effects = slices.Clone(p.Hits), slices.Clone(p.Looping), p.Clock, p.Effects
	for i, from := range slices.Concat(p.Steps, p.Waiting) {
		list, known := lists[from.List]
		order := Order{Zone: from.Zone, Until: from.Until, Manner: from.Manner, Amount: from.Amount, Turns: from.Turns}
		kind := stepKind(slices.Index(stepNames, from.Kind))
		st := step{kind, from.Phase, from.Cancelled, from.Timing, list, from.Next, from.Base, order, from.In}
		if effect := EffectNamed(from.Effect); effect >= 0 && known {
			if st.Type = EffectType(effect); st.Manner&varies == 0 && st.Type.Row().Arg != ListArg {
				st.Arg, known = s.findArg(st.Type.Row(), from.Arg)
			} else if e := s.effectBelow(len(s.steps)); e != nil {
				st.Arg = e.Arg
			}
		}
		switch {
		case !known:
			return ErrChanged
		case i < len(p.Steps):
			s.steps = append(s.steps, st)
		case s.soundContext(&st.In) && st.In.Owner.IsPlayer():
			s.waiting = append(s.waiting, waiting{list, st.In})
		}
	}
	for i := range p.Ghosts {
		card, _ := s.restoreCard(&p.Ghosts[i].SavedCard, false)
		card.Zone = Board
		s.ghosts = append(s.ghosts, ghost{card, p.Ghosts[i].Of, p.Ghosts[i].Left,
			min(max(0, p.Ghosts[i].Place), MaxZone)})
	}
	for _, id := range p.Offers {
		def, known := s.Content.Cards[id]
		if s.offers = append(s.offers, def); !known {
			return ErrChanged
		}
	}
	s.noted = slices.Clone(p.Noted)
	if !s.soundSteps() || slices.ContainsFunc(s.noted, func(n noted) bool { return !s.has(n.Card.ID) }) {
		return errDamaged
	}
	if _, asked := s.Offered(); len(asked) == 0 && s.top().Kind == effectStep && s.top().Phase == offering {
		s.top().Phase = applying // it asks again, if it still has an option
	}
	s.ResolveUntilStable() // an edit may have taken away the response that it was waiting for
	return nil
}

// effectBelow returns the effect that the list under a step has started, or nil.
func (s *State) effectBelow(at int) *Effect {
	if at == 0 || s.steps[at-1].Kind != listStep {
		return nil
	}
	list := &s.steps[at-1]
	if effects := s.Lists[list.List].Effects; list.Next > 0 && int(list.Next) <= len(effects) {
		return &effects[list.Next-1]
	}
	return nil
}

// soundEffect reports whether a step that looks up its effect will find what it needs there.
func (s *State) soundEffect(at int) bool {
	st, e := &s.steps[at], s.effectBelow(at)
	row, asks := st.Type.Row(), st.Phase == offering
	switch {
	case row.Takes&TakesZone != 0 && (st.Zone >= NoZone || st.Zone == Board), asks && at != len(s.steps)-1:
		return false
	case row.Name == "Replay":
		return e != nil && st.Manner&varies == 0 && st.Phase == applying
	case row.Arg != ListArg && row.Arg != OptionsArg && st.Manner&varies == 0:
		return st.Phase <= choosing
	case e == nil || e.Type != st.Type:
		return false
	case row.Arg == OptionsArg:
		return st.Manner&varies == 0 && st.Arg >= 0 && int(st.Arg) < len(e.Options)
	case row.Arg == ListArg:
		return st.Manner&varies == 0 && st.Phase <= choosing
	}
	unfit := func(def DefID) bool { return s.Defs[def].Kind&row.Cards == 0 }
	return e.From != nil && (!asks || len(s.offers) > 0 && !slices.ContainsFunc(s.offers, unfit))
}

func (s *State) soundContext(in *context) bool {
	return s.has(in.Self.ID) && s.has(in.Target.ID) && s.has(in.Subject.ID) && s.has(in.Other.ID)
}

// soundSteps reports whether the steps can be run without reading past anything.
func (s *State) soundSteps() bool {
	badHit := func(h hit) bool { return h.To.ID == 0 || !s.has(h.To.ID) || !s.has(h.From.ID) }
	if len(s.steps) == 0 || s.Result != Undecided || s.clock < 0 || s.clock > 1<<30 || s.effects < 0 || s.effects > MaxEffects ||
		slices.ContainsFunc(s.hits, badHit) || slices.ContainsFunc(s.Looping, func(id ID) bool { return !s.has(id) }) {
		return false
	}
	if top := s.top(); len(s.offers) > 0 && (top.Kind != effectStep || top.Phase != offering ||
		top.Manner&varies == 0) {
		return false
	}
	end := int32(len(s.hits))
	for i, st := range slices.Backward(s.steps) {
		if st.Base < 0 || st.Base > end || st.Next < 0 || !s.soundContext(&st.In) || !s.soundStep(i, s.hits[st.Base:end]) {
			return false
		}
		end = st.Base
	}
	return true
}

func (s *State) soundStep(at int, hits []hit) bool {
	switch st := &s.steps[at]; st.Kind {
	case listStep, playStep:
		return st.In.Owner.IsPlayer() && st.In.Self.ID != 0 && int(st.Next) <= len(s.Lists[st.List].Effects) &&
			st.Amount >= 0 && (st.Kind == playStep || st.Amount == 0 || st.Next > 0)
	case effectStep:
		open := len(slices.DeleteFunc(slices.Clone(hits), func(h hit) bool { return h.Chosen }))
		return st.In.Owner.IsPlayer() && int(st.Next) <= len(hits) && s.soundEffect(at) &&
			(st.Phase != choosing || st.In.Amount > 0 && int(st.In.Amount) <= open)
	case mulliganStep:
		return s.soundMulligan(st, hits)
	case freePlayStep:
		return s.Cards[st.In.Self.ID].Kind&AnyCard != 0
	case cutTurnStep:
		return at == 0
	case victoryStep:
		return st.In.Owner.IsPlayer()
	case damageStep:
		return len(hits) > 0
	case combatStep:
		return len(hits) == 2
	case attackStep:
		return len(hits) == 0
	case windowStep:
		if at == 0 || st.Timing > AboutToDestroy {
			return false
		}
		opener := &s.steps[at-1]
		return st.Timing != BeforeDamage || opener.Next > 0 && opener.Base+opener.Next <= st.Base
	default:
		return int(st.Kind) < len(stepNames)
	}
}
