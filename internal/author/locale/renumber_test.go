package locale

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/testkit"
)

// numbered gives rows of a bearer, a question and an answer the ids that a spreadsheet's formula would.
func numbered(format string, rows ...string) string {
	table := "id,bearer,question,yes\n"
	for i, row := range rows {
		table += fmt.Sprintf(format+",%s\n", i+1, row)
	}
	return table
}

// cardsInPlay lists for each card its question and its answer, as a German player reads them.
func (m *team) cardsInPlay() (all []string) {
	content := m.files.Compile(m.t)
	catalog := content.Catalog("de")
	for _, card := range content.Deck.Cards {
		if strings.HasPrefix(card.YesCaption.Owner, "card:") {
			all = append(all, catalog.Lookup(card.Question)+"|"+catalog.Lookup(card.YesCaption))
		}
	}
	return all
}

func (m *team) playsBeforeAndAfterExtraction(want ...string) {
	m.t.Helper()
	if got := m.cardsInPlay(); !slices.Equal(got, want) {
		m.t.Errorf("players read\n%q, want\n%q", got, want)
	}
	m.update()
}

const (
	door, way   = ",Is the door locked?,Right", ",Which way?,Right"
	toll, fresh = ",Pay the toll?,Right", ",Fog again.,Right"
)

func TestTranslationsFollowTheirRowsWhenIdsAreRenumbered(t *testing.T) {
	for _, format := range []string{"%d", "c%03d", "act1/%d"} {
		for seed := range uint64(2) {
			dice := rand.New(rand.NewPCG(seed, 1))
			var rows []string
			for i := range 40 {
				rows = append(rows, fmt.Sprintf("%s,Petition %d?,Right", []string{"smith", "miller"}[i%2], i/2))
			}
			m := translated(t, testkit.Files{cards: numbered(format, rows...)})
			before, edited, want := m.cardsInPlay(), []string{fresh}, []string{"Fog again.|Right"}
			for _, row := range dice.Perm(len(rows))[:30] {
				edited, want = append(edited, rows[row]), append(want, before[row])
			}
			m.files[cards] = numbered(format, edited...)
			m.playsBeforeAndAfterExtraction(want...)
			if s := m.status(0); s.Missing != 2 || s.Obsolete != 20 || s.Fuzzy+s.Stale != 0 {
				t.Errorf("%s, seed %d: the status is %+v", format, seed, s)
			}
			m.files[cards] = numbered(format, rows...)
			if m.extract(); !slices.Equal(m.cardsInPlay(), before) {
				t.Errorf("%s, seed %d: with the deleted rows back, players read %q", format, seed, m.cardsInPlay())
			}
		}
	}
}

func TestRowsThatSayTheSameKeepTheirOwnTranslations(t *testing.T) {
	for name, c := range map[string]struct {
		table string
		want  []int // the row that each was, or -1
	}{
		"one inserted":         {numbered("%d", fresh, door, way, way, toll, way), []int{-1, 0, 1, 2, 3, 4}},
		"one deleted":          {numbered("%d", way, way, toll, way), []int{1, 2, 3, 4}},
		"two of them deleted":  {numbered("%d", door, toll, way), []int{0, 3, 4}},
		"sorted, ids the same": {"id,bearer,question,yes\n5," + way + "\n3," + way + "\n1," + door, []int{4, 2, 0}},
	} {
		t.Run(name, func(t *testing.T) {
			m := translated(t, testkit.Files{cards: numbered("%d", door, way, way, toll, way)})
			before, want := append([]string{"Fog again.|Right"}, m.cardsInPlay()...), []string{}
			for _, row := range c.want {
				want = append(want, before[row+1])
			}
			m.files[cards] = c.table
			m.playsBeforeAndAfterExtraction(want...)
		})
	}
}

func TestARowThatIsRenumberedAndRewordedIsFuzzy(t *testing.T) {
	m := translated(t, testkit.Files{cards: numbered("%d", door, way)})
	m.files[cards] = numbered("%d", fresh, ",Is the door still locked?,Right", ",Which way now?,Right")
	m.playsBeforeAndAfterExtraction("Fog again.|Right", "Is the door still locked?|3: Right", "Which way now?|5: Right")
	m.has("Is the door still locked? = 2: Is the door locked? (fuzzy)", "Fog again. = ")
}

func TestARowWithAnIdKeepsItsTranslationThroughAnyRewording(t *testing.T) {
	m := translated(t, testkit.Files{cards: numbered("%d", door, way)})
	m.files[cards] = numbered("%d", fresh, way)
	m.update()
	m.has("Fog again. = 2: Is the door locked? (fuzzy)")
}

func TestANewRowTakesNothingFromTheDeletedOneWhoseIdItHas(t *testing.T) {
	m := translated(t, testkit.Files{cards: numbered("%d", door, way)})
	m.files[cards] = numbered("%d", door)
	m.update()
	m.files[cards] = numbered("%d", door, fresh)
	m.playsBeforeAndAfterExtraction("2: Is the door locked?|3: Right", "Fog again.|Right")
	m.has("Which way? = 4: Which way? (obsolete)", "Right = 5: Right (obsolete)")
	m.passesMsgfmt(german)
}

func TestAnAnswerFollowsItsRowInACatalogueWithoutQuestions(t *testing.T) {
	m := translated(t, testkit.Files{cards: numbered("%d", door, way)})
	file := m.catalogue(german)
	file.Entries = slices.DeleteFunc(file.Entries, func(e *po.Entry) bool { return e.Field() == "/question" })
	m.files[german], m.files[cards] = string(file.Bytes()), numbered("%d", fresh, door, way)
	m.playsBeforeAndAfterExtraction("Fog again.|Right", "Is the door locked?|3: Right", "Which way?|5: Right")
}

func TestEventsThatSwapNamesKeepTheirTranslations(t *testing.T) {
	m := translated(t, testkit.Files{events: `<events>
<event name="e1"><text>A ford.</text><choice text="Right"/></event>
<event name="e2"><text>Wolves howl.</text><choice text="Right"/></event></events>`})
	before := m.inPlay()
	m.replace(events, "e1", "e2", "e2", "e1")
	if m.update(); !slices.Equal(m.inPlay(), before) {
		t.Errorf("players read %q, want %q", m.inPlay(), before)
	}
}
