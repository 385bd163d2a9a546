package compile_test

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

const cleanEvents = `<events><event name="fête" repeat="false"><conditions>
<condition type="StateCondition" test="joy&lt;3"><successCondition score="0.5" priority="2"/></condition>
</conditions><text>Un œuf, <i>très</i> <b>cher</b> &amp; rond.</text><choice text="Oui" do="joy+"/></event></events>`

func TestEventsAsPeopleSaveThemAreTheSameGame(t *testing.T) {
	declared := func(encoding string) string {
		return `<?xml version="1.0" encoding="` + encoding + `"?>` + "\n" + cleanEvents
	}
	want := testkit.Files{"events/a.xml": cleanEvents}.Compile(t)
	if text := want.Events.Events[0].Text.Source; text != "Un œuf, <i>très</i> <b>cher</b> & rond." {
		t.Errorf("the text is %q", text)
	}
	for name, file := range map[string]string{
		"mark.xml":         "\ufeff" + declared("UTF-8"),
		"utf16.xml":        encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), declared("UTF-16")),
		"latin9.xml":       encoded(charmap.ISO8859_15, declared("ISO-8859-15")),
		"undeclared.xml":   encoded(charmap.Windows1252, cleanEvents),
		"resaved.xml":      declared("ISO-8859-1"),
		"misdeclared.xml":  declared("utf-16"),
		"in/folder/up.XML": strings.ReplaceAll(cleanEvents, "\n", "\r\n"),
		"single.xml":       strings.NewReplacer("<events>", "", "</events>", "").Replace(cleanEvents),
		"spaces.xml":       strings.NewReplacer(`="`, ` = ' `, `"`, ` '`).Replace(cleanEvents),
		"comments.xml":     strings.ReplaceAll(cleanEvents, "><", "><!-- a < b & c --><"),
		"wrapped.xml":      strings.NewReplacer("<text>Un ", "<text>\n\t\tUn\n\t\t", "</text>", "\n\t</text>").Replace(cleanEvents),
		"cdata.xml":        strings.Replace(cleanEvents, "<i>très</i> <b>cher</b> &amp;", "<![CDATA[<i>très</i> <b>cher</b> &]]>", 1),
		"numbers.xml":      strings.NewReplacer("0.5", "0,50", `"2"`, `"+2.0"`, "false", "No", "fête", "FE\u0302TE").Replace(cleanEvents),
		"schema.xml":       strings.Replace(cleanEvents, "<events>", `<!DOCTYPE events><events format="1" xmlns="a" xmlns:xsi="b" xsi:schemaLocation="c">`, 1),
	} {
		files := testkit.Files{"cardloom.toml": inEnglish, "events/" + name: file}
		if got, findings := compile.Folder(files.FS(), "test"); len(findings) > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is another game: %v", name, findings)
		}
	}
}
