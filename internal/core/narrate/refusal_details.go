package narrate

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/text"
)

// These say more than a reason's own sentence, where the cards tell more.
var (
	guardedBy     = word{"refused-guard-renamed", "A creature with {keyword} is in the way."}
	onlyIf        = word{"refused-only-if", "It can be used only if {if}."}
	lacksTarget   = word{"refused-lacks-target", "It needs {target} to aim at, and there is none."}
	onlyAt        = word{"refused-only-at", "Its target must be {target}."}
	takesNoTarget = word{"refused-takes-no-target", "It takes no target."}
	attacksEnemy  = word{"refused-attacks-enemy", "An attack must be on the enemy or on one of their creatures."}
	onlyCreatures = word{"refused-only-creatures", "There is no enemy here but their creatures."}
	shieldedBy    = word{"refused-shielded", "That target has {keyword}. {meaning}"}
	barredBy      = word{"refused-barred", "It cannot attack while it has {status}."}
	isSilenced    = word{"refused-silenced", "It is silenced."}
	worksAlone    = word{"refused-works-alone", "It works by itself, and has no ability to use."}
	nothingAsked  = word{"refused-nothing-asked", "There is nothing to respond to."}
	noChoice      = word{"refused-no-choice", "Nothing waits for a choice."}
	noSwap        = word{"refused-no-swap", "No more can be swapped."}
	notInFight    = word{"refused-not-in-fight", "That is not a move in a fight."}
	fightOver     = word{"refused-fight-over", "The fight is over."}

	// unasked is for the kinds of action that only answer a prompt.
	unasked = map[battle.ActionKind]word{
		battle.Respond: nothingAsked, battle.ChooseTarget: noChoice, battle.ChooseOption: noChoice,
		battle.Swap: noSwap, battle.Keep: noSwap,
	}

	closerWords = []word{
		guardedBy, onlyIf, lacksTarget, onlyAt, takesNoTarget, attacksEnemy, shieldedBy, barredBy, isSilenced,
		onlyCreatures, worksAlone, nothingAsked, noChoice, noSwap, notInFight, fightOver,
	}
)

// refused is an action of a battle that is not legal.
type refused struct {
	battle.Action
	*battle.State
	catalog *text.Catalog
}

// closerReason returns one of closerWords, with its values, or an empty word if none fits.
func (r refused) closerReason(why battle.Refusal) (_ word, pairs []string) {
	switch why {
	case battle.NotNow:
		return cmp.Or(unasked[r.Kind], notInFight), nil
	case battle.BattleOver:
		return fightOver, nil
	case battle.Guarded:
		if name := wording.OwnName(r.Content, r.catalog, "Guard"); name != "" {
			return guardedBy, []string{"keyword", name}
		}
	case battle.NeverAttacks:
		if name := r.barringStatus(); name != "" {
			return barredBy, []string{"status", name}
		}
	case battle.NoPower:
		if card := &r.Cards[r.Source]; card.Silenced() {
			return isSilenced, nil
		} else if card.Kind == battle.Field && r.Kind == battle.Activate && len(r.Def(r.Source).Abilities) == 0 {
			return worksAlone, nil
		}
	case battle.ConditionFails:
		return onlyIf, []string{"if", r.needs().If}
	case battle.NoTargets:
		if target := r.needs().Target; target != "" {
			return lacksTarget, []string{"target", target}
		}
	case battle.NeedsTarget, battle.WrongTarget:
		return r.aimReason()
	}
	return word{}, nil
}

func (r refused) needs() wording.Needs {
	if r.Kind != battle.PlayCard && r.Kind != battle.Activate && r.Kind != battle.Respond {
		return wording.Needs{}
	}
	return wording.NeedsOf(r.Content, r.catalog, r.Def(r.Source), r.Action)
}

func (r refused) aimReason() (_ word, pairs []string) {
	target := r.needs().Target
	switch keyword := r.shieldingKeyword(); {
	case r.Source == 0:
		return word{}, nil
	case r.Target == 2 && r.Clear:
		return onlyCreatures, nil
	case r.Kind != battle.Attack && target == "":
		return takesNoTarget, nil
	case keyword != "":
		name, meaning := wording.Keyword(r.Content, r.catalog, keyword)
		return shieldedBy, []string{"keyword", name, "meaning", meaning}
	case r.Kind == battle.Attack:
		return attacksEnemy, nil
	}
	return onlyAt, []string{"target", target}
}

// shieldingKeyword finds a keyword of the target without which the action would be legal.
func (r refused) shieldingKeyword() string {
	if r.Target <= 0 || r.Cards[r.Target].Zone != battle.Board || r.Cards[r.Target].Concealed() {
		return ""
	}
	hiding, bare := r.Cards[r.Target].Keywords()&battle.Hides.Keywords(), r.Clone(nil)
	for i, id := range battle.KeywordNames {
		if keyword, card := battle.Keywords(1)<<i, &bare.Cards[r.Target]; hiding&keyword != 0 {
			if card.Own, card.Granted = card.Own&^keyword, card.Granted&^keyword; bare.Allows(r.Action) {
				return id
			}
		}
	}
	return ""
}

// barringStatus names a status of the source that keeps it from attacking.
func (r refused) barringStatus() string {
	at := slices.IndexFunc(r.Stacks, func(st battle.Stack) bool {
		return st.Holder == r.Source && r.Statuses[st.Status].Keywords&battle.Bars.Keywords() != 0
	})
	if at < 0 {
		return ""
	}
	return r.catalog.Lookup(r.Statuses[r.Stacks[at].Status].Name)
}
