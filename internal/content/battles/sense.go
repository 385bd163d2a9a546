package battles

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// warning is about what is well formed, and yet cannot do what it says. The rules skip it, so the game plays.
type warning struct {
	at            value
	code          diag.Code
	message, hint string
}

// warn notes one finding for a value, and each message once for a thing:
// one missing target is missed by all its effects.
func (v value) warn(code diag.Code, message, hint string) {
	warnings := &v.l.warnings
	if !slices.ContainsFunc(*warnings, func(d warning) bool { return d.message == message || d.at.JSON == v.JSON }) {
		*warnings = append(*warnings, warning{v, code, message, hint})
	}
}

// scene is what the words of an effect can refer to, where it stands.
type scene struct {
	battle.Moment             // of the trigger or the response, if it stands in one
	moved         bool        // an earlier effect may have taken the target to another zone
	became        battle.Kind // what an earlier effect may have turned a card into
	follows       bool        // an effect comes before this one
	spends        bool        // it stands in the effects of a card that costs all
	mayRoll       bool
	summing       bool // the filter is the `of` of an amount
	comparing     bool // in the `where` of a filter
	inHandler     bool // in a part that a handler declares
	replayable    bool // in a trigger on PlayCard
	inMove        bool
	nested        bool // in an effect
	answers       bool // in a response to an attack or a targeting
	early         bool // in a trigger that runs before a card's effects
	depth         int  // of filters
}

