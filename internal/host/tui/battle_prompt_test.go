package tui

import (
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestPlainFight(t *testing.T) {
	g := position(t, `"energy": 1, "hand": [{"id": 3, "card": "bolt"}], "board": [{"id": 4, "card": "pike"}, {"id": 5, "card": "pike", "fresh": true}]`,
		`"health": 2, "hand": [{"id": 6, "card": "parry"}]`)
	out := playLines(t, g, "0\npass\ncards\nattack orc with pikeman #1\npass\nnever read\n")
	mustHold(t, out, "Orc, health 2 of 30, energy 0 of 0", "Orc’s board is empty.", "Pikeman #2, creature, cost 1, 2/3 · It has just arrived.",
		"Bolt, spell, cost 1 · Zaps for two.", "  1: Play Bolt on Orc\n", "  5: End turn", "“0” is not an answer", "“pass” is not an answer",
		"Pikeman attacks Orc. Respond?", "Respond with Parry", "  2: Pass\n", "Orc takes 2 damage.", "Ada has won the fight.")
	mustLack(t, out, "never read", "<b>", "in power", "Turn 1", "ruler")
}

func TestPlainFightInsideAStory(t *testing.T) {
	out := playLines(t, start(toll.Compile(t), ""), tollLines)
	mustHold(t, out, "To arms.\n\nAda faces Troll.", "Battle log", "Victory\n  You play Bolt on Troll.\n    Troll takes 2 damage.\n  You have won",
		"Added to your deck: Bolt ×2", "Walk on?")
}

func TestATurnIsAnnouncedOnceAndBeforeItsUpkeep(t *testing.T) {
	out := playLines(t, position(t, `"energy": 0`, guarded), "end\n")
	mustHold(t, out, "\n\nOrc’s turn.\n  Keg supplies 1 energy.\n  Keg counts down by 1.\n  Orc has no card to draw, and takes 1 damage.\n\n")
}

// ruin is a fight in which one card enters, hurts both players to death, and is answered at each step.
var ruin = testkit.Files{
	"battle/cards/all.json": `{"id": "imp", "type": "Creature", "health": 1, "keywords": ["Guard"],
 "effects": [{"type": "Destroy", "to": "self"}],
 "triggers": [{"on": "Destroy", "effects": [{"type": "Damage", "amount": 3, "to": {"kinds": ["Player"]}}]}]}`,
	"battle/characters/all.json": `{"id": "ada", "health": 3, "deck": ["imp"], "fatigue": false, "responses": [
 {"timing": "OnEnter", "cancel": true}, {"timing": "AboutToDestroy", "cancel": true}, {"timing": "BeforeDamage", "of": "self", "cancel": true}]}`,
	"battle/enemies/all.json":    `{"id": "orc", "health": 3}`,
	"battle/encounters/all.json": `{"id": "pit", "enemy": "orc"}`,
}

var ruinPrompts = []string{
	"Imp enters the board. Respond?", "Imp is about to be destroyed. Respond?", "Ada is about to take 3 damage from Imp. Respond?",
}

func TestAPlainFightAsksAtEachWindowAndCanBeDrawn(t *testing.T) {
	out := playLines(t, startAlone(t, ruin.Compile(t), 1, ""), "1\npass\npass\npass\n")
	mustHold(t, out, ruinPrompts...)
	mustHold(t, out, "The fight against Orc ends in a draw.")
}

func TestAKeywordIsSaidOnceThoughMoreRulesFollowIt(t *testing.T) {
	mustHold(t, playLines(t, startAlone(t, ruin.Compile(t), 1, ""), ""), "Imp, creature, cost 0, 0/1 · Guard. When played")
}
