package battles

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// A card may be written in pieces: a row of a table, an object with the same id, and the card that it is like.
// This file puts each together as one object, so that the rest of the loader need know nothing of that.

// notInherited are the fields that like does not take.
var notInherited = []string{"id", "name", "template", "upgrade", "like"}

// maxLikes is how long a line of cards may be, each like the next.
const maxLikes = 100

// assembleCards leaves in objects the whole cards, without the templates.
func (l *Loader) assembleCards() {
	a := assembly{Loader: l, depths: map[*object]int{}, used: map[*object]bool{}}
	count := len(l.objects[cardFolder]) + len(l.input.Records[input.BattleCards])
	a.byID, l.cardPieces = make(map[string]*object, count), make([]source.JSON, 0, count)
	l.templates, l.readValueAt = map[string]bool{}, map[source.JSON]bool{}
	cards := slices.Clone(l.objects[cardFolder])
	for _, o := range slices.Backward(cards) {
		a.byID[o.id()] = o
	}
	for _, o := range cards {
		l.cardPieces = append(l.cardPieces, o.at)
	}
	for _, r := range l.input.Records[input.BattleCards] {
		if !r.Required().Filled() {
			l.incomplete[cardFolder] = true
			continue
		}
		row := l.object(r.BattleCard(), things[cardFolder])
		l.cardPieces = append(l.cardPieces, row.at)
		if o := a.byID[row.id()]; o != nil && !o.at.IsMade() {
			a.join(o, row)
		} else {
			cards, a.byID[row.id()] = append(cards, row), cmp.Or(o, row)
		}
	}
	for _, o := range cards {
		a.inherit(o, 0)
	}
	l.objects[cardFolder] = slices.DeleteFunc(cards, a.checkTemplate)
}

type assembly struct {
	*Loader
	byID   map[string]*object
	depths map[*object]int // how many cards each is like, once it has their fields; -1 while it is getting them
	used   map[*object]bool
}

func (o *object) id() string {
	id, _ := o.get("id").word()
	return source.Name(id)
}

// join makes an object and the row with its id one card.
func (a *assembly) join(o, row *object) {
	a.names.Add(alias.BattleCard, input.NodeOf(o.get("id").JSON))
	own := lists.Filter(o.members(), func(m source.Member) bool { return m.Name != "id" })
	o.become(row.at, overlay(row.members(), own, func(inRow, inObject source.Member) {
		if inRow.Value.Canonical() != inObject.Value.Canonical() {
			a.reportAt(inRow.Value, diag.Repeated, "this card's object gives another "+inRow.Name,
				"keep one of the two; the other is at "+inObject.Value.Place().String())
		} else {
			a.findings.Report(diag.Ignored, inObject.Value, "the card's row gives this too", "keep one of the two")
		}
	}))
}

func (o *object) become(at source.JSON, members []source.Member) {
	o.at = source.ObjectAt(at.Span(), members)
}

// overlay returns some members, and those below them that they lack. Values are overlaid one by one.
func overlay(top, below []source.Member, hidden func(top, below source.Member)) []source.Member {
	all := slices.Clone(top)
	for _, m := range below {
		at := slices.IndexFunc(top, func(other source.Member) bool { return source.Name(other.Name) == source.Name(m.Name) })
		if at < 0 {
			all = append(all, m)
			continue
		}
		own, isObject := top[at].Value.Members()
		if theirs, _ := m.Value.Members(); m.Name == "values" && isObject {
			all[at].Value = source.ObjectAt(top[at].Value.Span(), overlay(own, theirs, hidden))
		} else if hidden != nil {
			hidden(top[at], m)
		}
	}
	return all
}

// inherit gives a card the fields of the one that it is like. within counts the cards that wait for it.
func (a *assembly) inherit(o *object, within int) {
	like := o.get("like")
	if _, begun := a.depths[o]; begun || !like.given {
		return
	}
	a.depths[o] = -1
	model := a.byID[like.name()]
	if model != nil && within <= maxLikes {
		a.names.Add(alias.BattleCard, input.NodeOf(like.JSON))
		a.used[model] = true
		a.inherit(model, within+1)
	}
	switch depth := a.depths[model]; {
	case model == nil && a.incomplete[cardFolder]:
	case model == nil:
		like.report(diag.UnknownBattle, "no battle card is named "+diag.Quote(like.name()), suggest(a.Loader, like.name(), a.byID))
	case depth < 0:
		like.report(diag.BadValue, "through like, this card is like itself", "")
	case depth >= maxLikes || within > maxLikes:
		like.report(diag.TooLarge, "a line of cards that are each like the next may have "+strconv.Itoa(maxLikes), "")
	default:
		taken := lists.Filter(model.members(), func(m source.Member) bool { return !slices.Contains(notInherited, m.Name) })
		o.become(o.at, overlay(o.members(), taken, nil))
		o.invalid, a.depths[o] = o.invalid || model.invalid, depth+1
		return
	}
	o.invalid, a.depths[o] = true, 0 // what it lacks would have come from there
}

// checkTemplate reports whether an object is one.
func (a *assembly) checkTemplate(o *object) bool {
	if !o.get("template").flag(false) {
		return false
	}
	id := o.need("id")
	a.templates[o.id()] = true
	a.names.Add(alias.BattleCard, input.NodeOf(id.JSON))
	if first := a.byID[o.id()]; first != o {
		id.report(diag.Repeated, "there is already a card with the id "+diag.Quote(o.id()), "the first is at "+first.at.Place().String())
	} else if !a.used[o] && !a.incomplete[cardFolder] {
		a.findings.Report(diag.Ignored, id.JSON, "no card is like this template, so it is not checked", `name it in a card's "like"`)
	}
	return true
}
