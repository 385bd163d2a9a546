package main

import (
	"cmp"
	"fmt"
	"go/format"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"
)

const (
	encodersFile = "encoders.go"
	wirePackage  = "internal/core/wire"
)

// seldom has the types that are left to encoding/json, since a session sends them too rarely to be worth their code.
var seldom = []string{"engine.Description", "engine.Hint"}

// encoderRoot is a type to write an encoder for, with all that it reaches.
type encoderRoot struct {
	pkg, name string
	sorted    bool // its keys are in order, as the hash wants them
}

// encoderWriter writes one package's encoders: a function for each exported struct, which gives the bytes that
// encoding/json would.
type encoderWriter struct {
	*reader
	pkg       *types.Package
	imports   map[string]bool
	functions map[string]string // by name
	sorted    bool
	body      *strings.Builder
	depth     int // of loops, to name their variables
}

func (r *reader) encoders(pkg string, roots ...encoderRoot) string {
	w := &encoderWriter{
		reader: r, pkg: r.packages[pkg].Types, functions: map[string]string{},
		imports: map[string]bool{r.packages[wirePackage].PkgPath: true},
	}
	for _, root := range roots {
		w.sorted = root.sorted
		w.function(r.packages[root.pkg].Types.Scope().Lookup(root.name).Type().(*types.Named))
	}
	source := fmt.Sprintf("// %s\n\npackage %s\n\nimport (\n", generated, w.pkg.Name())
	for path := range w.imports {
		source += fmt.Sprintf("%q\n", path)
	}
	source += ")\n"
	for _, name := range slices.Sorted(maps.Keys(w.functions)) {
		source += w.functions[name]
	}
	formatted, err := format.Source([]byte(source))
	r.faults = append(r.faults, err)
	return string(formatted)
}

func (w *encoderWriter) line(format string, args ...any) { fmt.Fprintf(w.body, format+"\n", args...) }

// function returns the name of a struct's encoder, and writes that the first time.
func (w *encoderWriter) function(t *types.Named) string {
	name, goName := capitalized(t.Obj().Name()), t.Obj().Name()
	if from := t.Obj().Pkg(); from != w.pkg {
		name, goName, w.imports[from.Path()] = capitalized(from.Name())+name, from.Name()+"."+goName, true
	}
	if w.sorted {
		name = "Sorted" + name
	}
	name = "append" + name
	if _, begun := w.functions[name]; !begun {
		inner := *w
		w.functions[name], inner.body, inner.depth = "", &strings.Builder{}, 0
		inner.line("\nfunc %s(out []byte, key string, v *%s) []byte {\nout = append(wire.Open(out, key), '{')", name, goName)
		inner.fields(t.Underlying().(*types.Struct), "v")
		inner.line("return wire.Close(out, '}')\n}")
		w.functions[name] = inner.body.String()
	}
	return name
}

// encodedField is a field of a struct, or of one that it embeds.
type encodedField struct {
	*types.Var
	name, path string
	when       []string // the conditions on which it is written
	optional   bool
	digits     bool
}

func (w *encoderWriter) fields(t *types.Struct, path string) {
	fields := w.flatten(t, path, nil)
	if w.sorted {
		slices.SortFunc(fields, func(a, b encodedField) int { return cmp.Compare(a.name, b.name) })
	}
	for _, f := range fields {
		if len(f.when) > 0 {
			w.line("if %s {", strings.Join(f.when, " && "))
		}
		if key := `"` + f.name + `":`; f.digits {
			w.line("out = wire.Digits(out, %#q, %s)", key, f.path)
		} else {
			w.value(f.Var, f.Type(), key, f.path, !f.optional)
		}
		if len(f.when) > 0 {
			w.line("}")
		}
	}
}

