package battles_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/tailscale/hujson"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

// validator returns a check of a sample against its folder's schema, as it is published.
func validator(t *testing.T) func(sample) error {
	schemas := map[string]*jsonschema.Schema{}
	for folder, name := range schemaNames {
		var err error
		if schemas[folder], err = jsonschema.NewCompiler().Compile(schemaPath(t, name)); err != nil {
			t.Fatal(err)
		}
	}
	return func(s sample) error { return schemas[s.folder].Validate(decodeJSON(t, s.text)) }
}

func decodeJSON(t *testing.T, text string) (value any) {
	standard, err := hujson.Standardize([]byte(text + "\n"))
	if err == nil {
		err = json.Unmarshal(standard, &value)
	}
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	return value
}

func TestEveryBattleFileOfTheRepositoryIsValid(t *testing.T) {
	validate, root, seen := validator(t), os.DirFS(testkit.Root(t, ".")), 0
	battleFile := regexp.MustCompile(`/battle/(` + strings.Join(slices.Collect(maps.Keys(schemaNames)), "|") + `)(/.*)?\.jsonc?$`)
	for _, folder := range []string{"testdata/conformance", "examples", "templates"} {
		err := fs.WalkDir(root, folder, func(path string, _ fs.DirEntry, err error) error {
			// A game of the conformance suite may itself be named like a folder of battles.
			match := battleFile.FindStringSubmatch(strings.TrimPrefix(path, "testdata/conformance/"))
			if err != nil || match == nil {
				return err
			}
			seen++
			data, err := fs.ReadFile(root, path)
			if fault := validate(sample{match[1], string(data)}); fault != nil {
				t.Errorf("%s: %v", path, fault)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if seen == 0 {
		t.Error("no battle file was found")
	}
}

// onlyTheLoaderKnows reports whether an error is beyond a schema. So are all warnings, the depth
// of filters, a spell that is summoned, a handler's args, and the story's conditions and outcomes.
func onlyTheLoaderKnows(f diag.Finding) bool {
	return f.Code == diag.UnknownBattle || f.Code == diag.UnknownHandler || // references
		strings.HasSuffix(f.Message, "cannot lend") || // what a reference leads to
		strings.HasPrefix(f.Message, "a roll cannot") || // where an amount stands
		f.Code == diag.MissingValue && strings.HasPrefix(f.Message, "a card needs") || // what a row may give
		f.Code == diag.Repeated || // an id that another thing has
		strings.Contains(f.Message, "variable") || // the story's names
		strings.HasSuffix(f.Message, "nothing to clear") || // the sum of counts, like these two:
		f.Code == diag.TooLarge && (strings.HasPrefix(f.Message, "a deck") || strings.HasPrefix(f.Message, "a board"))
}

func TestOnlyTheLoaderForgivesLetterCaseSpacesAndNull(t *testing.T) {
	validate := validator(t)
	for _, text := range []string{
		`{"id": "it", "type": "FIELD"}`, `{"id": "it", "type": " Field "}`, `{"id": "it", "type": "Field", "tags": null}`,
	} {
		s := sample{"cards", text}
		if _, findings := s.load(); len(findings) > 0 || validate(s) == nil {
			t.Errorf("%s: the loader finds %v, and the schema %v", text, findings, validate(s))
		}
	}
}

func TestSchemasAndLoaderAgreeOnEveryMutation(t *testing.T) {
	validate, known := validator(t), map[string][]any{}
	for _, s := range samples() {
		collectValues(decodeJSON(t, s.text), known)
	}
	verdicts, disagreements := map[bool]int{}, 0
	for _, original := range samples() {
		if err := validate(original); err != nil {
			t.Fatalf("%s\n%v", original.text, err)
		}
		mutate(decodeJSON(t, original.text), known, func(mutant any) {
			s := sample{original.folder, encodeJSON(mutant)}
			content, findings := s.load()
			findings = slices.DeleteFunc(findings, func(f diag.Finding) bool { return !f.Blocks() || onlyTheLoaderKnows(f) })
			err := validate(s)
			if verdicts[err == nil]++; err == nil && len(findings) > 0 || err != nil && content != nil {
				t.Errorf("%s\nthe loader: %v\nthe schema: %v", s.text, findings, err)
				if disagreements++; disagreements == 10 {
					t.FailNow()
				}
			}
		})
	}
	t.Logf("%d accepted, %d refused", verdicts[true], verdicts[false])
}

// collectValues notes for each key its first value, and every other word that it has.
func collectValues(value any, known map[string][]any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			collectValues(item, known)
		}
	case node:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if _, isWord := value[key].(string); known[key] == nil || isWord && !slices.Contains(known[key], value[key]) {
				known[key] = append(known[key], value[key])
			}
			collectValues(value[key], known)
		}
	}
}

// strangeValues are of each type, and at and past each limit.
var strangeValues = []any{
	true, false, "", "nonsense", "Ward", "all", 1.5, -1, 0, 1, battle.MaxDeck + 1,
	battle.MaxNumber, battle.MaxNumber + 1, -battle.MaxNumber, -battle.MaxNumber - 1, []any{}, []any{nil}, node{},
}

// mutate calls try with each value that differs from this one in one place.
func mutate(value any, known map[string][]any, try func(any)) {
	for _, strange := range strangeValues {
		try(strange)
	}
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			mutate(item, known, func(mutant any) { try(slices.Replace(slices.Clone(value), i, i+1, mutant)) })
		}
		if len(value) > 0 {
			try(slices.Repeat(value[:1], battle.MaxPowers))
			try(slices.Repeat(value[:1], battle.MaxPowers+1))
		}
	case node:
		try([]any{value})
		for _, key := range slices.Sorted(maps.Keys(known)) {
			old, has := value[key]
			if !has {
				try(with(value, node{key: known[key][0]}))
				continue
			}
			dropped := maps.Clone(value)
			delete(dropped, key)
			try(dropped)
			try(with(dropped, node{key + "x": old}))
			for _, other := range known[key] {
				try(with(value, node{key: other}))
			}
			mutate(old, known, func(mutant any) { try(with(value, node{key: mutant})) })
		}
	}
}
