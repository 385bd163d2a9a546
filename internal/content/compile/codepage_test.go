package compile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestWhatIsNotUnicodeIsReadInTheCodePageOfTheGamesLanguage(t *testing.T) {
	for language, c := range map[string]struct {
		encoding.Encoding
		text string
	}{
		"es_MX":       {charmap.Windows1252, "¿Qué? ¡Sí! 5 m³ für £3 nach §2 d’Œuvre—Škoda"},
		"cs":          {charmap.Windows1250, "Přijď zítra a zaplať"},
		"PL-pl":       {charmap.Windows1250, "Może źle?"},
		"sr_RS@latin": {charmap.Windows1250, "Hoćeš čaj?"},
		"sr":          {charmap.Windows1251, "Хоћеш чај?"},
		"uk":          {charmap.Windows1251, "Їжа скінчилася"},
		"el":          {charmap.Windows1253, "Καλημέρα"},
		"tr":          {charmap.Windows1254, "Yağmur başladı"},
		"he":          {charmap.Windows1255, "שלום"},
		"fa":          {charmap.Windows1256, "سلام"},
		"lt":          {charmap.Windows1257, "Ačiū"},
		"vi":          {charmap.Windows1258, "Đi đâu?"},
		"th":          {charmap.Windows874, "สวัสดี"},
		"ja":          {japanese.ShiftJIS, "王の予算表"}, // the last letter ends in the byte of a backslash
		"ko":          {korean.EUCKR, "안녕하세요"},
		"zh":          {simplifiedchinese.GBK, "国库空了"},
		"zh-TW":       {traditionalchinese.Big5, "國庫空了"},
	} {
		content, findings := compile.Folder(testkit.Files{
			"Cardloom.toml": encoded(c, `title = "`+c.text+"\"\r\nlanguage = '"+language+"'"),
			"deck/a.csv":    encoded(c, "question;yes_gold\r\n"+c.text+";5"),
			"deck/b.csv":    "question\n" + c.text + " in UTF-8",
			"events/a.xml":  encoded(c, `<event name="a"><text>`+c.text+"</text></event>"),
		}.FS(), "test")
		if len(findings) > 0 {
			t.Errorf("%s: %v", language, findings)
			continue
		}
		cards := content.Deck.Cards
		for _, got := range []string{
			content.Title.Source, cards[0].Question.Source, content.Events.Events[0].Text.Source,
			strings.TrimSuffix(cards[1].Question.Source, " in UTF-8"),
		} {
			if got != c.text {
				t.Errorf("%s: %q was read as %q", language, c.text, got)
			}
		}
	}
}

func TestWithNoLanguageAWordIsShownAsItWasRead(t *testing.T) {
	for _, settings := range []string{"", `# language = "cs"`, `language = "hi"`} {
		table := encoded(charmap.Windows1250, "question\n„ A večeře?")
		files := testkit.Files{"cardloom.toml": settings, "deck/a.csv": table}
		content, findings := compile.Folder(files.FS(), "test")
		if brief(findings) != "deck/a.csv ambiguous" || content.Deck.Cards[0].Question.Source != "„ A veèeøe?" ||
			!strings.Contains(findings[0].Message, `"veèeøe?"`) || !strings.Contains(findings[0].Hint, "language =") {
			t.Errorf("with %q the findings are %v", settings, findings)
		}
	}
}

func TestAStrayByteDoesNotGarbleAFileOfUTF8(t *testing.T) {
	files := testkit.Files{"cardloom.toml": `language = "cs"`, "deck/a.csv": "question\r\nVečeře?\r\nDal\x9a\xed?"}
	if content, findings := compile.Folder(files.FS(), "test"); content != nil || findings[0].Line != 3 {
		t.Errorf("the findings are %v", findings)
	}
}
