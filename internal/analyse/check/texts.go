package check

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

var textRules = []checkRule{
	{"unknown-placeholder", diag.Warning, "A text has what looks like a placeholder, and players will read it as it is written.", findUnknownPlaceholders},
	{"missing-art", diag.Warning, "A picture is named that is not under art/.", findMissingArt},
}

// strayPlaceholder is a <name> or a {name} that will not be filled in.
type strayPlaceholder struct {
	in          *compile.Text
	name, meant string
	foreign     bool // name is the whole of some markup that Cardloom does not have
}

// placeholderLike leaves out what is plainly prose, as in "a < b, b > c" or "<3".
var placeholderLike = regexp.MustCompile(`^[\pL_][\pL\pM\pN_-]*(\.[\pL\pM\pN_]+)*$`)

// readTexts counts each placeholder as a reading, and keeps those that will not be filled in.
func (n *nameIndex) readTexts(p *pass, read func(rule.Operand, reading)) {
	for each := range p.Texts() {
		template := p.content.Templates.Of(each.Source)
		if template.Nodes == nil && !strings.ContainsAny(each.Source, foreignMarkupStarts) {
			continue
		}
		t := new(each)
		for _, name := range template.Names() {
			switch placeholder, known := rule.FindPlaceholder(p.content.Schema, t.Roles, name); {
			case known && t.Filled:
				read(placeholder.Value, reading{text: t})
			case known:
				n.unknownInText = append(n.unknownInText, strayPlaceholder{in: t, name: name})
			case t.Filled && placeholderLike.MatchString(name):
				meant := n.placeholderMeant(p, t, name)
				n.unknownInText = append(n.unknownInText, strayPlaceholder{in: t, name: name, meant: meant})
			}
		}
		if t.Filled {
			n.readMarkup(p, t, template)
		}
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
		names := slices.AppendSeq(people, maps.Keys(rule.BuiltInPlaceholders))
		name = p.nearest(name, slices.AppendSeq(names, maps.Keys(n.variables)))
		if name == "" && n.variables[who+"_keep"] != nil {
			name = who + "_keep"
		}
		meant = n.variables[name]
	case slices.Contains(people, who):
		fields := slices.Collect(maps.Keys(rule.CharacterTexts))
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
	for _, stray := range p.names.unknownInText {
		at := stray.in.Node().Find(stray.name)
		who, field, _ := strings.Cut(stray.name, ".")
		message := "no variable, character or role is named " + diag.Quote(stray.name) + ", so players will see it in its brackets"
		switch {
		case stray.foreign:
			p.report(at, "Cardloom has no such markup, so players will see "+diag.Quote(stray.name)+" as it is written",
				"a text may have {name}, <i> and <b>; for wording that varies, write several rows or events")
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
