package cardloom

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/cardloom/cardloom"

// layers lists every package. One may import only those of earlier layers.
var layers = [][]string{
	{"internal/text", "internal/rng"},
	{"internal/diag", "internal/exact"},
	{"internal/world"},
	{"internal/rule"},
	{"internal/alias", "internal/battle", "internal/deck", "internal/scheduler"},
	{"internal/pt", "internal/cardtext"},
	{"internal/ai"},
	{"internal/game"},
	{"internal/save"},
	{"internal/protocol"},
	{"engine"},
	{"internal/parallel", "internal/stats", "internal/disk", "internal/version"},
	{"internal/source", "internal/flow", "internal/target", "internal/pack", "examples/extensions/rules"},
	{"internal/po", "internal/edit", "internal/wasm"},
	{"internal/compile"},
	{"load"},
	{"internal/check", "internal/importer", "internal/lab", "internal/scenario", "internal/selfplay", "internal/store", "internal/testkit", "internal/tui"},
	{"internal/fix", "internal/locale", "internal/reach", "internal/rename", "internal/report", "internal/site", "internal/storymap", "internal/tune"},
	{"internal/export", "internal/server"},
	{"internal/gallery"},
	{"internal/studio"},
	{"internal/cli", "clib"},
	{".", "sweep"},
	{"cmd/cardloom", "cmd/cardloom-sweep", "cmd/libcardloom", "tools/package", "examples/extensions"},
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, pkg) })
}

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
	files, packages := sources(t)
	for pkg, parsed := range packages {
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, file := range parsed {
			for _, spec := range file.Imports {
				path, _ := strconv.Unquote(spec.Path.Value)
				own, isOwn := strings.CutPrefix(path+"/", module+"/")
				switch at := files.Position(spec.Pos()); {
				case isOwn && layerOf(filepath.ToSlash(filepath.Clean(own))) >= layerOf(pkg):
					t.Errorf("%s: %s may not import %s", at, pkg, path)
				case !isOwn && layerOf(pkg) <= layerOf("engine") && (strings.Contains(path, ".") || slices.Contains(impure, path)):
					t.Errorf("%s: the engine may not import %s", at, path)
				case strings.HasPrefix(path, "go.temporal.io/") && pkg != "sweep", strings.HasPrefix(own, "sweep/") && pkg != "cmd/cardloom-sweep":
					t.Errorf("%s: only cardloom-sweep may link Temporal, which would double the size of the rest", at)
				case path == "regexp" && layerOf(pkg) <= layerOf("engine"):
					t.Errorf("%s: regexp would add 120 KB to every web export", at)
				case path == "encoding/json" && layerOf(pkg) <= layerOf("internal/game"):
					t.Errorf("%s: rules know no JSON", at)
				}
			}
		}
	}
}

func TestNoGoroutineGlobalOrMapOrderReachesARule(t *testing.T) {
	files, packages := sources(t)
	if build.Default.GOROOT == "" { // as it is under -trimpath
		root, _ := exec.Command("go", "env", "GOROOT").Output()
		build.Default.GOROOT = strings.TrimSpace(string(root))
	}
	checked := checkedPackages{map[string]*types.Package{}, importer.ForCompiler(files, "source", nil)}
	for _, pkg := range slices.Concat(layers[:layerOf("engine")+1]...) {
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
		typed, err := (&types.Config{Importer: checked}).Check(module+"/"+pkg, files, packages[pkg], info)
		if err != nil {
			t.Fatal(err)
		}
		checked.own[typed.Path()] = typed
		for _, file := range packages[pkg] {
			ast.Inspect(file, func(node ast.Node) bool {
				if fault := impurity(node, info); fault != "" {
					t.Errorf("%s: %s", files.Position(node.Pos()), fault)
				}
				return true
			})
		}
	}
}

type checkedPackages struct {
	own      map[string]*types.Package
	standard types.Importer
}

func (c checkedPackages) Import(path string) (*types.Package, error) {
	if pkg := c.own[path]; pkg != nil {
		return pkg, nil
	}
	return c.standard.Import(path)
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
