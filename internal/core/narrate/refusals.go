package narrate

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Reason is the protocol's code for a refusal, and its sentence.
type Reason struct {
	Code string
	word word
}

// In returns the sentence, filled from pairs of name and value.
func (r Reason) In(catalog *text.Catalog, pairs ...string) string {
	if r.Code == notNow.Code && !isPreferred(catalog, r.word, notNow.word) {
		r = notNow
	}
	return catalog.Format(r.word.message(), pairs...)
}

// isPreferred is false if only the plainer word is translated, which a player would rather read than English.
func isPreferred(catalog *text.Catalog, closer, plain word) bool {
	return catalog.Has(closer.message()) || !catalog.Has(plain.message())
}

// Locked is the code for a locked choice, whose sentence is its author's.
const Locked = "locked"

// notNow is for an action that the prompt does not ask for. Its sentence is said only in a language that lacks
// those that tell what the prompt wants.
var notNow = Reason{"not_now", word{"refused-not-now", "That cannot be done now."}}

// The reasons that a story has.
var (
	NotBegun      = Reason{notNow.Code, word{"refused-not-begun", "No game has begun."}}
	GameOver      = Reason{notNow.Code, word{"refused-game-over", "The game is over."}}
	AnswerFirst   = Reason{notNow.Code, word{"refused-answer-first", "Answer the card first."}}
	ChooseFirst   = Reason{notNow.Code, word{"refused-choose-first", "Take one of the choices on offer."}}
	HeroesFirst   = Reason{notNow.Code, word{"refused-heroes-first", "Have a hero take an action, or end the turn."}}
	OnlyOneAnswer = Reason{"one_answer", word{"refused-answer", "That answer is not allowed on this card."}}
	HasActed      = Reason{"has_acted", word{"refused-has-acted", "{name} has acted in this turn."}}
)

var reasons = [battle.Refusals]Reason{
	battle.NotNow:         notNow,
	battle.BattleOver:     notNow,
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
	battle.MustSwap:       {"must_swap", word{"refused-must-swap", "Swap cards or keep your hand first."}},
	battle.Unplayable:     {"unplayable", word{"refused-unplayable", "This card can never be played."}},
}

// Refusal returns the code and the sentence for why an action of a battle is refused.
func Refusal(catalog *text.Catalog, s *battle.State, a battle.Action, why battle.Refusal) (code, said string) {
	reason := reasons[why]
	closer, pairs := refused{a, s, catalog}.closerReason(why)
	if closer.key != "" && isPreferred(catalog, closer, reason.word) {
		return reason.Code, catalog.Format(closer.message(), pairs...)
	}
	cost := 0
	if why == battle.NeedsEnergy {
		cost = int(s.CostOf(a))
	}
	return reason.Code, count(catalog, reason.word.message(), cost)
}
