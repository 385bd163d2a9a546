package markup_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/testkit"
)

func inn(t testing.TB) *game.Content {
	return testkit.Load(t, testkit.Root(t, "testdata/conformance/text/inn"))
}

func fillerOf(c *game.Content, w *world.State) *markup.Filler {
	return &markup.Filler{Texts: c.Texts, World: w, Source: c.Catalogs["en"], Monarch: func(int32) string { return "Ada I" }}
}

// fill links a text in the inn as it starts, and fills it in with the cook as its bearer.
func fill(c *game.Content, source string) (filled string, linked *markup.Text) {
	anyTally := func(world.Tally) (int32, bool) { return 0, true }
	linked = markup.Link(&rule.Linker{Schema: c.Schema, Shared: true, Content: c, Recall: anyTally}, source, nil)
	if linked == nil {
		return source, &markup.Text{}
	}
	whole := text.Span{End: len(source)}
	return fillerOf(c, world.New(c.Schema)).Part(text.Message{}, linked, whole, linked.Pieces, rule.Actors{0}), linked
}

var sound = map[string]string{
	"a < b, b > c <3 <and/or> 10:30":            "a < b, b > c <3 <and/or> 10:30",
	"{war: a|At 10:30}{war: a|:)}":              "At 10:30:)",
	"{war: a|<i>Note</i>: b}":                   "<i>Note</i>: b",
	"{war: a|<cook> says: gold > all}":          "Ada says: gold > all",
	"{war: a|gold and glory: ours}":             "gold and glory: ours",
	"{war: a|Cook: hello}{war: a|cook: hi}":     "Cook: hellocook: hi",
	"{War: a|Gold: b}{war: a|gold\\: b}":        "bgold: b",
	"{war: a|!plague: b}{war: a|has_cook: c}":   "bc",
	"{gold:  a |b}{gold:a}{gold：b}":             " a ab",
	"{coins<2 and gold>3: <3|x}":                "<3",
	"{coins, plural, other {#\\#: a|b ''#'}}":   "1#: a|b ''1'",
	"{ Coins ,plural,\n =1.0{a}\n other{b} }":   "a",
	"{war, select, 0 {calm} other {war}}":       "calm",
	"{lover, select, nobody {alone} other {x}}": "alone",
	`\{a\} \\{gold} a\b \|`:                     `{a} \50 a\b \|`,
	"{bearer.title}, {cook．home}":               "Mistress of the Pots, Old Town",
	"{-gold/3} {min(gold, 3)} {share/2}":        "-16 3 0.17",
}

func TestProseAndMarkupAreToldApart(t *testing.T) {
	c := inn(t)
	for source, want := range sound {
		if got, linked := fill(c, source); got != want || linked.Faults != nil {
			t.Errorf("%q gave %q, want %q; the faults are %v", source, got, want, linked.Faults)
		}
	}
}

func TestALineThatComesOutEmptyIsLeftOut(t *testing.T) {
	c := inn(t)
	for source, want := range map[string]string{
		"a\n{war: x}\nb":                        "a\nb",
		"a\n\n{war: x}\n\n{plague: y}\n\nb":     "a\n\nb",
		"a\r\n\r\n {war: x} \r\n\r\nb":          "a\r\n\r\nb",
		"a\n{war: x}\n\nb":                      "a\n\nb",
		"a\n\n{war: x}\nb":                      "a\n\nb",
		"{war: x}\n\n{!war: y}\n\n{war: z}":     "y",
		"a\n{war: x} {plague: y}\nb":            "a\nb",
		"a\n{!war: {war: x}}\nb":                "a\nb",
		"{!war: a\n{war: x}\nb} c":              "a\nb c",
		"a {war: x}\n{war: x} b\n\n\nc{war: x}": "a \n b\n\n\nc",
		"a\n{lover}\nb":                         "a\n\nb",
	} {
		if got, _ := fill(c, source); got != want {
			t.Errorf("%q gave %q, want %q", source, got, want)
		}
	}
}

func TestRefsHaveTheirBytes(t *testing.T) {
	const source = "{ Cook .title} {gold>1: {coins*2}|job=Smith: <war>|Note: x} {lover, select, miller {#} other {}} " +
		"{cook.gender, select, f {{times(pay), plural, other {a}}} other {b}} {monarch} <laughs> {war: a|Gold: b}"
	var got []string
	for _, ref := range markup.Refs(rule.Parser{Schema: inn(t).Schema}, source) {
		got = append(got, text.Span(ref.Owner.Span).Of(source)+"."+text.Span(ref.Name.Span).Of(source)+ref.Of)
	}
	const want = ".Cook .gold .coins .job .Smithjob .war .lover .miller cook.gender .fgender .pay .war"
	if strings.Join(got, " ") != want {
		t.Errorf("got %s\nwant %s", strings.Join(got, " "), want)
	}
}

