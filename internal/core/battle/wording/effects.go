package wording

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// phrase is an effect's key among the pieces and the values for it, while they are being found.
type phrase struct {
	key   string
	pairs []string
}

func (p *phrase) with(pairs ...string) { p.pairs = append(p.pairs, pairs...) }

// vary takes a variant if it applies, and the effect has it.
func (p *phrase) vary(variant string, applies bool) bool {
	if applies = applies && has(p.key+variant); applies {
		p.key += variant
	}
	return applies
}

// effect speaks of one effect, without its condition. Its row's phrases have {to}, or {who} for a subject,
// and {n}, and by its argument
// {name} and {a-name}, {status} and {turns}, {what} for a keyword, {effects}, or {zone}. One that shifts a stat has
// {stat} and {whose}. The variants are all of these that apply and that the row has, in this order:
//
//	-deck    or another zone, to which it moves or in which it creates
//	-top     or -bottom, of the deck
//	-back    it moves a card from the board
//	-weapon  it makes one
//	-none    it names no move
//	-loss    nothing changes or absorbs its damage
//	-by      another card or player does it, given as {by}
//	-split   its amount is shared out by chance
//	-random  chance picks its option
//	-state   it gives or takes a status whose name is an adjective
//	-whole   it gives one of a status of which more would do no more
//	-timed   it has turns
//	-all     its amount is the greatest
//	-body    it shifts attack, health or durability
//	-down    its amount is below 0
//	-own     an enemy with moves does it to itself
//	-you     its recipient is the reader
//	-equal   its amount is not fixed, and is given as {amount}; without this variant it is called X
func (w *writer) effect(e *battle.Effect) string {
	row, impact := e.Type.Row(), e.Impact()
	p := phrase{key: cmp.Or(row.WordedAs, row.Name)}
	switch {
	case isGroup(e):
		return w.nested(w.effectsOf(battle.ListID(e.Arg)), nil)
	case row.Arg == battle.ListArg:
		return w.forEach(e)
	case row.Arg == battle.OptionsArg:
		p.vary("-random", e.Manner&battle.AtRandom != 0)
		return w.say(p.key, "effects", w.options(e))
	}
	split := e.Manner&battle.Splits != 0
	scattered := split && e.To.Who == battle.Filtered && e.To.Filter.Pick == battle.Random && e.To.Filter.Count == 1
	loss := p.vary("-loss", e.Manner == battle.Fixed|battle.Pierces && e.By == nil)
	if by := w.doer(e); p.vary("-by", by != nobody) {
		p.with("by", w.third(w.refer(by)))
	}
	var to mention
	if p.vary("-split", scattered) {
		g := w.among(e.To.Filter, battle.AnyKind)
		g.Pick = battle.All
		to = w.every(g, false)
	} else {
		to = w.recipients(e, e.Affects())
	}
	if p.with("to", w.object(to)); row.Kinds == battle.Player {
		p.pairs[len(p.pairs)-1] = to.text // the player is the subject of the clause
	}
	defer w.actedOn(e, to)
	p.with("who", w.third(to))
	size := e.Amount
	switch row.Arg {
	case battle.MoveArg:
		if !p.vary("-none", e.Arg == 0) {
			p.with("move", w.moveName(battle.MoveID(e.Arg)), "whose", w.whose(to, w.say("next-move")))
		}
	case battle.HandlerArg:
		return w.custom(p.key, e, to)
	case battle.ZoneArg:
		w.destination(&p, e, battle.Zone(e.Arg), w.zoneOf(to, battle.Zone(e.Arg)))
		from := e.To.Filter
		if e.To.Who == battle.Target {
			from = w.target
		}
		p.vary("-back", from != nil && from.Zone == battle.Board && w.fluent())
	case battle.KeywordArg:
		p.with("what", w.list("and", w.keywords(battle.Keywords(e.Arg))))
	case battle.CardArg:
		if row.Takes&battle.TakesZone != 0 {
			w.destination(&p, e, e.Zone, w.playersZone(to, e.Zone))
		}
		return w.made(p, e, to)
	case battle.StatusArg:
		if bonus := w.passingBonus(e, to); bonus != "" {
			return bonus
		}
		p.with("status", w.status(e.Arg), "turns", w.turns(e, to))
		whole := size.Times == 1 && impact.AddsStacks || size.Times == battle.MaxNumber && impact.RemovesStacks
		counts := w.content.HasFoes && impact.AddsStacks && w.stacksMatter(e.Arg)
		whole = whole && size.Source == battle.Number && !counts
		if !p.vary("-state", whole && w.isState(e.Arg) && w.fluent()) {
			p.vary("-whole", whole && w.content.HasFoes)
		}
	}
	if impact.Shifts || impact.Sets {
		stat := w.stat(impact.Stat)
		if e.Manner&battle.KeepsMax != 0 {
			stat = w.say("stat-current_health")
		}
		p.with("stat", stat, "whose", w.whose(to, stat))
	}
	p.vary("-timed", e.Turns > 0)
	p.vary("-all", size.Source == battle.Number && size.Times == battle.MaxNumber)
	p.vary("-body", impact.Shifts && isBody(impact.Stat))
	if p.vary("-down", goesDown(&size) && (!impact.AddsStacks || w.content.Statuses[e.Arg].Signed)) {
		size.Times = -size.Times
	}
	p.vary("-own", w.def != nil && w.def.Foe && w.meant(e.To.Who) == w.meant(battle.Self))
	clause := w.sized(p, size, to)
	if split && !scattered {
		clause = w.say("one-at-a-time", "effect", clause)
	}
	if loss {
		return clause
	}
	// Short text leaves it to the reader that only a card or a move is modified, and not what a trigger does.
	if e.Manner&battle.Fixed != 0 && (w.ownTurn || !w.content.HasFoes) {
		clause = w.say("fixed", "effect", clause)
	}
	return w.piercing(clause, e)
}