func (w *encoderWriter) flatten(t *types.Struct, owner string, when []string) (fields []encodedField) {
	for i := range t.NumFields() {
		declared, tag := t.Field(i), reflect.StructTag(t.Tag(i))
		name, options, _ := strings.Cut(tag.Get("json"), ",")
		f := encodedField{Var: declared, name: cmp.Or(name, declared.Name()), path: owner + "." + declared.Name()}
		f.when = slices.Clip(when)
		switch inner := declared.Type(); {
		case declared.Embedded() && name == "":
			if pointer, is := inner.(*types.Pointer); is {
				inner, f.when = pointer.Elem(), append(f.when, f.path+" != nil")
			}
			fields = append(fields, w.flatten(inner.Underlying().(*types.Struct), f.path, f.when)...)
		case declared.Exported() && name != "-":
			if present := presence(inner, f.path, strings.Contains(options, "omitzero")); present != "" &&
				strings.Contains(options, "omit") {
				if method := tag.Get("kept"); method != "" {
					if !strings.Contains(w.body.String(), method+" :=") {
						w.line("%s := %s.%[1]s()", method, owner)
					}
					present += " || " + method
				}
				f.when, f.optional = append(f.when, present), true
			}
			f.digits = strings.Contains(options, "string")
			hidden := func(embedded encodedField) bool { return embedded.name == f.name }
			fields = append(slices.DeleteFunc(fields, hidden), f)
		}
	}
	return fields
}

// presence returns the condition on which omitzero, or else omitempty, keeps a value. It is "" for always.
func presence(t types.Type, path string, omitZero bool) string {
	if omitZero && hasMethod(t, "IsZero") {
		return "!" + path + ".IsZero()"
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return notZero(t, path)
	case *types.Slice, *types.Map:
		if !omitZero {
			return "len(" + path + ") > 0"
		}
	case *types.Array, *types.Struct:
		if !omitZero {
			return ""
		} else if spelt := t.String(); !strings.Contains(spelt, ".") && types.Comparable(t) && spelt[0] == '[' {
			return path + " != " + spelt + "{}"
		}
		return "!wire.IsZero(&" + path + ")"
	}
	return path + " != nil"
}

func notZero(t *types.Basic, path string) string {
	switch t.Kind() {
	case types.Bool:
		return path
	case types.String:
		return path + ` != ""`
	}
	return path + " != 0"
}

func hasMethod(t types.Type, name string) bool {
	found, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	_, isMethod := found.(*types.Func)
	return isMethod
}

// value writes the code that adds what stands at a path.
func (w *encoderWriter) value(field *types.Var, t types.Type, key, path string, mayBeNil bool) {
	call := func(function, argument string) { w.line("out = %s(out, %#q, %s)", function, key, argument) }
	address := strings.TrimPrefix("&"+path, "&*")
	named, isNamed := types.Unalias(t).(*types.Named)
	switch goName, appender := goNameOf(named), w.appenderOf(t); {
	case !isNamed:
	case goName == "json.RawMessage":
		call("wire.Raw", path)
		return
	case goName == "wire.Object":
		w.entries(field, named.TypeArgs().At(0), key, path)
		return
	case slices.Contains(seldom, goName):
		call("wire.Any", address)
		return
	case appender != "":
		w.line("out = append(%s.%s(wire.Open(out, %#q)), ',')", strings.TrimPrefix(path, "*"), appender, key)
		return
	case named.Obj().Pkg() != w.pkg && (hasMethod(t, "MarshalJSON") || hasMethod(t, "MarshalText")):
		w.fault(field.Pos(), "%s writes its own JSON, so it needs a method AppendJSON too", goName)
	}
	switch under := t.Underlying().(type) {
	case *types.Basic:
		w.basic(field, t, call, path)
	case *types.Interface:
		call("wire.Any", path)
	case *types.Pointer:
		if mayBeNil {
			w.line("if %s == nil {\nout = wire.Null(out, %#q)\n} else {", path, key)
			defer w.line("}")
		}
		w.value(field, under.Elem(), key, "*"+path, true)
	case *types.Struct:
		if isNamed && (named.Obj().Exported() || named.Obj().Pkg() == w.pkg) {
			call(w.function(named), address)
			return
		}
		w.line("out = wire.Open(out, %#q)", key+"{")
		w.fields(under, strings.TrimPrefix(path, "*"))
		w.line("out = wire.Close(out, '}')")
	case *types.Array:
		w.items(field, under.Elem(), key, path, false)
	case *types.Slice:
		switch {
		case types.Identical(under.Elem(), types.Typ[types.String]):
			call("wire.Strings", path)
		case types.Identical(under.Elem().Underlying(), types.Typ[types.Byte]):
			call("wire.Any", path)
		default:
			w.items(field, under.Elem(), key, path, mayBeNil)
		}
	case *types.Map:
		if types.Identical(under.Key(), types.Typ[types.String]) {
			w.keyed(field, under.Elem(), key, path, mayBeNil)
		} else {
			call("wire.Any", path)
		}
	default:
		w.fault(field.Pos(), "JSON has no %s", t)
	}
}

