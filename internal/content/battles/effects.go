package battles

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

var effectNames = func() (names []string) {
	for _, effect := range battle.Standard {
		names = append(names, effect.Name)
	}
	return names
}()

// list reads a list of effects, which path names within its holder.
func (h holder) list(v value, path string) battle.ListID {
	if !v.given {
		return 0
	}
	list := battle.List{Key: h.key + "/" + path, Signature: h.signature, Scope: h.Scope, Nested: h.nested}
	h.nested, list.Effects = true, make([]battle.Effect, 0, v.Len())
	for item := range v.each {
		e := h.effect(item.object("an effect"), path+"/"+strconv.Itoa(len(list.Effects)))
		impact := e.Impact()
		if h.moved = h.moved || impact.Moves || impact.Unknown; impact.Replaces {
			h.became |= h.content.Battle.Defs[impact.Makes].Kind & battle.AnyCard
		}
		list.Effects, h.follows = append(list.Effects, e), true
	}
	if len(list.Effects) == 0 {
		return 0
	}
	b := &h.content.Battle
	b.Lists = append(b.Lists, list)
	return battle.ListID(len(b.Lists) - 1)
}

func (h holder) effect(o *object, path string) (e battle.Effect) {
	at := o.need("type").oneOf(-1, effectNames)
	if at < 0 {
		o.abandon()
		return e
	}
	defer o.done()
	standard := &battle.Standard[at]
	e.Type, o.what = battle.EffectType(at), "the effect "+standard.Name
	h.mayRoll, e.To = true, battle.Selector{Who: standard.DefaultTo}
	to := value{o.at, h.Loader, "to", false}
	if standard.Takes&battle.TakesNoTo == 0 {
		to = o.get("to")
	}
	if to.isObject() {
		e.To = battle.Selector{Who: battle.Filtered, Filter: h.filter(to, pickingFilter)}
	} else {
		e.To.Who = h.who(to, h.usualRecipient(standard))
	}
	if standard.Arg != "" {
		e.Arg = h.argument(&e, o, path)
	}
	switch standard.DefaultAmount {
	case battle.NoAmount:
	case battle.Required:
		e.Amount = h.amount(o.need("amount"), 0)
	default:
		e.Amount = h.amount(o.get("amount"), standard.DefaultAmount)
	}
	if e.Impact().RemovesStacks && e.Amount.Times != battle.MaxNumber {
		h.counted = append(h.counted, e.Arg)
	}
	if standard.Timed {
		e.Turns = o.get("turns").whole(0, 1, battle.MaxNumber)
	}
	e.If, e.Repeat = h.comparisons(o.get("if")), h.optionalAmount(o.get("repeat"))
	if e.Else = h.list(o.get("else"), path+"/else"); e.Else != 0 && len(e.If) == 0 {
		o.get("else").warn(diag.Ignored, `else does nothing without an "if"`, "")
	}
	h.extras(&e, o)
	h.checkEffect(&e, to, o)
	return e
}

// usualRecipient is whom an effect with no `to` is for. A move has no target, and aims at the other player.
func (h holder) usualRecipient(standard *battle.StandardEffect) battle.Who {
	if h.inMove && h.Target == nil && standard.DefaultTo == battle.Target {
		return battle.Opponent
	}
	return standard.DefaultTo
}

