package e2e

import (
	"go/ast"
	"go/types"
	"path"
	"reflect"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/testkit"
)

// released holds the Go examples of the released manuals, as they were. Add to them, and never edit them.
const released = "./testdata/promised/go/"

func TestTheLastReleasesGoExamplesAreKept(t *testing.T) {
	out := program(t, ".", nil, "go", "test", "-count=1", "-v", released+"engine", released+"load", released+"snippets")
	if passed := strings.Count(out, "--- PASS: Example"); passed != 8 {
		t.Errorf("%d examples passed, want 8:\n%s", passed, out)
	}
	game := released + "examples/extensions/game"
	if out := program(t, ".", nil, "go", "run", released+"snippets/main", "test", game); !strings.Contains(out, " passed") {
		t.Errorf("the scenarios of the extensions gave %s", out)
	}
	// These are only compiled. Their own packages' tests run the like, with a C compiler and with Temporal.
	program(t, ".", nil, "go", "vet", released+"examples/extensions", released+"snippets/sweep")
	t.Run("the C library", func(t *testing.T) {
		testkit.Need(t, strings.Fields(program(t, ".", nil, "go", "env", "CC"))[0])
		program(t, ".", []string{"CGO_ENABLED=1"}, "go", "vet", released+"snippets/clib")
	})
}

func TestCommandsAndFlagsAreKept(t *testing.T) {
	testkit.KeepCommands(t, "cardloom", func(args ...string) string { return run(t, "", args...) })
}

// A type of ours that is not declared in a public package has no documentation, and no name that a user can write.
func TestThePublicAPIShowsNoInternalType(t *testing.T) {
	files, packages := sources(t)
	for _, pkg := range []string{"engine", "load"} {
		for _, file := range packages[pkg] {
			internal := map[string]bool{}
			for _, spec := range file.Imports {
				internal[path.Base(strings.Trim(spec.Path.Value, `"`))] = strings.Contains(spec.Path.Value, "/internal/")
			}
			ast.FileExports(file)
			ast.Inspect(file, func(node ast.Node) bool {
				switch node := node.(type) {
				case *ast.BlockStmt, *ast.ValueSpec:
					return false
				case *ast.FuncDecl:
					return node.Recv == nil || ast.IsExported(strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*"))
				case *ast.TypeSpec:
					// A type that is defined as an internal one has none of its methods, and those have no public field.
					_, opaque := node.Type.(*ast.SelectorExpr)
					return !opaque || node.Assign.IsValid()
				case *ast.SelectorExpr:
					if internal[types.ExprString(node.X)] {
						t.Errorf("%s: %s is internal", files.Position(node.Pos()), types.ExprString(node))
					}
				}
				return true
			})
		}
	}
	for _, opaque := range []any{engine.Content{}, engine.Game{}, engine.Call{}, engine.Situation{}} {
		for field := range reflect.TypeOf(opaque).Fields() {
			if field.IsExported() {
				t.Errorf("%T shows the field %s", opaque, field.Name)
			}
		}
	}
}
