package rename_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/author/rename"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

// run reads a request such as "gold coin" or "tax levy card".
func run(draft *edit.Draft, request string) (rename.Report, error) {
	words := append(strings.Fields(request), "")
	asked := rename.Request{From: words[0], To: words[1], Kind: alias.KindNamed(words[2])}
	return rename.Run(draft, read(draft), read, asked)
}

func text(draft *edit.Draft, name string) string { return string(must(draft.ReadFile(name))) }

// spelt returns files in which each «name» is as written, or else replaced.
func spelt(files testkit.Files, with string) testkit.Files {
	out := testkit.Files{}
	for name, marked := range files {
		for i, part := range strings.FieldsFunc(" "+marked, func(r rune) bool { return r == '«' || r == '»' }) {
			if i%2 == 1 && with != "" {
				part = with
			}
			out[name] += part
		}
		out[name] = out[name][1:]
		switch {
		case strings.Contains(name, "utf16"):
			out[name] = must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(out[name]))
		case strings.Contains(name, "1252"):
			out[name] = must(charmap.Windows1252.NewEncoder().String(out[name]))
		case strings.Contains(out[name], "KOI8-R"):
			out[name] = must(charmap.KOI8R.NewEncoder().String(out[name]))
		}
	}
	return out
}

func TestOnlyTheNameChanges(t *testing.T) {
	for request, files := range map[string]testkit.Files{
		"gold coin": {
			"cardloom.toml": "opening = \"\\t«\\u0067old»+1 and golden\" # gold\r\n[[pillars]]\r\nname = '«Gold»'\r\nlabel = 'Gold'\r\n[variables]\r\n\"«gold»\" = 7\r\n[targets]\r\naims = ['«gold»:high']\r\npillars.«gold» = '1 to 9'\r\ncauses = { '«gold»:low' = '1 to 9%' }\r\n[[tune]]\r\ncard = 'gold*'\r\npillar = ['«gold»']\r\nyes_«gold» = '±1'\r\n«gold» = '±2'\r\n[endings]\r\nrich = \"\"\"\r\n\\\"gold\\\": {«gold»}\"\"\"\r\n",
			"deck/utf16.tsv": "card\tquestion\tYes - «Gold»\tconditions\tnotes\r\ngold_rush\t\" \"\"Gold\"\", <«gold»>, < «GOLD» > \"\t5\t«go\u00adld»>1 and army>«gold»\tgold\r\n" +
				"card\tquestion\tyes_«gold»\tconditions\tnotes\r\n",
			"deck/1252.csv":    "question;no_«gold»;no_custom\nFête \"{«gold»}\" <gold;1;=\"x=-«gold» or !«gold»\"\n",
			"deck/effects.csv": "tag,«gold»\ngolden,1\n",
			"events/a.xml": `<event name="e" do='«gold»+1'><!-- gold --><conditions><condition type="StateCondition" test="1x &gt; «g&#111;ld»"/></conditions>
				<text>gold &amp; &lt;«gold»&gt; <i>{«gold»}</i><![CDATA[&amp; <«gold»>]]></text></event>`,
			"events/b.xml": `<event name="f"><role name="gold"/><text>{gold}</text><choice text="{gold}" if="«gold»"/></event>`,
			"locale/ru.po": "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=KOI8-R\\n\"\n\n# <gold>\n#. {«gold»}\nmsgctxt \"pillar:«gold»/label\"\nmsgid \"Gold\"\nmsgstr \"Золото\"\n\n" +
				"msgctxt \"event:f/text\"\nmsgid \"{gold}\"\nmsgstr \"{gold}\"\n\n#~ msgid \"\"\n#~ \"\\\"Old\\\" \"\n#~ \"<«gold»>\"\n#~ msgstr \"Было <«gold»>\"\n",
			"tests/a.jsonl": `{"name": "gold", "steps": [{"op": "set", "do": "«gold»=1", "never": [{"name": "«gold»"}, {"type": "Cue", "name": "gold"}], "expect": {"view": {"vars": {"«gold»": 1}, "reply": "gold"}}}]}`,
		},
		"miller baker": {
			"cast.csv":     "id,name\n«miller»,Miller\n",
			"deck/a.csv":   "question,bearer,conditions,yes_custom\n<«miller»> {«miller».title} <«miller».age>,«miller» &old>miller,has_«miller» and !seen_«miller» and no_«miller» and «miller»!old,«miller»>old and «miller».age+1 and del_«miller» and miller_paid\n",
			"events/a.xml": `<event name="e" do="event:f for «miller»"/><event name="f"><role name="miller"/><choice if="has_miller" do="kill_miller"/></event>`,
		},
		"old aged": {
			"cast.csv":     "id,traits,«Old»\nbo,\"bold, «old»\",\n",
			"deck/a.csv":   "question,bearer,conditions\n<bo.«old»>,anyone!«old»,bo&«old» and bearer.«old»<2\n",
			"events/a.xml": `<event name="e"><conditions><condition type="HeroTraitCondition" trait_name="«old»"/></conditions></event>`,
		},
		"fête feast": {
			"cardloom.toml": "[[silence]]\ncode = 'unused-card'\nname = '«fête»'\n",
			"deck/a.csv":    "card,question,conditions,yes_custom\n«fe\u0302te»,A,!seen_«FÊTE»,>>«fête» or >«fête» after 2 or destroy:«fête» and cue:fête\n«fête»,B,,>\n",
		},
		"job=smith mason": {
			"cardloom.toml": "[variables]\njob.start = '«Smith»'\njob.values = ['none', '«smith»']\n" +
				"was = { values = { none = 'x', smith = 'y' } }\n",
			"deck/a.csv": "question,conditions,on_show,draft\n" +
				"A smith,job=«smith» or was=smith,if «smith»!=job then job=«smith»,\n" +
				"B,job=«smith» and unknown,job=«smith» and ((,yes\n",
			"locale/fr.po": "msgctxt \"variable:job/=«smith»\"\nmsgid \"«smith»\"\nmsgstr \"forgeron\"\n",
			"tests/a.json": `{"steps": [{"op": "set", "do": "job=«smith»", "expect": {
				"view": {"vars": {"job": "«smith»", "was": "smith"}}, "events": [{"name": "job", "after": "«smith»"}]}}]}`,
		},
		"trade=smith mason": {
			"cardloom.toml": "[variables]\ntrade = { values = ['none', '«smith»'], show = true }\n" +
				"was = { values = ['none', 'smith'], show = true }\n" +
				"[targets]\nresource_values = { 'trade:«smith»' = '1 to 9%', 'was:smith' = '1 to 9%' }\n",
			"deck/a.csv": "question\nA\n",
		},
		"ann nan": {
			"cardloom.toml": "[variables]\nheir = { character = true, show = true }\n" +
				"[targets.resource_values]\n\"Heir:«Ann»\" = '1 to 9%'\n'heir:nobody' = '1 to 9%'\n",
			"cast.csv":   "id,name\n«ann»,Ann\n",
			"deck/a.csv": "question\nA\n",
		},
		"heir ward": {
			"cardloom.toml": "[variables]\n«heir» = { character = true, show = true, label = 'Heir' }\n" +
				"[targets]\nresource_values = { '«heir»:nobody' = '1 to 9%' }\n",
			"deck/a.csv": "question\nA\n",
		},
		"baker cook": {
			"cardloom.toml": "[variables]\njob.values = ['none', '«baker»']\n",
			"deck/a.csv":    "question\n\"A baker {job=«baker»: baker|{job, select, «baker» {baker} other {x}}}\"\n",
			"events/a.xml": `<event name="e" title="{job=«baker»: baker}">
				<choice text="A" if="job=«baker»" note="{job!=«baker»: a}" locked="{job=«baker»: b}"/></event>`,
			"locale/fr.po": "msgctxt \"event:e/title\"\nmsgid \"{job=«baker»: baker}\"\n" +
				"msgstr \"{job, select, «baker» {baker} other {}}\"\n",
		},
		"coins pence": {
			"cardloom.toml": "[variables]\n«coins» = { start = 1, show = true }\n",
			"deck/a.csv": "question,weight,yes_gold,on_show\n" +
				"\"{«coins», plural, one {# coin} other {{«coins»*2} coins}}\",1+«coins»,«coins»/2,«coins»*«coins»\n",
			"events/a.csv": "event,action,weight,text,choice,result,do\n" +
				"e,endofturn,«coins»*2,{«coins»>1: <i>coins</i> {«coins»}},A,1+«coins»,if chance(«coins») then «coins»-1\n",
		},
		"cook chef": { // only a translation shows the stat
			"cast.csv":     "id,home\n«cook»,Old Town\n",
			"deck/a.csv":   "card,question\na,A\n",
			"locale/fr.po": "msgctxt \"card:a/question\"\nmsgid \"A\"\nmsgstr \"{«cook».home}\"\n",
		},
		"f she": {
			"cast.csv":      "id,gender,wealth\nann,«f»,1\nbo,m,2\ncy,«F»,3\n",
			"cardloom.toml": "[variables]\nmood.values = { calm = 'f' }\n",
			"deck/a.csv":    "question,weight\nA,count(it.gender=«f»)\n",
		},
		"lover spouse": {
			"cardloom.toml": "[variables]\n«lover».character = true\n«lover».start = 'ann'\n",
			"cast.csv":      "id,wealth\nann,1\n",
			"deck/a.csv": "question,bearer,conditions,yes_gold,yes_custom,draft\n" +
				"A,«lover»,has_«lover» and last(«lover»),«lover».wealth*2,kill_«lover» and !«lover»,\n" +
				"B,«lover»,«lover»=ann,«lover».wealth,«lover»=bearer,yes\n",
		},
		"ann anne": {
			"cardloom.toml": "[variables]\nlover = { character = true, start = '«Ann»' }\n",
			"cast.csv":      "id,wealth\n«ann»,1\n",
			"events/a.csv": "event,action,conditions,weight,title,choice,each,if,do,draft\n" +
				"e,endofturn,lover=«ann»,1,{«ann»},Pay {who},who,who!=«ann»,lover=who,\n" +
				",,,,,Ask {«ann»},,has_«ann»,lover=«ann»,yes\n",
			"tests/a.json": `{"steps": [{"op": "start", "expect": {"view": {"vars": {"lover": "«ann»"}}}}]}`,
		},
		"raid sortie": {
			"battle/characters.json": `{"id": "a"}`,
			"battle/enemies.json":    `{"id": "b"}`,
			"battle/encounters.json": `[{"id": "«raid»", "enemy": "b"}, {"id": "c", "enemy": "b", "modifiers_from": "«raid»"}]`,
			"cardloom.toml":          "[targets]\nwin_rate = { «raid» = '10 to 90%' }\n",
		},
		"pike lance": {
			"battle/cards.json": `[{"id": "«Pike»", "name": "pike", "type": "Creature", "health": 1, "tags": ["pike"], // pike
				"effects": [{"type": "Summon", "card": "«p\u0069ke»"}, {"type": "Destroy", "to": {"card": "«pike»"}}]}]`,
			"battle/characters.json": `{"id": "a", "deck": ["«pike»", {"card": "«pike»"}]}`,
			"battle/enemies.json":    `{"id": "b"}`,
			"battle/encounters.json": `{"id": "c", "enemy": "b", "on_win": "gain:«pike»"}`,
			"cardloom.toml":          "[targets.card_played]\n«pike» = '10 to 90%'\n[[tune]]\nbattle_card = '«pike»'\nhealth = '±1'\n",
		},
	} {
		t.Run(request, func(t *testing.T) {
			draft := edit.NewDraft(spelt(files, "").FS())
			must(run(draft, request))
			for name, want := range spelt(files, strings.Fields(request)[1]) {
				if got := text(draft, name); got != want && (name != "cardloom.toml" || !strings.HasPrefix(got, want)) {
					t.Errorf("%s is\n%q, not\n%q", name, got, want)
				}
			}
		})
	}
}

