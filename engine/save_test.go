package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestSavingAndLoadingAtAnyPointChangesNothingThatFollows(t *testing.T) {
	for seed := range uint64(55) {
		files := testkit.RandomGame(seed)
		if seed >= 45 {
			files = testkit.RandomRun(seed)
		}
		content := files.Compile(t)
		straight, resumed, player := author(content, seed), author(content, seed), rng.Rand(seed)
		for step := range 80 {
			var notices []string
			resumed, notices = reloaded(resumed, content)
			at := fmt.Sprint("seed ", seed, ", step ", step)
			if len(notices) > 0 {
				t.Fatalf("%s: %v", at, notices)
			}
			sameBytes(t, at+", the view", save.Encode(resumed.View()), save.Encode(straight.View()))
			sameBytes(t, at+", the save", resumed.Save(), straight.Save())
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
func playOrchard(t *testing.T) *engine.Game {
	s := author(testkit.Deck(t, orchard), 1)
	for must(s.Set(">pests")); s.View().Card.Question != "Wasps!"; {
		must(s.Set(""))
	}
	for _, next := range []string{">prune", ">graft", ">idle"} {
		must(s.Act(engine.Decide(1)))
		must(s.Set(next))
	}
	return s
}

func lockedCards(s *engine.Game) (details []string) {
	for key, why := range must(s.Odds(engine.Query{})).WhyNot {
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
	if bridge.Session(resumed).Save().Hash != bridge.Session(s).Save().Hash {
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
			must(resumed.Act(engine.Decide(-1)))
		}
	}
}

func TestASaveWhoseCardIsGoneDrawsAnotherAndNamesWhatItLost(t *testing.T) {
	s := playOrchard(t)
	resumed, saved := author(testkit.Deck(t, "card,question\nother,Well?"), 1), bridge.Session(s).Save()
	saved.Saved = saved.Trusted() // nothing else shows that it is the same game
	notices := must(bridge.Session(resumed).Load(saved, nil))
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
	load := save.Encode(map[string]any{"op": "load", "save": bridge.Session(s).Save()})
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

func TestASaveFindsItsCardsAmongNewTwins(t *testing.T) {
	const header, intro, tax = "card,conditions,lockturn,weight,question,yes_gold\n", "intro,,del,max,Welcome,\n", "tax,,,1,Tax?,1\n"
	const twins = header + "intro,dynasty>5,del,max,Welcome,\ntax,gold<10,,1,Tax?,9\n"
	s := author(testkit.Deck(t, header+intro+tax), 1)
	must(s.Act(engine.Decide(1)))
	for _, edited := range []string{twins + intro + tax, twins + "intro,,del,max,Welcome,2\ntax,,,7,Tax?,1\n", header + intro + tax} {
		var notices []string
		s, notices = reloaded(s, testkit.Deck(t, edited))
		gold := s.View().Vars["gold"]
		must(s.Act(engine.Decide(1)))
		if view := s.View(); len(notices) > 0 || view.Vars["gold"] != gold+1 || view.Card.Question != "Tax?" {
			t.Errorf("%s gave %v, gold %d and %q", edited, notices, view.Vars["gold"], view.Card.Question)
		}
	}
}

func TestASaveFollowsItsCardsWhenIDsAreGivenOrRenumbered(t *testing.T) {
	const table = "id,card,conditions,lockturn,weight,question,yes_custom\n" +
		"%[1]s,intro,,del,max,Welcome,>>%[3]s\n%[2]s,tax,,,1,Tax?,\n%[3]s,war,seen_%[4]s,,,War?,\n"
	for _, before := range [][]any{{"1", "2", "3", "1"}, {"", "", "3", "intro"}} {
		s := author(testkit.Deck(t, fmt.Sprintf(table, before...)), 1)
		must(s.Act(engine.Decide(1)))
		resumed, notices := reloaded(s, testkit.Deck(t, fmt.Sprintf(table, "2", "3", "4", "2")))
		first := resumed.View().Card.Question
		must(resumed.Act(engine.Decide(1)))
		if second := resumed.View().Card.Question; first != "Tax?" || second != "War?" || len(notices) > 0 {
			t.Errorf("from %v came %q, %q and %v", before, first, second, notices)
		}
	}
}

func TestAVariableSavedAtZeroStaysAtZero(t *testing.T) {
	files := testkit.Files{"deck/cards.csv": orchard}
	s := author(files.Compile(t), 1)
	files["cardloom.toml"] = "[variables]\ntrees = 8"
	if resumed, _ := reloaded(s, files.Compile(t)); resumed.View().Vars["trees"] != 0 {
		t.Errorf("the variables are %v", resumed.View().Vars)
	}
}

func TestAPromptThatAnEditLeftWithAnEmptyPartIsFilledOrDropped(t *testing.T) {
	game := func(cast, role string) testkit.Files {
		return testkit.Files{"cast.csv": cast, "events/a.xml": `<event name="talk">` + role + `<text>{hero} and {mark}.</text></event>`}
	}
	const mark = `<role name="mark"/>`
	for want, edited := range map[string]testkit.Files{
		"ann and bob.": game("id,hero\nann,yes\nbob,", mark), "cy and bob.": game("id,hero\ncy,yes\nbob,", mark), "": game("id\nann", mark),
	} {
		s := author(game("id\nann", "").Compile(t), 1)
		must(s.Set("event:talk"))
		resumed, notices := reloaded(s, edited.Compile(t))
		got := ""
		if event := resumed.View().Event; event != nil {
			got = event.Text
		}
		if !strings.EqualFold(got, want) || !strings.Contains(fmt.Sprint(notices), "(talk)") {
			t.Errorf("got %q and %v, want %q", got, notices, want)
		}
	}
	s := author(testkit.Deck(t, "card,question\na,I am <bearer>."), 1)
	resumed, notices := reloaded(s, testkit.Files{"cast.csv": "id\nAnn", "deck/a.csv": "card,bearer,question\na,anyone,I am <bearer>."}.Compile(t))
	if got := resumed.View().Card.Question; got != "I am Ann." || len(notices) != 1 {
		t.Errorf("got %q and %v", got, notices)
	}
}

func TestAStuckSavePlaysOnOnlyIfItLackedACardThatItNowHas(t *testing.T) {
	const table = "card,lockturn,question,no_custom\nonly,del,Once?,\n"
	s := author(testkit.Deck(t, table), 1)
	must(s.Act(engine.Decide(1)))
	if same, _ := reloaded(s, testkit.Deck(t, table)); same.View().Mode != engine.ModeOver {
		t.Error("the same deck played on")
	}
	if grown, _ := reloaded(s, testkit.Deck(t, table+"more,,Again?,")); grown.View().Mode == engine.ModeOver {
		t.Error("the grown deck is still stuck")
	}
	looping := testkit.Files{"deck/a.csv": table, "events/a.xml": `<event name="loop" do="event:loop"/>`}.Compile(t)
	s = author(looping, 1)
	must(s.Set("event:loop"))
	if same, _ := reloaded(s, looping); same.View().Mode != engine.ModeOver {
		t.Error("a game stuck in silent events played on")
	}
}

func TestAnEventCalledForARoleCastsThatRoleAfresh(t *testing.T) {
	s := author(testkit.Files{"cast.csv": "id,hero\nAnn,yes\nBob,", "events/a.xml": `
		<event name="one" do="event:two for mark"><role name="mark"/></event>
		<event name="two"><role name="mark"/><text>{hero} and {mark}.</text></event>`}.Compile(t), 1)
	must(s.Set("event:one"))
	if got := s.View().Event.Text; got != "Bob and Ann." {
		t.Errorf("got %q", got)
	}
}
