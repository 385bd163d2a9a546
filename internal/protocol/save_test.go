package protocol_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/protocol"
	"github.com/cardloom/cardloom/internal/rng"
	"github.com/cardloom/cardloom/internal/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestSavingAndLoadingAtAnyPointChangesNothingThatFollows(t *testing.T) {
	for seed := range uint64(45) {
		content := testkit.RandomGame(seed).Compile(t)
		straight, resumed, player := author(content, seed), author(content, seed), rng.Rand(seed)
		for step := range 80 {
			var notices []string
			resumed, notices = reloaded(resumed, content)
			at := fmt.Sprint("seed ", seed, ", step ", step)
			if len(notices) > 0 {
				t.Fatalf("%s: %v", at, notices)
			}
			sameBytes(t, at+", the view", save.Encode(resumed.View()), save.Encode(straight.View()))
			sameBytes(t, at+", the save", save.Encode(resumed.Save()), save.Encode(straight.Save()))
			request := randomRequest(straight, &player)
			sameBytes(t, at+", the reply", resumed.Serve(request), straight.Serve(request))
		}
	}
}

func TestLookingChangesNothingThatFollows(t *testing.T) {
	for seed := range uint64(15) {
		content := testkit.RandomGame(seed).Compile(t)
		plain, watched, player := author(content, seed), author(content, seed), rng.Rand(seed)
		for range 40 {
			for _, op := range []string{"odds", "view", "describe", "rulers", "recording", "juggle"} {
				request := []byte(`{"op": "` + op + `"}`)
				sameBytes(t, op+" twice", watched.Serve(request), watched.Serve(request))
			}
			watched.Serve([]byte(`{"op": "odds", "action": "endofturn", "event": "e1"}`))
			watched.Serve([]byte(`{"op": "set", "do": "brand_new+1 and add_nobody and >nowhere"}`))
			request := randomRequest(plain, &player)
			sameBytes(t, "the next reply", watched.Serve(request), plain.Serve(request))
		}
	}
}

const orchard = `card,bearer,weight,lockturn,question,answer_yes,yes_gold,yes_custom
idle,,1,,Leaves stir.,,,
prune,,1,5,Prune the pears?,,,
graft,ann,1,reign,Graft a tree?,That makes <trees>.,-1?-30,trees+ and >>>_fruit
pests,,1,del,Wasps!,,,
pests,,1,,Moths!,,,
_fruit,,,,It bears fruit.,,,
`

// playOrchard locks three cards in three ways, leaves a chain waiting and puts idle on the table.
func playOrchard(t *testing.T) *protocol.Session {
	s := author(testkit.Deck(t, orchard), 1)
	for must(s.Set(">pests")); s.View().Card.Question != "Wasps!"; {
		must(s.Set(""))
	}
	for _, next := range []string{">prune", ">graft", ">idle"} {
		must(s.Act(protocol.Decide(1)))
		must(s.Set(next))
	}
	return s
}

func lockedCards(s *protocol.Session) (details []string) {
	for key, why := range must(s.Odds(protocol.Query{})).WhyNot {
		if why.Reason == "locked" {
			details = append(details, key+": "+why.Detail)
		}
	}
	slices.Sort(details)
	return details
}

func TestASaveSurvivesInsertedReorderedAndRenamedRows(t *testing.T) {
	s := playOrchard(t)
	rows := strings.Split(strings.TrimSpace(orchard), "\n")
	edited := strings.Join([]string{
		rows[0], "newcomer,bob,9,,Who are you?,,,fresh", rows[6], strings.Replace(rows[5], "pests", "moths", 1), "pests,,1,,Crows!,,,", rows[4], rows[3], rows[2], rows[1],
	}, "\n")
	resumed, notices := reloaded(s, testkit.Deck(t, edited))
	if got, want := fmt.Sprint(lockedCards(resumed)), fmt.Sprint(lockedCards(s)); got != want || len(lockedCards(s)) != 3 {
		t.Errorf("the locks are %s, and were %s", got, want)
	}
	if view := resumed.View(); view.Card.Key != "idle" || view.Reply != "That makes 1." || len(notices) > 0 {
		t.Errorf("resumed on %s with %q and %v", view.Card.Key, view.Reply, notices)
	}
	if resumed.Save().Hash != s.Save().Hash {
		t.Error("new rows, characters and variables changed the hash")
	}
}

