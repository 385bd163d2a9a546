package battles

import (
	"fmt"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// atMost returns the items of a list that has a limit.
func atMost(v value, limit int) []value {
	items := v.list()
	if len(items) > limit {
		items[limit].report(diag.TooLarge, fmt.Sprintf("there may be at most %d %s", limit, v.key), "")
		return items[:limit]
	}
	return items
}

func powers(v value) []value { return atMost(v, battle.MaxPowers) }

// zone reads where a card must be for one of its powers to work. Only a card can be off the board.
func (h holder) zone(o *object, zones ...battle.Zone) battle.Zone {
	names := []string{"board"}
	for _, zone := range zones {
		names = append(names, battle.ZoneNames[zone])
	}
	zone := append([]battle.Zone{battle.Board}, zones...)[o.get("zone").pick(0, names)]
	switch {
	case zone != battle.Board && h.self&battle.Player != 0:
		o.get("zone").warn(diag.Ignored, "only a card can be in that zone", `leave "zone" out`)
		return battle.Board
	case zone == battle.Board && h.self == battle.Spell:
		o.get("zone").report(diag.BadValue, "a Spell is never on the board, so this could never work",
			`give it "zone": "hand", or make the card a Creature or Field`)
	}
	return zone
}

func when(v value, on battle.EventKind) battle.When {
	when := battle.When(1 + v.oneOf(-1, []string{"before", "after"}))
	if when != battle.Usually && on != battle.Played && (when != battle.After || on != battle.Attacked) {
		v.warn(diag.Ignored, "when does nothing here", `"before" is for PlayCard, and "after" for PlayCard and Attack`)
		return battle.Usually
	}
	return when
}

func (h holder) triggers(v value, mayBeOnce bool) (triggers []battle.Trigger) {
	for i, item := range powers(v) {
		o := item.object("a trigger")
		t := battle.Trigger{On: battle.EventKind(o.need("on").pick(0, battle.EventNames[:battle.Watchable]))}
		t.Zone, t.When = h.zone(o, battle.Hand, battle.Graveyard, battle.Exile), when(o.get("when"), t.On)
		h.scene = scene{Moment: h.moment(t.On.Moment(), t.On == battle.Attacked), mayRoll: true}
		h.early = t.When == battle.Before
		h.replayable = t.On == battle.Played && t.When == battle.Usually
		t.By, t.Statuses = h.by(o.get("by")), h.statuses(o.get("status"))
		if len(t.Statuses) > 0 && t.On != battle.StatusGained {
			o.get("status").warn(diag.Ignored, "status does nothing here", `it is for GainStatus; else use it in "of"`)
			t.Statuses = nil
		}
		t.Of, t.If = h.of(o.get("of"), battle.DefaultOf(t.On)), h.comparisons(o.get("if"))
		h.checkOf(o.get("of"), t.Of, battle.EventNames[t.On], t.Zone)
		if t.Once = o.get("once").flag(false); t.Once && !mayBeOnce {
			o.get("once").report(diag.BadValue, "a status's trigger cannot be once", "let it remove the status instead")
		}
		h.Of = new(t.Of)
		t.Effects = h.list(o.need("effects"), fmt.Sprint("triggers/", i))
		triggers = append(triggers, t)
		o.done()
	}
	return triggers
}

func (h holder) abilities(v value) (abilities []battle.Ability) {
	for i, item := range powers(v) {
		o := item.object("an ability")
		abilities = append(abilities, h.ability(o, 0, o.need("effects"), fmt.Sprint("abilities/", i)))
		o.done()
	}
	return abilities
}

func (h holder) ability(o *object, usualCost int32, effects value, path string) battle.Ability {
	a := battle.Ability{Cost: o.get("cost").whole(usualCost, 0, battle.MaxNumber), If: h.comparisons(o.get("if"))}
	a.Target, a.Effects = h.aimed(o.get("target"), effects, path)
	return a
}

// aimed reads a target, and the effects that know it.
func (h holder) aimed(target, effects value, path string) (*battle.Filter, battle.ListID) {
	var own *battle.Filter
	if target.given {
		own = h.filter(target, plainFilter)
		h.Target, h.moved = own, false
	}
	return own, h.list(effects, path)
}

func (h holder) responses(v value, kind battle.Kind) (responses []battle.Response) {
	for i, item := range powers(v) {
		o := item.object("a response")
		r := battle.Response{Timing: battle.Timing(o.need("timing").pick(0, battle.TimingNames)), From: battle.Board,
			Cancel: o.get("cancel").flag(false)}
		from, usualCost := o.get("from"), int32(0)
		if at := from.oneOf(-1, []string{"hand", "board"}); at == 0 || at < 0 && kind == battle.Spell {
			r.From, usualCost = battle.Hand, battle.CardCost
		}
		if kind == battle.Spell && r.From == battle.Board || kind == battle.Player && r.From == battle.Hand {
			from.report(diag.BadValue, fmt.Sprintf("a %s is never in that zone, so this could never be used",
				kind.Name()),
				`leave "from" out`)
		}
		h.scene = scene{Moment: h.moment(r.Timing.Moment(), r.Timing == battle.OnAttack)}
		h.answers = r.Timing == battle.OnAttack || r.Timing == battle.OnTarget
		r.Auto, r.By = o.get("auto").flag(false), h.by(o.get("by"))
		r.Of = h.of(o.get("of"), battle.Selector{Who: battle.Anything})
		h.Of = new(r.Of)
		r.Ability = h.ability(o, usualCost, o.get("effects"), fmt.Sprint("responses/", i))
		if r.Auto && r.Target != nil {
			o.get("target").warn(diag.Ambiguous,
				"nobody picks the target of an automatic response, so it takes the first",
				`give its effects a "to" instead`)
		}
		if h.checkOf(o.get("of"), r.Of, battle.TimingNames[r.Timing], battle.Board); !r.Cancel && r.Effects == 0 {
			item.warn(diag.Ignored, "this response does nothing", `give it "effects", or "cancel": true`)
		}
		responses = append(responses, r)
		o.done()
	}
	return responses
}

func (h holder) auras(v value) (auras []battle.Aura) {
	for _, item := range v.list() {
		o := item.object("an aura")
		a := battle.Aura{Zone: h.zone(o, battle.Hand), If: h.comparisons(o.get("if")),
			Modifies: h.modifications(o.get("modifies"))}
		to := o.need("to")
		if _, isWord := to.word(); isWord {
			who := battle.Who(to.pick(0, battle.WhoNames[:battle.Opponent+1]))
			a.To = battle.Filter{Kinds: battle.AnyKind, Zone: battle.NoZone, Count: 1}
			a.To.Is = 1 << who
		} else {
			a.To = *h.filter(to, plainFilter)
		}
		a.Keywords, a.HandRules = bonusKeywords(o), handRules(o, battle.Retained|battle.Ethereal|battle.Barred)
		a.Attack, a.AttackBy = h.bonusAmount(o.get("attack"))
		a.Health, a.HealthBy = h.bonusAmount(o.get("health"))
		a.Cost, a.MinCost = h.optionalAmount(o.get("cost")), o.get("min_cost").number()
		if a.Sets = o.get("sets").flag(false); a.Sets {
			readSetting(&a, o)
		}
		h.checkAura(&a, to)
		auras = append(auras, a)
		o.done()
	}
	return auras
}

// readSetting reads an aura that sets, for which an attack of 0 is not the same as none.
func readSetting(a *battle.Aura, o *object) {
	if o.get("attack").given && a.AttackBy == nil {
		a.Attack, a.AttackBy = 0, &battle.Amount{Times: a.Attack}
	}
	switch {
	case o.get("health").given:
		o.get("health").warn(diag.Ambiguous, "health is added, even beside sets", "give it an aura of its own")
	case a.AttackBy == nil && a.Cost == nil:
		o.get("sets").warn(diag.Ignored, "there is nothing to set here", `give the aura "attack" or "cost"`)
	case a.MinCost > 0:
		o.get("min_cost").warn(diag.Ignored, "min_cost does nothing beside sets", "remove it")
	}
}

func (h holder) bonusAmount(v value) (fixed int32, varying *battle.Amount) {
	a := h.amount(v, 0)
	if a.Source == battle.Number {
		return a.Times, nil
	}
	return 0, &a
}

func (h holder) checkAura(a *battle.Aura, to value) {
	b := &h.content.Battle
	gains := battle.Creature
	if b.PlayersAttack || a.Keywords&b.PlayerKeywords() != 0 {
		gains |= battle.Player
	}
	if a.To.Slot == battle.Weapon {
		gains |= battle.Field
	}
	inHand := a.To.Zone == battle.Hand || a.To.Is.Has(battle.Self) && a.Zone == battle.Hand
	switch onlyBonus := a.Cost == nil && len(a.Modifies) == 0 && a.HandRules == 0; {
	case a.HandRules != 0 && !inHand:
		to.warn(diag.Ignored, battle.NamesOf(a.HandRules, battle.HandRuleNames)[0]+" is only for cards in a hand",
			`give the filter "zone": "hand"; for "self", give that to the aura`)
	case a.Cost != nil && !inHand:
		to.warn(diag.Ignored, "this aura changes no cost, since only cards in a hand have theirs changed",
			`give its filter "zone": "hand"; for "self", give that to the aura`)
	case onlyBonus && a.To.Kinds&gains == 0:
		to.warn(diag.Ignored, "this aura does nothing, since only creatures have bonuses", "")
	case a.HasBonus() && (inHand || a.To.Zone != battle.Board && a.To.Zone != battle.NoZone):
		to.warn(diag.Ignored, "this aura gives no bonus, since only those on the board have one", "")
	}
}

func (h holder) modifications(v value) (all []battle.Modification) {
	h.scene = scene{Moment: battle.Damaged.Moment()}
	for _, item := range v.list() {
		o := item.object("an item of modifies")
		m := battle.Modification{What: battle.Modified(o.need("what").pick(0, battle.ModifiedNames))}
		m.Add, m.AtMost = h.amount(o.get("add"), 0), h.optionalAmount(o.get("at_most"))
		m.Percent = o.get("percent").whole(100, -battle.MaxNumber, battle.MaxNumber)
		m.AtLeast, m.If = h.optionalAmount(o.get("at_least")), h.comparisons(o.get("if"))
		if m.What == battle.StacksGained {
			m.Status, _ = reference(o.need("status"), statusFolder, h.content.Battle.StatusIDs)
		} else if status := o.get("status"); status.given {
			reference(status, statusFolder, h.content.Battle.StatusIDs)
			status.warn(diag.Ignored, "status does nothing here", "it is for status_gained")
		}
		if from := o.get("from"); from.given {
			m.From = h.filter(from, testingFilter)
		}
		all = append(all, m)
		o.done()
	}
	return all
}
