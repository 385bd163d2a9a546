package tui

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

func ferry(t *testing.T) *game.Content {
	return testkit.Load(t, testkit.Root(t, "testdata/conformance/story-battles/told"))
}

// pressUntil presses a key until something holds.
func (p *player) pressUntil(key string, holds func() bool) {
	p.t.Helper()
	for presses := 0; !holds(); presses++ {
		if p.pressEvery(doubleClickTime, key); presses > 100 {
			p.t.Fatalf("%s leads nowhere:\n%s", key, p.screen())
		}
	}
}

// keyIn gives an action by the keys alone. A swap is only marked, and goes with the Keep that follows it.
func (p *player) keyIn(a engine.Action) {
	p.t.Helper()
	p.pressUntil("enter", func() bool { return p.m.overlay == nil && !p.m.mustHandOver() })
	switch s := p.m.screen.(type) {
	case *deckScreen:
		p.press(map[int]string{yes: "right enter", no: "left enter"}[a.Sign])
	case *eventScreen:
		p.pressUntil("down", func() bool {
			return s.choices.cursor != noItem && s.offers[s.choices.cursor].action() == a
		})
		p.press("enter")
	case *offerScreen:
		p.pressUntil("down", func() bool { return s.list.cursor != noItem && s.actions[s.list.cursor] == a })
		p.press("enter")
	case *battleScreen:
		p.keyInFight(s, a)
	default:
		p.t.Fatalf("no keys are known for %+v on:\n%s", a, p.screen())
	}
}

func (p *player) keyInFight(s *battleScreen, a engine.Action) {
	p.t.Helper()
	if a == endTurn || a == keep || a == noMore {
		p.press(endTurnKey)
		return
	}
	saves := p.saves
	pointAt := func(spot int) {
		p.pressUntil("tab", func() bool { return s.cursor == spot })
		p.press("enter")
	}
	if s.offered == nil && s.aiming == nil {
		pointAt(sourceOf(a))
	}
	if p.saves == saves && s.inMenu() {
		untargeted := a
		untargeted.Target = 0
		p.press(strconv.Itoa(1 + slices.IndexFunc(s.offered, func(m move) bool { return m.Action == untargeted })))
	}
	if p.saves == saves && s.aiming != nil {
		pointAt(a.Target)
	}
}

// choose does anything, but ends no turn and leaves no offer while there is something else to do.
func choose(g *engine.Game, dice *rng.Rand) engine.Action {
	legal := g.Legal()
	if last := legal[len(legal)-1]; len(legal) > 1 && (last == leave || last == endTurn) {
		legal = legal[:len(legal)-1]
	}
	return legal[dice.Index(len(legal))]
}

// promptOf names the kind of a prompt.
func promptOf(view engine.View) string {
	switch b := view.Battle; {
	case b != nil && b.Mulligan != nil:
		return "mulligan"
	case b != nil && b.Choosing != nil:
		return "choosing"
	}
	return string(view.Mode)
}

// playRun plays a game to its end twice over: in the engine, and by keys in a terminal that is left and resumed
// whenever the kind of prompt changes. It returns those kinds, and the ending.
func playRun(
	t *testing.T, content *game.Content, seed uint64, choose func(*engine.Game, *rng.Rand) engine.Action,
	look func(*player),
) (prompts []string, ending string) {
	t.Helper()
	alone, played, dice := bridge.Open(content), bridge.Open(content), rng.Rand(seed)
	alone.Start(engine.Options{Seed: seed})
	played.Start(engine.Options{Seed: seed})
	p := newPlayer(t, Game{Session: played, Fresh: true})
	for len(alone.Legal()) > 0 {
		if prompt := promptOf(alone.View()); len(prompts) == 0 || prompts[len(prompts)-1] != prompt {
			look(p)
			prompts, p = append(prompts, prompt), newPlayer(t, reopened(t, p.m.game, content))
		}
		action := choose(alone, &dice)
		if _, err := alone.Act(action); err != nil {
			t.Fatal(err)
		}
		p.keyIn(action)
		got, want := bridge.Session(p.m.game.Session).Save().Hash, bridge.Session(alone).Save().Hash
		if got != want && action.Type != engine.ActionSwap {
			t.Fatalf("seed %d: the keys for %+v gave another game:\n%s", seed, action, p.screen())
		}
	}
	look(p)
	return prompts, alone.View().Ending
}

