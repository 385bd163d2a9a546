package words

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
)

func TestEveryFileIsSoundAndNoTwoShareAKey(t *testing.T) {
	homes := map[string]string{}
	for _, f := range Files() {
		data, _ := files.ReadFile(f.Name)
		if err := json.Unmarshal(data, new(map[string]word)); err != nil || len(f.Messages) == 0 {
			t.Errorf("%s: %v", f.Name, err)
		}
		for _, m := range f.Messages {
			key := strings.TrimPrefix(m.Field, text.WebPrefix)
			if homes[key] != "" {
				t.Errorf("%s is in both %s and %s", key, homes[key], f.Name)
			}
			homes[key] = f.Name
		}
	}
}

func TestTheTerminalsWordsAreNotShipped(t *testing.T) {
	own, shared := Key("key-quit").Message(), Key("help").Message()
	stale := Key("close").Message()
	catalog := &text.Catalog{
		Forms:     map[text.Key][]string{own.Key: {"quitter"}, shared.Key: {"aide"}, stale.Key: {"sortir"}},
		Originals: map[text.Key]string{own.Key: own.Source, shared.Key: shared.Source, stale.Key: "Leave"},
	}
	shipped := ForExport(&game.Content{Catalogs: map[string]*text.Catalog{"fr": catalog}}).Catalogs["fr"]
	if shipped.Has(own) || shipped.Has(stale) || !shipped.Has(shared) || !catalog.Has(own) {
		t.Errorf("of %v, %v is shipped", catalog.Forms, shipped.Forms)
	}
	if list := Shared(); list["key-quit"] != nil || list["help"] == nil {
		t.Error("the shared list has a word of the terminal's, or lacks one of its own")
	}
}
