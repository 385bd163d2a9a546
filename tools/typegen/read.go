package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

// reader turns Go types into shapes. It reads source, since reflection knows neither comments nor constants.
type reader struct {
	files    *token.FileSet
	packages map[string]*packages.Package // by their path within the module
	docs     map[token.Pos]string         // by the position of a name
	known    map[types.Object]*shape
	named    []*shape // in the order in which they were met
	faults   []error
}

func newReader(root string) (*reader, error) {
	r := &reader{
		files: token.NewFileSet(), packages: map[string]*packages.Package{},
		docs: map[token.Pos]string{}, known: map[types.Object]*shape{},
	}
	config := packages.Config{Mode: packages.LoadSyntax | packages.NeedModule, Dir: root, Fset: r.files}
	loaded, err := packages.Load(&config, "./engine", "./internal/...")
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return nil, pkg.Errors[0]
		}
		r.packages[strings.TrimPrefix(pkg.PkgPath, pkg.Module.Path+"/")] = pkg
		for _, file := range pkg.Syntax {
			ast.Inspect(file, r.noteComments)
		}
	}
	return r, err
}

func (r *reader) noteComments(node ast.Node) bool {
	note := func(names []*ast.Ident, above, beside *ast.CommentGroup) {
		for _, name := range names {
			r.docs[name.Pos()] += strings.Join(strings.Fields(above.Text()+beside.Text()), " ")
		}
	}
	switch node := node.(type) {
	case *ast.GenDecl:
		if node.Tok == token.TYPE && !node.Lparen.IsValid() {
			note([]*ast.Ident{node.Specs[0].(*ast.TypeSpec).Name}, node.Doc, nil)
		}
	case *ast.ValueSpec:
		note(node.Names, node.Doc, node.Comment)
	case *ast.Field:
		note(node.Names, node.Doc, node.Comment)
	}
	return true
}

func (r *reader) fault(at token.Pos, format string, args ...any) {
	r.faults = append(r.faults, fmt.Errorf("%s: %s", r.files.Position(at), fmt.Sprintf(format, args...)))
}

// root returns the shape of a type that a package declares.
func (r *reader) root(pkg, name string) *shape {
	return r.shapeOf(r.packages[pkg].Types.Scope().Lookup(name).Type())
}

func (r *reader) shapeOf(t types.Type) *shape {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return r.declared(t)
	case *types.Pointer:
		return r.shapeOf(t.Elem())
	case *types.Slice:
		if types.Identical(t.Elem(), types.Typ[types.Byte]) {
			return &shape{kind: aString} // in base 64
		}
		return &shape{kind: anArray, item: r.shapeOf(t.Elem())}
	case *types.Array:
		return &shape{kind: anArray, item: r.shapeOf(t.Elem()), length: int(t.Len())}
	case *types.Map:
		return &shape{kind: aMap, item: r.shapeOf(t.Elem())}
	case *types.Struct:
		return &shape{kind: anObject, fields: r.fieldsOf(t, "")}
	case *types.Basic:
		for info, kind := range map[types.BasicInfo]kind{
			types.IsString: aString, types.IsInteger: anInt, types.IsFloat: aNumber, types.IsBoolean: aBool,
		} {
			if t.Info()&info != 0 {
				return &shape{kind: kind}
			}
		}
	}
	return &shape{kind: anything}
}

