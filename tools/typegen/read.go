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

// reader turns Go types into schemas. It reads source, since reflection knows neither comments nor constants.
type reader struct {
	files    *token.FileSet
	packages map[string]*packages.Package // by their path within the module
	docs     map[token.Pos]string         // by the position of a name
	known    map[types.Object]string      // the name of each type that has been met
	names    []string                     // in the order in which they were met
	defined  map[string]*schema
	classes  map[string]*schema // each struct that is not opaque as one object, even if it is a union
	faults   []error
}

func newReader(root string) (*reader, error) {
	r := &reader{
		files: token.NewFileSet(), packages: map[string]*packages.Package{},
		docs: map[token.Pos]string{}, known: map[types.Object]string{},
		defined: map[string]*schema{}, classes: map[string]*schema{},
	}
	config := packages.Config{Mode: packages.LoadSyntax | packages.NeedModule, Dir: root, Fset: r.files}
	loaded, err := packages.Load(&config, "./engine", "./internal/...")
	for _, pkg := range loaded {
		// The encoders that are about to be replaced may speak of a field that has gone.
		isOwn := func(e packages.Error) bool { return !strings.Contains(e.Error(), encodersFile+":") }
		if at := slices.IndexFunc(pkg.Errors, isOwn); at >= 0 {
			return nil, pkg.Errors[at]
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

// root returns the schema of a type that a package declares.
func (r *reader) root(pkg, name string) *schema {
	return r.schemaOf(r.packages[pkg].Types.Scope().Lookup(name).Type())
}

// schemaOf returns a schema of the caller's own. That of an enum or a named struct refers to its definition.
func (r *reader) schemaOf(t types.Type) *schema {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		return r.declared(t)
	case *types.Pointer:
		return r.schemaOf(t.Elem())
	case *types.Slice:
		if types.Identical(t.Elem(), types.Typ[types.Byte]) {
			return &schema{Type: "string"} // in base 64
		}
		return &schema{Type: "array", Items: r.schemaOf(t.Elem())}
	case *types.Array:
		length := int(t.Len())
		return &schema{Type: "array", Items: r.schemaOf(t.Elem()), MinItems: &length, MaxItems: &length}
	case *types.Map:
		return &schema{Type: "object", AdditionalProperties: r.schemaOf(t.Elem())}
	case *types.Struct:
		return r.object(t, "")
	case *types.Basic:
		for info, name := range map[types.BasicInfo]string{
			types.IsString: "string", types.IsInteger: "integer", types.IsFloat: "number", types.IsBoolean: "boolean",
		} {
			if t.Info()&info != 0 {
				return &schema{Type: name}
			}
		}
	}
	return &schema{}
}

func (r *reader) declared(t *types.Named) *schema {
	object := t.Obj()
	goName := object.Pkg().Name() + "." + object.Name()
	if plain, is := unnamed[goName]; is {
		return &plain
	} else if name, is := r.known[object]; is {
		return refTo(name)
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	s := &schema{Type: "string", OneOf: r.valuesOf(t)}
	if !isStruct && s.OneOf == nil {
		return r.schemaOf(t.Underlying())
	}
	name := cmp.Or(renamed[goName], capitalized(object.Name()))
	if slices.Contains(r.names, name) {
		r.fault(object.Pos(), "another type is also named %s; add %q to renamed in tools/typegen", name, goName)
	}
	r.known[object], r.names = name, append(r.names, name)
	if shown, isOpaque := opaque[goName]; isOpaque {
		s = r.object(fields, "", shown...)
	} else if isStruct {
		r.classes[name] = r.object(fields, "")
		s = cmp.Or(r.union(name, fields), r.classes[name])
	}
	s.Description = strings.Replace(r.docs[object.Pos()], object.Name(), name, 1)
	r.defined[name] = s
	return refTo(name)
}

// union returns a struct's variants, or nil if none of its fields has an `of` tag.
func (r *reader) union(name string, t *types.Struct) *schema {
	for i := range t.NumFields() {
		if reflect.StructTag(t.Tag(i)).Get("of") == "" {
			continue
		}
		union, first := &schema{}, r.classes[name].PropertyOrder[0]
		for _, value := range r.defined[nameIn(r.classes[name].Properties[first])].OneOf {
			variant := r.object(t, fmt.Sprint(*value.Const))
			variant.Description, variant.Properties[first] = value.Description, &schema{Const: value.Const}
			if name == "Action" { // any other object may gain fields in a later version
				variant.AdditionalProperties = &schema{Not: &schema{}}
			}
			union.OneOf = append(union.OneOf, variant)
		}
		return union
	}
	return nil
}

// valuesOf returns the constants of a type of string, in the order of their source.
func (r *reader) valuesOf(t *types.Named) (values []*schema) {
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
		values = append(values, &schema{Const: new(constant.Val(c.Val())), Description: r.docs[c.Pos()]})
	}
	return values
}

// object lists a struct's fields as encoding/json does: all of them, those of one variant, or only those named.
func (r *reader) object(t *types.Struct, variant string, only ...string) *schema {
	object := newObject()
	for i := range t.NumFields() {
		declared, tag := t.Field(i), reflect.StructTag(t.Tag(i))
		name, options, _ := strings.Cut(tag.Get("json"), ",")
		as, optional := tag.Get("as"), strings.Contains(options, "omit")
		applies := only == nil || slices.Contains(only, declared.Name())
		if variant != "" && tag.Get("of") != "" {
			as, optional, applies = inVariant(tag, variant)
		}
		fieldType := r.typeOf(declared, as)
		pointer, isPointer := fieldType.(*types.Pointer)
		switch {
		case applies && declared.Embedded() && name == "":
			if isPointer {
				fieldType = pointer.Elem()
			}
			inner := r.object(fieldType.Underlying().(*types.Struct), variant)
			for _, name := range inner.PropertyOrder {
				// A nil pointer leaves its fields out.
				addField(object, name, inner.Properties[name], isPointer || !slices.Contains(inner.Required, name))
			}
		case applies && declared.Exported() && name != "-":
			field := r.schemaOf(fieldType)
			if isPointer && !optional {
				field = &schema{AnyOf: []*schema{field, {Type: "null"}}}
			}
			name = cmp.Or(name, lowerCamel(declared.Name()))
			field.Description = strings.Replace(r.docs[declared.Pos()], declared.Name()+" ", "`"+name+"` ", 1)
			addField(object, name, field, optional)
		}
	}
	return object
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
