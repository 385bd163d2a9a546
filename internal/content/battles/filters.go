package battles

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// filterUse says which keys a filter may have where it stands.
type filterUse int

const (
	auraFilter filterUse = iota
	plainFilter
	pickingFilter
)

// maxFilterDepth limits filters within the counts of filters, since each multiplies the work of the one around it.
const maxFilterDepth = 4

func (h holder) filter(v value, use filterUse) *battle.Filter {
	f := &battle.Filter{Kinds: battle.AnyCard, Zone: battle.Board, Count: 1}
	if !v.given {
		return f
	}
	if h.depth++; h.depth > maxFilterDepth {
		v.report(diag.TooLarge, fmt.Sprintf("filters may be nested at most %d deep", maxFilterDepth), "")
		return f
	}
	if word, is := v.word(); is {
		v.report(diag.BadValue, v.key+" takes a filter, not the word "+diag.Quote(word), `write one like {"side": "enemy", "kinds": ["Creature"]}`)
	}
	o := v.object(map[filterUse]string{auraFilter: "an aura's filter", plainFilter: "this filter", pickingFilter: "a filter"}[use])
	defer o.done()
	f.Side, f.NotSelf = battle.Allegiance(o.get("side").pick(0, battle.SideNames)), o.get("not_self").flag(false)
	if kinds := o.get("kinds").bits(battle.KindNames); kinds != 0 {
		f.Kinds = battle.Kind(kinds)
	}
	f.Card, _ = reference(o.get("card"), cardFolder, h.content.Battle.Cards)
	for _, tag := range o.get("tags").list() {
		f.Tags = append(f.Tags, h.tag(tag))
	}
	h.Filters = append(h.Filters, Filter{f, input.NodeOf(v.JSON), v.key}) // the checker tells if any card matches it
	if use == auraFilter {
		return f
	}
	f.Zone, f.Keywords = battle.Zone(o.get("zone").pick(int(battle.Board), battle.ZoneNames)), battle.Keywords(o.get("keywords").bits(battle.KeywordNames))
	for _, item := range o.get("without").list() {
		word, _ := item.word()
		isTag := h.carriedTags[source.Name(word)] &&
			!slices.Contains(battle.KeywordNames, word) // "guard" beside "Guard"
		if bit := indexInAnyCase(battle.KeywordNames, word); bit >= 0 && !isTag {
			f.Without |= 1 << bit
		} else {
			f.WithoutTags = append(f.WithoutTags, h.tag(item))
		}
	}
	for _, item := range o.get("where").list() {
		where := item.object("an item of where")
		f.Where = append(f.Where, battle.Where{Stat: stat(where.need("stat")), Op: op(where.need("op")), Value: h.amount(where.need("value"), 0)})
		where.done()
	}
	if v.key == "of" && o.get("zone").given {
		o.get("zone").warn(diag.Ignored, `zone does nothing in "of"`, "remove it")
	}
	if use == pickingFilter {
		count := o.get("count")
		f.Pick, f.Count = battle.Pick(o.get("pick").pick(0, battle.PickNames)), count.whole(1, 1, battle.MaxNumber)
		if count.given && f.Pick == battle.All {
			count.warn(diag.Ignored, "count does nothing while all are picked", `write "pick": "random" or "choose"`)
		}
	}
	return f
}

// who reads a word for one card or player.
func (h holder) who(v value, ifAbsent battle.Who) battle.Who {
	if word, _ := v.word(); indexInAnyCase(battle.SideNames, word) >= 0 {
		v.report(diag.BadValue, v.key+" cannot be "+diag.Quote(word), `the players are "owner" and "opponent"; a filter for cards is like {"side": "`+word+`"}`)
	}
	who := battle.Who(v.pick(int(ifAbsent), battle.WhoNames))
	h.checkPresent(v, who)
	return who
}

func (h holder) of(v value, ifAbsent battle.Selector) battle.Selector {
	switch {
	case v.isObject():
		return battle.Selector{Who: battle.Filtered, Filter: h.filter(v, plainFilter)}
	case v.given:
		return battle.Selector{Who: h.who(v, battle.Self)}
	}
	return ifAbsent
}

func stat(v value) battle.Stat { return battle.Stat(v.pick(0, battle.StatNames)) }

var opNames = []string{"above", "below", "equal", "not", "modulo"}

func op(v value) rule.Op {
	return []rule.Op{rule.Above, rule.Below, rule.Equals, rule.Differs, rule.Multiple}[v.pick(0, opNames)]
}

func (h holder) amount(v value, ifAbsent int32) battle.Amount {
	if !v.isObject() {
		return battle.Amount{Times: v.whole(ifAbsent, -battle.MaxNumber, battle.MaxNumber)}
	}
	o := v.object("an amount")
	defer o.done()
	a := battle.Amount{Times: o.get("times").whole(1, -battle.MaxNumber, battle.MaxNumber)}
	count, read, stacks, event := o.get("count"), o.get("stat"), o.get("stacks"), o.get("event")
	switch sources := slices.DeleteFunc([]value{count, read, stacks, event}, func(v value) bool { return !v.given }); {
	case len(sources) > 1:
		sources[1].report(diag.BadValue, "an amount reads one thing, and this one has "+sources[0].key+" already", "")
		o.get("of")
	case count.given:
		a.Source, a.Filter = battle.Counted, h.filter(count, plainFilter)
	case event.given:
		a.Source = battle.FromEvent
		if event.pick(0, []string{"amount"}); !h.HasAmount {
			event.warn(diag.Ignored, "there is no amount here, so this reads 0",
				"only these have one: "+momentsWith(func(m battle.Moment) bool { return m.HasAmount }))
		}
	case stacks.given:
		a.Source, a.Of = battle.FromStacks, h.who(o.get("of"), battle.Self)
		a.Status, _ = reference(stacks, statusFolder, h.content.Battle.StatusIDs)
	case read.given:
		a.Source, a.Stat, a.Of = battle.FromStat, stat(read), h.who(o.get("of"), battle.Self)
	default:
		if o.get("of"); len(o.strays()) == 0 {
			v.report(diag.MissingValue, `an amount needs "count", "stat", "stacks" or "event"`, "or write a plain number")
		}
	}
	return a
}

func (h holder) comparisons(v value) (all []battle.Comparison) {
	for _, item := range v.list() {
		o := item.object("an item of if")
		all = append(all, battle.Comparison{Left: h.amount(o.need("left"), 0), Op: op(o.need("op")), Right: h.amount(o.need("right"), 0)})
		o.done()
	}
	return all
}