func TestARunByKeysWithAReloadAtEachPromptIsTheEnginesOwn(t *testing.T) {
	var shown strings.Builder
	prompts, ending := playRun(t, ferry(t), 1, choose, func(p *player) { shown.WriteString(p.screen() + "\n") })
	want := strings.Fields("event mulligan battle reward event relic shop remove upgrade mulligan battle")
	if !slices.Equal(prompts, want) || ending != "across" {
		t.Errorf("it went through %q to the ending %q", prompts, ending)
	}
	mustHold(t, shown.String(),
		"d read their decks", "» Attack 2×2", "Choose any cards to swap", "★ Coins +15", "Gain 3 Block.", "Yours now",
		"Weak. Damage dealt by the holder is halved.", "Relics Lamp", "Buy for 99 Coins", "│ → │", "Long Oar",
		"» Attack 2–4", "Health 25/30")
}

// ferryAt plays by the engine until a kind of prompt comes.
func ferryAt(t *testing.T, prompt string) *player {
	g, dice := start(ferry(t), ""), rng.Rand(1)
	for promptOf(g.Session.View()) != prompt {
		if _, err := g.Session.Act(choose(g.Session, &dice)); err != nil {
			t.Fatal(err)
		}
	}
	p := newPlayer(t, g)
	p.pressUntil("enter", func() bool { return p.m.overlay == nil })
	p.wait(time.Second)
	return p
}

func TestDecksAreReadBeforeChoosingAndInAFight(t *testing.T) {
	p := ferryAt(t, "event")
	p.press("d")
	p.sees("Rower, health 40", "3× Duck", "Pilot, health 30", "6× Oar", "Weak. Damage dealt")
	p = ferryAt(t, "battle")
	p.press("d")
	p.sees("To draw, 3 cards", "Graveyard, 0 cards", "Deck, 8 cards")
}

func TestAMulligansMarksCanBeTakenBack(t *testing.T) {
	p := ferryAt(t, "mulligan")
	hand := idsOf(p.m.player(1).Hand)
	p.press("1 2 3 2")
	p.sees("[Swap 2]", "×")
	p.hasAnswered(0)
	p.press("t")
	now := idsOf(p.m.player(1).Hand)
	if slices.Contains(now, hand[0]) && slices.Contains(now, hand[2]) || !slices.Contains(now, hand[1]) {
		t.Errorf("the hand was %v, and is %v", hand, now)
	}
	p.hasAnswered(3)
}

func TestNumbersPlayACardAndPickItsTarget(t *testing.T) {
	p := ferryAt(t, "battle")
	oar := slices.IndexFunc(p.m.player(1).Hand, func(c engine.BattleCard) bool { return c.Card == "oar" })
	p.press(strconv.Itoa(oar+1) + " 2")
	if crabs := p.m.player(2).Board; crabs[0].Health != 7 || crabs[1].Health != 1 {
		t.Errorf("the crabs are %+v", crabs)
	}
	p.sees("♥ 1/7▼6")
}

func TestAStrayKeyTakesNoRewardAndAShopSaysWhyNot(t *testing.T) {
	p := ferryAt(t, "reward")
	p.press("t p enter")
	p.hasAnswered(0)
	p.press("s")
	p.sees("An island")

	p = ferryAt(t, "shop")
	p.press("3 3")
	p.sees("It costs 99 Coins, and you have 35.")
	at := p.m.screen.(*offerScreen).places[0]
	click := tea.Mouse{X: at.x + 1, Y: at.y + 1, Button: tea.MouseLeft}
	p.send(tea.MouseClickMsg(click), tea.MouseReleaseMsg(click))
	p.sees("For sale · Coins 25", "Sold")
	p.hasAnswered(1)
}