// appenderOf returns the method with which a type writes itself, if it has one. In its own package a type's
// AppendJSON is the door to its generated encoder, and only an appendJSON is written by hand.
func (w *encoderWriter) appenderOf(t types.Type) string {
	for _, name := range []string{"AppendJSON", "appendJSON"} {
		method, _, _ := types.LookupFieldOrMethod(t, true, w.pkg, name)
		if method != nil && method.Exported() == (method.Pkg() != w.pkg) {
			return name
		}
	}
	return ""
}

func goNameOf(t *types.Named) string {
	if t == nil {
		return ""
	}
	return t.Obj().Pkg().Name() + "." + t.Obj().Name()
}

func (w *encoderWriter) basic(field *types.Var, t types.Type, call func(function, argument string), path string) {
	as := func(function string, kind types.BasicKind) {
		if to := types.Typ[kind]; !types.Identical(t, to) {
			path = to.Name() + "(" + path + ")"
		}
		call(function, path)
	}
	switch basic := t.Underlying().(*types.Basic); {
	case basic.Kind() == types.Uint64, basic.Kind() == types.Float32:
		call("wire.Any", path)
	case basic.Kind() == types.Bool:
		as("wire.Bool", types.Bool)
	case basic.Kind() == types.String:
		as("wire.String", types.String)
	case basic.Kind() == types.Float64:
		as("wire.Float", types.Float64)
	case basic.Info()&types.IsInteger != 0:
		as("wire.Int", types.Int64)
	default:
		w.fault(field.Pos(), "JSON has no %s", t)
	}
}

// loop writes a list or an object. Its body gets a suffix for the names of its variables.
func (w *encoderWriter) loop(key, brackets, path string, mayBeNil bool, body func(suffix string)) {
	w.line("out = wire.Open(out, %#q)", key+brackets[:1])
	w.depth++
	body(strings.TrimPrefix(fmt.Sprint(w.depth), "1"))
	w.depth--
	if mayBeNil {
		w.line("}\nout = wire.CloseOrNull(out, %q, %s == nil)", brackets[1], path)
	} else {
		w.line("}\nout = wire.Close(out, %q)", brackets[1])
	}
}

func (w *encoderWriter) items(field *types.Var, item types.Type, key, path string, mayBeNil bool) {
	w.loop(key, "[]", path, mayBeNil, func(n string) {
		w.line("for i%s := range %s {", n, path)
		w.value(field, item, "", path+"[i"+n+"]", true)
	})
}

func (w *encoderWriter) entries(field *types.Var, item types.Type, key, path string) {
	w.loop(key, "{}", path, false, func(n string) {
		w.line("for i%s := range %s {\nout = wire.Key(out, %[2]s[i%[1]s].Key)", n, path)
		w.value(field, item, "", path+"[i"+n+"].Value", true)
	})
}

func (w *encoderWriter) keyed(field *types.Var, item types.Type, key, path string, mayBeNil bool) {
	w.loop(key, "{}", path, mayBeNil, func(n string) {
		w.line("for _, entry%s := range wire.Entries(%s) {\nout = wire.Key(out, entry%[1]s.Key)", n, path)
		w.value(field, item, "", "entry"+n+".Value", true)
	})
}
