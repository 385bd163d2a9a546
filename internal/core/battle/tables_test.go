package battle

import (
	"reflect"
	"slices"
	"testing"
)

// failed lists the checks that do not hold.
func failed(checks map[string]bool) (names []string) {
	for name, holds := range checks {
		if !holds {
			names = append(names, name)
		}
	}
	return names
}

func gapsInEffect(row StandardEffect) []string {
	words := row.Words
	if like := EffectNamed(row.WordedAs); like >= 0 {
		words = effectTable[like].Words
	}
	isWorded := func(variant string) bool {
		return slices.ContainsFunc(words, func(p Phrase) bool { return p.Variant == variant && p.One != "" })
	}
	variants := []string{""}
	if row.Arg == ZoneArg {
		variants = nil
		for _, zone := range ZoneNames {
			variants = append(variants, "-"+zone)
		}
	}
	if row.Timed {
		variants = append(variants, "-timed")
	}
	arguments := []Argument{
		"", CardArg, StatusArg, ZoneArg, StatArg, KeywordArg, HandlerArg, ListArg, OptionsArg, MoveArg,
	}
	return failed(map[string]bool{
		"Name":      row.Name != "",
		"Arg":       slices.Contains(arguments, row.Arg),
		"Cards":     (row.Arg == CardArg) == (row.Cards != 0),
		"DefaultTo": row.DefaultTo != Self || row.Arg == MoveArg,
		"Kinds":     row.Kinds != 0,
		"Zone":      row.Zone != Deck, // the zero value, for which no effect is
		"apply":     (row.apply == nil) != (row.applyAll == nil),
		"impact":    row.impact != nil && row.impact(1) != Impact{},
		"Price":     row.Price != nil,
		"Words":     !slices.ContainsFunc(variants, func(variant string) bool { return !isWorded(variant) }),
	})
}

func gapsInKeyword(row Keyword) []string {
	at := slices.Index(KeywordNames, row.ID)
	return failed(map[string]bool{
		"bit":     at < 0 || row.bit == 1<<at,
		"ID":      row.ID != "",
		"Name":    row.Name != "",
		"Meaning": row.Meaning != "",
		"Icon":    row.Icon != "",
		"Frame":   slices.Contains([]string{"", "shield", "glow"}, row.Frame),
		"Price":   row.Price != 0,
		"OnBoard": row.OnBoard != nil,
	})
}

func TestEveryRowIsComplete(t *testing.T) {
	for i, row := range Standard {
		if gaps := gapsInEffect(row); len(gaps) > 0 {
			t.Errorf("the effect %q lacks %v", row.Name, gaps)
		}
		if EffectNamed(row.Name) != i {
			t.Errorf("two effects are named %q", row.Name)
		}
	}
	for _, row := range KeywordTable {
		if gaps := gapsInKeyword(row); len(gaps) > 0 {
			t.Errorf("the keyword %q lacks %v", row.ID, gaps)
		}
	}
}

// without returns a row with one of its exported fields left out.
func without[Row any](row Row, field string) Row {
	reflect.ValueOf(&row).Elem().FieldByName(field).SetZero()
	return row
}

func TestAnIncompleteRowIsNoticed(t *testing.T) {
	summon := *EffectType(EffectNamed("Summon")).Row()
	noRule, noImpact, emptyImpact, noBit := summon, summon, summon, KeywordTable[1]
	noRule.apply, noImpact.impact, emptyImpact.impact, noBit.bit = nil, nil, func(int32) Impact { return Impact{} }, 0
	expect := func(field string, gaps []string) {
		if !slices.Equal(gaps, []string{field}) {
			t.Errorf("a row without %s is said to lack %v", field, gaps)
		}
	}
	for _, field := range []string{"Name", "Cards", "DefaultTo", "Kinds", "Zone", "Price", "Words"} {
		expect(field, gapsInEffect(without(summon, field)))
	}
	expect("apply", gapsInEffect(noRule))
	expect("impact", gapsInEffect(noImpact))
	expect("impact", gapsInEffect(emptyImpact))
	for _, field := range []string{"ID", "Name", "Meaning", "Icon", "Price", "OnBoard"} {
		expect(field, gapsInKeyword(without(KeywordTable[1], field)))
	}
	expect("bit", gapsInKeyword(noBit))
}

func TestEveryKeywordBitSurvivesAnEventAFingerprintAndASave(t *testing.T) {
	s := &State{Cards: make([]Card, 2)}
	seen := map[uint64]bool{s.Cards[1].fingerprint(0): true}
	for bit := range 16 {
		keyword := Keywords(1) << bit
		s.Cards[1].Own, s.Events = 0, nil
		if s.setKeywords(1, keyword); Keywords(s.Events[0].Detail) != keyword {
			t.Errorf("bit %d is reported as %b", bit, s.Events[0].Detail)
		}
		seen[s.Cards[1].fingerprint(0)], seen[(&Card{Granted: keyword}).fingerprint(0)] = true, true
		order := Order{Type: EffectType(EffectNamed("AddKeyword")), Arg: int32(keyword)}
		if arg, known := s.findArg(order.Type.Row(), s.argName(order)); !known || arg != order.Arg {
			t.Errorf("bit %d is restored as %b", bit, arg)
		}
	}
	if len(seen) != 1+2*16 {
		t.Errorf("there are only %d fingerprints", len(seen))
	}
}