// momentsWith names the events and timings that have something.
func momentsWith(has func(battle.Moment) bool) string {
	var names []string
	for event := range battle.Watchable {
		if has(event.Moment()) {
			names = append(names, battle.EventNames[event])
		}
	}
	for timing, name := range battle.TimingNames {
		if has(battle.Timing(timing).Moment()) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

// moment adds that in some games a player can attack.
func (l *Loader) moment(m battle.Moment, attacks bool) battle.Moment {
	if attacks && l.content.Battle.PlayersAttack {
		m.Subject |= battle.Player
	}
	return m
}

func kindWords(kinds battle.Kind) string {
	names := battle.NamesOf(kinds, battle.KindNames)
	return strings.Replace(strings.Join(names, " or "), " or ", ", ", max(0, len(names)-2))
}

func (h holder) checkPresent(v value, who battle.Who) {
	switch {
	case who == battle.Target && h.Target == nil && !v.given:
		v.warn(diag.NoTarget, "there is no target here",
			`say whom it is for with "to", or give its card, ability or response a "target"`)
	case who == battle.Target && h.Target == nil:
		v.warn(diag.NoTarget, "there is no target here", `only the "effects" that stand beside a "target" have one`)
	case who == battle.Previous && !h.follows:
		v.warn(diag.NoTarget, "no effect comes before this one",
			"previous means what the one before drew, made or acted on")
	case who == battle.Subject && h.Subject == 0:
		v.warn(diag.NoTarget, "there is no subject here", "only a trigger or a response has one")
	case who == battle.Other && !h.HasOther:
		v.warn(diag.NoTarget, "there is no other here",
			"only these have one: "+momentsWith(func(m battle.Moment) bool { return m.HasOther }))
	}
}

// reach returns what a selector can take in, with the filter that says where, if one does.
func (h holder) reach(s battle.Selector) (battle.Kind, *battle.Filter) {
	switch {
	case s.Who == battle.Filtered:
		return s.Filter.Kinds, s.Filter
	case s.Who == battle.Target && h.Target != nil && h.moved:
		return h.Target.Kinds, nil
	case s.Who == battle.Target && h.Target != nil:
		return h.Target.Kinds, h.Target
	case s.Who == battle.Self:
		return h.self, nil
	case s.Who == battle.Owner, s.Who == battle.Opponent:
		return battle.Player, nil
	case s.Who == battle.Subject:
		return cmp.Or(h.Subject, battle.AnyKind), nil
	}
	return battle.AnyKind, nil
}

func (h holder) checkEffect(e *battle.Effect, to value, o *object) {
	standard, impact := e.Type.Row(), e.Impact()
	kinds, in := h.reach(e.To)
	if kinds != battle.Player {
		kinds |= h.became
	}
	onBoard := in != nil && in.Zone == battle.Board
	fits := standard.Kinds
	if impact.Gains|impact.Loses != 0 {
		fits = e.Affects()
	}
	switch {
	case standard.Name == "Redirect" && !h.answers:
		to.warn(diag.Ignored, "there is nothing to redirect here", "use it in a response at OnAttack or OnTarget")
	case standard.Name == "Counter" && !h.early && !h.answers:
		to.warn(diag.Ignored, "there is nothing to counter here",
			`use it in a trigger on PlayCard with "when": "before"`)
	case standard.Name == "Replay" && !h.replayable:
		to.warn(diag.Ignored, "there is nothing to play again here", `use it in a trigger on PlayCard with no "when"`)
	case standard.Name == "Play" && onBoard:
		to.warn(diag.WrongTarget, "Play does nothing to a card on the board", `give the filter a "zone"`)
	case kinds&fits == 0:
		to.warn(diag.WrongTarget, standard.Name+" does nothing to a "+kindWords(kinds), "it is for a "+kindWords(fits))
	case in != nil && standard.Zone != battle.NoZone && in.Zone != standard.Zone && kinds&standard.Kinds&battle.Player == 0:
		to.warn(diag.WrongTarget, standard.Name+" does nothing in the zone "+battle.ZoneNames[in.Zone],
			`give the filter "zone": `+diag.Quote(battle.ZoneNames[standard.Zone]))
	case onBoard && impact.Replaces && h.content.Battle.Defs[impact.Makes].Kind == battle.Spell:
		to.warn(diag.WrongTarget, "nothing on the board can become a Spell", `give the filter a "zone"`)
	case kinds&e.Affects() == 0:
		lacks := "a " + kindWords(kinds) + " has no " + battle.StatNames[impact.Stat] + " to modify"
		hint := "it is for a " + kindWords(e.Affects())
		if kinds == battle.Player && impact.Stat == battle.StatAttack {
			hint += ", unless the game has a weapon or players_attack under [battle]"
		}
		to.warn(diag.WrongTarget, lacks, hint)
	case e.Amount.Source == battle.Number && e.Amount.Times < 0 && impact.AddsStacks:
		if !h.isSigned(e.Arg) {
			o.get("amount").warn(diag.Ignored, standard.Name+" does nothing with an amount below 0",
				`use RemoveStatus, or give the status "signed": true`)
		}
	case e.Amount.Source == battle.Number && e.Amount.Times < 0 && !impact.Shifts:
		o.get("amount").warn(diag.Ignored, standard.Name+" does nothing with an amount below 0", "remove the minus")
	}
}

// isSigned asks of a status as it was written, since cards are read before statuses.
func (l *Loader) isSigned(status int32) bool {
	statuses := l.objects[statusFolder]
	if int(status) >= len(statuses) {
		return false
	}
	signed, _ := statuses[status].at.Member("signed")
	return signed.Literal() == "true"
}

// checkReading warns of an amount that reads a stat or stacks of what cannot have any.
func (h holder) checkReading(a *battle.Amount, v value) {
	b := &h.content.Battle
	kinds, _ := h.reach(battle.Selector{Who: a.Of, Filter: a.Filter})
	name, holders := "statuses", battle.Entity|battle.Player
	if a.Source == battle.FromStat {
		name, holders = battle.StatNames[a.Stat], b.HoldersOf(a.Stat)
	}
	isOwn, isOfWeapons := a.Of == battle.Self, a.Stat == battle.StatAttack || a.Stat == battle.StatDurability
	if a.Source == battle.FromStat && isOfWeapons && isOwn && h.self == battle.Field &&
		b.Defs[h.Def].Slot != battle.Weapon {
		holders &^= battle.Field
	}
	if (kinds|h.became)&holders != 0 {
		return
	}
	whose, hint := "a "+kindWords(kinds), `let "of" take in a `+kindWords(holders)
	switch {
	case holders == 0:
		hint = "only a weapon has it"
	case !isOwn:
	case h.comparing && (a.Stat == battle.StatHealth || a.Stat == battle.StatMaxHealth):
		hint = `it does not read the card that is being tested; for one that has lost health, write "damaged": true`
	case h.Target != nil && h.Target.Kinds&holders != 0:
		hint = `say whose it is, as with "of": "target"`
	case h.Subject&holders != 0:
		hint = `say whose it is, as with "of": "subject"`
	case holders&battle.Player != 0:
		hint = `say whose it is, as with "of": "owner"`
	}
	if isOwn {
		whose = "this " + kindWords(kinds)
	}
	v.warn(diag.Ignored, whose+" has no "+name+", so this reads 0", hint)
}

// checkOf warns of a trigger or a response that waits for what never happens.
func (h holder) checkOf(v value, of battle.Selector, event string, zone battle.Zone) {
	if kinds, _ := h.reach(of); kinds&h.Subject == 0 {
		v.warn(diag.DeadTrigger, "this never happens, since the subject of "+event+" is never a "+kindWords(kinds),
			`let "of" take in a `+kindWords(h.Subject))
	} else if of.Who == battle.Self && h.OffBoard && zone == battle.Board {
		v.warn(diag.DeadTrigger, "this never happens, since a card's triggers work only on the board",
			`what it does when it is played goes under "effects"`)
	}
}