// doer returns who deals an effect's damage, if that needs saying.
func (w *writer) doer(e *battle.Effect) battle.Who {
	if e.By != nil && w.meant(*e.By) != nobody && w.meant(*e.By) != w.meant(battle.Self) {
		return *e.By
	}
	if w.voice == ofFoe && has(e.Type.Row().Name+"-by") {
		return battle.Self
	}
	return nobody
}

// sized fills a phrase in with its amount.
func (w *writer) sized(p phrase, size battle.Amount, to mention) (clause string) {
	addressed := p.vary("-you", w.addressed(to) && (w.fluent() || has(p.key+"-you-equal")))
	if p.vary("-equal", size.Source != battle.Number && !isRoll(&size)) {
		clause = w.say(p.key, append(p.pairs, "amount", w.amount(size))...)
	} else {
		clause = w.scaled(size, func(n string, count int32) string {
			return w.inflect(p.key, count, append(p.pairs, "n", n)...)
		})
	}
	return w.told(clause, addressed)
}

// told makes it plain, in an enemy's text, that a command is for the reader.
func (w *writer) told(clause string, addressed bool) string {
	if addressed && w.voice == ofFoe {
		return w.say("you-do", "effect", clause)
	}
	return clause
}

func (w *writer) destination(p *phrase, e *battle.Effect, zone battle.Zone, said string) {
	p.with("zone", said)
	p.vary("-"+battle.ZoneNames[zone], true)
	p.vary("-top", e.Manner&battle.OnTop != 0)
	p.vary("-bottom", e.Manner&battle.AtBottom != 0)
}

// piercing names the statuses that the damage goes through.
func (w *writer) piercing(clause string, e *battle.Effect) string {
	var names []string
	for i := 0; i < len(w.content.Statuses) && e.Manner&battle.Pierces != 0; i++ {
		if w.content.Statuses[i].Absorbs {
			names = append(names, w.status(int32(i)))
		}
	}
	if len(names) == 0 {
		return clause
	}
	return w.say("piercing", "effect", clause, "statuses", w.list("and", names))
}

func isBody(stat battle.Stat) bool {
	return stat == battle.StatAttack || stat == battle.StatHealth || stat == battle.StatDurability
}

func (w *writer) recipients(e *battle.Effect, kinds battle.Kind) mention {
	switch who := w.meant(e.To.Who); {
	case (who == battle.Owner || who == battle.Opponent) && kinds&battle.Player == 0,
		who == battle.Self && w.holder != 0 && kinds&(w.holder|w.became) == 0:
		return w.word("nothing")
	case who != battle.Filtered:
		return w.refer(who)
	}
	f, standard, impact := e.To.Filter, e.Type.Row(), e.Impact()
	singly := kinds == battle.Player || w.leadsWithRecipient(e) || impact.Replaces || impact.Sets || impact.Swaps ||
		standard.Arg == battle.ListArg || impact.Shifts && !isBody(impact.Stat)
	if standard.Zone != battle.NoZone && standard.Zone != f.Zone {
		kinds &= battle.Player
	}
	// A pick can be wasted on what the effect skips, so all its candidates are named.
	g := w.among(f, kinds)
	if g.Kinds != 0 && f.Pick != battle.All {
		g = w.among(f, battle.AnyKind)
	}
	if g = g.leaving(e); f.Pick == battle.All {
		return w.every(g, singly)
	}
	return w.picked(g, singly)
}

// leadsWithRecipient reports whether an effect is said with its recipient as the subject of a verb in the singular.
func (w *writer) leadsWithRecipient(e *battle.Effect) bool {
	return e.Type.Row().Arg == battle.MoveArg || e.Manner == battle.Fixed|battle.Pierces ||
		e.Impact().AddsStacks && goesDown(&e.Amount) && w.content.Statuses[e.Arg].Signed
}

// actedOn notes what "previous" means after an effect.
func (w *writer) actedOn(e *battle.Effect, to mention) {
	impact := e.Impact()
	if impact.Replaces && e.From != nil {
		w.became |= battle.AnyCard
	} else if impact.Replaces {
		w.became |= w.content.Defs[impact.Makes].Kind
	}
	brings := impact.Raises.Has(battle.Drew) || e.Type.Row().Arg == battle.CardArg && !impact.Replaces
	if brings {
		to = mention{kinds: battle.AnyCard, plural: e.Amount.Source != battle.Number || e.Amount.Times != 1}
	}
	w.previous = w.pointAt(cmp.Or(to.kinds, battle.AnyCard), to.plural)
	switch {
	case brings || e.To.Who == battle.Filtered && to.word == "":
		w.last = battle.Previous
	case impact.Makes != 0 || impact.Unknown:
		w.last = nobody // "it" would seem to mean the new card
	default:
		w.forgetPrevious()
	}
}

func (w *writer) customText(e *battle.Effect) string {
	return strings.TrimSpace(w.catalog.Lookup(w.content.Customs[e.Arg].Text))
}

func namesRecipients(template string) bool { return fill(template, "to", "") != template }

// custom turns a handler's sentence into a clause.
func (w *writer) custom(key string, e *battle.Effect, to mention) string {
	template := strings.TrimSuffix(w.customText(e), w.sentence(""))
	if template == "" {
		return w.say(key+"-unknown", "to", w.object(to))
	}
	clause := fill(w.say(key, "text", template), "to", w.object(to))
	if namesRecipients(template) || slices.Contains([]battle.Who{battle.Target, battle.Owner}, w.meant(e.To.Who)) {
		return clause
	}
	return w.say(key+"-for", "text", clause, "to", w.object(to))
}
