package cardloom

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

var promise = flag.Bool("promise", false, "add what is new to testdata/promised")

// keep fails if a line of a list is gone, or if there is a new one that nobody has chosen to promise.
func keep(t *testing.T, name string, now []string) {
	file := "testdata/promised/" + name
	stored, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(stored), func(r rune) bool { return r == '\n' })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("programs rely on this, and it is gone: %s", line)
		}
	}
	for _, line := range now {
		if slices.Contains(promised, line) {
			continue
		}
		if promised = append(promised, line); !*promise {
			t.Errorf("this would be promised for ever; hide it, or run with -promise: %s", line)
		}
	}
	if slices.Sort(promised); *promise {
		if err := os.WriteFile(file, []byte(strings.Join(promised, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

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
		"cardloom.Main": Main, "engine.New": engine.New, "engine.NewBattle": engine.NewBattle, "engine.NewScheduler": engine.NewScheduler,
		"load.FS": load.FS, "load.Path": load.Path,
	} {
		s.name(fmt.Sprintf("%s %T", name, function), reflect.TypeOf(function))
	}
	keep(t, "go.txt", s.lines)
}

func TestCommandsAndFlagsAreKept(t *testing.T) {
	commands, flags := regexp.MustCompile(`(?m)^  ([a-z]+) {2,}[A-Z]`), regexp.MustCompile(`(?m)^  (?:(-\w), | {4})(--[\w-]+)`)
	var lines []string
	var walk func(words ...string)
	walk = func(words ...string) {
		name, help := strings.Join(append([]string{"cardloom"}, words...), " "), run(t, "", append(words, "--help")...)
		lines = append(lines, name)
		for _, match := range flags.FindAllStringSubmatch(help, -1) {
			if match[2] != "--help" {
				lines = append(lines, strings.TrimSpace(name+" "+match[2]+" "+match[1]))
			}
		}
		_, listed, _ := strings.Cut(help, "Available Commands:")
		for _, match := range commands.FindAllStringSubmatch(listed, -1) {
			walk(append(slices.Clone(words), match[1])...)
		}
	}
	walk()
	keep(t, "commands.txt", lines)
}
