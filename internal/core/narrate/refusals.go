package narrate

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Reason is the protocol's code for a refusal, and its sentence.
type Reason struct {
	Code string
	word word
}

// Message returns the sentence.
func (r Reason) Message() text.Message { return r.word.message() }

// Locked is the code for a locked choice, whose sentence is its author's.
const Locked = "locked"

// The reasons that a story has.
var (
	NotNow        = Reason{"not_now", word{"refused-not-now", "That cannot be done now."}}
	OnlyOneAnswer = Reason{"one_answer", word{"refused-answer", "That answer is not allowed on this card."}}
	HasActed      = Reason{"has_acted", word{"refused-has-acted", "{name} has acted in this turn."}}
)

var reasons = [battle.Refusals]Reason{
	battle.NotNow:         NotNow,
	battle.BattleOver:     NotNow,
	battle.MustRespond:    {"must_respond", word{"refused-must-respond", "Respond or pass first."}},
	battle.MustChoose:     {"must_choose", word{"refused-must-choose", "Choose a target first."}},
	battle.NotYours:       {"not_yours", word{"refused-not-yours", "That is not yours to use."}},
	battle.NotInHand:      {"not_in_hand", word{"refused-not-in-hand", "Only a card in your hand can be played."}},
	battle.NotOnBoard:     {"not_on_board", word{"refused-not-on-board", "It must be played first."}},
	battle.NoPower:        {"no_power", word{"refused-no-power", "It has nothing to use now."}},
	battle.OnlyResponds:   {"only_responds", word{"refused-only-responds", "It can only be used as a response."}},
	battle.NeedsEnergy:    {"energy", word{"refused-energy", "Needs {n} energy."}},
	battle.BoardFull:      {"board_full", word{"refused-board-full", "Your board is full."}},
	battle.NotACreature:   {"not_a_creature", word{"refused-not-a-creature", "Only a creature can attack."}},
	battle.NeverAttacks:   {"cannot_attack", word{"refused-cannot-attack", "It cannot attack."}},
	battle.HasAttacked:    {"has_attacked", word{"refused-has-attacked", "It has attacked in this turn."}},
	battle.JustArrived:    {"just_arrived", word{"refused-just-arrived", "It has just arrived."}},
	battle.Guarded:        {"guard", word{"refused-guard", "A Guard is in the way."}},
	battle.WrongMoment:    {"wrong_moment", word{"refused-wrong-moment", "It cannot respond to this."}},
	battle.AlreadyUsed:    {"already_used", word{"refused-already-used", "It has been used in this turn."}},
	battle.ConditionFails: {"condition", word{"refused-condition", "Its condition is not met."}},
	battle.NoTargets:      {"no_targets", word{"refused-no-targets", "It has nothing to aim at."}},
	battle.NeedsTarget:    {"needs_target", word{"refused-needs-target", "It needs a target."}},
	battle.WrongTarget:    {"wrong_target", word{"refused-wrong-target", "That cannot be the target."}},
	battle.WrongPlace:     {"wrong_place", word{"refused-wrong-place", "That is not a place for it."}},
	battle.MustPick:       {"must_choose_option", word{"refused-must-pick", "Choose an option first."}},
}

// guardedBy is for a game that has its own name for the keyword.
var guardedBy = word{"refused-guard-renamed", "A creature with {keyword} is in the way."}

// Refusal returns the code and the sentence for why an action of a battle is refused.
func Refusal(catalog *text.Catalog, s *battle.State, a battle.Action, why battle.Refusal) (code, said string) {
	if name := wording.OwnName(s.Content, catalog, "Guard"); why == battle.Guarded && name != "" {
		return reasons[why].Code, catalog.Format(guardedBy.message(), "keyword", name)
	}
	cost := 0
	if why == battle.NeedsEnergy {
		cost = int(s.CostOf(a))
	}
	return reasons[why].Code, count(catalog, reasons[why].Message(), cost)
}
