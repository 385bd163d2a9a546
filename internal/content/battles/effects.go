package battles

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

func effectNames() (names []string) {
	for _, effect := range battle.Standard {
		names = append(names, effect.Name)
	}
	return names
}

// list reads a list of effects, which path names within its holder.
func (h holder) list(v value, path string) battle.ListID {
	list := battle.List{Key: h.key + "/" + path, Signature: h.signature, Scope: h.Scope}
	for i, item := range v.list() {
		e := h.effect(item.object("an effect"), fmt.Sprint(path, "/", i))
		impact := e.Impact()
		if h.moved = h.moved || impact.Moves || impact.Unknown; impact.Replaces {
			h.became |= h.content.Battle.Defs[impact.Makes].Kind & battle.AnyCard
		}
		list.Effects = append(list.Effects, e)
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
		isOther := func(m source.Member) bool { return diag.NearestInAnyCase(m.Name, o.known) == "" }
		o.members = slices.DeleteFunc(o.members, isOther)
		o.done()
		return e
	}
	defer o.done()
	standard := &battle.Standard[at]
	e.Type, o.what = battle.EffectType(at), "the effect "+standard.Name
	if standard.Arg != "" {
		e.Arg = h.argument(o, standard, path)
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
	to := o.get("to")
	if to.isObject() {
		e.To = battle.Selector{Who: battle.Filtered, Filter: h.filter(to, pickingFilter)}
	} else {
		e.To.Who = h.who(to, standard.DefaultTo)
	}
	h.checkEffect(&e, to, o)
	return e
}

func (h holder) argument(o *object, standard *battle.StandardEffect, path string) int32 {
	b, v := &h.content.Battle, o.need(string(standard.Arg))
	switch standard.Arg {
	case battle.CardArg:
		def, known := reference(v, cardFolder, b.Cards)
		if kind := b.Defs[def].Kind; known && def != 0 && kind&^standard.Cards != 0 {
			v.report(diag.BadValue, standard.Name+" cannot make a "+kindWords(kind), "name a "+kindWords(standard.Cards))
		}
		return int32(def)
	case battle.StatusArg:
		status, _ := reference(v, statusFolder, b.StatusIDs)
		return status
	case battle.ZoneArg:
		return int32(v.pick(0, battle.ZoneNames))
	case battle.KeywordArg:
		return 1 << v.pick(0, battle.KeywordNames)
	case battle.StatArg:
		var names []string
		for _, stat := range battle.ModifiableStats {
			names = append(names, battle.StatNames[stat])
		}
		return int32(battle.ModifiableStats[v.pick(0, names)])
	}
	return h.custom(v, o.get("args"), path)
}

func (h holder) custom(name, args value, path string) int32 {
	handler, known := h.handlers[name.text()]
	if !known {
		hint := diag.SuggestInAnyCase(name.text(), slices.Sorted(maps.Keys(h.handlers)),
			"a handler needs a build of Cardloom with its Go code")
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
	if custom.Handler = name.text(); args.given {
		custom.Args = string(args.Raw())
		h.names.Add(0, input.NodeOf(args.JSON))
		h.story.MarkUnsure(custom.Args) // the Go code may use the cards and statuses that they name
	}
	custom.Text = input.Message("handler:"+name.text(), rulesText, rulesText)
	b := &h.content.Battle
	b.Customs = append(b.Customs, custom)
	return int32(len(b.Customs) - 1)
}
