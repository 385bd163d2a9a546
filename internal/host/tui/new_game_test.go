package tui

import (
	"slices"
	"testing"
	"time"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// amongFights starts a fight of the ferry, from which the player can go on to others.
func amongFights(t *testing.T, fight engine.Fight) Game {
	g := startFight(t, ferry(t), fight, engine.Options{Seed: 1})
	g.StartFight = func(fight engine.Fight) error {
		_, err := g.Session.StartFight(fight, engine.Options{Seed: 2})
		return err
	}
	return g
}

func TestANewGameAsksBeforeItReplacesOneInPlay(t *testing.T) {
	p := newPlayer(t, amongFights(t, engine.Fight{Encounter: "deep"}))
	p.press("t t n")
	p.sees("A fight is going on. Give it up")
	p.press("enter")
	p.sees("The Deep · turn 2")
	p.press("n y")
	p.sees("The Deep · turn 1", "Keep all")

	p = playing(t, tale)
	p.press("right enter n")
	p.sees("This game is not over.")
	p.press("y")
	p.sees("Shall we feast?")
}

func TestAnotherFightIsChosenWithItsDeckInSightAndTheBeatenMarked(t *testing.T) {
	g, kept := amongFights(t, engine.Fight{}), []string{}
	g.Trophies.Keep = func(beaten []string) error { kept = beaten; return nil }
	p := newPlayer(t, g)
	for dice := rng.Rand(1); len(p.m.legal) > 0; {
		p.keyIn(choose(g.Session, &dice))
	}
	if p.press("f down"); !slices.Equal(kept, []string{"shallows"}) {
		t.Errorf("%q are kept as beaten", kept)
	}
	p.sees("Play as", "Pilot, health 30", "6× Oar")
	p.press("enter")
	p.sees("The Shallows       ✓ Beaten", "► 2 The Deep", "Eel. Health 20.", "A friend, as Rower")
	p.press("enter")
	p.sees("The Deep · turn 1", "Pilot")
	p.press("t f 1 1")
	p.sees("Give it up")
	p.press("esc esc esc")
	p.sees("The Deep · turn 1")
}

func TestTwoPeopleEachSeeOnlyTheirOwnHand(t *testing.T) {
	p := newPlayer(t, amongFights(t, engine.Fight{Character: "rower", Versus: "pilot"}))
	p.wait(time.Second)
	p.sees("Pass the screen to Rower.")
	p.press("d i")
	p.doesNotSee("Oar", "Duck")
	p.press("enter")
	p.sees("Oar", "Keep all")
	p.press("1 t")
	p.sees("Pass the screen to Pilot.", "Rower draws a card.")
	p.doesNotSee("Oar", "Duck", "Splash")
	p.press("enter t enter t")
	p.sees("Pass the screen to Pilot.")

	out := playLines(t, amongFights(t, engine.Fight{Versus: "rower"}), "\nkeep the rest\nq\n")
	mustHold(t, out, "Pass the screen to Rower 1. Then press Enter.", "\n\n\n\nPass the screen to Rower 2.")
}

func TestADragIsRefusedWithTheReasonThatAClickGets(t *testing.T) {
	p := fighting(t, `"energy": 1, "hand": [{"id": 3, "card": "bolt"}, {"id": 4, "card": "wall"}]`,
		`"board": [{"id": 5, "card": "keg"}]`)
	p.dragSpot(3, 5)
	p.sees("Keg. Its target must be an enemy creature or player.")
	p.dragSpot(4, 5)
	p.sees("Wall. Needs 2 energy.")
	p.hasAnswered(0)
}
