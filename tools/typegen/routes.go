package main

import (
	"cmp"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"
)

// routes returns the studio's routes as one object: by name, what each takes and gives.
// A route is a call such as route(s, "map", drawMap) of a generic function, whose type arguments say so.
func (r *reader) routes() *shape {
	pkg, all := r.packages[studioPackage], &shape{kind: anObject, name: "Routes"}
	for _, file := range pkg.Syntax {
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall || !strings.HasPrefix(types.ExprString(call.Fun), "route") || len(call.Args) < 2 {
				continue
			}
			function, _ := call.Fun.(*ast.Ident)
			name, given := pkg.TypesInfo.Types[call.Args[1]].Value, pkg.TypesInfo.Instances[function].TypeArgs
			if name == nil || given == nil {
				continue
			}
			result := &shape{kind: aBool} // a move has only an input
			if given.Len() > 1 {
				result = r.shapeOf(given.At(1))
			}
			ends := []field{{name: "input", shape: r.shapeOf(given.At(0))}, {name: "result", shape: result}}
			route := field{name: constant.StringVal(name), shape: &shape{kind: anObject, fields: ends}}
			all.fields = append(all.fields, route)
		}
	}
	slices.SortFunc(all.fields, func(a, b field) int { return cmp.Compare(a.name, b.name) })
	return all
}
