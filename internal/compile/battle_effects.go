package compile

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/source"
)

func effectNames() (names []string) {
	for _, effect := range battle.Standard[:battle.CustomEffect+1] {
		names = append(names, effect.Name)
	}
	return names
}

// list reads a list of effects, which path names within its holder.
func (h holder) list(v value, path string) battle.ListID {
	list := battle.List{Key: h.key + "/" + path, Signature: h.signature}
	for i, item := range v.list() {
		list.Effects = append(list.Effects, h.effect(item.object("an effect"), fmt.Sprint(path, "/", i)))
	}
	if len(list.Effects) == 0 {
		return 0
	}
	b := &h.content.Battle
	b.Lists = append(b.Lists, list)
	return battle.ListID(len(b.Lists) - 1)
}

func (h holder) effect(o *object, path string) (e battle.Effect) {
	at := o.need("type").oneOf(-1, effectNames())
	if at < 0 {
		// Without a type there is no telling which other keys belong.
		o.members = slices.DeleteFunc(o.members, func(m source.Member) bool { return nearestInAnyCase(m.Name, o.known) == "" })
		o.done()
		return e
	}
	defer o.done()
	standard := &battle.Standard[at]
	e.Type, o.what = battle.EffectType(at), "the effect "+standard.Name
	if standard.Arg != "" {
		e.Arg = h.argument(o, standard.Arg, path)
	}
	switch standard.DefaultAmount {
	case battle.NoAmount:
	case battle.Required:
		e.Amount = h.amount(o.need("amount"), 0)
	default:
		e.Amount = h.amount(o.get("amount"), standard.DefaultAmount)
	}
	if standard.Timed {
		e.Turns = o.get("turns").whole(0, 1, battle.MaxNumber)
	}
	e.To, e.If = battle.Selector{Who: standard.DefaultTo}, h.comparisons(o.get("if"))
	if to := o.get("to"); to.isObject() {
		e.To = battle.Selector{Who: battle.Filtered, Filter: h.filter(to, pickingFilter)}
	} else if to.given {
		e.To.Who = battle.Who(to.pick(0, battle.WhoNames))
	}
	return e
}

func (h holder) argument(o *object, key, path string) int32 {
	b, v := &h.content.Battle, o.need(key)
	switch key {
	case "card":
		def, known := reference(v, b.Cards, "battle card")
		if known && b.Defs[def].Kind == battle.Spell {
			v.report(diag.BadValue, "a spell cannot be summoned", "")
		}
		return int32(def)
	case "status":
		status, _ := reference(v, b.StatusIDs, "status")
		return status
	case "zone":
		return int32(v.pick(0, battle.ZoneNames))
	case "keyword":
		return 1 << v.pick(0, battle.KeywordNames)
	case "stat":
		var names []string
		for _, stat := range battle.ModifiableStats {
			names = append(names, battle.StatNames[stat])
		}
		return int32(battle.ModifiableStats[v.pick(0, names)])
	}
	return h.custom(v, o.get("args"), path)
}

func (h holder) custom(name, args value, path string) int32 {
	handler, known := h.extensions.Handlers[name.text()]
	if !known {
		hint := "a handler needs a build of Cardloom with its Go code"
		if meant := nearestInAnyCase(name.text(), slices.Sorted(maps.Keys(h.extensions.Handlers))); meant != "" {
			hint = "did you mean " + diag.Quote(meant) + "?"
		}
		if name.given {
			name.report(diag.UnknownHandler, "no handler is named "+diag.Quote(name.text()), hint)
		}
		return 0
	}
	custom, arguments := battle.Custom{Key: h.key + "/" + path}, map[string]any{}
	var err error
	var rulesText string
	if args.given && json.Unmarshal(args.Raw(), &arguments) != nil {
		err = errors.New("args is an object, in { and }")
	} else if handler.Build != nil {
		rulesText, custom.Run, err = handler.Build(arguments)
	}
	if err == nil && custom.Run == nil {
		err = errors.New("its Go code gave nothing to run")
	}
	if err != nil {
		args.report(diag.BadValue, name.text()+": "+err.Error(), "")
	}
	custom.Text = message("handler:"+name.text(), rulesText, rulesText)
	b := &h.content.Battle
	b.Customs = append(b.Customs, custom)
	return int32(len(b.Customs) - 1)
}

// filterUse says which keys a filter may have where it stands.
type filterUse int

const (
	auraFilter filterUse = iota
	plainFilter
	pickingFilter
)

func (h holder) filter(v value, use filterUse) *battle.Filter {
	f := &battle.Filter{Kinds: battle.AnyCard, Zone: battle.Board, Count: 1}
	if !v.given {
		return f
	}
	o := v.object(map[filterUse]string{auraFilter: "an aura's filter", plainFilter: "this filter", pickingFilter: "a filter"}[use])
	defer o.done()
	f.Side, f.NotSelf = battle.Allegiance(o.get("side").pick(0, battle.SideNames)), o.get("not_self").flag(false)
	if kinds := o.get("kinds").bits(battle.KindNames); kinds != 0 {
		f.Kinds = battle.Kind(kinds)
	}
	f.Card, _ = reference(o.get("card"), h.content.Battle.Cards, "battle card")
	for _, tag := range o.get("tags").list() {
		f.Tags = append(f.Tags, h.tag(tag))
	}
	if use == auraFilter {
		return f
	}
	f.Zone, f.Keywords = battle.Zone(o.get("zone").pick(int(battle.Board), battle.ZoneNames)), battle.Keywords(o.get("keywords").bits(battle.KeywordNames))
	for _, item := range o.get("without").list() {
		word := strings.Trim(string(item.Literal()), `" `)
		if bit := slices.IndexFunc(battle.KeywordNames, func(name string) bool { return strings.EqualFold(name, word) }); bit >= 0 {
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
	if use == pickingFilter {
		count := o.get("count")
		if f.Pick, f.Count = battle.Pick(o.get("pick").pick(0, battle.PickNames)), count.whole(1, 1, battle.MaxNumber); count.given && !o.get("pick").given {
			count.report(diag.BadValue, "count does nothing while all are picked", `add "pick": "random" or "choose"`)
		}
	}
	return f
}

func (h holder) target(v value) *battle.Filter {
	if !v.given {
		return nil
	}
	return h.filter(v, plainFilter)
}

func (h holder) of(v value, ifAbsent battle.Selector) battle.Selector {
	switch {
	case v.isObject():
		return battle.Selector{Who: battle.Filtered, Filter: h.filter(v, plainFilter)}
	case v.given:
		return battle.Selector{Who: battle.Who(v.pick(0, battle.WhoNames))}
	}
	return ifAbsent
}

func stat(v value) battle.Stat { return battle.Stat(v.pick(0, battle.StatNames)) }

// OpNames are the comparisons of a battle.
var OpNames = []string{"above", "below", "equal", "not", "modulo"}

func op(v value) rule.Op {
	return []rule.Op{rule.Above, rule.Below, rule.Equals, rule.Differs, rule.Multiple}[v.pick(0, OpNames)]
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
		event.pick(0, []string{"amount"})
	case stacks.given:
		a.Source, a.Of = battle.FromStacks, battle.Who(o.get("of").pick(0, battle.WhoNames))
		a.Status, _ = reference(stacks, h.content.Battle.StatusIDs, "status")
	default:
		a.Source, a.Stat, a.Of = battle.FromStat, stat(o.need("stat")), battle.Who(o.get("of").pick(0, battle.WhoNames))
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
