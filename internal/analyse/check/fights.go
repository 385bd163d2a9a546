package check

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

func findUpgradeLoops(p *pass) {
	defs := p.content.Battle.Defs
	reachedFrom := make([]battle.DefID, len(defs))
	for start := battle.DefID(1); int(start) < len(defs); start++ {
		last, id := start, start
		for ; id != 0 && reachedFrom[id] == 0; last, id = id, defs[id].Upgrade {
			reachedFrom[id] = start
		}
		if id != 0 && reachedFrom[id] == start {
			p.report(p.Def(last).Field("upgrade"), "upgrading "+diag.Quote(defs[id].ID)+" leads back to it",
				"leave this out: the best version of a card has no upgrade", defs[id].ID)
		}
	}
}

// findBlowsAtNobody finds the player's damage to "opponent" in a game where some fight has no such player.
func findBlowsAtNobody(p *pass) {
	b := &p.content.Battle
	at := slices.IndexFunc(b.Encounters, func(e battle.Encounter) bool { return e.Clear })
	if at < 0 {
		return
	}
	misses := func(e *battle.Effect, in *battle.Scope) bool {
		to := b.Describe(e.To, in)
		return e.Impact().Raises.Has(battle.Damaged) &&
			to != nil && to.Kinds == battle.Player && to.Side == battle.Enemy
	}
	for _, id := range p.content.Holdable() {
		if b.AnyEffect(b.Defs[id].Effects, misses) {
			p.report(p.Def(id).Field("effects"),
				"this hits the enemy's player, and the encounter "+diag.Quote(b.Encounters[at].ID)+" has none",
				`aim it at {"side": "enemy", "kinds": ["Creature", "Player"]}`, b.Defs[id].ID, b.Encounters[at].ID)
		}
	}
}
