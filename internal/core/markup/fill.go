package markup

import (
	"bytes"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Names may show other names. These bound what a circle of them, or a tree, can come to.
const (
	maxNameDepth   = 4
	maxNestedNames = 100
)

// roomForValues is how much longer than its source a filled text is at most, as a rule.
const roomForValues = 16

// Filler fills in the texts of one game, for one reader.
type Filler struct {
	Texts   Texts
	World   *world.State
	Seed    uint64
	Catalog *text.Catalog // of the reader's language, or nil
	Source  *text.Catalog // of the language that the game is written in, or nil
	Monarch func(dynasty int32) string

	within []text.Key // the names and titles that are being filled in
	nested int
}

// Fill translates a message and fills it in. The actors play the bearer and then the roles.
func (f *Filler) Fill(m text.Message, actors rule.Actors, roles []string) string {
	translated := f.Catalog.Lookup(m)
	if t := f.Texts.Of(translated, roles); t != nil {
		return f.Part(m, t, text.Span{End: len(t.Source)}, t.Pieces, actors)
	}
	return translated
}

// Part fills in a stretch of a message's text, which has these pieces.
func (f *Filler) Part(m text.Message, t *Text, part text.Span, pieces []Piece, actors rule.Actors) string {
	w := writer{Filler: f, text: t, key: m.Key, actors: actors, numbers: f.Source.OfNumbers()}
	if f.Catalog.Has(m) { // what is not translated keeps the plurals of its source
		w.numbers = f.Catalog.Numbers
	}
	w.out = make([]byte, 0, part.End-part.Start+roomForValues)
	w.write(part, pieces, "")
	return string(w.out)
}

// Show returns what a player reads for a stored value.
func (f *Filler) Show(form world.Form, stored int64, numbers text.Numbers) string {
	switch who := world.WhoIn(int32(stored)); {
	case form.Type == world.Number:
		return numbers.Show(form.Digits(stored))
	case form.Type == world.Person && who != world.Nobody:
		return f.OfCharacter(f.World.Cast[who].Name, who)
	}
	return f.Catalog.Lookup(f.World.Text(form, int32(stored)))
}

// OfCharacter fills in a name or a title, whose bearer is that character.
func (f *Filler) OfCharacter(m text.Message, who world.Who) string {
	if len(f.within) > 0 {
		f.nested++
	}
	pastLimit := len(f.within) == maxNameDepth || len(f.within) > 0 && f.nested > maxNestedNames
	if pastLimit || slices.Contains(f.within, m.Key) {
		return f.Catalog.Lookup(m)
	}
	f.within = append(f.within, m.Key)
	filled := f.Fill(m, rule.Actors{who}, nil)
	f.within = f.within[:len(f.within)-1]
	return filled
}

type writer struct {
	*Filler
	text    *Text
	key     text.Key
	actors  rule.Actors
	numbers text.Numbers
	out     []byte
}

// write fills in a stretch of the text, in which # stands for count.
func (w *writer) write(part text.Span, pieces []Piece, count string) {
	for i := range pieces {
		p := &pieces[i]
		w.out = append(w.out, w.text.Source[part.Start:p.Start]...)
		if part.Start = p.End; p.Branches == nil {
			w.out = append(w.out, w.placeholder(p, count)...)
			continue
		}
		written := len(w.out)
		if b, count := w.choose(p, count); b != nil {
			w.write(b.Span, b.Pieces, count)
		}
		if len(w.out) <= written {
			part.Start = w.dropEmptyLine(part)
		}
	}
	w.out = append(w.out, part.Of(w.text.Source)...)
}

// dropEmptyLine follows a piece that has shown nothing. If nothing else stands on its line, the line goes, and so
// does a paragraph that was only that line. It returns where the rest of the text now starts.
func (w *writer) dropEmptyLine(rest text.Span) int {
	const spaces, blanks = " \t\r", " \t\r\n"
	after := strings.TrimLeft(rest.Of(w.text.Source), spaces)
	endsText := rest.End == len(w.text.Source) && strings.TrimLeft(after, blanks) == ""
	if !endsText && !strings.HasPrefix(after, "\n") {
		return rest.Start
	}
	before := bytes.TrimRight(w.out, spaces)
	above, startsLine := bytes.CutSuffix(before, []byte("\n"))
	switch above = bytes.TrimRight(above, spaces); {
	case !startsLine && len(before) > 0:
		return rest.Start
	case endsText:
		w.out = bytes.TrimRight(before, blanks)
		return rest.End
	case len(above) == 0 || above[len(above)-1] == '\n':
		after = strings.TrimLeft(after, blanks)
	default:
		after = after[1:]
	}
	w.out = before
	return rest.End - len(after)
}

func (w *writer) placeholder(p *Piece, count string) string {
	stored := p.Value.Stored(w.World, w.actors)
	switch who := world.WhoIn(int32(stored)); {
	case p.Kind == Sign:
		return w.text.Source[p.Start+1 : p.End]
	case p.Kind == Count:
		return w.numbers.Show(count)
	case p.Kind == Monarch:
		return w.Monarch(int32(stored))
	case p.Kind == Title && who != world.Nobody:
		return w.OfCharacter(w.World.Cast[who].Title, who)
	case p.Kind == Unknown:
		return w.added(p)
	}
	return w.Show(p.Value.Form, stored, w.numbers)
}

// added shows a variable, a stat or a character that an author has brought in during play.
func (w *writer) added(p *Piece) string {
	name := w.text.Name(p)
	if who := w.World.Find(name); who != world.Nobody {
		return w.OfCharacter(w.World.Cast[who].Name, who)
	}
	slot := w.World.Named[name]
	if def := &w.World.Slots[slot]; def.Kind == world.Variable || def.Kind == world.Stat {
		return w.Show(def.Form, int64(w.World.Values[slot]), w.numbers)
	}
	return p.Of(w.text.Source)
}

// choose returns the branch to show, if there is one, and what # stands for in it.
func (w *writer) choose(p *Piece, count string) (*Branch, string) {
	stored, value, class := p.Value.Stored(w.World, w.actors), "", text.Other
	switch {
	case p.Kind == Conditional:
		return first(p, func(b *Branch) bool { return b.If.Holds(w.World, w.actors) }), count
	case p.Kind == Variation:
		return &p.Branches[w.pick(stored, p.Ordinal, len(p.Branches))], count
	case p.Value.Type != world.Number:
		value = w.World.Spell(p.Value.Form, int32(stored))
	default:
		value = p.Value.Digits(stored)
	}
	if p.Kind == Plural {
		count = p.Value.Digits(stored - p.Offset)
		class = w.numbers.Classes.Of(count)
	}
	b := first(p, func(b *Branch) bool { return b.Exact && b.Case == value })
	for _, class := range [...]text.Class{class, text.Other} {
		if b == nil {
			b = first(p, func(b *Branch) bool { return !b.Exact && b.Class == class })
		}
	}
	return b, count
}

func first(p *Piece, fits func(*Branch) bool) *Branch {
	for i := range p.Branches {
		if fits(&p.Branches[i]) {
			return &p.Branches[i]
		}
	}
	return nil
}

// pick has a generator of its own, so that reading a text moves no roll of the rules.
func (w *writer) pick(turn int64, ordinal, among int) int {
	key := fnv.New64a()
	key.Write([]byte(w.key.String()))
	r := rng.Rand(rng.Derive(rng.Derive(rng.Derive(w.Seed, key.Sum64()), uint64(turn)), uint64(ordinal)))
	return r.Index(among)
}