func TestVariationsAreEvenAndIndependent(t *testing.T) {
	c := testkit.Deck(t, "card,question\na,{~a|b|c}{~a|b|c}")
	f, counts := fillerOf(c, world.New(c.Schema)), map[string]int{}
	for i := range 9000 {
		f.Seed, f.World.Values[world.Turn] = uint64(i/100), int32(i%100)
		counts[f.Fill(c.Deck.Cards[0].Question, nil, nil)]++
	}
	for shown, count := range counts {
		if len(counts) != 9 || count < 880 || count > 1120 {
			t.Errorf("of %d texts, %s came %d times", len(counts), shown, count)
		}
	}
}

func TestNamesThatShowEachOtherComeToAnEnd(t *testing.T) {
	many := func(id string) string { return strings.Repeat("{"+id+"}", 500) }
	c := testkit.Files{
		"cast.csv":       "id,name\na," + many("b") + "\nb," + many("c") + "\nc," + many("a") + "\n",
		"deck/cards.csv": "question\n{a}",
	}.Compile(t)
	if got := fillerOf(c, world.New(c.Schema)).Fill(c.Deck.Cards[0].Question, nil, nil); len(got) > 5_000_000 {
		t.Errorf("it is %d bytes long", len(got))
	}
}

// A reply keeps only what its text reads, so nothing else may change what it says.
func TestAReplyDependsOnlyOnWhatItReads(t *testing.T) {
	compared := 0
	for seed := range uint64(120) {
		c, dice := testkit.RandomGame(seed).Compile(t), rng.Rand(seed)
		scrambled := func() *world.State {
			w := world.New(c.Schema)
			for slot, def := range c.Schema.Slots {
				w.Values[slot] = min(max(int32(dice.Index(4)), def.Min), def.Max, int32(len(c.Schema.Cast)))
			}
			return w
		}
		for p := range c.Parts() {
			if p.Reply == nil || p.Reply.Reads == nil {
				continue
			}
			var reply rule.Reply
			then, now := scrambled(), scrambled()
			reply.Make(p.Reply, then, rule.Actors{world.Who(dice.Index(3))})
			for _, reading := range game.SaveReadings(c.Schema, reply.Values).In(c.Schema) {
				now.Values[reading.Slot] = reading.Value
			}
			want := fillerOf(c, then).Fill(*p.Text, reply.Actors, p.Roles)
			if got := fillerOf(c, now).Fill(*p.Text, reply.Actors, p.Roles); got != want {
				t.Fatalf("seed %d: %q was %q, and is now %q", seed, p.Text.Source, want, got)
			}
			compared += strings.Count(p.Text.Source, "plural")
		}
	}
	if compared < 20 {
		t.Errorf("only %d plurals were compared", compared)
	}
}

// FuzzFill holds that a brace never reaches a player unless it was escaped or has a finding, and that refs are names.
func FuzzFill(f *testing.F) {
	c := inn(f)
	for source := range sound {
		f.Add(source)
	}
	for _, m := range c.Messages() {
		f.Add(m.Source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		filled, linked := fill(c, source)
		isExcused := func(p *markup.Piece) bool { return p.Kind == markup.Unknown || p.Kind == markup.Sign }
		if strings.ContainsAny(filled, "{}") && linked.Faults == nil && !slices.ContainsFunc(slices.Collect(linked.All()), isExcused) {
			t.Errorf("%q gave %q, with no fault", source, filled)
		}
		for _, fault := range linked.FaultsIn(c.Catalogs["en"]) {
			if fault.Start > fault.End || fault.End > len(source) || fault.Hint == "" || linked.Explain(fault) == "" {
				t.Errorf("%q has the fault %v", source, fault)
			}
		}
		for _, ref := range markup.Refs(rule.Parser{Schema: c.Schema}, source) {
			if written := text.Span(ref.Name.Span).Of(source); text.Fold(written) != ref.Name.Text {
				t.Errorf("in %q, %q stands for %q", source, written, ref.Name.Text)
			}
		}
		if same := testkit.Reworded(source, func(s string) string { return s }); same != source {
			t.Errorf("%q was reworded as %q", source, same)
		}
	})
}
