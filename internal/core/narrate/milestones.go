package narrate

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

var (
	begins      = word{"log-begins", "<b>{name} faces {enemy}.</b>"}
	wins        = word{"log-wins", "{name} has won the fight."}
	beginsAlone = word{"log-begins-alone", "<b>A fight begins: {enemy}.</b>"}
	// verdictsAlone are verdicts where there is no enemy to name.
	verdictsAlone = [...]word{
		{"log-drawn-alone", "The fight ends in a draw."},
		{"log-won-alone", "You have won the fight."},
		{"log-lost-alone", "You have lost the fight."},
	}
	// verdicts are for a draw, and for the listener's win and loss.
	verdicts = [...]word{
		{"log-drawn", "The fight against {enemy} ends in a draw."},
		{"log-won", "You have won the fight against {enemy}."},
		{"log-lost", "You have lost the fight against {enemy}."},
	}
)

// MilestoneOf tells player 1 of a battle's start or end. The latest state, which may be nil or a later battle's,
// gives their own name, and for a position both.
func MilestoneOf(content *battle.Content, catalog *text.Catalog, latest *battle.State, duel bool, e save.Event) Line {
	n := &Narrator{Catalog: catalog, content: content}
	if latest != nil {
		n = New(latest, catalog)
		n.Duel = duel
	}
	if encounter, known := content.EncounterIDs[e.Name]; known {
		n.Encounter = &content.Encounters[encounter]
		n.You, n.fighters[1] = 1, n.Encounter.Enemy
	} else if latest == nil {
		return Line{Role: Minor} // only a damaged save speaks of such a battle
	}
	if e.Type == save.BattleEnded {
		return Line{Text: n.verdict(e.Winner), Role: Milestone}
	}
	m := begins
	if n.facesNobody() {
		m = beginsAlone
	}
	return Line{Text: m.in(catalog, "name", n.FullName(1), "enemy", n.FullName(2)), Role: Milestone}
}

// verdict says how the battle ended: with a winner, or for 0 in a draw.
func (n *Narrator) verdict(winner int) string {
	verdicts := verdicts
	if n.facesNobody() {
		verdicts = verdictsAlone
	}
	m, enemy := verdicts[0], 3-max(n.You, 1)
	switch {
	case winner == 0:
	case n.You == 0:
		return n.Catalog.Format(wins.message(), "name", n.bareName(winner, ""))
	case winner == n.You:
		m = verdicts[1]
	default:
		m = verdicts[2]
	}
	return n.Catalog.Format(m.message(), "enemy", n.bareName(enemy, ""))
}
