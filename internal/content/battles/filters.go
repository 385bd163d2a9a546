package battles

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// filterUse says which keys a filter may have where it stands.
type filterUse int

const (
	plainFilter filterUse = iota
	pickingFilter
	testingFilter // of one card that is already known, of any kind and in any zone
	poolFilter    // of the game's cards as printed
)

// maxFilterDepth limits filters within the counts of filters, since each multiplies the work of the one around it.
const maxFilterDepth = 4

func (h holder) filter(v value, use filterUse) *battle.Filter {
	f := &battle.Filter{Kinds: battle.AnyCard, Zone: battle.Board, Count: 1}
	if use == testingFilter {
		f.Kinds, f.Zone = battle.AnyKind, battle.NoZone
	}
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
	what := "this filter"
	if h.mayRoll = false; use == pickingFilter {
		what = "a filter"
	}
	o := v.object(what)
	defer o.done()
	if use != poolFilter {
		h.standing(f, o)
	}
	readFlags(f, o, printedFlags)
	f.Slot = h.knownSlot(o.get("slot"))
	if kinds := o.get("kinds").bits(battle.KindNames); kinds != 0 {
		f.Kinds = battle.Kind(kinds)
	}
	f.Card, _ = reference(o.get("card"), cardFolder, h.content.Battle.Cards)
	for _, tag := range o.get("tags").list() {
		f.Tags = append(f.Tags, h.tag(tag))
	}
	isOfOne := slices.Contains([]string{"of", "by", "any", "none", "from"}, v.key) && !h.summing
	// The checker tells if any card matches it.
	h.Filters = append(h.Filters, Filter{f, input.NodeOf(v.JSON), v.key, !isOfOne && use != poolFilter})
	f.Keywords = battle.Keywords(o.get("keywords").bits(battle.KeywordNames))
	f.Any, f.None = h.filters(o.get("any")), h.filters(o.get("none"))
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
		h.comparing = true
		f.Where = append(f.Where, battle.Where{Stat: stat(where.need("stat")), Op: op(where.need("op")), Value: h.amount(where.need("value"), 0)})
		where.done()
	}
	if isOfOne && o.get("zone").given {
		o.get("zone").warn(diag.Ignored, "zone does nothing in "+diag.Quote(v.key), "remove it")
	}
	if use == pickingFilter {
		count := o.get("count")
		f.Pick, f.Count = battle.Pick(o.get("pick").pick(0, battle.PickNames)), count.whole(1, 1, battle.MaxNumber)
		if count.given && f.Pick == battle.All {
			count.warn(diag.Ignored, "count does nothing while all are picked", `write "pick": "random" or "choose"`)
		}
		if f.UpTo = o.get("up_to").flag(false); f.UpTo && f.Pick != battle.Choose {
			o.get("up_to").warn(diag.Ignored, "up_to does nothing with this pick", `write "pick": "choose"`)
			f.UpTo = false
		}
		if f.Pick == battle.Highest || f.Pick == battle.Lowest {
			f.By = stat(o.need("by"))
		} else if by := o.get("by"); by.given {
			stat(by)
			by.warn(diag.Ignored, "by does nothing with this pick", `write "pick": "highest" or "lowest"`)
		}
	}
	f.Prepare()
	return f
}

func (h holder) filters(v value) (all []battle.Filter) {
	h.summing = false
	for _, item := range v.list() {
		all = append(all, *h.filter(item, testingFilter))
	}
	return all
}

// standing reads the keys of a filter that ask where a card is, and what has happened to it.
func (h holder) standing(f *battle.Filter, o *object) {
	f.Side, f.NotSelf = battle.Allegiance(o.get("side").pick(0, battle.SideNames)), o.get("not_self").flag(false)
	f.Zone, f.Top = battle.Zone(o.get("zone").pick(int(f.Zone), battle.ZoneNames)),
		o.get("top").whole(0, 1, battle.MaxDeck)
	f.Is, f.Not, f.Beside = h.whos(o.get("is")), h.whos(o.get("not")), h.whos(o.get("beside"))
	readFlags(f, o, ^printedFlags)
	f.Statuses, f.Intent, f.Made = h.statuses(o.get("status")), h.moveID(o.get("intent")), h.moveID(o.get("made"))
}

const printedFlags = battle.IsUpgradable | battle.IsUpgraded

func readFlags(f *battle.Filter, o *object, among battle.Flags) {
	for bit, name := range battle.FlagNames {
		if among>>bit&1 == 0 {
			continue
		}
		if flag := o.get(name); flag.flag(false) {
			f.Has |= 1 << bit
		} else if flag.given {
			f.Lacks |= 1 << bit
		}
	}
}

func (l *Loader) statuses(v value) (all []int32) {
	for _, item := range v.oneOrMore() {
		status, _ := reference(item, statusFolder, l.content.Battle.StatusIDs)
		all = append(all, status)
	}
	return all
}

func (h holder) whos(v value) (set battle.Whos) {
	for _, item := range v.oneOrMore() {
		set |= 1 << h.who(item, battle.Self)
	}
	return set
}

// by reads who the other of an event or a window must be.
func (h holder) by(v value) *battle.Selector {
	if !v.given {
		v.refuseNull("a word or a filter")
		return nil
	}
	h.checkPresent(v, battle.Other)
	return new(h.of(v, battle.Selector{}))
}

// who reads a word for one card or player.
func (h holder) who(v value, ifAbsent battle.Who) battle.Who {
	if word, _ := v.word(); indexInAnyCase(battle.SideNames, word) >= 0 {
		v.report(diag.BadValue, v.key+" cannot be "+diag.Quote(word), `the players are "owner" and "opponent"; a filter for cards is like {"side": "`+word+`"}`)
	}
	who := battle.Who(v.pick(int(ifAbsent), battle.WhoNames))
	if h.checkPresent(v, who); who == battle.Previous {
		h.content.Battle.Uses |= battle.UsesPrevious
	}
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