func TestASaveFindsACardWhoseKeyAnEditChanged(t *testing.T) {
	s := playOrchard(t)
	// idle and prune lose their names as keys to a second row; the wasps gain theirs.
	edited := strings.Replace(orchard, "pests,,1,,Moths!,,,\n", "idle,,1,,Bees hum.,,,\nprune,,1,,Prune the plums?,,,\n", 1)
	resumed, notices := reloaded(s, testkit.Deck(t, edited))
	if locked := lockedCards(resumed); resumed.View().Card.Question != "Leaves stir." || len(locked) != 3 || len(notices) > 0 {
		t.Errorf("resumed on %q with %v and %v", resumed.View().Card.Question, locked, notices)
	}
}

func TestASaveWhoseChainLostItsTargetPlaysOnWithANotice(t *testing.T) {
	withoutRow := strings.Replace(orchard, "_fruit,,,,It bears fruit.,,,\n", "", 1)
	for _, edited := range []string{withoutRow, strings.Replace(withoutRow, " and >>>_fruit", "", 1)} {
		s := playOrchard(t)
		resumed, notices := reloaded(s, testkit.Deck(t, edited))
		if len(notices) != 1 || !strings.Contains(notices[0], "_fruit") {
			t.Errorf("the notices are %q", notices)
		}
		for range 5 {
			must(resumed.Act(protocol.Decide(-1)))
		}
	}
}

func TestASaveWhoseCardIsGoneDrawsAnotherAndNamesWhatItLost(t *testing.T) {
	s := playOrchard(t)
	resumed, notices := reloaded(s, testkit.Deck(t, "card,question\nother,Well?"))
	all := strings.Join(notices, "\n")
	for _, lost := range []string{"(idle)", "_fruit", "ann", "gold", "prune"} {
		if !strings.Contains(all, lost) {
			t.Errorf("%s is not in %q", lost, all)
		}
	}
	if key := resumed.View().Card.Key; key != "other" {
		t.Errorf("the card is %s", key)
	}
}

func TestLoadingAndAnsweringTheSameGivesTheSame(t *testing.T) {
	s := author(testkit.Deck(t, orchard), 5)
	must(s.Set(">graft"))
	load := save.Encode(map[string]any{"op": "load", "save": s.Save()})
	answer := []byte(`{"op": "act", "action": {"type": "Decide", "sign": 1}}`)
	first := s.Serve(answer)
	for range 5 {
		s.Serve(load)
		sameBytes(t, "the answer", s.Serve(answer), first)
	}
}

func TestAChangedStartingValueLeavesASaveAlone(t *testing.T) {
	files := testkit.Files{"deck/cards.csv": orchard, "cardloom.toml": "[variables]\ntrees = 3"}
	s := author(files.Compile(t), 1)
	files["cardloom.toml"] = "[variables]\ntrees = 8\ngold = 20\nbees = 4"
	resumed, _ := reloaded(s, files.Compile(t))
	if vars := resumed.View().Vars; vars["trees"] != 3 || vars["gold"] != 50 || vars["bees"] != 4 {
		t.Errorf("the variables are %v", vars)
	}
}

func TestASaveInTheMiddleOfEventsSurvivesTheirRemoval(t *testing.T) {
	const door, hall, stairs = `<event name="door" do="event:hall and event:stairs"><text>A door.</text></event>`,
		`<event name="hall"><text>A hall.</text></event>`, `<event name="stairs"><text>Stairs.</text></event>`
	s := author(testkit.Files{"events/a.xml": door + hall + stairs}.Compile(t), 1)
	must(s.Set("event:door"))
	resumed, notices := reloaded(s, testkit.Files{"events/a.xml": stairs}.Compile(t))
	if event := resumed.View().Event; event == nil || event.Name != "stairs" || len(notices) != 1 || !strings.Contains(notices[0], "door, hall") {
		t.Errorf("resumed on %v with %q", event, notices)
	}
}