var village = testkit.Files{
	"cardloom.toml": "[variables]\nwar = 1\n[[pillars]]\nname = 'gold'\n",
	"cast.csv":      "id,wealth\nmiller,1\ngoose,2\nowl,3\n",
	"deck/a.csv": "card,bearer,question,conditions,lockturn,yes_gold,no_gold,answer_yes,yes_custom\n" +
		"tax,miller,Tax <gold>? <laughs>,,3,-30,20,<miller> has <miller.wealth> and <gold>,miller.wealth+1 and >>>_due and inc_wait=1\n" +
		"tax,anyone,Tithe?,war,,-30,20,,nb_tithes+ and yes_bob\n" +
		"goose,goose,Honk?,,2,5,-5,,event:fair\n" +
		"owl,owl,Who?,!seen_owl,,,,,\n" +
		"_due,,Due.,,,,,,>unwritten\n",
	"events/a.xml": `<event name="fair" cooldown="2"><role name="mark"/><text>{mark} and {miller}</text><choice text="Go" do="mark.wealth+1"/></event>`,
}

func TestWhatWouldChangeTheGameIsRefused(t *testing.T) {
	for request, want := range map[string]string{
		"taxx levy":        `nothing that can be renamed is named "taxx"; did you mean "tax"?`,
		"mark victim":      "roles, actions, endings and cues are changed by hand",
		"endofturn night":  `"endofturn" is an action`,
		"Honk? hiss":       `"Honk?" is only what players read, as the question of "goose"`,
		"gold yes":         "a meaning of its own",
		"gold add_owl":     "a meaning of its own",
		"gold no_owl":      "a meaning of its own",
		"gold sfx_coin":    "a meaning of its own",
		"goose hen":        `"goose" is a card and a character; say which with --kind card or --kind character`,
		"tax levy event":   `"tax" is a card, not an event`,
		"tax TAX":          "the same",
		"war gold":         `"gold" is taken: it is a variable at cardloom.toml:4:9`,
		"tax unwritten":    `"unwritten" is taken: it is a card at deck/a.csv:6:`,
		"tax fair":         "seen_fair would read both",
		"owl bird card":    "seen_owl at deck/a.csv:5:20 reads both a card and a character",
		"war turn":         "a meaning of its own",
		"miller hero":      "a meaning of its own",
		"war at-war":       "only letters, digits and _",
		"tax a,b":          "only letters, digits, _ and -",
		"war war_keep":     `"_keep" lets a value outlive a reign`,
		"nb_tithes tithes": `"nb_" makes a counter`,
		"_due due":         `"_" hides a card`,
		"miller mark":      "written at events/a.xml:1:",
		"miller bob":       "the game would not start: deck/a.csv:3:",
		"gold miller":      "written at deck/a.csv:2:",
		"gold i":           "written at deck/a.csv:2:",
		"war laughs":       "written at deck/a.csv:2:",
		"wealth title":     "would mean something else",
	} {
		draft := edit.NewDraft(village.FS())
		if _, err := run(draft, request); err == nil || !strings.Contains(err.Error(), want) || len(draft.Edited()) > 0 {
			t.Errorf("%s gave %v, and edits to %v", request, err, draft.Edited())
		}
	}
}