// extras reads the keys that only some effects have.
func (h holder) extras(e *battle.Effect, o *object) {
	takes := e.Type.Row().Takes
	manner := func(key string, m battle.Manner) {
		if o.get(key).flag(false) {
			e.Manner |= m
		}
	}
	if takes&battle.TakesUntil != 0 {
		e.Until = battle.Until(1 + o.get("until").oneOf(-1, battle.UntilNames))
	}
	if takes&battle.TakesZone != 0 {
		zones := []battle.Zone{battle.Hand, battle.Deck, battle.Graveyard}
		e.Zone = zones[o.get("zone").pick(0, []string{"hand", "deck", "graveyard"})]
	}
	if takes&battle.TakesPlace != 0 {
		places := []battle.Manner{0, battle.OnTop, battle.AtBottom}
		e.Manner |= places[o.get("place").pick(0, []string{"random", "top", "bottom"})]
	}
	if takes&battle.TakesKeepMax != 0 {
		if manner("keep_max", battle.KeepsMax); e.Manner != 0 &&
			(e.Until != 0 || battle.Stat(e.Arg) != battle.StatHealth) {
			o.get("keep_max").warn(diag.Ignored, "keep_max does nothing here", "it is for health, with no until")
			e.Manner = 0
		}
	}
	if takes&battle.TakesFixed != 0 {
		manner("fixed", battle.Fixed)
	}
	if takes&battle.TakesDamageKeys != 0 {
		manner("pierce", battle.Pierces)
		if manner("split", battle.Splits); e.Manner&battle.Splits != 0 && e.Repeat != nil {
			o.get("repeat").warn(diag.Ignored, "repeat does nothing beside split",
				"put this in a Group, and repeat that")
			e.Repeat = nil
		}
		if by := o.get("by"); by.given {
			e.By = new(h.who(by, battle.Self))
		}
	}
	e.Also = h.alsoAffected(e)
}

// alsoAffected returns the kinds that an effect is for only because this game's players attack, or can have a keyword.
func (h holder) alsoAffected(e *battle.Effect) battle.Kind {
	switch b, impact := &h.content.Battle, e.Impact(); {
	case (impact.Gains|impact.Loses)&b.PlayerKeywords() != 0:
		return battle.Player
	case (impact.Shifts || impact.Sets) && impact.Stat == battle.StatAttack && b.PlayersAttack:
		return battle.Player | battle.Field
	}
	return 0
}

// origin reads a card that is given otherwise than by its id.
func (h holder) origin(o *object, kinds battle.Kind) *battle.Origin {
	defer o.done()
	from := &battle.Origin{Kinds: kinds}
	if o.has("copy") {
		from.Copy = h.who(o.need("copy"), battle.Self)
		return from
	}
	from.Pool, from.Tokens = h.filter(o.need("random"), poolFilter), o.get("tokens").flag(false)
	from.Offer = o.get("offer").whole(0, 2, battle.MaxOptions)
	return from
}

func (h holder) options(e *battle.Effect, o *object, path string) {
	if o.get("pick").pick(0, []string{"choose", "random"}) == 1 {
		e.Manner |= battle.AtRandom
	}
	h.mayRoll = false
	for i, item := range atMost(o.get("options"), battle.MaxOptions) {
		written, at := item.object("an option"), fmt.Sprint(path, "/options/", i)
		option := battle.Option{Weight: written.get("weight").whole(1, 1, battle.MaxNumber)}
		option.Text = h.caption(input.Message(h.owner, at, written.get("text").text()))
		option.If = h.comparisons(written.get("if"))
		target := written.get("target")
		if target.given && e.Manner&battle.AtRandom != 0 {
			h.filter(target, plainFilter)
			target.warn(diag.Ignored, "nobody picks the target of a random option", `give its effects a "to"`)
			target.given = false
		}
		option.Target, option.Effects = h.aimed(target, written.need("effects"), at)
		e.Options = append(e.Options, option)
		written.done()
	}
}

func (l *Loader) caption(m text.Message) battle.Caption {
	if m.Source == "" {
		return 0
	}
	l.content.Battle.Captions = append(l.content.Battle.Captions, m)
	return battle.Caption(len(l.content.Battle.Captions))
}

func (h holder) argument(e *battle.Effect, o *object, path string) int32 {
	standard := e.Type.Row()
	if standard.Arg == battle.MoveArg {
		return int32(h.intended(o.get("move"), e.To.Who))
	}
	b, v := &h.content.Battle, o.need(string(standard.Arg))
	switch standard.Arg {
	case battle.OptionsArg:
		h.options(e, o, path)
		return 0
	case battle.ListArg:
		if standard.Takes&battle.TakesNoTo == 0 {
			h.Target, h.moved = cmp.Or(b.Describe(e.To, &h.Scope), &battle.Filter{Kinds: battle.AnyKind}),
				e.To.Filter == nil
		}
		return int32(h.list(v, path+"/effects"))
	case battle.CardArg:
		if v.isObject() {
			e.From = h.origin(v.object("a card"), standard.Cards)
			return 0
		}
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
