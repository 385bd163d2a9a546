package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// typeScript declares some shapes. Those in imported are the protocol's.
func typeScript(shapes, imported []*shape) string {
	body := ""
	for _, s := range shapes {
		body += "\n" + tsComment("", s.doc) + tsDeclaration(s)
	}
	imports := ""
	for _, s := range imported {
		if regexp.MustCompile(`: ` + s.name + `\b|, ` + s.name + `>`).MatchString(body) {
			imports += "import type { " + s.name + " } from \"../protocol\";\n"
		}
	}
	return "// " + generated + "\n" + imports + body
}

func tsDeclaration(s *shape) string {
	if s.kind == anObject {
		return "export interface " + s.name + " " + tsObject("", "", s.fields) + "\n"
	}
	out := "export type " + s.name + " ="
	for _, v := range s.values {
		out += "\n" + tsComment("  ", v.doc) + "  | " + strconv.Quote(v.text)
	}
	for _, v := range s.variants {
		first := fmt.Sprintf("      %s: %q;\n", s.fields[0].name, v.text)
		out += "\n" + tsComment("  ", v.doc) + "  | " + tsObject("    ", first, v.fields)
	}
	return out + ";\n"
}

func tsObject(indent, first string, fields []field) string {
	out, inner := "{\n"+first, indent+"  "
	for _, f := range fields {
		name, typed := f.name, tsType(inner, f.shape)
		if strings.Contains(name, "/") {
			name = strconv.Quote(name)
		}
		if f.optional {
			name += "?"
		}
		if f.nullable {
			typed += " | null"
		}
		out += tsComment(inner, f.doc) + inner + name + ": " + typed + ";\n"
	}
	return out + indent + "}"
}

func tsType(indent string, s *shape) string {
	switch {
	case s.name != "":
		return s.name
	case s.length > 0:
		item := tsType(indent, s.item)
		return "[" + strings.Repeat(item+", ", s.length-1) + item + "]"
	case s.kind == anArray:
		return tsType(indent, s.item) + "[]"
	case s.kind == aMap:
		return "Record<string, " + tsType(indent, s.item) + ">"
	case s.kind == anObject:
		return tsObject(indent, "", s.fields)
	}
	return map[kind]string{
		aString: "string", anInt: "number", aNumber: "number", aBool: "boolean",
		digits: "number | string", aValue: "number | string", anything: "unknown",
	}[s.kind]
}

func tsComment(indent, doc string) string {
	if lines := wrapped(indent+" * ", doc); strings.Count(lines, "\n") > 1 {
		return indent + "/**\n" + lines + indent + " */\n"
	} else if doc == "" {
		return ""
	}
	return indent + "/** " + doc + " */\n"
}

// wrapped breaks a comment into lines that each begin with a prefix.
func wrapped(prefix, doc string) (lines string) {
	for _, line := range regexp.MustCompile(`\S.{0,104}(\s|$)`).FindAllString(doc, -1) {
		lines += prefix + strings.TrimSpace(line) + "\n"
	}
	return lines
}
