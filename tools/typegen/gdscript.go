package main

import (
	"fmt"
	"regexp"
	"strings"
)

// gdPrefix keeps the classes apart from a project's own, such as Card and Player. Godot has no namespaces.
const gdPrefix = "Cardloom"

// gdScripts adds a script for a shape, and for each that it refers to.
func gdScripts(s *shape, files map[string]string) {
	if s.item != nil {
		gdScripts(s.item, files)
	}
	path := godotFolder + "/" + strings.ToLower(snakeCase(s.name)) + ".gd"
	if s.name == "" || s.opaque || files[path] != "" {
		return
	}
	files[path] = fmt.Sprintf("# %s\nclass_name %s%s\nextends RefCounted\n%s\n%s",
		generated, gdPrefix, s.name, wrapped("## ", s.doc), gdMembers(s))
	for _, f := range s.fields {
		gdScripts(f.shape, files)
	}
}

func gdMembers(s *shape) (out string) {
	if s.kind == anEnum {
		for _, v := range s.values {
			out += wrapped("## ", v.doc)
			out += fmt.Sprintf("const %s: String = %q\n", strings.ToUpper(snakeCase(v.text)), v.text)
		}
		return out
	}
	reading := "\n\nfunc _init(given: Dictionary = {}) -> void:\n\tjson = given\n"
	for _, f := range s.fields {
		doc, typed := f.doc, gdType(f.shape)
		if f.shape.kind == anEnum {
			doc = fmt.Sprintf("A [%s%s]. %s", gdPrefix, f.shape.name, doc)
		} else if f.nullable && !isClass(f.shape) {
			typed = "Variant"
		}
		out += fmt.Sprintf("%svar %s: %s\n", wrapped("## ", doc), f.name, typed)
		reading += fmt.Sprintf("\tif given.get(%q) != null:\n\t\t%s\n", f.name, gdReading(f))
	}
	return out + "## All of it, as the engine sent it.\nvar json: Dictionary\n" + reading
}

func isClass(s *shape) bool { return s.name != "" && s.kind != anEnum && !s.opaque }

func gdType(s *shape) string {
	switch {
	case isClass(s):
		return gdPrefix + s.name
	case s.item != nil:
		item, _, _ := strings.Cut(gdType(s.item), "[") // typed collections cannot be nested
		return map[kind]string{anArray: "Array[", aMap: "Dictionary[String, "}[s.kind] + item + "]"
	}
	return map[kind]string{
		aString: "String", anEnum: "String", anInt: "int", aNumber: "float", aBool: "bool",
		anObject: "Dictionary", anything: "Variant", aValue: "Variant",
	}[s.kind]
}

// gdReading returns the statement that fills a member from the dictionary.
func gdReading(f field) string {
	given := fmt.Sprintf("given[%q]", f.name)
	switch s := f.shape; {
	case isClass(s):
		return fmt.Sprintf("%s = %s.new(%s)", f.name, gdType(s), given)
	case s.item == nil:
		return f.name + " = " + given
	case !isClass(s.item):
		return fmt.Sprintf("%s.assign(%s)", f.name, given)
	case s.kind == anArray:
		return fmt.Sprintf("%s.assign(%s.map(%s.new))", f.name, given, gdType(s.item))
	default:
		return fmt.Sprintf("for key: String in %s:\n\t\t\t%s[key] = %s.new(%[1]s[key])", given, f.name, gdType(s.item))
	}
}

func snakeCase(name string) string {
	return regexp.MustCompile(`([a-z])([A-Z])`).ReplaceAllString(name, "${1}_$2")
}
