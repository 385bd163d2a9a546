package markup

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// What a placeholder may name that no rule can.
const (
	MonarchWord = "monarch"
	NameWord    = "name" // after a character and a dot
	TitleWord   = "title"
)

// reader tells markup from prose by the names that a game has. It links nothing, so it leaves the schema as it is.
type reader struct {
	rule.Parser
	source string
}

// plain reads a placeholder that is only a name: of a character, a variable or a stat. Its spans are of the head.
func (r reader) plain(n text.Node) (_ Kind, _ rule.Ref, known bool) {
	head := n.Head.Of(r.source)
	word := func(start, end int) rule.Word {
		name := text.Trim(head[start:end])
		start += strings.Index(head[start:end], name)
		return rule.Word{Span: rule.Span{Start: start, End: start + len(name)}, Text: text.Fold(name)}
	}
	dot := strings.IndexAny(head, ".．")
	if dot < 0 {
		ref := rule.Ref{Name: word(0, len(head))}
		if n.Name == MonarchWord {
			return Monarch, rule.Ref{Name: rule.Word{Text: r.Schema.Slots[world.Dynasty].Name}}, true
		} else if r.isPerson(n.Name) {
			ref.Kind = rule.CharacterRef
			return Value, ref, true
		}
		_, known = r.Schema.FindVariable(n.Name)
		return Value, ref, known
	}
	_, size := utf8.DecodeRuneInString(head[dot:])
	ref := rule.Ref{Owner: word(0, dot), Name: word(dot+size, len(head))}
	switch person := (rule.Ref{Name: ref.Owner, Kind: rule.CharacterRef}); ref.Name.Text {
	case NameWord:
		return Value, person, r.isPerson(ref.Owner.Text)
	case TitleWord:
		return Title, person, r.isPerson(ref.Owner.Text)
	}
	return Value, ref, r.knows(ref)
}

// Fills reports whether play replaces a name in braces, in a text whose event has these roles.
func Fills(s *world.Schema, roles []string, name string) bool {
	n := text.Node{Head: text.Span{End: len(name)}, Name: name}
	_, _, known := reader{rule.Parser{Schema: s, Roles: roles}, name}.plain(n)
	return known
}

func (r reader) isPerson(name string) bool {
	_, holds := r.Schema.PersonVariable(name)
	return holds || rule.IsBearerWord(name) || slices.Contains(r.Roles, name) || r.Schema.Find(name) != world.Nobody
}

// knows reports whether the game has a variable or a stat. It leaves other names to the linker.
func (r reader) knows(ref rule.Ref) bool {
	if ref.Kind != rule.VariableRef {
		return true
	} else if ref.Owner.Text != "" {
		_, isStat := r.Schema.ByName[ref.Name.Text]
		return isStat && (ref.Counted || r.isPerson(ref.Owner.Text)) ||
			r.Schema.Slots[r.Schema.Named[ref.String()]].IsHealth
	}
	_, named := r.Schema.Named[ref.Name.Text]
	prefix, subject, _ := strings.Cut(ref.Name.Text, "_")
	return named || slices.Contains([]string{"has", "seen", "yes", "no"}, prefix) && r.isPerson(subject)
}

func (r reader) knowsAll(refs []rule.Ref) bool {
	return !slices.ContainsFunc(refs, func(ref rule.Ref) bool { return !r.knows(ref) })
}

// isAmount reports whether a placeholder that is no plain name was meant as an amount. Between < and > that takes
// more, since prose has "a < b, b > c" and <and/or>.
func (r reader) isAmount(n text.Node) bool {
	head := n.Head.Of(r.source)
	parsed, faults := r.Amount(head)
	refs := parsed.Refs()
	switch allKnown := len(faults) == 0 && len(refs) > 0 && r.knowsAll(refs); {
	case r.source[n.Start] == '{':
		return allKnown || !IsLikeName(n.Name)
	case text.Trim(head) != head || len(faults) > 0 || len(refs) == 0:
		return false
	default:
		return allKnown || strings.ContainsAny(head, "*+(")
	}
}

// IsLikeName reports whether a folded word could be the name in a placeholder, as "<3" and "<a, b>" could not.
func IsLikeName(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	isOther := func(r rune) bool { return !isWordLetter(r) && r != '-' && r != '.' }
	return (first == '_' || unicode.IsLetter(first)) && !strings.ContainsFunc(name, isOther) &&
		!strings.HasSuffix(name, ".") && !strings.Contains(name, "..")
}

func isWordLetter(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.N) }