func TestAValueIsFoundByItsWordOrWithItsVariable(t *testing.T) {
	files := testkit.Files{
		"cardloom.toml": "[variables]\njob.values = ['none', 'smith']\nwas.values = ['none', 'cook']\n",
		"cast.csv":      "id,home\nann,Old Town\ncook,Docks\n",
		"deck/a.csv":    "question,conditions\nA,ann.home=old_town\n",
	}
	for request, want := range map[rename.Request]string{
		{From: "smith", To: "job=mason"}:              "job=smith job=mason",
		{From: "cook", To: "chef"}:                    "cook chef",
		{From: "cook", To: "chef", Kind: alias.Value}: "was=cook was=chef",
		{From: "ann.home=docks", To: "quay"}:          "home=docks home=quay",
		{From: "none", To: "idle"}:                    "say which, as job=none or was=none",
		{From: "smith", To: "none"}:                   `"job=none" is taken`,
		{From: "smith", To: "was=smith"}:              "a value stays with its variable",
		{From: "smith", To: "12"}:                     "is not a number",
		{From: "job=smiht", To: "mason"}:              `did you mean "job=smith"?`,
	} {
		report, err := rename.Run(edit.NewDraft(files.FS()), read(files.FS()), read, request)
		if got := fmt.Sprint(report.From, " ", report.To, " ", err); !strings.Contains(got, want) {
			t.Errorf("%v gave %s", request, got)
		}
	}
	draft := edit.NewDraft(files.FS())
	must(rename.Run(draft, read(draft), read, rename.Request{From: "Old Town", To: "High Street"}))
	if got := text(draft, "cast.csv") + text(draft, "deck/a.csv"); !strings.Contains(got, "ann,High Street\n") ||
		!strings.Contains(got, "ann.home=high_street\n") {
		t.Errorf("the tables are %s", got)
	}
}

