package e2e

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/cardloom/cardloom"

// layers lists the folders from the bottom up. A package may import those of its own layer and below.
var layers = [][]string{
	{"internal/core", "engine"},
	{"internal/content", "clients/words", "load", "examples/extensions/rules"},
	{"internal/analyse", "internal/lab", "internal/testkit"},
	{"internal/author"},
	{"internal/host", "clib", "sweep"},
	{".", "cmd", "tools", "examples", "internal/e2e"},
}

// apart lists the packages that must not import each other, though they share a layer.
var apart = []string{"internal/core/deck", "internal/core/scheduler", "internal/core/battle"}

func within(pkg, folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") }

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer []string) bool {
		return slices.ContainsFunc(layer, func(folder string) bool { return within(pkg, folder) })
	})
}

func isCore(pkg string) bool { return layerOf(pkg) == 0 }

// sources parses the product's Go files, by package folder.
func sources(t *testing.T) (*token.FileSet, map[string][]*ast.File) {
	files, packages := token.NewFileSet(), map[string][]*ast.File{}
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata" || entry.Name() == "node_modules") {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, 0)
		folder := filepath.ToSlash(filepath.Dir(path))
		packages[folder] = append(packages[folder], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files, packages
}

func TestImportsPointOneWay(t *testing.T) {
	// What would let a file, a clock, a goroutine or another generator reach a rule.
	impure := []string{"os", "io/fs", "time", "sync", "sync/atomic", "math/rand", "math/rand/v2", "crypto/rand", "net", "runtime", "unsafe"}
	speakJSON := []string{"engine", "internal/core/save", "internal/core/session", "internal/core/pack",
		"internal/core/wire"}
	const savedValue = "internal/core/world/value.go" // a number or a name, which no struct tag can say
	files, packages := sources(t)
	for pkg, parsed := range packages {
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, file := range parsed {
			for _, spec := range file.Imports {
				path, _ := strconv.Unquote(spec.Path.Value)
				own, isOwn := strings.CutPrefix(path+"/", module+"/")
				own = filepath.ToSlash(filepath.Clean(own))
				switch at := files.Position(spec.Pos()); {
				case isOwn && layerOf(own) > layerOf(pkg), slices.Contains(apart, own) && slices.Contains(apart, pkg):
					t.Errorf("%s: %s may not import %s", at, pkg, path)
				case !isOwn && isCore(pkg) && (strings.Contains(path, ".") || slices.Contains(impure, path)):
					t.Errorf("%s: the engine may not import %s", at, path)
				case strings.HasPrefix(path, "go.temporal.io/") && pkg != "sweep", own == "sweep" && pkg != "cmd/cardloom-sweep":
					t.Errorf("%s: only cardloom-sweep may link Temporal, which would double the size of the rest", at)
				case path == "regexp" && isCore(pkg):
					t.Errorf("%s: regexp would add 120 KB to every web export", at)
				case path == "encoding/json" && isCore(pkg) && !slices.Contains(speakJSON, pkg) &&
					!strings.HasSuffix(filepath.ToSlash(at.Filename), savedValue):
					t.Errorf("%s: rules know no JSON", at)
				}
			}
		}
	}
}

func TestTheArchitectureNamesEveryPackageAndNothingThatIsGone(t *testing.T) {
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	named := map[string]bool{".": true}
	// A path, which may end in several names: `internal/core/{rng,exact}`.
	paths := regexp.MustCompile("`((?:internal|cmd|tools|clients|engine|load|clib|sweep)(?:/[\\w./-]*)?)(?:{([\\w,-]+)})?`")
	for _, match := range paths.FindAllStringSubmatch(string(page), -1) {
		for name := range strings.SplitSeq(match[2], ",") {
			if _, err := os.Stat(match[1] + name); err != nil {
				t.Error(err)
			}
			named[match[1]+name] = true
		}
	}
	_, packages := sources(t)
	for pkg := range packages {
		if !named[pkg] && !within(pkg, "examples") {
			t.Errorf("docs/architecture.md does not name %s", pkg)
		}
	}
}

func TestNoGoroutineGlobalOrMapOrderReachesARule(t *testing.T) {
	files, packages := sources(t)
	if build.Default.GOROOT == "" { // as it is under -trimpath
		root, _ := exec.Command("go", "env", "GOROOT").Output()
		build.Default.GOROOT = strings.TrimSpace(string(root))
	}
	config := types.Config{Importer: importer.ForCompiler(files, "source", nil)}
	for pkg, parsed := range packages {
		if !isCore(pkg) || pkg == "internal/core/wire" { // which is where keys are sorted
			continue
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
		if _, err := config.Check(module+"/"+pkg, files, parsed, info); err != nil {
			t.Fatal(err)
		}
		for _, file := range parsed {
			ast.Inspect(file, func(node ast.Node) bool {
				if fault := impurity(node, info); fault != "" {
					t.Errorf("%s: %s", files.Position(node.Pos()), fault)
				}
				return true
			})
		}
	}
}

func impurity(node ast.Node, info *types.Info) string {
	var changed []ast.Expr
	switch node := node.(type) {
	case *ast.GoStmt:
		return "starts a goroutine"
	case *ast.RangeStmt:
		_, overMap := info.TypeOf(node.X).Underlying().(*types.Map)
		if overMap || strings.HasPrefix(types.ExprString(node.X), "maps.") {
			return "ranges over a map; sort its keys first"
		}
	case *ast.AssignStmt:
		changed = node.Lhs
	case *ast.IncDecStmt:
		changed = []ast.Expr{node.X}
	}
	if slices.ContainsFunc(changed, func(e ast.Expr) bool { return isGlobal(e, info) }) {
		return "changes a global"
	}
	return ""
}

func isGlobal(e ast.Expr, info *types.Info) bool {
	switch e := e.(type) {
	case *ast.IndexExpr:
		return isGlobal(e.X, info)
	case *ast.SelectorExpr:
		return isGlobal(e.X, info) || isGlobal(e.Sel, info)
	case *ast.Ident:
		v, is := info.Uses[e].(*types.Var)
		return is && v.Parent() == v.Pkg().Scope()
	}
	return false
}
