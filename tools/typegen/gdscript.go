package main

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
)

// gdPrefix keeps the classes apart from a project's own, such as Card and Player. Godot has no namespaces.
const gdPrefix = "Cardloom"

// gdScripts adds a script for each class and enum that a schema leads to.
func (r *reader) gdScripts(s *schema, files map[string]string) {
	if s.AnyOf != nil {
		s = s.AnyOf[0]
	}
	if item := itemOf(s); item != nil {
		r.gdScripts(item, files)
	}
	name := nameIn(s)
	path := godotFolder + "/" + strings.ToLower(snakeCase(name)) + ".gd"
	if !r.isClass(s) && !r.isEnum(s) || files[path] != "" {
		return
	}
	files[path] = fmt.Sprintf("# %s\nclass_name %s%s\nextends RefCounted\n%s\n",
		generated, gdPrefix, name, wrapped("## ", r.defined[name].Description))
	if r.isEnum(s) {
		for _, value := range r.defined[name].OneOf {
			text := fmt.Sprint(*value.Const)
			files[path] += wrapped("## ", value.Description)
			files[path] += fmt.Sprintf("const %s: String = %q\n", strings.ToUpper(snakeCase(text)), text)
		}
		return
	}
	files[path] += r.gdMembers(r.classes[name])
	for _, field := range r.classes[name].Properties {
		r.gdScripts(field, files)
	}
}

func (r *reader) gdMembers(class *schema) (out string) {
	reading := "\n\nfunc _init(given: Dictionary = {}) -> void:\n\tjson = given\n"
	for _, name := range class.PropertyOrder {
		field := class.Properties[name]
		doc := field.Description
		if r.isEnum(field) {
			doc = fmt.Sprintf("A [%s%s]. %s", gdPrefix, nameIn(field), doc)
		} else if field.AnyOf != nil && r.isClass(field.AnyOf[0]) {
			field = field.AnyOf[0] // any object may be null
		}
		out += fmt.Sprintf("%svar %s: %s\n", wrapped("## ", doc), name, r.gdType(field))
		reading += fmt.Sprintf("\tif given.get(%q) != null:\n\t\t%s\n", name, r.gdReading(name, field))
	}
	return out + "## All of it, as the engine sent it.\nvar json: Dictionary\n" + reading
}

func (r *reader) isClass(s *schema) bool { return r.classes[nameIn(s)] != nil }

func (r *reader) isEnum(s *schema) bool { return s.Ref != "" && r.defined[nameIn(s)].Type == "string" }

// itemOf returns what an array or a map holds, or nil.
func itemOf(s *schema) *schema { return cmp.Or(s.Items, s.AdditionalProperties) }

func (r *reader) gdType(s *schema) string {
	switch {
	case r.isClass(s):
		return gdPrefix + nameIn(s)
	case itemOf(s) != nil:
		item, _, _ := strings.Cut(r.gdType(itemOf(s)), "[") // typed collections cannot be nested
		return map[string]string{"array": "Array[", "object": "Dictionary[String, "}[s.Type] + item + "]"
	}
	return map[string]string{
		"string": "String", "integer": "int", "number": "float", "boolean": "bool",
		"object": "Dictionary", "": "Variant",
	}[cmp.Or(r.defined[nameIn(s)], s).Type]
}

// gdReading returns the statement that fills a member from the dictionary.
func (r *reader) gdReading(name string, s *schema) string {
	given := fmt.Sprintf("given[%q]", name)
	switch item := itemOf(s); {
	case r.isClass(s):
		return fmt.Sprintf("%s = %s.new(%s)", name, r.gdType(s), given)
	case item == nil:
		return name + " = " + given
	case !r.isClass(item):
		return fmt.Sprintf("%s.assign(%s)", name, given)
	case s.Type == "array":
		return fmt.Sprintf("%s.assign(%s.map(%s.new))", name, given, r.gdType(item))
	default:
		return fmt.Sprintf("for key: String in %s:\n\t\t\t%s[key] = %s.new(%[1]s[key])", given, name, r.gdType(item))
	}
}

func snakeCase(name string) string {
	return regexp.MustCompile(`([a-z])([A-Z])`).ReplaceAllString(name, "${1}_$2")
}
