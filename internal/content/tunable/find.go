package tunable

import (
	"math"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// number is one that an author wrote.
type number struct {
	names   []string // by which [[tune]] may free it, the most exact first
	written source.Span
	value   float64
	places  int
	numberKind
	inRule  bool // where a decimal has a point in every country
	negated bool // a minus stands before what is written, as in gold-5
}

type numberKind struct {
	least, most float64
	decimals    int  // that it may have
	zeroIsOff   bool // 0, or less, is a rule and no amount
}

// anyDecimals is as many as a weight keeps.
const anyDecimals = 12

var (
	anyWhole    = numberKind{least: math.Inf(-1), most: math.Inf(1)}
	anyFraction = numberKind{least: math.Inf(-1), most: math.Inf(1), decimals: anyDecimals}
	aCount      = numberKind{most: math.Inf(1)}
	aWeight     = numberKind{most: math.Inf(1), decimals: anyDecimals, zeroIsOff: true}
)

// allPillars names a change to any pillar.
const allPillars = "pillars"

// kinds lists the keys that pick things in [[tune]], with what their names name.
var kinds = []struct {
	key   string
	names alias.Kind
}{
	{"card", alias.Card}, {"effect", alias.Variable}, {"event", alias.Event}, {"pillar", alias.Variable},
	{"variable", alias.Variable}, {"battle_card", alias.BattleCard}, {"status", alias.Status},
	{"character", alias.BattleCharacter}, {"enemy", alias.Enemy}, {"encounter", alias.Encounter},
}

// numbersOf returns the numbers that are written in a thing.
func numbersOf(thing input.Thing, schema *world.Schema) []number {
	f := finder{schema: schema, parser: rule.Parser{Schema: schema}}
	switch of := thing.Node.Of.(type) {
	case input.Record:
		if of.Kind == input.Cards {
			f.inCard(of)
		} else {
			f.inEffect(of)
		}
	case *source.Element:
		for e := range of.All {
			f.inElement(e)
		}
	case source.JSON:
		f.inObject(of, thing.Kind == "status")
	case source.Setting:
		def := &schema.Slots[schema.Named[thing.Names[0]]]
		if thing.Kind == "variable" || source.Name(of.Key) == "start" {
			least, most := def.Decimal(def.Min).Float(), def.Decimal(def.Max).Float()
			f.add(thing.Node, numberKind{least: least, most: most, decimals: int(def.Decimals)}, "start")
		}
	}
	return f.found
}

// finder gathers the numbers of one thing.
type finder struct {
	schema *world.Schema
	parser rule.Parser
	found  []number
}

// add takes a value that is a number, or two around a ?. Anything else, such as `max` or a formula, is none.
func (f *finder) add(at input.Node, kind numberKind, names ...string) {
	for _, span := range at.Spans() {
		f.addParts(span, number{names: names, numberKind: kind})
	}
}

func (f *finder) addParts(whole source.Span, n number) {
	written, from := whole.Text(), 0
	for part := range strings.FieldsFuncSeq(written, func(r rune) bool { return r == '?' || r == '？' || r == '*' }) {
		part = strings.TrimPrefix(text.Trim(part), "'")
		start := from + strings.Index(written[from:], part)
		from = start + len(part)
		value, err := source.ParseDecimal(part, !n.inRule && whole.Table.DecimalComma(whole.Cell))
		if err != nil || whole.Cell.Formula || n.zeroIsOff && value.Digits <= 0 {
			continue
		}
		if n.written, n.value, n.places = whole.Within(start, from), value.Float(), value.Places(); n.negated {
			n.value = -n.value
		}
		f.found = append(f.found, n)
	}
}

func (f *finder) inCard(r input.Record) {
	f.addAmount(input.NodeOf(r.Field("weight")), aWeight, "weight")
	f.add(input.NodeOf(r.Field("lockturn")), aCount, "lockturn")
	for _, answer := range input.AnswerPrefixes {
		for _, pillar := range f.schema.Pillars {
			column := answer + pillar.Name
			f.addAmount(input.NodeOf(r.Field(column)), anyWhole, column, pillar.Name, allPillars)
		}
		f.inOutcomes(input.NodeOf(r.Field(answer + "custom")))
	}
	f.inOutcomes(input.NodeOf(r.Field("on_show")))
}

func (f *finder) inEffect(r input.Record) {
	f.add(input.NodeOf(r.Field("length")), numberKind{least: 1, most: aCount.most, zeroIsOff: true}, "length")
	for _, pillar := range f.schema.Pillars {
		f.addAmount(input.NodeOf(r.Field(pillar.Name)), anyFraction, pillar.Name, allPillars)
	}
	f.inOutcomes(input.NodeOf(r.Field("custom")))
}

var attributeKinds = map[string]numberKind{"cooldown": aCount, "score": anyFraction, "multiplier": aWeight, "weight": aWeight}

// columnOf says what a table of events calls an attribute, where that is something else.
var columnOf = map[string]string{"score": "weight", "weight": "result"}

func (f *finder) inElement(e *source.Element) {
	for a := range e.Attributes {
		kind, is := attributeKinds[a.Name]
		switch column := columnOf[a.Name]; {
		case !is || e.Name == "condition":
		case e.InTable() && column != "":
			f.addAmount(input.NodeOf(a), kind, column)
		default:
			f.addAmount(input.NodeOf(a), kind, a.Name)
		}
	}
	f.inOutcomes(input.NodeOf(e.Attribute("do")))
}

func (f *finder) inObject(o source.JSON, signed bool) {
	members, _ := o.Members()
	for _, m := range members {
		switch kind := aCount; {
		case m.Name == "on_win" || m.Name == "on_loss":
			f.inOutcomes(input.NodeOf(m.Value))
		case slices.Contains(input.Wording, m.Name):
		case m.Value.Literal() == "":
			f.inJSON(m.Value, m.Name, m.Name)
		default:
			if signed {
				kind = anyWhole
			} else if m.Name == "health" {
				kind.least = 1
			}
			f.addJSON(m.Value, kind, m.Name)
		}
	}
}

// inJSON names a number within a thing by its key and the outermost one, as in effects_amount,
// and by its key alone unless the thing itself could have that.
func (f *finder) inJSON(at source.JSON, outermost, key string) {
	items, _ := at.Items()
	for _, item := range items {
		f.inJSON(item, outermost, key)
	}
	members, _ := at.Members()
	for _, m := range members {
		f.inJSON(m.Value, outermost, m.Name)
	}
	names, kind := []string{outermost + "_" + key}, anyWhole
	if !slices.Contains([]string{"cost", "attack", "health"}, key) {
		names = append(names, key)
	}
	switch {
	case key == "threshold":
		kind = numberKind{most: 1, decimals: anyDecimals}
	case key == "count" || key == "cost":
		kind = aCount
	case strings.Contains(at.Literal(), "."):
		kind = anyFraction
	}
	f.addJSON(at, kind, names...)
}

func (f *finder) addJSON(at source.JSON, kind numberKind, names ...string) {
	if literal := at.Literal(); len(literal) > 0 && literal[0] != '"' {
		f.addParts(at.Span(), number{names: names, numberKind: kind})
	}
}
