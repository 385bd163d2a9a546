package compile_test

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestFilesThatAnotherSystemWouldLoseAreReported(t *testing.T) {
	files := withFiles(testkit.Files{
		"deck/Cards.csv": "question\nA?", "deck/cards.csv": "question\nB?", "battle/cards/aux.json": `{"id": "aux", "type": "Creature", "health": 1}`,
	}, "art/con.png,art/miller>angry.png,art/falcon.png,audio/Bell.ogg,audio/bell.ogg,deck/why?.md")
	content, findings := compile.Folder(files.FS(), "test")
	var got []string
	for _, finding := range findings {
		got = append(got, finding.File+": "+finding.Message)
	}
	want := `art/con.png: Windows cannot have this file: con is the name of a device there
art/miller>angry.png: Windows cannot have this file: a name there cannot hold >
audio/bell.ogg: on Windows or a Mac, this and audio/Bell.ogg are one file
battle/cards/aux.json: Windows cannot have this file: aux is the name of a device there
deck/cards.csv: on Windows or a Mac, this and deck/Cards.csv are one file`
	if content == nil || strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}
