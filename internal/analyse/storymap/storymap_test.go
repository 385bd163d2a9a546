package storymap_test

import (
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/storymap"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

var story = testkit.Files{
	"cardloom.toml": `opening = ">tax"`,
	"cast.csv":      "id\nann",
	"deck/cards.csv": `card,id,thematic,bearer,conditions,question,yes_gold,yes_custom,no_custom,only
tax,,court,ann,gold<20 and age>3 and !once,Tax?,5,anger+ and once and ann.vote+1,>>>_riot,
_riot,,court,,,Riot!,,battle:mob,end:fled,yes
omen,calm,Court,,anger=0,Calm?,,add_witch and storm,,
omen,dark,court,,,Dark?,,>_later,!anger and destroy:tax,
charm,,magic,witch,seen_dark,Charm?,,event:spell,bearer.wit+1,
alone,,magic,,,Alone?,,unread,,`,
	"deck/effects.csv":    "tag,custom\nstorm,action:rain",
	"deck/objectives.csv": "name,parent,conditions\nvictor,,battle_won\nsage,victor,ann.wit>2",
	"events/a.xml": `<events><event name="spell"><choice text="Cast" if="storm" do="end:toad"/></event>
<event name="flood"><conditions><condition type="ActionCondition" action="rain"><successCondition score="1"/></condition>
<condition type="StateCondition" test="has_witch"><successCondition multiplier="0"/></condition></conditions></event></events>`,
	"battle/characters/a.json": `{"id": "king", "health": 9, "deck": ["rat"]}`,
	"battle/cards/a.json":      `{"id": "rat", "type": "Creature", "health": 1}`,
	"battle/enemies/a.json":    `{"id": "rats", "health": 9, "deck": ["rat"]}`,
	"battle/encounters/a.json": `{"id": "mob", "enemy": "rats", "on_loss": ">dark"}`,
}

func mapOf(t *testing.T, files testkit.Files, o storymap.Options) *storymap.Map {
	t.Helper()
	project := compile.ReadFolder(files.FS(), "test")
	if project.Broken() {
		t.Fatal(project.Findings())
	}
	m, err := storymap.Build(project).Narrow(o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func edgesOf(m *storymap.Map) string {
	var lines []string
	for _, e := range m.Edges {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(e.From, " ", e.Kind, " ", e.To, " ", strings.Join(e.Labels, "|"))))
	}
	return strings.Join(lines, "\n")
}

func TestPicksAreNodesThatSetWhatCountsThem(t *testing.T) {
	m := mapOf(t, testkit.Files{
		"deck/a.csv": "card,conditions,question,yes_custom,no_custom\n" +
			"pedlar,,Buy?,shop:wares for coins,coins+5\ndoor,relic(key) and coins>0,Open?,end:home,",
		"battle/cards.json":    `{"id": "rope", "type": "Field", "tags": ["wares"], "price": 5}`,
		"battle/statuses.json": `{"id": "key", "tags": ["wares"], "price": 5}`,
	}, storymap.Options{})
	for _, edge := range []string{
		"card:pedlar calls pick:shop:wares yes", "pick:shop:wares clears variable:coins",
		"pick:shop:wares sets variable:relic(key)", "variable:relic(key) unlocks card:door",
	} {
		if got := edgesOf(m); !strings.Contains(got, edge) {
			t.Errorf("%q is not among\n%s", edge, got)
		}
	}
}

func TestEachKindOfLinkIsAnEdge(t *testing.T) {
	const want = `card:omen offers card:dark
opening:opening chains card:tax
card:tax sets variable:anger yes
card:tax postpones card:_riot no after 2
card:_riot calls battle:mob yes
variable:anger blocks card:omen anger=0
card:omen sets character:witch yes
card:omen sets effect:storm yes
card:dark chains unwritten:_later yes
card:dark clears variable:anger no
card:dark destroys card:tax no
card:dark unlocks card:charm
character:witch unlocks card:charm
card:charm calls event:spell yes
card:charm sets variable:.wit no
effect:storm sways event:spell
event:spell calls ending:toad Cast
character:witch blocks event:flood
battle:mob sets variable:battle_won win
battle:mob chains card:dark loss
effect:storm calls action:rain each turn
variable:battle_won unlocks objective:victor
objective:victor unlocks objective:sage
variable:.wit unlocks objective:sage ann.wit>2
action:rain offers event:flood`
	if m := mapOf(t, story, storymap.Options{}); edgesOf(m) != want || m.LeftOut.Unlinked != 0 {
		t.Errorf("with %d left out, the edges are\n%s", m.LeftOut.Unlinked, edgesOf(m))
	}
}

func TestAMapCanBeNarrowed(t *testing.T) {
	for want, o := range map[string]storymap.Options{
		"_riot dark battle_won mob victor": {Around: []string{"MOB"}, Depth: 1},
		"alone":                            {Around: []string{"alone"}, Depth: 3},
		"(dark) (omen) sage (witch) .wit alone charm (spell)": {Groups: []string{"Magic"}},
		"(opening) tax (_riot) (omen) (dark) (anger)":         {Speakers: []string{"Ann"}},
		"_riot dark mob":                      {Around: []string{"mob"}, Depth: 1, NoVariables: true},
		"battle_won dark mob victor":          {Around: []string{"battle:mob"}, Depth: 1, Without: []string{"_riot"}},
		"(no group) court magic opening toad": {Overview: true},
	} {
		var names []string
		for _, node := range mapOf(t, story, o).Nodes {
			if node.Outside {
				node.Name = "(" + node.Name + ")"
			}
			names = append(names, node.Name)
		}
		got, wanted := strings.Fields(strings.Join(names, " ")), strings.Fields(want)
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(wanted))) {
			t.Errorf("%+v gave %v", o, names)
		}
	}
}