// hasCondition reports whether a conditional's branch starts with one. The last may instead be prose with a colon in
// it, as in {war: Run!|He said: stay}. There it takes a comparison, or words that are all the game's own.
func (r reader) hasCondition(form text.Node, i int) bool {
	b := form.Inner[i]
	if i == 0 || i < len(form.Inner)-1 || b.Head.End == 0 {
		return b.Head.End > 0
	}
	for _, n := range b.Inner {
		if n.Start < b.Head.End && !strings.ContainsFunc(n.Of(r.source), text.IsBlank) {
			return false // as in "<cook> says:"
		}
	}
	head := text.Trim(b.Head.Of(r.source))
	parsed, faults := r.Condition(head)
	refs := parsed.Refs()
	if len(faults) > 0 || len(refs) == 0 {
		rest := strings.TrimLeftFunc(head, isWordLetter)
		_, isVariable := r.Schema.FindVariable(text.Fold(head[:len(head)-len(rest)]))
		return isVariable && strings.IndexAny(strings.TrimPrefix(text.Trim(rest), "!"), "=<>") == 0
	}
	return strings.ContainsAny(head, "=<>≥≤≠_") || head[0] == '!' ||
		r.knowsAll(refs) && (!isCapital(head) || isCapital(form.Inner[0].Head.Of(r.source)))
}

func isCapital(s string) bool {
	first, _ := utf8.DecodeRuneInString(text.Trim(s))
	return unicode.IsUpper(first)
}

// formOf returns what the subject of a select holds.
func (r reader) formOf(subject rule.Ref) world.Form {
	if field, known := r.Schema.ByName[subject.Name.Text]; subject.Owner.Text != "" && known {
		return r.Schema.Forms[field]
	} else if subject.Kind == rule.CharacterRef {
		return world.Form{Type: world.Person}
	}
	return r.Schema.Slots[r.Schema.Named[subject.Name.Text]].Form
}

// Refs returns the names in a text's markup, in the order written, with their bytes in that text.
func Refs(p rule.Parser, source string) []rule.Ref {
	f := refFinder{reader: reader{p, source}}
	f.in(text.Parse(source).Nodes)
	return f.found
}

type refFinder struct {
	reader
	found []rule.Ref
}

func (f *refFinder) in(nodes []text.Node) {
	for _, n := range nodes {
		switch n.Kind {
		case text.Placeholder, text.Braces:
			f.inPlaceholder(n)
		case text.Plural, text.Select:
			subject, _ := f.Amount(n.Head.Of(f.source))
			f.add(n.Head, subject.Refs()...)
			for _, b := range n.Inner {
				if n.Kind == text.Select {
					f.addCase(subject.Ref, b.Head)
				}
				f.in(b.Inner)
			}
		default:
			for i, b := range n.Inner {
				if n.Kind == text.Conditional && f.hasCondition(n, i) {
					parsed, _ := f.Condition(b.Head.Of(f.source))
					f.add(b.Head, parsed.Refs()...)
					b.Inner = b.InBody()
				}
				f.in(b.Inner)
			}
		}
	}
}

func (f *refFinder) inPlaceholder(n text.Node) {
	before := len(f.found)
	if kind, ref, known := f.plain(n); known && kind != Monarch {
		f.add(n.Head, ref)
	} else if !known && f.isAmount(n) {
		parsed, _ := f.Amount(n.Head.Of(f.source))
		f.add(n.Head, parsed.Refs()...)
	}
	if len(f.found) == before {
		f.in(n.Inner)
	}
}

func (f *refFinder) addCase(subject rule.Ref, label text.Span) {
	ref := rule.Ref{Name: rule.Word{Span: rule.Span{End: label.End - label.Start}, Text: text.Fold(label.Of(f.source))}}
	switch kind := f.formOf(subject).Type; {
	case ref.Name.Text == text.ClassNames[text.Other]:
	case kind == world.NamedValue:
		ref.Kind, ref.Of, ref.OfStat = rule.ValueRef, subject.Name.Text, subject.Owner.Text != ""
		f.add(label, ref)
	case kind == world.Person:
		ref.Kind = rule.CharacterRef
		f.add(label, ref)
	}
}

// add takes names whose spans are of a part of the text.
func (f *refFinder) add(part text.Span, refs ...rule.Ref) {
	for _, ref := range refs {
		ref.Owner.Span, ref.Name.Span = within(part, ref.Owner.Span), within(part, ref.Name.Span)
		f.found = append(f.found, ref)
	}
}

func within(part text.Span, s rule.Span) rule.Span {
	return rule.Span{Start: part.Start + s.Start, End: min(part.Start+s.End, part.End)}
}
