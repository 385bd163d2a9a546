package load_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/load"
)

func TestAFindingPrintsAndEncodesAsTheCommandsDo(t *testing.T) {
	_, public := load.Path("testdata/draft.csv")
	_, own := compile.ReadPath("testdata/draft.csv").Playable()
	got, _ := json.Marshal(public)
	want, _ := json.Marshal(own)
	if fmt.Sprint(public) != fmt.Sprint(own) || !bytes.Equal(got, want) || !public[0].Blocks() || public[0].Severity != load.Error {
		t.Errorf("got %v and %s, want %v and %s", public, got, own, want)
	}
}