func TestSavesFollowANameThatComesBackOrPassesOn(t *testing.T) {
	draft := edit.NewDraft(village.FS())
	versions := []*game.Content{read(draft).Content}
	for _, request := range []string{
		"tax levy", "levy toll", "toll tax", "gold spare", "war gold", "spare war", "goose hen character", "goose gander", "miller goose",
		"fair fête", "wealth age", "_due _owed", "inc_wait inc_delay", "unwritten later",
	} {
		must(run(draft, request))
		versions = append(versions, read(draft).Content)
	}
	for seed, old := range versions {
		play(old, uint64(seed), 40).holdsIn(t, old, versions[len(versions)-1])
	}

	author := bridge.Open(versions[0])
	author.Start(engine.Options{Author: true})
	must(author.Set("gold=0 and miller.wealth=war and fresh=yes_miller and event:fair for miller"))
	for len(bridge.Session(author).Save().Rulers) == 0 {
		must(author.Act(author.Legal()[0]))
	}
	repeat(t, versions[len(versions)-1], bridge.Session(author).Recording())
	later := bridge.Open(versions[len(versions)-1])
	if must(bridge.Session(later).Load(bridge.Session(author).Save(), nil)); bridge.Session(later).Save().Rulers[0].Death != "end:war:low" {
		t.Errorf("the rulers are %v", bridge.Session(later).Save().Rulers)
	}
}

