package cursor

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/author/assist"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// mostRoles keeps the cost of a file that is all roles from growing with their square.
const mostRoles = 100

// element is one that has been opened.
type element struct {
	name       string
	parent     *element
	attributes map[string]string
	roles      []string // of an event
}

// xmlPart is a part of an element that a cursor can be in.
type xmlPart uint8

const (
	inNothing xmlPart = iota
	inTagName
	inEndTag
	inAttributeName
	inValue
	inContent
)

// xmlReader reads on past the cursor, since an element's type or an event's roles may stand after it.
type xmlReader struct {
	text       string
	at, cursor int
	open       *element

	// What the cursor is in:
	part       xmlPart
	of         *element
	attribute  string
	start, end int
}

func inXML(p *compile.Project, file *source.File, offset int) Spot {
	r := xmlReader{text: file.Text, cursor: offset, open: &element{}}
	for r.readContent(); r.at < len(r.text); r.readContent() {
		r.readTag()
	}
	spot, after := Spot{Span: plain(file, r.start, r.end)}, file.Text[r.end:]
	switch r.part {
	case inNothing:
		return Spot{}
	case inTagName:
		for _, name := range compile.Children(r.of.parent.name) {
			spot.Keys = append(spot.Keys, Key{Name: name, About: assist.Element(name)})
		}
	case inEndTag:
		spot.Keys = []Key{{Name: r.of.name, About: assist.Element(r.of.name), Suffix: unless(after, ">", ">")}}
	case inAttributeName:
		spot.Keys = r.attributeKeys(p, after)
	case inValue, inContent:
		spot.Span, spot.Spell = file.XMLText(r.start, r.end), xmlEscapes.Replace
		spot.Field = assist.Attribute(r.of.name, r.attribute)
		spot.Field.Roles = r.of.rolesInScope()
		if r.of.name == "condition" && r.attribute == "type" {
			spot.Field.Words = slices.Sorted(maps.Keys(p.ConditionTypes()))
		}
	}
	return spot
}

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;", "'", "&apos;")

// unless returns a suffix, or "" if the sign that it starts with is there already.
func unless(after, sign, suffix string) string {
	if strings.HasPrefix(strings.TrimLeft(after, " \t"), sign) {
		return ""
	}
	return suffix
}

func (r *xmlReader) attributeKeys(p *compile.Project, after string) (keys []Key) {
	names := compile.Attributes(r.of.name)
	if r.of.name == "condition" {
		names = append(names, p.ConditionTypes()[strings.TrimSpace(r.of.attributes["type"])]...)
	}
	for _, name := range names {
		_, taken := r.of.attributes[name]
		key := Key{Name: name, About: assist.Attribute(r.of.name, name).About, Taken: taken && name != r.attribute}
		if key.Suffix = unless(after, "=", `="`); key.Suffix != "" {
			key.After = `"`
		}
		keys = append(keys, key)
	}
	return keys
}

// rolesInScope leaves them out within <conditions>, where they are not filled yet.
func (e *element) rolesInScope() (roles []string) {
	for ; e != nil; e = e.parent {
		if e.name == "conditions" {
			return nil
		} else if each := source.Name(e.attributes["each"]); each != "" {
			roles = append(roles, each)
		}
		roles = append(roles, e.roles...)
	}
	return roles
}

// take moves on to the first of some signs, and notes the cursor if it is in what was passed.
func (r *xmlReader) take(signs string, part xmlPart, of *element, attribute string) string {
	start := r.at
	r.at = len(r.text)
	if length := strings.IndexAny(r.text[start:], signs); length >= 0 {
		r.at = start + length
	}
	taken := r.text[start:r.at]
	if r.part == inNothing && start <= r.cursor && r.cursor <= r.at {
		r.part, r.of, r.attribute, r.start, r.end = part, of, attribute, start, r.at
		if part == inAttributeName {
			r.attribute = taken
		}
	}
	return taken
}

func (r *xmlReader) skip(prefix string) bool {
	has := strings.HasPrefix(r.text[r.at:], prefix)
	if has {
		r.at += len(prefix)
	}
	return has
}

func (r *xmlReader) skipPast(end string) {
	_, rest, _ := strings.Cut(r.text[r.at:], end)
	r.at = len(r.text) - len(rest)
}

func (r *xmlReader) readContent() { r.take("<", inContent, r.open, "") }

const endsName = " \t\n<>/=\"'"

func (r *xmlReader) readTag() {
	switch {
	case r.skip("<!--"):
		r.skipPast("-->")
	case r.skip("<![CDATA["):
		r.skipPast("]]>")
	case r.skip("<?"), r.skip("<!"):
		r.skipPast(">")
	case r.skip("</"):
		name := r.take(endsName, inEndTag, r.open, "")
		r.skip(">")
		// One that was left open ends with the element around it.
		for e, depth := r.open, 0; e.parent != nil && depth < mostDepth; e, depth = e.parent, depth+1 {
			if e.name == name {
				r.open = e.parent
				break
			}
		}
	case r.skip("<"):
		e := &element{parent: r.open, attributes: map[string]string{}}
		e.name = r.take(endsName, inTagName, e, "")
		r.readAttributes(e)
		name := source.Name(e.attributes["name"])
		if e.name == "role" && name != "" && len(e.parent.roles) < mostRoles {
			e.parent.roles = lists.AddOnce(e.parent.roles, name)
		}
	}
}

// readAttributes reads to the end of a tag, or to the start of the next if this one has no end yet.
func (r *xmlReader) readAttributes(e *element) {
	for name := ""; r.at < len(r.text) && r.text[r.at] != '<' && !r.skip("/>"); {
		sign := r.text[r.at : r.at+1]
		switch r.at++; sign {
		case ">":
			r.open = e
			return
		case `"`, "'":
			e.attributes[name] = r.take(sign, inValue, e, name)
			r.skip(sign)
		case " ", "\t", "\n":
			if word := r.take(endsName, inAttributeName, e, ""); word != "" {
				name = word
			}
		}
	}
}
