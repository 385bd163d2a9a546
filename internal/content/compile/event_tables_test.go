package compile_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

const eventsInXML = `<events>
<event name="pedlar" title="The pedlar" cooldown="5" repeat="reign" do="visits+">
  <conditions>
    <condition type="ActionCondition" action="endofturn">
      <failCondition multiplier="0"/><successCondition score="0.5" priority="2"/>
    </condition>
    <condition type="StateCondition" test="coins>0"><failCondition multiplier="0"/></condition>
  </conditions>
  <role name="boy" test="boy.age below 9"/><role name="dog"/>
  <text>He opens his <i>coat</i>.</text>
  <choice text="A lamp" note="Brass" if="coins>=5" locked="Needs 5" do="coins-5" reply="It lights."/>
  <choice text="Dice">
    <result weight="1" do="coins+2" reply="Six!"/><result weight="2" if="coins" do="coins-1"/>
  </choice>
  <choice text="Send {who}" each="who" do="del_who"/>
  <choice text="No"/>
</event>
<event name="quiet" do="calm">
  <conditions>
    <condition type="ActionCondition" action="rest"><failCondition multiplier="0"/><successCondition score="1"/></condition>
  </conditions>
</event>
<event name="called"><text>Hello.</text><choice do="calm" reply="Bye."/></event>
</events>`

const eventsInRows = `event|action|conditions|weight|priority|repeat|cooldown|title|text|on_show|role|test|choice|note|locked|each|result|if|do|reply|draft
pedlar|endofturn|coins>0|0.5|2|reign|5|The pedlar|He opens his <i>coat</i>.|visits+|boy|boy.age below 9|A lamp|Brass|Needs 5|||coins>=5|coins-5|It lights.|
||||||||||dog||Dice||||1||coins+2|Six!|
||||||||||||||||2|coins|coins-1||
||||||||||||Unfinished||||||||yes
||||||||||||||||1||lost||
||||||||||||Send {who}|||who|||del_who||
||||||||||||No||||||||
later||||||||To do||||||||||||yes
||||||||||||Never||||||||
quiet|rest|||||||||||||||||calm||
called||||||||Hello.||||||||||calm|Bye.|
`

// eventsWorkbook returns those rows as a sheet named Events, with some ranges merged.
func eventsWorkbook(t *testing.T, merged ...string) string {
	book := excelize.NewFile()
	errs := []error{book.SetSheetName("Sheet1", "Events")}
	for i, line := range strings.Split(eventsInRows, "\n") {
		first, _ := excelize.CoordinatesToCellName(1, i+1)
		errs = append(errs, book.SetSheetRow("Events", first, new(strings.Split(line, "|"))))
	}
	for _, cells := range merged {
		from, to, _ := strings.Cut(cells, ":")
		errs = append(errs, book.MergeCell("Events", from, to))
	}
	data, err := book.WriteToBuffer()
	for _, err := range append(errs, err) {
		if err != nil {
			t.Fatal(err)
		}
	}
	return data.String()
}

func TestEventsInATableAreWhatTheSameXMLWouldBe(t *testing.T) {
	csv := strings.ReplaceAll(eventsInRows, "|", ",")
	want := testkit.Files{"events/a.xml": eventsInXML}.Compile(t)
	for name, file := range map[string]string{
		"events/plain.csv":  csv,
		"events/tabs.txt":   strings.ReplaceAll(eventsInRows, "|", "\t"),
		"events/french.csv": strings.NewReplacer("|", ";", "0.5", "0,5", "\n", "\r\n").Replace(eventsInRows),
		"events/titled.csv": "The market\n\n" + strings.Replace(csv, "event,action", "Event,ACTION", 1),
		"events/filled.csv": strings.Replace(csv, "\n,,,,,,,,,,,,No", "\nPedlar,endofturn,,,,,,,,,,,No", 1),
		"events/book.xlsx":  eventsWorkbook(t),
		"deck/merged.xlsx":  eventsWorkbook(t, "A2:A8", "B2:B8", "I2:I8", "M3:M4"),
	} {
		got, findings := compile.Folder(testkit.Files{name: file}.FS(), "test")
		if len(findings) > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is another game: %v", name, findings)
		}
	}
}

func TestWhatIsNoTableOfEventsStaysWhatItWas(t *testing.T) {
	content, findings := compile.Folder(testkit.Files{
		"deck/events.csv":   "question,card\nA flood?,flood\n",
		"events/README.txt": "Notes, \"on each\nevent\n",
	}.FS(), "test")
	if len(findings) > 0 || content.Deck.Authored != 1 || len(content.Events.Events) != 0 {
		t.Errorf("the game changed: %v", findings)
	}
}

func TestALineBrokenInACellStaysBroken(t *testing.T) {
	content := testkit.Files{"events/a.csv": "event,text\nsong,\"One,\nTwo\"\n"}.Compile(t)
	if got := content.Events.Events[0].Text.Source; got != "One,\nTwo" {
		t.Errorf("the text is %q", got)
	}
}
