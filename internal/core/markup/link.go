package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// maxFaults is how many of one text's faults are kept.
const maxFaults = 20

// Link links a text whose event has these roles, and returns nil if it has no markup. It adds no variable to the
// schema, though it may add a tally.
func Link(rules *rule.Linker, source string, roles []string) *Text {
	nodes := text.Parse(source).Nodes
	if !slices.ContainsFunc(nodes, func(n text.Node) bool { return !n.Kind.IsEmphasis() }) {
		return nil
	}
	l := linker{rules: rules, scope: &rule.Scope{Bearer: rule.Late, Roles: roles}}
	l.reader = reader{rules.Parser(l.scope), source}
	closed := rules.Closed
	rules.Closed = true
	pieces := l.pieces(nodes)
	rules.Closed = closed
	return &Text{source, pieces, l.faults}
}

type linker struct {
	reader
	rules      *rule.Linker
	scope      *rule.Scope
	faults     []Fault
	whole      text.Span // the markup that is being linked
	variations int
}

func (l *linker) pieces(nodes []text.Node) (pieces []Piece) {
	for _, n := range nodes {
		outer := l.whole
		l.whole = n.Span
		p, linked := l.piece(n)
		if l.whole = outer; linked {
			p.Span = n.Span
			pieces = append(pieces, p)
		} else if n.Kind == text.Braces { // only the braces are shown as written
			pieces = append(pieces, l.pieces(n.Inner)...)
		}
	}
	return pieces
}

func (l *linker) piece(n text.Node) (_ Piece, linked bool) {
	switch {
	case n.Error != "":
		message, hint, _ := strings.Cut(n.Error, "; ")
		l.fail(n.Span, diag.Syntax, message, cmp.Or(hint, formsHint))
	case n.Kind == text.Escape:
		return Piece{Kind: Sign}, true
	case n.Kind == text.Count:
		return Piece{Kind: Count}, true
	case n.Kind == text.Placeholder, n.Kind == text.Braces:
		return l.placeholder(n)
	case n.Kind == text.Conditional:
		return l.conditional(n)
	case n.Kind == text.Variation:
		return l.variation(n), true
	case n.Kind == text.Plural, n.Kind == text.Select:
		return l.byCase(n)
	}
	return Piece{}, false
}

const (
	formsHint = `write {gold}, {gold*2}, {war: one text|another} or {~a|b}; for a brace, write \{`
	lastHint  = `write it as in a rule, with names that the game has; for a brace, write \{`
)

func (l *linker) placeholder(n text.Node) (p Piece, linked bool) {
	head := text.Trim(n.Head.Of(l.source))
	switch kind, ref, known := l.plain(n); {
	case known:
		return Piece{Kind: kind, Value: l.name(ref)}, true
	case !l.isAmount(n):
		return Piece{Kind: Unknown}, IsLikeName(n.Name)
	case strings.Trim(head, "0123456789") == "" || strings.Contains(head, "|"):
		hint := formsHint
		if strings.Contains(head, "|") {
			hint = "for any one of them, write {~" + head + "}; to choose, start with a condition and a colon"
		}
		l.fail(n.Span, diag.Syntax, "Cardloom has no such markup", hint)
		return p, false
	}
	p.Value, linked = l.amount(n.Head, l.rules.Formula)
	return p, linked
}

// name links what reader.plain has found.
func (l *linker) name(ref rule.Ref) rule.Formula {
	return l.rules.Formula(rule.ParsedFormula{ParsedAmount: rule.ParsedAmount{Ref: ref}}, l.scope)
}

// amountLinker is rule.Linker's Formula, or its Number.
type amountLinker func(rule.ParsedFormula, *rule.Scope) rule.Formula

func (l *linker) amount(at text.Span, link amountLinker) (f rule.Formula, ok bool) {
	parsed, faults := l.Amount(at.Of(l.source))
	if len(faults) == 0 {
		f = link(parsed, l.scope)
	}
	return f, l.take(at, faults)
}