func TestARunInPlainLines(t *testing.T) {
	out := playLines(t, ferryAt(t, "shop").m.game, "deck\nanchor\nsplash\nleave\ngull\n1\n\n")
	mustHold(t, out, "Lamp. Damage dealt by", "3: Buy for 99 Coins · Anchor, spell, cost 2",
		"It costs 99 Coins, and you have 35.", "Added to your deck: Splash", "Taken from your deck: Gull",
		"It becomes: Long Oar, spell, cost 1", "Eel, health 20 of 20 · Intends: Attack 3–5", "Keep the rest")
}

func TestEveryPromptOfARunIsTranslatedAtEverySize(t *testing.T) {
	content := ferry(t)
	translate(content, inCyrillic)
	g, dice := start(content, pseudo), rng.Rand(1)
	for last := ""; len(g.Session.Legal()) > 0; _, _ = g.Session.Act(choose(g.Session, &dice)) {
		if last == promptOf(g.Session.View()) {
			continue
		}
		last = promptOf(g.Session.View())
		mustBeTranslated(t, playLines(t, g, "help\ndeck\n"))
		for _, size := range [][2]int{{80, 24}, {150, 46}, {60, 20}, {narrowest, shortest}} {
			p := newPlayer(t, g)
			p.resize(size[0], size[1])
			for key := range strings.FieldsSeq("esc right i esc up d esc ? esc n esc") {
				mustBeTranslated(t, p.screen())
				p.pressEvery(doubleClickTime, key)
			}
		}
	}
}

func TestAChoiceOfUpToTwoCanBeEndedEarly(t *testing.T) {
	files := testkit.Files{
		"battle/cards/all.json": `{"id": "sift", "name": "Sift", "type": "Spell", "effects": [
			{"type": "Discard", "to": {"side": "ally", "zone": "hand", "pick": "choose", "count": 2, "up_to": true}}]}`,
		"battle/characters/all.json": `{"id": "ada", "deck": [{"card": "sift", "count": 9}]}`,
		"battle/enemies/all.json":    `{"id": "orc", "deck": ["sift"]}`,
		"battle/encounters/all.json": `{"id": "pit", "enemy": "orc"}`,
	}
	p := playing(t, files)
	p.press("1")
	p.sees("Choose up to 2 for Sift", "Discard up to 2 cards", "[Done]", "t Done")
	p.press("1 t")
	p.sees("[End turn]", "turn 1")
	if graveyard := p.m.player(1).Graveyard; len(graveyard) != 2 {
		t.Errorf("the graveyard has %d cards", len(graveyard))
	}
}

func TestTheBundledRunByKeys(t *testing.T) {
	content, seen := testkit.Load(t, testkit.Root(t, "examples/post")), map[string]bool{}
	for seed := uint64(0); len(seen) < len(strings.Fields(everyPrompt)); seed++ {
		if seed == 60 {
			t.Fatalf("sixty runs met only %v", seen)
		}
		prompts, _ := playRun(t, content, seed, hinted, func(p *player) { p.doesNotSee("could not be done") })
		for _, prompt := range prompts {
			if strings.Contains(everyPrompt, prompt) {
				seen[prompt] = true
			}
		}
	}
}

const everyPrompt = "event battle reward shop remove upgrade relic"

// hinted fights as a hint says, and so gets further than chance does.
func hinted(g *engine.Game, dice *rng.Rand) engine.Action {
	if hint, err := g.Hint(engine.LevelGreedy); err == nil {
		return hint.Action
	}
	return choose(g, dice)
}