func TestLinksGrowWithTheCardsAndNotWithTheirPairs(t *testing.T) {
	table := "card,conditions,question,yes_custom\n"
	for i := range 500 {
		table += fmt.Sprintf("a%d,,Set?,war\nb%d,war,Read?,\n", i, i)
	}
	files := testkit.Files{"deck/a.csv": table}
	if all := mapOf(t, files, storymap.Options{All: true}); len(all.Edges) != 1000 {
		t.Errorf("there are %d edges", len(all.Edges))
	}
	if kept := mapOf(t, files, storymap.Options{Unlinked: true}); len(kept.Nodes) != 1000 || len(kept.Edges) != 0 {
		t.Errorf("there are %d nodes and %d edges", len(kept.Nodes), len(kept.Edges))
	}
	if m := mapOf(t, files, storymap.Options{}); len(m.Nodes) > 0 || m.LeftOut.Unlinked != 1000 || !slices.Equal(m.LeftOut.Busy, []string{"war"}) {
		t.Errorf("%v are left out, and there are %d edges", m.LeftOut.Busy, len(m.Edges))
	}
}

// awkward is text that one of the languages would take for its own.
var awkward = []string{
	`"];n1->n2[a="`, `a\N \G\l\`, "&amp; &#65; #quot;", "<img src=x> </td>", "`**a**` _b_ $$c$$", "%%{init}%% direction TB", "1. fa:fa-car www.a.b", "王 ملك 👑", "end",
}

func awkwardGame(t *testing.T) testkit.Files {
	rows := [][]string{{"thematic", "question", "yes_custom"}}
	for _, text := range awkward {
		rows = append(rows, []string{text, text, ">"})
	}
	var table strings.Builder
	if err := csv.NewWriter(&table).WriteAll(append(rows, []string{"\x1b[2J\uffff", "\x1b[2J\uffff", ""})); err != nil {
		t.Fatal(err)
	}
	return testkit.Files{"deck/a.csv": table.String()}
}

// drawn returns the texts in the picture that Graphviz makes of a map, with how often each shows.
func drawn(t *testing.T, m *storymap.Map) map[string]int {
	if _, err := exec.LookPath("dot"); err != nil {
		testkit.Missing(t, "Graphviz's dot")
	}
	var complaints strings.Builder
	dot := exec.Command("dot", "-Tsvg")
	dot.Stdin, dot.Stderr = strings.NewReader(m.DOT()), &complaints
	svg, err := dot.Output()
	var picture struct {
		Texts []string `xml:"g>g>text"`
		Tips  []string `xml:"g>g>g>a>text"`
	}
	if err != nil || strings.Contains(complaints.String(), "Error") || xml.Unmarshal(svg, &picture) != nil {
		t.Fatalf("dot gave %v: %s", err, &complaints)
	}
	texts := map[string]int{}
	for _, text := range append(picture.Texts, picture.Tips...) {
		texts[strings.TrimSpace(text)]++
	}
	return texts
}

func TestAnAuthorsTextStaysTextInGraphviz(t *testing.T) {
	texts := drawn(t, mapOf(t, awkwardGame(t), storymap.Options{}))
	for _, text := range awkward {
		if texts[text] != 2 {
			t.Errorf("%q is not both a card and its group in %q", text, slices.Sorted(maps.Keys(texts)))
		}
	}
}

func TestGraphvizDrawsEveryKind(t *testing.T) {
	texts := drawn(t, mapOf(t, story, storymap.Options{}))
	for _, text := range []string{"omen ×2", "has_witch", "_later (not written)", "end:toad", "action:rain", "no after 2", "court"} {
		if texts[text] != 1 {
			t.Errorf("%q is not in %q", text, slices.Sorted(maps.Keys(texts)))
		}
	}
}

func TestAnAuthorsTextStaysTextInMermaid(t *testing.T) {
	chart := mapOf(t, awkwardGame(t), storymap.Options{}).Mermaid()
	code, texts := regexp.MustCompile(`#\d+;`), map[string]int{}
	for _, label := range regexp.MustCompile(`"([^"]*)"`).FindAllStringSubmatch(chart, -1) {
		if bare := code.ReplaceAllString(label[1], ""); strings.ContainsAny(bare, "<>&#`*_$%:\\\x1b") || strings.Contains(bare, "direction ") {
			t.Errorf("Mermaid would read the signs in %s", label[0])
		}
		texts[code.ReplaceAllStringFunc(label[1], func(written string) string {
			n, _ := strconv.Atoi(written[1 : len(written)-1])
			return string(rune(n))
		})]++
	}
	for _, text := range awkward {
		if texts[text] != 2 {
			t.Errorf("%q is not both a card and its group in\n%s", text, chart)
		}
	}
}

func TestAnyGameHasAMapWhoseEdgesJoinItsNodes(t *testing.T) {
	for seed := range uint64(20) {
		for _, o := range []storymap.Options{{}, {All: true}, {Overview: true}} {
			m, ids := mapOf(t, testkit.RandomGame(seed), o), map[string]bool{}
			for _, node := range m.Nodes {
				if ids[node.ID] {
					t.Errorf("seed %d has %s twice", seed, node.ID)
				}
				ids[node.ID] = true
			}
			for _, edge := range m.Edges {
				if !ids[edge.From] || !ids[edge.To] {
					t.Errorf("seed %d has the edge %v", seed, edge)
				}
			}
			if again := mapOf(t, testkit.RandomGame(seed), o); again.DOT()+again.Mermaid() != m.DOT()+m.Mermaid() {
				t.Errorf("seed %d is drawn in two ways", seed)
			}
		}
	}
}