// take keeps the parser's faults and the linker's, of a part of the text, and reports whether there were none.
func (l *linker) take(part text.Span, faults []rule.Fault) bool {
	faults = append(faults, l.rules.Faults...)
	l.rules.Faults = l.rules.Faults[:0]
	for _, f := range faults {
		l.fail(text.Span(within(part, f.Span)), f.Code, f.Message, cmp.Or(f.Hint, lastHint))
	}
	return len(faults) == 0
}

func (l *linker) fail(at text.Span, code diag.Code, message, hint string) {
	if len(l.faults) < maxFaults {
		fault := rule.Fault{Span: rule.Span(at), Code: code, Message: message, Hint: hint}
		l.faults = append(l.faults, Fault{Fault: fault, Whole: l.whole})
	}
}

func (l *linker) variation(n text.Node) Piece {
	turn := l.name(rule.Ref{Name: rule.Word{Text: l.Schema.Slots[world.Turn].Name}})
	p := Piece{Kind: Variation, Ordinal: l.variations, Value: turn}
	l.variations++
	for _, b := range n.Inner {
		p.Branches = append(p.Branches, Branch{Span: b.Span, Pieces: l.pieces(b.Inner)})
	}
	return p
}

func (l *linker) conditional(n text.Node) (_ Piece, linked bool) {
	p, linked := Piece{Kind: Conditional}, true
	for i, b := range n.Inner {
		if !l.hasCondition(n, i) {
			l.doubtProse(b.Head)
			p.Branches = append(p.Branches, Branch{Span: b.Span, Pieces: l.pieces(b.Inner)})
			continue
		}
		var condition rule.Condition
		parsed, faults := l.Condition(b.Head.Of(l.source))
		switch test, then, asks := strings.Cut(b.Head.Of(l.source), "?"); {
		case asks && len(faults) > 0 && l.isTernary(test, then):
			hint := "write {" + text.Trim(test) + ": " + text.Trim(then) + "|" + text.Trim(b.Body.Of(l.source)) + "}"
			faults = []rule.Fault{{Span: rule.Span{Start: len(test), End: len(test) + 1}, Code: diag.Syntax,
				Message: "a colon follows the condition, and a bar parts the texts", Hint: hint}}
		case len(faults) == 0 && len(parsed) == 0:
			faults = []rule.Fault{{Code: diag.Syntax, Message: "this colon follows no condition", Hint: formsHint}}
		case len(faults) == 0:
			condition = l.rules.Condition(parsed, l.scope)
		}
		linked = l.take(b.Head, faults) && linked
		p.Branches = append(p.Branches, Branch{Span: b.Body, If: condition, Pieces: l.pieces(b.InBody())})
	}
	return p, linked
}

// isTernary reports whether the two sides of a ? are those of {test ? one text : another}, and not of a roll.
func (l *linker) isTernary(test, then string) bool {
	_, faults := l.Condition(test)
	return len(faults) == 0 && strings.IndexAny(text.Trim(then), "-0123456789") != 0
}

// doubtProse warns of a word before a colon that is nearly a variable's name, as in {war: swords|plage: masks}.
func (l *linker) doubtProse(head text.Span) {
	word := text.Trim(head.Of(l.source))
	if word == "else" && len(l.faults) < maxFaults {
		l.fail(head, diag.Ambiguous, `"else" is no condition, so it is shown with its colon`,
			"delete it: the text after the last bar serves for the rest")
		l.faults[len(l.faults)-1].Harmless = true
		return
	}
	if !IsLikeName(word) || isCapital(word) || l.isPerson(word) || len(l.faults) == maxFaults {
		return
	}
	l.name(rule.Ref{Name: rule.Word{Text: word}})
	if unknown := l.rules.Faults; len(unknown) > 0 && unknown[0].Hint != "" {
		l.fail(head, diag.Ambiguous, unknown[0].Message+", so it is shown with its colon",
			unknown[0].Hint+` If not, write \:`)
		l.faults[len(l.faults)-1].Harmless = true
	}
	l.rules.Faults = l.rules.Faults[:0]
}

