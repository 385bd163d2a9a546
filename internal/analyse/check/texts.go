package check

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

var textRules = []checkRule{
	{"unknown-placeholder", diag.Warning, "A text has what looks like a placeholder, and players will read it as it is written.", findUnknownPlaceholders},
	{"missing-art", diag.Warning, "A picture is named that is not under art/, or an icon that does not exist.", findMissingArt},
}

// strayPlaceholder is a <name> or a {name} that will not be filled in.
type strayPlaceholder struct {
	in          *compile.Text
	name, meant string
	foreign     bool // name is the whole of some markup that Cardloom does not have
}

// markupFault is a mistake in a text's markup.
type markupFault struct {
	in     *compile.Text
	linked *markup.Text
	markup.Fault
}

// readTexts counts as a reading what each text reads in any language, and keeps the markup that will not be filled in.
func (n *nameIndex) readTexts(p *pass, read func(rule.Operand, reading)) {
	versions := p.content.Versions()
	for each := range p.Texts() {
		if !each.Filled {
			n.readUnfilled(p, each)
			continue
		}
		reads := versions.Operands(each.Message, each.Roles)
		if len(reads) == 0 && !strings.ContainsAny(each.Source, "{}"+foreignMarkupStarts) {
			continue
		}
		t := new(each)
		for _, o := range reads {
			read(o, reading{text: t})
		}
		if linked := p.content.Texts.Of(t.Source, t.Roles); linked != nil {
			n.readFaults(p, t, linked)
		}
		n.readForeignMarkup(t)
	}
}

func (n *nameIndex) readFaults(p *pass, t *compile.Text, linked *markup.Text) {
	listed := map[string]bool{}
	for piece := range linked.All() {
		if piece.Kind != markup.Unknown {
			continue
		}
		if name := linked.Name(piece); !listed[name] {
			stray := strayPlaceholder{in: t, name: name, meant: n.placeholderMeant(p, t, name)}
			listed[name], n.unknownInText = true, append(n.unknownInText, stray)
		}
	}
	for _, fault := range linked.FaultsIn(p.content.Catalogs[p.content.Language]) {
		n.meantIn(fault.Whole.Of(t.Source) + " " + suggested(fault.Hint))
		n.markupFaults = append(n.markupFaults, markupFault{t, linked, fault})
	}
}

// suggested returns the name in a hint that asks whether it was meant.
func suggested(hint string) string {
	name, _ := strings.CutPrefix(hint, "did you mean ")
	if name == hint {
		return ""
	}
	return name
}

// readUnfilled keeps the markup of a text that play shows as it is, such as a battle card's.
func (n *nameIndex) readUnfilled(p *pass, t compile.Text) {
	for _, node := range text.Parse(t.Source).Nodes {
		if node.Kind == text.Placeholder && p.content.Battle.ShowsValue(t.Key, node.Name) {
			continue
		}
		if node.Kind.IsForm() {
			node.Name = node.Of(t.Source)
		} else if node.Kind != text.Placeholder || !markup.Fills(p.content.Schema, nil, node.Name) &&
			len(markup.Refs(rule.Parser{Schema: p.content.Schema}, node.Of(t.Source))) == 0 {
			continue
		}
		n.unknownInText = append(n.unknownInText, strayPlaceholder{in: new(t), name: node.Name})
	}
}

// placeholderMeant returns the placeholder that an unknown one is nearly, or "". A variable that was meant counts as read.
func (n *nameIndex) placeholderMeant(p *pass, t *compile.Text, name string) string {
	if p.searched > suggestionBudget {
		return ""
	}
	people := slices.Concat([]string{"bearer", "hero"}, t.Roles, p.castIDs())
	who, field, dotted := strings.Cut(name, ".")
	var meant *variable
	switch {
	case !dotted:
		names := slices.Concat(people, []string{markup.MonarchWord})
		name = p.nearest(name, slices.AppendSeq(names, maps.Keys(n.variables)))
		if name == "" && n.variables[who+"_keep"] != nil {
			name = who + "_keep"
		}
		meant = n.variables[name]
	case slices.Contains(people, who):
		fields := []string{markup.NameWord, markup.TitleWord}
		field = p.nearest(field, slices.AppendSeq(fields, maps.Keys(n.stats)))
		name, meant = who+"."+field, n.stats[field]
	default:
		who = p.nearest(who, people)
		name, meant = who+"."+field, n.stats[field]
	}
	if meant != nil && meant.isSet() {
		meant.meant = true
	}
	if strings.HasPrefix(name, ".") || strings.HasSuffix(name, ".") {
		return ""
	}
	return name
}

func findUnknownPlaceholders(p *pass) {
	for _, fault := range p.names.markupFaults {
		if written := text.Span(fault.Span).Of(fault.in.Source); !p.Unsure(text.Fold(written)) {
			whole := fault.in.Node().Find(fault.Whole.Of(fault.in.Source))
			p.report(whole.Find(written), fault.linked.Explain(fault.Fault), fault.Hint,
				fault.Whole.Of(fault.in.Source))
		}
	}
	findNamesInCircles(p)
	for _, stray := range p.names.unknownInText {
		at := stray.in.Node().Find(stray.name)
		who, field, _ := strings.Cut(stray.name, ".")
		message := "no variable, character or role is named " + diag.Quote(stray.name) + ", so players will see it in its brackets"
		switch {
		case stray.foreign:
			p.report(at, "Cardloom has no such markup, so players will see "+diag.Quote(stray.name)+" as it is written",
				"a text may have {name}, {war: one text|another}, {~a|b}, <i> and <b>")
		case !stray.in.Filled:
			p.report(at, "placeholders are not filled in here, so players will see "+diag.Quote(stray.name)+" in its brackets", "write the words out")
		case p.Unsure(who) || p.Unsure(field):
		case slices.Contains([]string{"i", "b", "u", "s", "p", "br", "em", "strong", "span", "font", "color"}, stray.name):
			p.report(at, "players will see the mark "+diag.Quote(stray.name)+" in its brackets", "the only marks are <i> and <b>, in lower case")
		default:
			p.report(at, message, didYouMean(stray.meant, "name something that the game has, or remove the brackets"))
		}
	}
}
