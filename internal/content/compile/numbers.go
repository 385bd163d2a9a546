package compile

import (
	"math"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// number is one that an author wrote.
type number struct {
	names   []string // by which [[tune]] may free it, the most exact first
	written source.Stretch
	value   float64
	places  int
	numberKind
	negated bool // a minus stands before what is written, as in gold-5
}

type numberKind struct {
	least, most float64
	fractional  bool
	zeroIsOff   bool // 0, or less, is a rule and no amount
}

var (
	anyWhole    = numberKind{least: math.Inf(-1), most: math.Inf(1)}
	anyFraction = numberKind{least: math.Inf(-1), most: math.Inf(1), fractional: true}
	aCount      = numberKind{most: math.Inf(1)}
	aWeight     = numberKind{most: math.Inf(1), fractional: true, zeroIsOff: true}
)

// allPillars names a change to any pillar.
const allPillars = "pillars"

// numbered is a thing that has numbers.
type numbered struct {
	names   []string
	numbers func(*numberFinder)
}

// numberedKind is a kind of thing, by the key that picks some in [[tune]].
type numberedKind struct {
	key   string
	alias alias.Kind
	list  func(c *compiler) []numbered
}

var numberedKinds = []numberedKind{
	{"card", alias.Card, func(c *compiler) (all []numbered) {
		for row, r := range c.records[cardTable] {
			card := &c.content.Deck.Cards[row]
			all = append(all, numbered{[]string{card.Key, card.Name}, func(f *numberFinder) { f.inCard(r) }})
		}
		return all
	}},
	{"effect", alias.Variable, func(c *compiler) (all []numbered) {
		for i, r := range c.effectRows {
			all = append(all, numbered{[]string{c.content.Deck.Effects[i].Tag}, func(f *numberFinder) { f.inEffect(r) }})
		}
		return all
	}},
	{"event", alias.Event, func(c *compiler) (all []numbered) {
		for i, e := range c.events {
			all = append(all, numbered{[]string{c.content.Events.Events[i].Name}, func(f *numberFinder) { f.inElement(e) }})
		}
		return all
	}},
	{"pillar", alias.Variable, func(c *compiler) (all []numbered) {
		for i, pillar := range c.schema.Pillars {
			all = append(all, numbered{[]string{pillar.Name}, func(f *numberFinder) {
				if start, is := c.project.Pillar(i).Field("start").at.(source.Setting); is && foldName(start.Key) == "start" {
					f.add(start, numberKind{most: world.PillarMax}, "start")
				}
			}})
		}
		return all
	}},
	{"variable", alias.Variable, func(c *compiler) (all []numbered) {
		for _, s := range c.manifest.variables {
			all = append(all, numbered{[]string{foldName(s.Key)}, func(f *numberFinder) { f.add(s, anyWhole, "start") }})
		}
		return all
	}},
	ofBattles("battle_card", cardFolder), ofBattles("status", statusFolder), ofBattles("character", characterFolder),
	ofBattles("enemy", enemyFolder), ofBattles("encounter", encounterFolder),
}

func ofBattles(key string, folder int) numberedKind {
	return numberedKind{key, battleKinds[folder], func(c *compiler) (all []numbered) {
		for _, o := range c.battle.objects[folder] {
			all = append(all, numbered{[]string{o.get("id").name()}, func(f *numberFinder) { f.inObject(o, folder == statusFolder) }})
		}
		return all
	}}
}

// numberFinder gathers the numbers of one thing.
type numberFinder struct {
	c     *compiler
	found []number
}

// add takes a value that is a number, or two around a ?. Anything else, such as `max` or a formula, is none.
func (f *numberFinder) add(at any, kind numberKind, names ...string) {
	for _, stretch := range (Spot{at: at}).stretches() {
		f.addParts(stretch, number{names: names, numberKind: kind})
	}
}

func (f *numberFinder) addParts(whole source.Stretch, n number) {
	written, from := whole.Text(), 0
	for part := range strings.FieldsFuncSeq(written, func(r rune) bool { return r == '?' || r == '？' || r == '*' }) {
		part = strings.TrimPrefix(text.Trim(part), "'")
		start := from + strings.Index(written[from:], part)
		from = start + len(part)
		value, err := source.ParseDecimal(part, whole.Table.DecimalComma(whole.Cell))
		if err != nil || whole.Cell.Formula || n.zeroIsOff && value.Digits <= 0 {
			continue
		}
		if n.written, n.value, n.places = whole.Within(start, from), value.Float(), value.Places(); n.negated {
			n.value = -n.value
		}
		f.found = append(f.found, n)
	}
}

func (f *numberFinder) inCard(r record) {
	f.add(r.field("weight"), aWeight, "weight")
	f.add(r.field("lockturn"), aCount, "lockturn")
	for _, answer := range answerPrefixes {
		for _, pillar := range f.c.schema.Pillars {
			f.add(r.field(answer+pillar.Name), anyWhole, answer+pillar.Name, pillar.Name, allPillars)
		}
		f.inOutcomes(r.field(answer + "custom"))
	}
}

func (f *numberFinder) inEffect(r record) {
	f.add(r.field("length"), numberKind{least: 1, most: aCount.most, zeroIsOff: true}, "length")
	for _, pillar := range f.c.schema.Pillars {
		f.add(r.field(pillar.Name), anyFraction, pillar.Name, allPillars)
	}
	f.inOutcomes(r.field("custom"))
}

// inOutcomes finds what each step adds to a variable. Its sign is the step's operator, which stays.
func (f *numberFinder) inOutcomes(at any) {
	for _, stretch := range (Spot{at: at}).stretches() {
		parsed, _ := rule.ParseOutcome(source.Code(stretch.Text()))
		for _, step := range slices.Concat(parsed...) {
			if step.Verb != rule.Add || step.Amount.End == 0 || step.Amount.Ref.Name.Text != "" {
				continue
			}
			n := number{names: []string{step.Target.Name.Text}, numberKind: anyWhole, negated: step.Amount.Negate}
			if n.negated {
				n.most = 0
			} else if step.Amount.Low >= 0 {
				n.least = 0
			}
			if step.Target.Owner.Text == "" && slices.Contains(f.c.pillarHeadings(""), n.names[0]) {
				n.names = append(n.names, allPillars)
			}
			f.addParts(stretch.WithinCode(step.Amount.Start, step.Amount.End), n)
		}
	}
}

var attributeKinds = map[string]numberKind{"cooldown": aCount, "score": anyFraction, "multiplier": aWeight, "weight": aWeight}

func (f *numberFinder) inElement(e *source.Element) {
	for _, a := range e.Attributes {
		if kind, is := attributeKinds[a.Name]; is && e.Name != "condition" {
			f.add(attribute{a, true}, kind, a.Name)
		}
	}
	f.inOutcomes(attributeOf(e, "do"))
	for _, child := range e.Children {
		f.inElement(child)
	}
}

func (f *numberFinder) inObject(o *object, signed bool) {
	for _, m := range o.members {
		switch kind := aCount; {
		case m.Name == "on_win" || m.Name == "on_loss":
			f.inOutcomes(o.get(m.Name))
		case slices.Contains(wording, m.Name):
		case len(m.Value.Literal()) == 0:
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
func (f *numberFinder) inJSON(at source.JSON, outermost, key string) {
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
		kind = numberKind{most: 1, fractional: true}
	case key == "count" || key == "cost":
		kind = aCount
	case strings.Contains(string(at.Literal()), "."):
		kind = anyFraction
	}
	f.addJSON(at, kind, names...)
}

func (f *numberFinder) addJSON(at source.JSON, kind numberKind, names ...string) {
	if literal := at.Literal(); len(literal) > 0 && literal[0] != '"' {
		f.addParts(at.Stretch(), number{names: names, numberKind: kind})
	}
}
