package importer

import (
	"reflect"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

const lighthouse = "testdata/lighthouse"

func TestDeckSwipeFollowUps(t *testing.T) {
	p := importAndPlay(t, lighthouse)
	p.wantOdds(map[string]float64{"light_lamp_tonight": 1, "quiet_night": 1})
	p.answer(">light_lamp_tonight", yes)
	p.wantValues(map[string]int{"coal": 42, "hope": 66})
	p.answer(">quiet_night", yes)
	p.answer(">quiet_night", yes)
	p.answer("_ship_sighted", yes)
	// Follow-ups heed neither prerequisites nor stats.
	p.answer("sailors_bring_bread", no)
	p.answer(">quiet_night", yes)
	p.answer("_gameover_hope", yes)
	p.wantValues(map[string]int{"dynasty": 2, "hope": 48})
}

func TestDeckSwipePrerequisitesOutlastAGameOver(t *testing.T) {
	p := importAndPlay(t, lighthouse)
	p.answer(">light_lamp_tonight", no)
	if card := p.View().Card; !card.End || card.Question != "The keeper rows away." {
		t.Fatalf("with no hope the card is %+v", card)
	}
	p.answer("gameover_hope", no)
	p.wantOdds(map[string]float64{"light_lamp_tonight": 1, "quiet_night": 1, "sailors_bring_bread": 1})
}

func TestDeckSwipeFullStatIsHarmless(t *testing.T) {
	p := importAndPlay(t, lighthouse)
	p.set("hope=96")
	p.answer(">light_lamp_tonight", yes)
	p.answer("hope_full", no)
	p.wantValues(map[string]int{"dynasty": 1, "hope": 96})
	p.set("hope=100 and coal=0")
	p.answer("gameover_coal", no)
}

func TestDeckSwipeWithNothingToDraw(t *testing.T) {
	const card = `{"id": 1, "cardText": "Never", "cardPrerequisites": [{"id": 1, "status": ["CardShown"]}]}`
	p := importAndPlay(t, onDisk(t, testkit.Files{"Game/Assets/Resources/Collection/Cards/1.json": card}, "."))
	p.survive(1, 10)
	p.wantNotes(Kept, "_never")
}

func TestDeckSwipeListsLosses(t *testing.T) {
	p := importAndPlay(t, lighthouse)
	p.wantNotes(Dropped, "sound", "keeper.png")
	p.wantNotes(Added, "gameover_coal", "hope_full", "_gameover_hope")
	p.file("LICENSE")
	if inner, _ := Import(lighthouse + "/Collection"); !reflect.DeepEqual(inner, p.Result) {
		t.Error("Collection and its parent give different games")
	}
}
