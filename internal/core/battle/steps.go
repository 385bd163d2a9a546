package battle

import "slices"

// step is work that is still to resolve. Steps form a stack: the last runs, and may push others to run before it goes on.
type step struct {
	Kind      stepKind
	Phase     uint8
	Cancelled bool   // by a response in the window that it opened
	Timing    Timing // of a window
	List      ListID
	Next      int32 // which effect of its list, or which of its hits, comes next
	Base      int32 // where its hits start
	Order           // of an effect. The Amount of a list is the repeats to come, and that of a play its place.
	In        context
}

type stepKind uint8

const (
	settleStep stepKind = iota
	destroyStep
	playStep
	listStep
	effectStep
	damageStep
	combatStep
	attackStep
	windowStep
	startTurnStep
	endTurnStep
	playedStep
	movesStep
	mulliganStep
	victoryStep
	freePlayStep
	cutTurnStep
)

var stepNames = []string{
	"settle", "destroy", "play", "list", "effect", "damage", "combat", "attack", "window", "start_turn", "end_turn",
	"played", "moves", "mulligan", "victory", "free_play", "cut_turn",
}

// hit is one recipient of a step.
type hit struct {
	To     ref   `json:"to"`
	From   ref   `json:"from,omitzero"`    // the source of damage
	Amount int32 `json:"amount,omitempty"` // of damage; for an effect that repeats, how often it has
	Chosen bool  `json:"chosen,omitempty"`
}

// push adds a step and returns it, for its caller to fill in. Pointers to earlier steps do not survive it.
func (s *State) push(kind stepKind) *step {
	s.steps = append(s.steps, step{})
	top := s.top()
	top.Kind, top.Base = kind, int32(len(s.hits))
	return top
}

// Resolving reports whether an action waits for a response or a choice, or the battle for a mulligan.
func (s *State) Resolving() bool { return len(s.steps) > 0 }

func (s *State) top() *step { return &s.steps[len(s.steps)-1] }

// pop ends the running step, with its hits.
func (s *State) pop() {
	s.hits, s.steps = s.hits[:s.top().Base], s.steps[:len(s.steps)-1]
}

// ResolveUntilStable runs the pending steps until a player must act or the battle is over.
// A rule that pushes a step may run it at once, as this loop would next: that is faster than coming back here.
func (s *State) ResolveUntilStable() {
	for len(s.steps) > 0 {
		switch st := s.top(); st.Kind {
		case settleStep:
			s.runSettle()
		case destroyStep:
			s.runDestroy(st)
		case playStep:
			s.runPlay(st)
		case listStep:
			s.runList(st)
		case effectStep:
			if st.Phase == choosing || st.Phase == offering {
				return
			}
			s.runEffect(st)
		case damageStep, combatStep:
			s.runDamage(st)
		case attackStep:
			s.runAttack(st)
		case windowStep:
			if s.runWindow(st) {
				return
			}
		case startTurnStep:
			s.runStartTurn(st)
		case endTurnStep:
			s.runEndTurn(st)
		case playedStep:
			s.runPlayed(st)
		case movesStep:
			s.runMoves(st)
		case mulliganStep:
			if s.runMulligan(st) {
				return
			}
		case victoryStep:
			s.runVictory(st)
		case freePlayStep:
			s.runFreePlay(st)
		case cutTurnStep:
			s.runCutTurn(st)
		}
	}
	s.forgetAction()
}

// forgetAction drops what only a resolving action could refer to, so that equal positions are equal states.
func (s *State) forgetAction() {
	for _, id := range s.moved {
		s.Cards[id].movedAt, s.Cards[id].leftAt = 0, 0
	}
	if len(s.ghosts) > 0 && len(s.Stacks) > 0 {
		s.Stacks = slices.DeleteFunc(s.Stacks, func(st Stack) bool { return st.left != 0 })
	}
	if s.Result == Undecided || s.effects <= MaxEffects {
		s.Looping = s.Looping[:0]
	}
	s.moved = s.moved[:0]
	s.hits, s.waiting, s.ghosts = s.hits[:0], s.waiting[:0], s.ghosts[:0]
	s.noted, s.started, s.clock, s.effects = s.noted[:0], 0, 0, 0
}
