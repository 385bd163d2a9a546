package main

import (
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"
)

// routes returns the studio's routes as one object: by name, what each takes and gives.
// A route is a call such as route(s, "map", drawMap) of a generic function, whose type arguments say so.
func (r *reader) routes() *schema {
	pkg, all := r.packages[studioPackage], newObject()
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
			route, result := newObject(), &schema{Type: "boolean"} // a move has only an input
			if given.Len() > 1 {
				result = r.schemaOf(given.At(1))
			}
			addField(route, "input", r.schemaOf(given.At(0)), false)
			addField(route, "result", result, false)
			addField(all, constant.StringVal(name), route, false)
		}
	}
	slices.Sort(all.PropertyOrder)
	return all
}
