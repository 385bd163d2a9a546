package narrate

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// hasSentence reports whether a row fits whatever else is true of the event.
func hasSentence(among []sentence, of ...string) bool {
	return slices.ContainsFunc(among, func(s sentence) bool { return slices.Contains(of, s.of) && s.when == always })
}

func TestEveryEventHasASentence(t *testing.T) {
	details := map[string][]string{"MoveCard": battle.ZoneNames, "Cancelled": battle.TimingNames}
	for _, stat := range append([]battle.Stat{battle.StatMaxHealth}, battle.ModifiableStats...) {
		details["StatChanged"] = append(details["StatChanged"], battle.StatNames[stat])
	}
	for i, kind := range battle.EventNames {
		if details[kind] == nil && !battle.EventKind(i).Quiet() && !hasSentence(sentences, kind) {
			t.Errorf("%s needs a row in sentences", kind)
		}
		for _, detail := range details[kind] {
			if !hasSentence(sentences, kind, kind+" "+detail) {
				t.Errorf("%s %s needs a row in sentences", kind, detail)
			}
		}
	}
}

func TestEveryWindowHasAQuestionAndEveryRefusalAReason(t *testing.T) {
	for _, timing := range battle.TimingNames {
		if !hasSentence(windows, timing) {
			t.Errorf("%s needs a row in windows", timing)
		}
	}
	for why := battle.Allowed + 1; why < battle.Refusals; why++ {
		if reasons[why].Code == "" || reasons[why].word.source == "" {
			t.Errorf("refusal %d needs a row in reasons", why)
		}
	}
	if len(deeds) != len(battle.DeedNames) {
		t.Error("each deed of a move needs a row in deeds")
	}
	if len(instructions) != len(battle.ActionNames) {
		t.Error("each kind of action needs a row in instructions")
	}
}

func TestNoSentenceIsHiddenByOneBeforeIt(t *testing.T) {
	for i, s := range sentences {
		hides := func(before sentence) bool { return before.of == s.of && before.when&s.when == before.when }
		if slices.ContainsFunc(sentences[:i], hides) {
			t.Errorf("%s is never said", s.key)
		}
	}
}

func TestEveryWordIsListedForTranslators(t *testing.T) {
	listed, found := slices.Concat(BattleWords(), StoryWords()), 0
	declared := regexp.MustCompile(`"([a-z]+(?:-[a-z]+)+)",\s+"`)
	names, _ := filepath.Glob("*.go")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == "narrate_test.go" }) {
		source, _ := os.ReadFile(name)
		for _, key := range declared.FindAllStringSubmatch(string(source), -1) {
			found++
			if !slices.ContainsFunc(listed, func(m text.Message) bool { return strings.HasSuffix(m.Field, key[1]) }) {
				t.Errorf("%s: add %s to BattleWords or StoryWords", name, key[1])
			}
		}
	}
	if found < 100 {
		t.Errorf("only %d words were found", found)
	}
}
