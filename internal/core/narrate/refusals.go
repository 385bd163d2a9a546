package narrate

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Reason is the protocol's code for a refusal, and its sentence.
type Reason struct {
	Code    string
	Message text.Message
}

// The reasons that a story has.
var (
	NotNow        = Reason{"not_now", own("refused-not-now", "That cannot be done now.")}
	OnlyOneAnswer = Reason{"one_answer", own("refused-answer", "That answer is not allowed on this card.")}
	HasActed      = Reason{"has_acted", own("refused-has-acted", "{name} has acted in this turn.")}
)

var reasons = [battle.Refusals]Reason{
	battle.NotNow:         NotNow,
	battle.BattleOver:     NotNow,
	battle.MustRespond:    {"must_respond", own("refused-must-respond", "Respond or pass first.")},
	battle.MustChoose:     {"must_choose", own("refused-must-choose", "Choose a target first.")},
	battle.NotYours:       {"not_yours", own("refused-not-yours", "That is not yours to use.")},
	battle.NotInHand:      {"not_in_hand", own("refused-not-in-hand", "Only a card in your hand can be played.")},
	battle.NotOnBoard:     {"not_on_board", own("refused-not-on-board", "It must be played first.")},
	battle.NoPower:        {"no_power", own("refused-no-power", "It has nothing to use now.")},
	battle.OnlyResponds:   {"only_responds", own("refused-only-responds", "It can only be used as a response.")},
	battle.NeedsEnergy:    {"energy", measured("refused-energy", "Needs {n} energy.")},
	battle.BoardFull:      {"board_full", own("refused-board-full", "Your board is full.")},
	battle.NotACreature:   {"not_a_creature", own("refused-not-a-creature", "Only a creature can attack.")},
	battle.NeverAttacks:   {"cannot_attack", own("refused-cannot-attack", "It cannot attack.")},
	battle.HasAttacked:    {"has_attacked", own("refused-has-attacked", "It has attacked in this turn.")},
	battle.JustArrived:    {"just_arrived", own("refused-just-arrived", "It has just arrived.")},
	battle.Guarded:        {"guard", own("refused-guard", "A Guard is in the way.")},
	battle.WrongMoment:    {"wrong_moment", own("refused-wrong-moment", "It cannot respond to this.")},
	battle.AlreadyUsed:    {"already_used", own("refused-already-used", "It has been used in this turn.")},
	battle.ConditionFails: {"condition", own("refused-condition", "Its condition is not met.")},
	battle.NoTargets:      {"no_targets", own("refused-no-targets", "It has nothing to aim at.")},
	battle.NeedsTarget:    {"needs_target", own("refused-needs-target", "It needs a target.")},
	battle.WrongTarget:    {"wrong_target", own("refused-wrong-target", "That cannot be the target.")},
}

// Refusal returns the code and the sentence for why an action of a battle is refused.
func Refusal(catalog *text.Catalog, s *battle.State, a battle.Action, why battle.Refusal) (code, said string) {
	cost := 0
	if why == battle.NeedsEnergy {
		cost = int(s.CostOf(a))
	}
	return reasons[why].Code, count(catalog, reasons[why].Message, cost)
}
