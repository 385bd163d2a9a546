package check

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// NearName is the code of a name that seems misspelt.
const NearName diag.Code = "near-name"

var variableRules = []checkRule{
	{"never-set", diag.Warning, "A variable or a stat is read, and nothing sets it.", findNeverSet},
	{"never-read", diag.Warning, "A variable or a stat is set, and nothing reads it.", findNeverRead},
	{NearName, diag.Warning, "One name seems to be spelt in two ways.", findNearNames},
	{"missing-keep", diag.Warning, "A new reign clears something before it is needed.", findMissingKeeps},
	{"no-bearer", diag.Warning, "A rule or a question names the bearer where there is none.", findMissingBearers},
	{"stray-character", diag.Warning, "An `add_` makes a character of what may be a thing.", findStrayCharacters},
}

// parkingFlag is the flag that nothing sets on purpose, to keep a card out of play.
const parkingFlag = "never"

// nameFault is what is wrong with a name. Each has at most one, so that one slip is not reported under several codes.
type nameFault uint8

const (
	soundName nameFault = iota
	neverSet
	neverRead
	misspelt
	lacksKeep
)

// judge gives each variable its fault.
func (n *nameIndex) judge(p *pass) {
	// Go code may read any variable.
	readByCode := slices.ContainsFunc(p.content.Events.Events, func(e scheduler.Event) bool {
		return slices.ContainsFunc(e.Conditions, func(c scheduler.Condition) bool { return c.Kind == scheduler.OnCustom })
	})
	near := neighbours(n.all)
	for _, v := range n.all {
		switch {
		case v.builtIn || v.name == parkingFlag || p.Unsure(v.name):
		case v.isSet() && v.isRead():
			v.judgeBeside(near[v])
		case len(v.reads) > 0 && lists.Every(v.reads, func(r reading) bool { return n.mayBeValue(p, r) }):
		case v.isRead():
			n.judgeOrphan(p, v, neverSet, near[v])
		case len(v.changes) > 0 || v.start != nil:
			if n.judgeOrphan(p, v, neverRead, near[v]); v.fault == neverRead && readByCode {
				v.fault = soundName
			}
		}
	}
}

// mayBeValue reports whether a name is given to, or compared with, a variable whose declaration an error may have
// hidden. Then the hero in lover=hero is no variable at all.
func (n *nameIndex) mayBeValue(p *pass, r reading) bool {
	var holder rule.Operand
	if r.step != nil && r.step.Verb == rule.Set {
		holder = r.step.Target
	} else if r.term != nil {
		if c, isPlain := r.term.Plain(); isPlain && (c.Op == rule.Equals || c.Op == rule.Differs) {
			holder = c.Subject
		}
	}
	v := n.of(holder)
	return v != nil && p.Unsure(v.name)
}

// judgeBeside looks at a name that is both set and read. Only a very likely slip counts, and the rarer spelling is blamed.
func (v *variable) judgeBeside(near []*variable) {
	for _, other := range near {
		if v.start != nil && other.start != nil {
			continue // whoever declared both means both
		}
		if other.isSet() && other.isRead() && (other.builtIn || other.uses() >= v.uses()) && v.uses() > 0 && isLikelySlip(v.name, other.name) {
			v.fault, v.instead = misspelt, other.name
		}
	}
	if cut := strings.LastIndexByte(v.name, '_') + 1; cut > 0 && slices.Contains([]string{"kep", "keeep", "kepe", "kepp", "keepp", "ekep"}, v.name[cut:]) {
		v.fault, v.instead = lacksKeep, v.name[:cut]+"keep"
	}
}

// judgeOrphan looks for the name that has what v lacks: a step that sets it, or something that reads it.
func (n *nameIndex) judgeOrphan(p *pass, v *variable, lack nameFault, near []*variable) {
	completes := func(other *variable) bool {
		return other != nil && other != v && other.isStat == v.isStat &&
			(lack == neverSet && other.isSet() || lack == neverRead && other.isRead()) && !differInDigits(v.name, other.name)
	}
	if v.fault = lack; completes(n.sibling(v, v.name+"_keep")) {
		v.fault, v.instead = lacksKeep, v.name+"_keep"
		return
	}
	if p.searched += 2 * len(n.all); p.searched < suggestionBudget {
		near = n.all
	}
	nearest := func(fits func(*variable) bool) *variable {
		for _, name := range respellings(v.name) {
			if other := n.sibling(v, name); fits(other) {
				return other
			}
		}
		return n.sibling(v, diag.Nearest(v.name, func(yield func(string) bool) {
			for _, other := range near {
				if fits(other) && v.mayBeSlipFor(other) && !yield(other.name) {
					return
				}
			}
		}))
	}
	// Two names that each lack what the other has belong together, whatever else is near.
	meant := nearest(func(other *variable) bool { return other != nil && other.isSet() != other.isRead() && completes(other) })
	if meant == nil {
		meant = nearest(completes)
	}
	switch {
	case meant == nil:
	case meant.isSet() != meant.isRead() && meant.uses() > 0 && (v.name == meant.name+"_keep" || meant.uses() == 1 && v.uses() > 1):
		v.fault = soundName // the slip is the other's
	default:
		v.fault, v.instead = misspelt, meant.name
	}
}

