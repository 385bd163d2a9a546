package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// typeScript declares some of the types that are defined. Those in imported are the protocol's.
func typeScript(defined map[string]*schema, names, imported []string) string {
	body := ""
	for _, name := range names {
		body += "\n" + tsComment("", defined[name].Description) + tsDeclaration(name, defined[name])
	}
	imports := ""
	for _, name := range imported {
		if regexp.MustCompile(`: ` + name + `\b|, ` + name + `>`).MatchString(body) {
			imports += "import type { " + name + " } from \"../protocol\";\n"
		}
	}
	return "// " + generated + "\n" + imports + body
}

func tsDeclaration(name string, s *schema) string {
	if s.OneOf == nil {
		return "export interface " + name + " " + tsObject("", s) + "\n"
	}
	out := "export type " + name + " ="
	for _, choice := range s.OneOf {
		out += "\n" + tsComment("  ", choice.Description) + "  | " + tsType("    ", choice)
	}
	return out + ";\n"
}

func tsObject(indent string, s *schema) string {
	out, inner := "{\n", indent+"  "
	for _, name := range s.PropertyOrder {
		field, key := s.Properties[name], name
		if strings.Contains(name, "/") {
			key = strconv.Quote(name)
		}
		if !slices.Contains(s.Required, name) {
			key += "?"
		}
		out += tsComment(inner, field.Description) + inner + key + ": " + tsType(inner, field) + ";\n"
	}
	return out + indent + "}"
}

func tsType(indent string, s *schema) string {
	switch {
	case s.Const != nil:
		return fmt.Sprintf("%q", *s.Const)
	case s.AnyOf != nil:
		return tsType(indent, s.AnyOf[0]) + " | null"
	case s.MinItems != nil:
		return "[" + strings.Join(slices.Repeat([]string{tsType(indent, s.Items)}, *s.MinItems), ", ") + "]"
	case s.Items != nil:
		return tsType(indent, s.Items) + "[]"
	case s.Properties != nil:
		return tsObject(indent, s)
	case s.AdditionalProperties != nil:
		return "Record<string, " + tsType(indent, s.AdditionalProperties) + ">"
	}
	plain := strings.ReplaceAll(cmp.Or(s.Type, strings.Join(s.Types, " | ")), "integer", "number")
	return cmp.Or(nameIn(s), plain, "unknown")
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