// byCase links a plural or a select.
func (l *linker) byCase(n text.Node) (p Piece, linked bool) {
	readCase := l.selectCase
	if p.Kind = Select; n.Kind == text.Plural {
		p.Kind, readCase = Plural, l.pluralCase
		p.Value, linked = l.amount(n.Head, l.rules.Number)
	} else {
		p.Value, linked = l.amount(n.Head, l.rules.Formula)
	}
	if !linked {
		return p, false
	}
	complain := func(at text.Span, code diag.Code, message, hint string) {
		linked = false
		l.fail(at, code, message, hint)
	}
	if offset, err := strconv.ParseUint(n.Body.Of(l.source), 10, 30); err == nil {
		p.Offset = int64(offset) * int64(p.Value.Unit())
	} else if n.Body.End > 0 {
		complain(n.Body, diag.BadValue, "an offset is a whole number", "write it like offset:1")
	}
	listed := map[string]bool{}
	for _, b := range n.Inner {
		branch, label := Branch{Span: b.Body, Pieces: l.pieces(b.Inner)}, text.Fold(b.Head.Of(l.source))
		if listed[label] {
			complain(b.Head, diag.Repeated, "there are two texts for "+diag.Quote(label), "keep one")
		} else if label != text.ClassNames[text.Other] && !readCase(&branch, label, &p.Value) {
			complain(b.Head, diag.BadValue, diag.Quote(label)+" is not a case of "+p.Value.Source,
				l.suggestCase(&p, label))
		}
		listed[label], p.Branches = true, append(p.Branches, branch)
	}
	if !listed[text.ClassNames[text.Other]] {
		complain(n.Span, diag.MissingValue, `the case "other" is missing`,
			"end with other {…}, which serves for the rest")
	}
	return p, linked
}

func (l *linker) pluralCase(b *Branch, label string, _ *rule.Formula) (known bool) {
	if number, isExact := strings.CutPrefix(label, "="); isExact {
		return b.setNumber(number)
	}
	class := slices.Index(text.ClassNames[:], label)
	b.Class = text.Class(max(class, 0))
	return class >= 0
}

func (l *linker) selectCase(b *Branch, label string, subject *rule.Formula) (known bool) {
	if subject.Type == world.Number {
		return b.setNumber(label)
	}
	stored, known := l.Schema.FindValue(subject.Form, label)
	b.Exact, b.Case = true, l.Schema.Spell(subject.Form, stored)
	return known
}

func (b *Branch) setNumber(written string) (isNumber bool) {
	number, err := strconv.ParseFloat(written, 64)
	b.Exact, b.Case = true, world.NumberOf(number).String()
	return err == nil && strings.Trim(written, "-.0123456789") == ""
}

func (l *linker) suggestCase(p *Piece, label string) string {
	const mostListed = 12
	names := l.Schema.ValueNames(p.Value.Form)
	switch {
	case p.Kind == Plural:
		return "write a number such as =0, or zero, one, two, few, many or other"
	case p.Value.Type == world.Number:
		return "it is a number: give the variable named values, or write {" + p.Value.Source + ">0: one text|another}"
	}
	if hint := l.rules.Suggest(label, slices.Values(names)); hint != "" {
		return hint
	}
	return "its values include " + strings.Join(names[:min(len(names), mostListed)], ", ")
}

// FaultsIn returns the text's faults, and one for each plural class that it has and a language lacks.
func (t *Text) FaultsIn(language *text.Catalog) []Fault {
	faults := slices.Clip(t.Faults)
	for p := range t.All() {
		for _, b := range p.Branches {
			if p.Kind != Plural || language.Numbers.Classes.Has(b.Class) || len(faults) >= maxFaults {
				continue
			}
			hint := "delete it"
			if number := slices.Index([]text.Class{text.Zero, text.One, text.Two}, b.Class); number >= 0 {
				hint = "for that very number, write =" + strconv.Itoa(number)
			}
			class := diag.Quote(text.ClassNames[b.Class])
			message := language.Name + " has no class " + class + ", so this is never shown"
			fault := rule.Fault{Span: rule.Span(b.Span), Code: diag.Ignored, Message: message, Hint: hint}
			faults = append(faults, Fault{Fault: fault, Harmless: true, Whole: p.Span})
		}
	}
	return faults
}
