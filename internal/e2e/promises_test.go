package e2e

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/testkit"
	"github.com/cardloom/cardloom/load"
)

// surface lists all that a program can reach from some types, also through aliases of internal ones.
type surface struct {
	seen  map[reflect.Type]bool
	lines []string
}

func (s *surface) add(t reflect.Type) {
	if s.seen[t] || t.PkgPath() != "" && !strings.HasPrefix(t.PkgPath(), module) {
		return
	}
	s.seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		s.add(t.Elem())
	case reflect.Func:
		for _, part := range slices.Concat(slices.Collect(t.Ins()), slices.Collect(t.Outs())) {
			s.add(part)
		}
	case reflect.Struct:
		for field := range t.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); field.IsExported() {
				s.name(strings.TrimSpace(fmt.Sprint(t, ".", field.Name, " ", field.Type, " ", key)), field.Type)
			}
		}
	}
	if t.PkgPath() != "" {
		for method := range reflect.PointerTo(t).Methods() {
			s.name(fmt.Sprint(t, ".", method.Name, " ", method.Type), method.Type)
		}
	}
}

func (s *surface) name(line string, t reflect.Type) {
	s.lines = append(s.lines, line)
	s.add(t)
}

func TestGoNamesAndTheirJSONAreKept(t *testing.T) {
	s := surface{seen: map[reflect.Type]bool{}}
	for name, function := range map[string]any{
		"cardloom.Main": cardloom.Main, "engine.New": engine.New, "engine.NewBattle": engine.NewBattle, "engine.NewScheduler": engine.NewScheduler,
		"load.FS": load.FS, "load.Path": load.Path,
	} {
		s.name(fmt.Sprintf("%s %T", name, function), reflect.TypeOf(function))
	}
	testkit.Keep(t, "go.txt", s.lines)
}

func TestCommandsAndFlagsAreKept(t *testing.T) {
	testkit.KeepCommands(t, "cardloom", func(args ...string) string { return run(t, "", args...) })
}