func TestARowIsFoundByItsIDWhenRenamesChangeAllElseOfIt(t *testing.T) {
	draft := edit.NewDraft(testkit.Files{
		"deck/a.csv": "id,card,question,conditions,lockturn,yes_custom\n" +
			"a,tax,Pay {debt},debt<5,2,debt+1\nb,toll,Owe {debt},debt<9,2,debt-1\nc,,C,,,\n",
	}.FS())
	old := read(draft).Content
	must(run(draft, "debt loan"))
	must(run(draft, "tax levy"))
	play(old, 1, 10).holdsIn(t, old, read(draft).Content)
}

var randomGames = flag.Int("games", 4, "in how many random games to change the names")

// nthGame returns a battle or a story. Half of them are stories with declared variables and amounts.
func nthGame(n uint64) testkit.Files {
	if n%4 == 1 {
		return testkit.RandomBattle(n)
	}
	for seed := n * 100; ; seed++ {
		files := testkit.RandomGame(seed)
		all := strings.Join(slices.Collect(maps.Values(files)), "")
		if n%4 == 0 || strings.Contains(all, "lover=") && strings.Contains(all, " then ") {
			return files
		}
	}
}

func TestSavesOfRandomGamesSurviveAnyRename(t *testing.T) {
	for seed := range uint64(*randomGames) {
		files := nthGame(seed)
		draft := edit.NewDraft(files.FS())
		old := read(draft)
		names := rename.Names(index.Of(old))
		for i, name := range valuesFirst(names) {
			if names[name] == alias.Card && len(names) > 50 && i%10 != 0 {
				continue // a deck may have hundreds
			}
			for _, kind := range names[name].Names() {
				_, err := run(draft, name+" "+otherName(name, alias.KindNamed(kind))+" "+kind)
				if err != nil && !strings.Contains(err.Error(), "is built in") && !strings.Contains(err.Error(), "reads both") {
					t.Fatalf("seed %d, %s: %v", seed, name, err)
				}
			}
		}
		play(old.Content, seed, 60).holdsIn(t, old.Content, read(draft).Content)
	}
}

func TestSavesOfRunsSurviveAnyRename(t *testing.T) {
	for seed := range uint64(4) {
		draft := edit.NewDraft(testkit.RandomRun(seed).FS())
		old := read(draft)
		for _, name := range []string{"coins", "knight", "red", "trinket", "curse", "r0", "r1", "k0", "k1", "k4"} {
			if _, err := run(draft, name+" a_"+name); err != nil {
				t.Fatalf("seed %d, %s: %v", seed, name, err)
			}
		}
		play(old.Content, seed, 60).holdsIn(t, old.Content, read(draft).Content)
	}
}

