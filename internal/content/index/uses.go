// Package index lists where each name of a game is written, for the tools that rename a thing or show its uses.
package index

import (
	"iter"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Context is the sort of writing in which a name stands.
type Context string

const (
	Alone       Context = "name" // a cell, an attribute or a value that is just the name
	InCondition Context = "condition"
	InOutcome   Context = "outcome"
	InAmount    Context = "amount"
	InText      Context = "text"
)

// Use is one place where a name is written.
type Use struct {
	// Kind is what the name can mean there. It is 0 in what only a team's Go code reads.
	Kind    alias.Kind
	Name    string
	Context Context

	in   source.Span
	part rule.Span // of the Code of in, or InText of its Text
}

// Span returns the name as it is written.
func (u Use) Span() source.Span {
	if u.Context == InText {
		return u.in.Within(u.part.Start, u.part.End)
	}
	return u.in.WithinCode(u.part.Start, u.part.End)
}

// Place returns where the name stands. Its excerpt is the cell, attribute or value, and not the whole line.
func (u Use) Place() diag.Place {
	place, whole := u.Span().Place(), u.in.Text()
	if u.Context != InText {
		whole = source.Code(whole)
	}
	place.Before, place.Marked, place.After = whole[:u.part.Start], whole[u.part.Start:u.part.End], whole[u.part.End:]
	return place
}

// Uses is a list of them, to which a tool may add those of files that are not compiled.
type Uses []Use

// Name adds a span that is one name.
func (u *Uses) Name(kind alias.Kind, in source.Span) { u.Code(Alone, in, oneName(kind)) }

// Code adds the names that find gives for the Code of a span.
func (u *Uses) Code(context Context, in source.Span, find func(code string) []alias.Use) {
	u.add(context, in, find(source.Code(in.Text())))
}

// Text adds the names in the markup of a text. An element's text is in several runs, between its marks of emphasis,
// and markup may reach from one to another.
func (u *Uses) Text(schema *world.Schema, roles []string, runs ...source.Span) {
	const mark = "<i>"
	texts := make([]string, len(runs))
	for i, run := range runs {
		texts[i] = run.Text()
	}
	at, start := 0, 0
	for _, use := range Reader(schema, roles).Text(strings.Join(texts, mark)) {
		for ; use.Start >= start+len(texts[at])+len(mark); at++ {
			start += len(texts[at]) + len(mark)
		}
		if use.Start, use.End = use.Start-start, use.End-start; use.Start >= 0 && use.End <= len(texts[at]) {
			u.add(InText, runs[at], []alias.Use{use})
		}
	}
}

func (u *Uses) add(context Context, in source.Span, found []alias.Use) {
	for _, use := range found {
		if use.Text != "" {
			*u = append(*u, Use{use.Kind, use.Text, context, in, use.Span})
		}
	}
}

// oneName returns what finds the name that is all of some code, but for the blanks around it.
func oneName(kind alias.Kind) func(code string) []alias.Use {
	return func(code string) []alias.Use { return Words(kind, code, slices.Values([]string{text.Trim(code)})) }
}

// Reader returns what finds the names in a rule of a game, in an event with these roles.
func Reader(schema *world.Schema, roles []string) alias.Reader {
	return alias.Reader{
		Parser:      rule.Parser{Schema: schema, Roles: roles},
		IsCharacter: func(id string) bool { return schema.Find(id) != world.Nobody },
	}
}

// Words returns each word that an iterator finds in some code as a name of one kind.
func Words(kind alias.Kind, code string, all iter.Seq[string]) (found []alias.Use) {
	end := 0
	for word := range all {
		start := end + strings.Index(code[end:], word)
		end = start + len(word)
		at := rule.Span{Start: start, End: end}
		found = append(found, alias.Use{Kind: kind, Word: rule.Word{Span: at, Text: text.Fold(word)}})
	}
	return found
}