func (r *reader) declared(t *types.Named) *shape {
	object := t.Obj()
	goName := object.Pkg().Name() + "." + object.Name()
	if known := cmp.Or(r.known[object], unnamed[goName]); known != nil {
		return known
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	values := r.valuesOf(t)
	if !isStruct && values == nil {
		return r.shapeOf(t.Underlying())
	}
	s := &shape{kind: anEnum, name: cmp.Or(renamed[goName], capitalized(object.Name())), values: values}
	s.doc = strings.Replace(r.docs[object.Pos()], object.Name(), s.name, 1)
	if slices.ContainsFunc(r.named, func(other *shape) bool { return other.name == s.name }) {
		r.fault(object.Pos(), "another type is also named %s; add %q to renamed in tools/typegen", s.name, goName)
	}
	r.known[object], r.named = s, append(r.named, s)
	if shown, isOpaque := opaque[goName]; isOpaque {
		s.kind, s.opaque, s.fields = anObject, true, r.fieldsOf(only(fields, shown), "")
	} else if isStruct {
		r.fill(s, fields)
	}
	return s
}

// only returns a struct with some of its fields.
func only(t *types.Struct, names []string) *types.Struct {
	var fields []*types.Var
	var tags []string
	for i := range t.NumFields() {
		if slices.Contains(names, t.Field(i).Name()) {
			fields, tags = append(fields, t.Field(i)), append(tags, t.Tag(i))
		}
	}
	return types.NewStruct(fields, tags)
}

// fill makes a shape an object, or a union if the struct's fields have `of` tags.
func (r *reader) fill(s *shape, t *types.Struct) {
	s.kind, s.fields = anObject, r.fieldsOf(t, "")
	for i := range t.NumFields() {
		if reflect.StructTag(t.Tag(i)).Get("of") != "" {
			s.kind = aUnion
		}
	}
	if s.kind == aUnion {
		for _, value := range s.fields[0].shape.values {
			s.variants = append(s.variants, variant{value, r.fieldsOf(t, value.text)[1:]})
		}
	}
}

// valuesOf returns the constants of a type of string, in the order of their source.
func (r *reader) valuesOf(t *types.Named) (values []value) {
	var constants []*types.Const
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, is := scope.Lookup(name).(*types.Const); is && c.Type() == t && c.Val().Kind() == constant.String {
			constants = append(constants, c)
		}
	}
	slices.SortFunc(constants, func(a, b *types.Const) int {
		at, bt := r.files.Position(a.Pos()), r.files.Position(b.Pos())
		return cmp.Or(cmp.Compare(at.Filename, bt.Filename), at.Offset-bt.Offset)
	})
	for _, c := range constants {
		values = append(values, value{constant.StringVal(c.Val()), r.docs[c.Pos()]})
	}
	return values
}

// fieldsOf lists a struct's fields as encoding/json does: all of them, or those of one variant.
func (r *reader) fieldsOf(t *types.Struct, variant string) (fields []field) {
	for i := range t.NumFields() {
		declared, tag := t.Field(i), reflect.StructTag(t.Tag(i))
		name, options, _ := strings.Cut(tag.Get("json"), ",")
		f := field{name: cmp.Or(name, lowerCamel(declared.Name())), optional: strings.Contains(options, "omit")}
		f.doc = strings.Replace(r.docs[declared.Pos()], declared.Name()+" ", "`"+f.name+"` ", 1)
		as, applies := tag.Get("as"), true
		if variant != "" && tag.Get("of") != "" {
			as, f.optional, applies = inVariant(tag, variant)
		}
		fieldType := r.typeOf(declared, as)
		pointer, isPointer := fieldType.(*types.Pointer)
		switch {
		case declared.Embedded() && name == "":
			if isPointer {
				fieldType = pointer.Elem()
			}
			for _, inner := range r.fieldsOf(fieldType.Underlying().(*types.Struct), variant) {
				// A nil pointer leaves its fields out.
				inner.optional = inner.optional || isPointer && as == ""
				fields = append(fields, inner)
			}
		case declared.Exported() && name != "-" && applies:
			f.shape, f.nullable = r.shapeOf(fieldType), isPointer && !f.optional
			fields = append(fields, f)
		}
	}
	return fields
}

// inVariant reads a tag such as `of:"act=Action odds?=string"`.
func inVariant(tag reflect.StructTag, variant string) (as string, optional, applies bool) {
	for entry := range strings.FieldsSeq(tag.Get("of")) {
		name, as, _ := strings.Cut(entry, "=")
		if name, optional := strings.CutSuffix(name, "?"); name == variant {
			return cmp.Or(as, tag.Get("as")), optional, true
		}
	}
	return "", false, false
}

// typeOf returns a field's type, or the one that its tag names in its place.
func (r *reader) typeOf(declared *types.Var, as string) types.Type {
	if as == "" {
		return declared.Type()
	}
	named, err := types.Eval(r.files, declared.Pkg(), declared.Pos(), as)
	if err != nil {
		r.fault(declared.Pos(), "%v", err)
		return declared.Type()
	}
	return named.Type
}

func capitalized(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// lowerCamel spells a field that has no tag. Only requests have those, and they are read in any case.
func lowerCamel(name string) string {
	if name == strings.ToUpper(name) {
		return strings.ToLower(name)
	}
	return strings.ToLower(name[:1]) + name[1:]
}
