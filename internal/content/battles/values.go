package battles

import (
	"cmp"
	"maps"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// cardValue is a number that a card's rules can name.
type cardValue struct {
	source.Member
	number int32
}

// readValues makes a card's values those that a word stands for, until the next call.
func (l *Loader) readValues(card *object) {
	v := card.get("values")
	if l.values == nil || len(l.values) > 0 {
		l.values = map[string]cardValue{}
	}
	if l.valuesOf = card.id(); !v.given {
		return
	}
	for m := range v.object("values").at.EachMember {
		if indexInAnyCase(eventAmounts[1:], m.Name) >= 0 {
			l.reportAt(m.Key, diag.BadName, "a value cannot be named "+diag.Quote(m.Name), "that word has a meaning of its own")
		}
		number := value{m.Value, l, m.Name, true}.whole(0, -battle.MaxNumber, battle.MaxNumber)
		l.values[source.Name(m.Name)] = cardValue{m, number}
		l.writtenValues = append(l.writtenValues, m)
	}
}

// numberOrValue reads a number, or a word that names one of the card's values.
func (v value) numberOrValue(ifAbsent int32) int32 {
	word, isWord := v.word()
	if !isWord || word == "" || v.unquoteHint() != "" {
		return v.whole(ifAbsent, -battle.MaxNumber, battle.MaxNumber)
	}
	name := source.Name(word)
	switch found, is := v.l.values[name]; {
	case is:
		v.l.readValueAt[found.Value] = true
		return found.number
	case v.l.values == nil:
		v.report(diag.UnknownBattle, v.key+" cannot be "+v.written()+": only a card has values", "write a number")
	default:
		v.report(diag.UnknownBattle, "the card "+diag.Quote(v.l.valuesOf)+" has no value named "+v.written(),
			cmp.Or(diag.DidYouMean(name, maps.Keys(v.l.values)), `write a number, or give it that value in "values" or in a column`))
	}
	return ifAbsent
}

// valuesIn returns the values that a card's own text shows. Play fills them in, so a translation outlives a new number.
func (l *Loader) valuesIn(written string) (shown map[string]int32) {
	for _, name := range text.Parse(written).Names() {
		if found, is := l.values[name]; is {
			if shown == nil {
				shown = map[string]int32{}
			}
			l.readValueAt[found.Value], shown[name] = true, found.number
		}
	}
	return shown
}

// warnOfUnreadValues finds numbers that change nothing, as one in the wrong column does. A table's 0 is an empty cell.
func (l *Loader) warnOfUnreadValues() {
	if l.findings.Blocked() {
		return
	}
	for _, m := range l.writtenValues {
		if !l.readValueAt[m.Value] && m.Value.Literal() != "0" {
			l.readValueAt[m.Value] = true
			l.findings.Report(diag.Ignored, m.Value, "no rule of this card reads its "+diag.Quote(m.Name),
				`write "`+m.Name+`" as an amount in its rules, or leave this out`)
		}
	}
}
