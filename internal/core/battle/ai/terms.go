package ai

import "github.com/cardloom/cardloom/internal/core/text"

// Term is one thing that the utility function cares about.
type Term uint8

const (
	health Term = iota
	enemyHealth
	danger
	pressure
	creatures
	attack
	toughness
	keywords
	supply
	countdowns
	triggers
	powers
	statuses
	enemyBoard
	hand
	handQuality
	enemyHand
	readiness
	exposure
	termCount
)

// Weights say how much each term counts, in thousandths.
type Weights [termCount]int64

// Caption is a term's name in an enemy's `weights`, and its label in a hint.
type Caption struct {
	Name  string
	Label text.Message
}

// chance is the part of a score that no term of the line's last state accounts for.
var chance = Caption{"chance", text.Own("why-chance", "What chance may bring")}

// foreseen is the part that has yet to happen, and is certain to unless somebody acts.
var foreseen = Caption{"foreseen", text.Own("why-foreseen", "What your next turn will begin with")}

// Terms has a caption for each term.
var Terms = [termCount]Caption{
	health:      {"health", text.Own("why-health", "Your health")},
	enemyHealth: {"enemy_health", text.Own("why-enemy-health", "Damage to the enemy")},
	danger:      {"danger", text.Own("why-danger", "Safety next turn")},
	pressure:    {"pressure", text.Own("why-pressure", "Threat to win next turn")},
	creatures:   {"creatures", text.Own("why-creatures", "Your number of creatures")},
	attack:      {"attack", text.Own("why-attack", "Your creatures' attack")},
	toughness:   {"toughness", text.Own("why-toughness", "Your creatures' health")},
	keywords:    {"keywords", text.Own("why-keywords", "Your creatures' keywords")},
	supply:      {"supply", text.Own("why-supply", "Energy in later turns")},
	countdowns:  {"countdowns", text.Own("why-countdowns", "What your countdowns will bring")},
	triggers:    {"triggers", text.Own("why-triggers", "What your triggers will bring")},
	powers:      {"powers", text.Own("why-powers", "Your abilities and auras")},
	statuses:    {"statuses", text.Own("why-statuses", "Statuses on your side")},
	enemyBoard:  {"enemy_board", text.Own("why-enemy-board", "Harm to the enemy's board")},
	hand:        {"hand", text.Own("why-hand", "Cards in your hand")},
	handQuality: {"hand_quality", text.Own("why-hand-quality", "The strength of your hand")},
	enemyHand:   {"enemy_hand", text.Own("why-enemy-hand", "Fewer cards for the enemy")},
	readiness:   {"readiness", text.Own("why-readiness", "Energy kept for a response")},
	exposure:    {"exposure", text.Own("why-exposure", "Fewer good attacks for the enemy")},
}

// fitted is the usual weights. docs/ai.md says where they come from.
var fitted = Weights{
	health: 700, enemyHealth: 700, danger: 1000, pressure: 220, exposure: 550,
	creatures: 3900, attack: 1480, toughness: 930, keywords: 950,
	supply: 2800, countdowns: 2150, triggers: 1900, powers: 830, statuses: 930, enemyBoard: 1120,
	hand: 3100, handQuality: 100, enemyHand: 3500, readiness: 550,
}

// Messages lists the words that a hint uses.
func Messages() (all []text.Message) {
	for _, term := range Terms {
		all = append(all, term.Label)
	}
	return append(all, chance.Label, foreseen.Label)
}