// mayBeSlipFor tells a misspelling from another name that happens to be close, as isStrong is to isStone.
// A name that is already set and read wants no partner, so it must be closer than one that lacks what v has.
func (v *variable) mayBeSlipFor(other *variable) bool {
	name, theirs := strings.ReplaceAll(v.name, "_", ""), strings.ReplaceAll(other.name, "_", "")
	if other.isSet() && other.isRead() && name != theirs && !diag.OneSlipApart(name, theirs) {
		return false
	}
	return !differInLabel(v.name, other.name)
}

// respellings returns a name with or without each of the affixes that people forget.
func respellings(name string) []string {
	bare := strings.TrimPrefix(strings.TrimPrefix(name, "nb_"), "inc_")
	return []string{strings.TrimSuffix(name, "_keep"), bare, "nb_" + bare, "inc_" + bare}
}

func (p *pass) variablesWith(fault nameFault) []*variable {
	return lists.Filter(p.names.all, func(v *variable) bool { return v.fault == fault })
}

func (v *variable) words() string {
	if v.isStat {
		return "the stat " + diag.Quote(v.name)
	}
	return diag.Quote(v.name)
}

func findNeverSet(p *pass) {
	for _, v := range p.variablesWith(neverSet) {
		message, hint := "nothing sets "+v.words()+", so it is always 0", "set it in an outcome, or give it a value under [variables]"
		if len(v.changes) > 0 {
			message = v.words() + " is only ever cleared, so it is always 0"
		}
		if v.isStat {
			hint = "give it to somebody in cast.csv, or set it in an outcome"
		}
		hint = didYouMean(p.otherReading(v), hint)
		for _, at := range p.readNodes(v) {
			p.report(at, message, hint, v.name)
		}
	}
	p.findUnsetValues()
}

// otherReading returns the term that reads something else of a variable's name, or "".
func (p *pass) otherReading(v *variable) string {
	schema := p.content.Schema
	if v.isStat {
		if other := p.names.variables[v.name]; other != nil && other.isSet() {
			return v.name
		}
		return ""
	}
	if stat := p.names.stats[v.name]; stat != nil && stat.isSet() {
		inCount := func(r reading) bool { return r.term != nil && isCounted(r.term.Source, v.name) }
		if slices.ContainsFunc(v.reads, inCount) {
			return "it." + v.name
		}
		return "bearer." + v.name
	}
	for _, list := range schema.ValueLists {
		if _, isValue := list.ByName[v.name]; isValue && !list.IsStat {
			return list.Of + "=" + v.name
		}
	}
	if dice := diceWord.FindStringSubmatch(v.name); dice != nil {
		return "1?" + dice[1]
	} else if thousands := thousandsWord.FindStringSubmatch(v.name); thousands != nil {
		return thousands[1] + "000"
	}
	for _, prefix := range []string{"has_", "done_", "seen_"} {
		if schema.Named[prefix+v.name] != world.Nothing {
			return prefix + v.name
		}
	}
	if answer, who, _ := strings.Cut(v.name, "_"); answer == "yes" || answer == "no" {
		if meant := p.nearest(who, p.castIDs()); meant != "" {
			return answer + "_" + meant
		}
	}
	return ""
}

// Numbers as other games write them, which are read as names: 1d6 and 5k.
var diceWord, thousandsWord = regexp.MustCompile(`^1?d(\d+)$`), regexp.MustCompile(`^(\d+)k$`)

// isCounted reports whether a name stands after the start of a count in a term.
func isCounted(term, name string) bool {
	_, counted, _ := strings.Cut(text.Fold(term), "count(")
	return strings.Contains(counted, name)
}

func (p *pass) castIDs() []string {
	if p.searched >= suggestionBudget {
		return nil
	}
	return slices.Collect(maps.Keys(p.content.Schema.ByID))
}

func findNeverRead(p *pass) {
	for _, v := range p.variablesWith(neverRead) {
		nodes, meant := p.changeNodes(v), ""
		message := "nothing reads " + v.words()
		if places := len(nodes) - int(rule.OneIf(v.start != nil)); places > 1 {
			message += fmt.Sprintf(", which is set in %d places", places)
		}
		onNamesake := func(d stepAt) bool { return p.cardOf(d.owner) != nil && p.cardOf(d.owner).Name == v.name }
		switch _, isCard := p.content.Deck.Named[v.name]; {
		case v.isStat || len(v.changes) == 0:
		case isCard && !slices.ContainsFunc(v.changes, onNamesake):
			meant = ">" + v.name
		case p.content.Schema.Find(v.name) != world.Nobody:
			meant = "add_" + v.name
		case p.names.stats[v.name] != nil:
			meant = "bearer." + v.name
		}
		p.report(nodes[0], message, didYouMean(meant, "test it in a condition, show it in a text, or remove it"), v.name)
	}
}

func findNearNames(p *pass) {
	for _, v := range p.variablesWith(misspelt) {
		how := cmp.Or(lack(v), v.words()+" is nearly "+diag.Quote(v.instead)+", and each is set and read on its own")
		p.reportEveryUse(v, how)
	}
	findNearEndings(p)
	findNearCharacters(p)
}

// lack says what a variable lacks, or "" if it is both set and read.
func lack(v *variable) string {
	switch {
	case !v.isSet() && v.isRead():
		return "nothing sets " + v.words() + ", but something sets " + diag.Quote(v.instead)
	case !v.isRead():
		return "nothing reads " + v.words() + ", but something reads " + diag.Quote(v.instead)
	}
	return ""
}

func (p *pass) reportEveryUse(v *variable, message string) {
	for _, at := range slices.Concat(p.readNodes(v), p.changeNodes(v)) {
		p.report(at, message, didYouMean(v.instead, ""), v.name, v.instead)
	}
}