func TestATagIsNotRenamedIntoAnId(t *testing.T) {
	files := testkit.Files{
		"deck/a.csv":        "conditions,question\ncards(red)>0,Well?",
		"battle/cards.json": `{"id": "rose", "type": "Field", "tags": ["red"]}`,
	}
	for _, request := range []string{"red rose", "rose red"} {
		if _, err := run(edit.NewDraft(files.FS()), request); err == nil ||
			!strings.Contains(err.Error(), "no longer a tag") {
			t.Errorf("%s: %v", request, err)
		}
	}
}

func TestPicturesFollowUnlessSomethingElseShowsThem(t *testing.T) {
	files := testkit.Files{
		"deck/a.csv":                  "card,bearer,question,art\nbig_tax,old_bo>sad,A,\nfair,,B,\nmarket,,C,fair\n",
		"art/Big Tax.png":             "1",
		"art/Big Tax.psd":             "2",
		"art/fair.svg":                "3",
		"art/people/old-bo.png":       "4",
		"art/people/old_bo/sad.png":   "5",
		"art/people/old_bottle.png":   "6",
		"art/elsewhere/obstacle.webp": "7",
	}
	draft := edit.NewDraft(files.FS())
	if _, err := run(draft, "old_bo old_bottle"); err == nil || !strings.Contains(err.Error(), "old_bottle.png is already there") {
		t.Errorf("over another picture, got %v", err)
	}
	for _, request := range []string{"big_tax levy", "fair fete", "old_bo al"} {
		must(run(draft, request))
	}
	var got []string
	_ = fs.WalkDir(draft, "art", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			got = append(got, name[len("art/"):]+"="+text(draft, name))
		}
		return nil
	})
	want := "elsewhere/obstacle.webp=7 fair.svg=3 fete.svg=3 levy.png=1 levy.psd=2 people/al/sad.png=5 people/al.png=4 people/old_bottle.png=6"
	if strings.Join(got, " ") != want {
		t.Errorf("the pictures are %v", got)
	}
}

func TestAWorkbookKeepsItsTableItsMergesAndItsNumbers(t *testing.T) {
	book := excelize.NewFile()
	for i, row := range [][]any{{"id", "question", "yes_gold", "conditions", "yes_custom"}, {17, "A <gold>", 5, "gold>5", ">17"}, {18, "B", -5}} {
		_ = book.SetSheetRow("Sheet1", must(excelize.CoordinatesToCellName(1, i+1)), &row)
	}
	_ = book.MergeCell("Sheet1", "D2", "D3")
	_ = book.AddTable("Sheet1", &excelize.Table{Range: "A1:C3", Name: "Deck"})
	draft := edit.NewDraft(testkit.Files{"deck/a.xlsx": must(book.WriteToBuffer()).String()}.FS())
	must(run(draft, "gold coin"))
	must(run(draft, "17 19"))
	book = must(excelize.OpenReader(strings.NewReader(text(draft, "deck/a.xlsx"))))
	if got := strings.Join(slices.Concat(must(book.GetRows("Sheet1"))...), "|"); got != "id|question|yes_coin|conditions|yes_custom|19|A <coin>|5|coin>5|>19|18|B|-5" {
		t.Errorf("the cells are %s", got)
	}
	table, _ := book.Pkg.Load("xl/tables/table1.xml")
	if kind := must(book.GetCellType("Sheet1", "A2")); kind != excelize.CellTypeUnset || !bytes.Contains(table.([]byte), []byte(`name="yes_coin"`)) {
		t.Errorf("A2 is of type %v, and the table is %s", kind, table)
	}
}

func TestAGzippedTestStaysSo(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write([]byte(`{"steps": [{"op": "set", "do": ">tax"}]}`)))
	_ = packer.Close()
	draft := edit.NewDraft(testkit.Files{"deck/a.csv": "card,question\ntax,A\n", "tests/a.json.gz": packed.String()}.FS())
	must(run(draft, "tax levy"))
	if got := must(io.ReadAll(must(gzip.NewReader(strings.NewReader(text(draft, "tests/a.json.gz")))))); !bytes.Contains(got, []byte(`">levy"`)) {
		t.Errorf("the test is %s", got)
	}
}
