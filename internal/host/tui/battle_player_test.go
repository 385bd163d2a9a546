package tui

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// arena has a card for each kind of prompt.
var arena = testkit.Files{
	"cardloom.toml": "title = \"Arena\"\n",
	"battle/cards/all.json": `[
{"id": "pike", "name": "Pikeman", "type": "Creature", "cost": 1, "attack": 2, "health": 3},
{"id": "wall", "name": "Wall", "type": "Creature", "cost": 2, "attack": 0, "health": 4, "keywords": ["Guard"], "flavor": "It stands."},
{"id": "monk", "name": "Monk", "type": "Creature", "cost": 2, "attack": 1, "health": 2,
 "abilities": [{"cost": 1, "effects": [{"type": "Heal", "amount": 2, "to": "owner"}]}]},
{"id": "keg", "name": "Keg", "type": "Field", "cost": 1, "countdown": 2, "supply": 1},
{"id": "bolt", "name": "Bolt", "type": "Spell", "cost": 1, "text": "Zaps for two.",
 "target": {"side": "enemy", "kinds": ["Creature", "Player"]}, "effects": [{"type": "Damage", "amount": 2}]},
{"id": "dig", "name": "Dig", "type": "Spell", "cost": 1, "target": {"side": "ally", "zone": "graveyard"}, "effects": [{"type": "MoveCard", "zone": "hand"}]},
{"id": "seek", "name": "Seek", "type": "Spell", "cost": 1,
 "effects": [{"type": "MoveCard", "zone": "hand", "to": {"side": "ally", "zone": "deck", "pick": "choose"}}]},
{"id": "parry", "name": "Parry", "type": "Spell", "cost": 0, "responses": [{"timing": "OnAttack", "of": {"side": "enemy"}, "cancel": true}]},
{"id": "spite", "name": "Spite", "type": "Spell", "cost": 0, "responses": [{"timing": "OnTarget", "of": {"side": "ally", "kinds": ["Creature", "Player"]},
 "target": {"side": "enemy", "kinds": ["Creature", "Player"]}, "effects": [{"type": "Damage", "amount": 1}]}]},
{"id": "odd", "name": "\u001b[2J{name} 結局", "type": "Creature", "cost": 9, "attack": 100, "health": 1000, "keywords": ["Ward", "Drain", "Lethal", "Charge"]}]`,
	"battle/statuses/all.json": `{"id": "rust", "name": "Rust", "text": "It creaks.", "attack": -1}`,
	"battle/characters/all.json": `{"id": "ada", "name": "Ada, Squire", "health": 12,
 "abilities": [{"cost": 1, "target": {"kinds": ["Creature"]}, "effects": [{"type": "AddStatus", "status": "rust"}]}],
 "deck": ["pike", "pike", "wall", "monk", "keg", "bolt", "bolt", "dig", "seek", "parry", "spite"]}`,
	"battle/enemies/all.json": `{"id": "orc", "name": "Orc", "health": 12, "ai": "greedy",
 "deck": [{"card": "pike", "count": 4}, {"card": "bolt", "count": 3}, "keg", "parry"]}`,
	"battle/encounters/all.json": `{"id": "pit", "name": "The Pit", "enemy": "orc"}`,
}

// toll is a story with a fight that one Bolt wins, and that is lost by doing nothing.
var toll = testkit.Files{
	"deck/cards.csv": "card,conditions,weight,question,answer_yes,yes_gold,yes_custom\nbridge,turn=0,max,Fight?,To arms.,1,battle:toll\nroad,,1,Walk on?,,,\n",
	"battle/cards/all.json": `{"id": "bolt", "name": "Bolt", "type": "Spell", "cost": 1,
 "target": {"side": "enemy", "kinds": ["Player"]}, "effects": [{"type": "Damage", "amount": 2}]}`,
	"battle/characters/all.json": `{"id": "ada", "name": "Ada", "health": 1, "deck": [{"card": "bolt", "count": 5}]}`,
	"battle/enemies/all.json":    `{"id": "troll", "name": "Troll", "health": 2, "deck": [{"card": "bolt", "count": 9}]}`,
	"battle/encounters/all.json": `{"id": "toll", "name": "The Toll", "enemy": "troll", "on_win": "gain:bolt and gain:bolt", "on_loss": "lose:bolt"}`,
}

const (
	tollKeys  = "right enter ? i l m esc up enter down enter esc enter enter enter"
	tollLines = "y\nhelp\ncards\nlog\nlook\n1\n"
)

func startAlone(t *testing.T, content *game.Content, seed uint64, lang string) Game {
	return startFight(t, content, engine.Fight{}, engine.Options{Seed: seed, Lang: lang})
}

func startFight(t *testing.T, content *game.Content, fight engine.Fight, options engine.Options) Game {
	t.Helper()
	s := bridge.Open(content)
	restart := func() error { _, err := s.StartFight(fight, options); return err }
	if err := restart(); err != nil {
		t.Fatal(err)
	}
	return Game{Session: s, Restart: restart}
}

// position starts in the arena, from the fields of the two players.
func position(t *testing.T, mine, theirs string) Game {
	t.Helper()
	var fight engine.Fight
	source := `{"position": {"active": 1, "players": [{"character": "ada", ` + mine + `}, {"character": "orc", ` + theirs + `}]}}`
	if err := json.Unmarshal([]byte(source), &fight); err != nil {
		t.Fatal(err)
	}
	return startFight(t, arena.Compile(t), fight, engine.Options{})
}

func fighting(t *testing.T, mine, theirs string) *player {
	p := newPlayer(t, position(t, mine, theirs))
	p.wait(time.Second)
	return p
}

func (p *player) over(spot int, button tea.MouseButton) tea.Mouse {
	p.t.Helper()
	place, shown := p.m.screen.(*battleScreen).places[spot]
	if !shown {
		p.t.Fatalf("%d is not in sight:\n%s", spot, p.screen())
	}
	return tea.Mouse{X: place.x + place.width/2, Y: place.y + place.height/2, Button: button}
}

func (p *player) dragSpot(from, to int) {
	p.t.Helper()
	p.send(tea.MouseClickMsg(p.over(from, tea.MouseLeft)))
	p.send(tea.MouseMotionMsg(p.over(to, tea.MouseLeft)))
	p.send(tea.MouseReleaseMsg(p.over(to, tea.MouseLeft)))
	p.wait(time.Second)
}

func (p *player) clickSpot(spot int) { p.dragSpot(spot, spot) }

// fightAtRandom presses keys and buttons until the fight is over, and looks after each.
func (p *player) fightAtRandom(seed uint64, look func()) {
	p.t.Helper()
	dice := rand.New(rand.NewPCG(seed, 0))
	keys := strings.Fields("enter enter enter enter enter tab tab left right up down esc 1 2 p t i l")
	for range 3000 {
		at := tea.Mouse{X: dice.IntN(p.m.window.width), Y: dice.IntN(p.m.window.height), Button: tea.MouseLeft}
		p.send([]tea.Msg{tea.MouseClickMsg(at), tea.MouseMotionMsg(at), tea.MouseReleaseMsg(at), nil, nil}[dice.IntN(5)])
		p.pressEvery(doubleClickTime, keys[dice.IntN(len(keys))])
		look()
		p.doesNotSee("could not be played")
		if p.m.view.Mode == engine.ModeOver {
			return
		}
	}
	p.t.Fatalf("the fight does not end:\n%s", p.screen())
}
