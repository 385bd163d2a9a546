package words

import (
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/narrate"
	"github.com/cardloom/cardloom/internal/core/text"
)

func TestEveryNeedIsOfSomeWord(t *testing.T) {
	all := slices.Concat(text.Messages(text.Words), narrate.StoryWords(), narrate.BattleWords())
	for _, f := range Files() {
		all = append(all, f.Messages...)
	}
	for _, need := range needs {
		for pattern := range strings.FieldsSeq(need.patterns) {
			if !slices.ContainsFunc(all, func(m text.Message) bool { return matching(m)(pattern) }) {
				t.Errorf("no word has the key %s", pattern)
			}
		}
	}
}
