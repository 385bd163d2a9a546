package check

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/battles"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// cardPool is what the game's cards are, and what effects can make of them.
type cardPool struct {
	defs     []battle.Def
	cards    []battle.DefID
	byTag    map[string][]battle.DefID
	tags     []string
	gained   battle.Keywords // by some effect, aura or status
	lost     battle.Keywords
	changing [battle.Stats]bool
	tried    int
}

func (p *pass) newCardPool() *cardPool {
	b := &p.content.Battle
	s := &cardPool{defs: b.Defs, byTag: map[string][]battle.DefID{}}
	bonus := func(b battle.Bonus) {
		s.gained |= b.Keywords
		s.changing[battle.StatAttack] = s.changing[battle.StatAttack] || b.Attack != 0
		s.changing[battle.StatMaxHealth] = s.changing[battle.StatMaxHealth] || b.Health != 0
	}
	aura := func(a battle.Aura) {
		bonus(a.Bonus)
		s.changing[battle.StatAttack] = s.changing[battle.StatAttack] || a.AttackBy != nil
		s.changing[battle.StatMaxHealth] = s.changing[battle.StatMaxHealth] || a.HealthBy != nil
		s.changing[battle.StatCost] = s.changing[battle.StatCost] || a.Cost != nil
	}
	for id := range b.Defs {
		if b.Defs[id].Kind&battle.AnyCard != 0 {
			s.cards = append(s.cards, battle.DefID(id))
		}
		for _, tag := range b.Defs[id].Tags {
			s.byTag[tag] = append(s.byTag[tag], battle.DefID(id))
		}
		for _, a := range b.Defs[id].Auras {
			aura(a)
		}
	}
	for _, status := range b.Statuses {
		bonus(status.Bonus)
		for _, a := range status.Auras {
			aura(a)
		}
	}
	s.tags, s.lost = slices.Sorted(maps.Keys(s.byTag)), battle.Spent.Keywords()
	for e := range p.effects {
		impact := e.Impact()
		s.gained, s.lost = s.gained|impact.Gains, s.lost|impact.Loses
		s.changing[impact.Stat] = s.changing[impact.Stat] || impact.Shifts || impact.Sets
		s.changing[battle.StatMaxHealth] = s.changing[battle.StatMaxHealth] || impact.ShiftsStat(battle.StatHealth)
		if impact.Unknown || impact.Sets || impact.Swaps || impact.Silences {
			s.gained, s.lost = ^battle.Keywords(0), ^battle.Keywords(0)
			for stat := range s.changing {
				s.changing[stat] = true
			}
		}
	}
	return s
}

func findEmptyFilters(p *pass) {
	if len(p.Filters) == 0 {
		return
	}
	s := p.newCardPool()
	for _, f := range p.Filters {
		why, hint := contradictionIn(f, s.defs)
		switch {
		case why != "":
			p.report(f.Node, "nothing matches this, since "+why, hint)
		case p.MayLackBattleCards() || p.findUncarriedTags(f, s):
		case !s.anyMatches(f.Filter):
			p.report(f.Node, "nothing matches this, since "+s.whatIsLacking(f.Filter),
				"ask for less, or add such a card", append([]string{s.defs[f.Card].ID}, f.Tags...)...)
		}
	}
}

// contradictionIn says why a filter matches nothing in any game, or "".
func contradictionIn(f battles.Filter, defs []battle.Def) (why, hint string) {
	switch {
	case f.Kinds == battle.Spell && f.Zone == battle.Board && f.Key != "of":
		return "a Spell is never on the board", `give it a "zone"`
	case f.Keywords != 0 && f.Kinds&battle.Creature == 0:
		return "only a Creature has keywords", `remove "keywords", or add Creature to "kinds"`
	case f.Kinds == battle.Player && (len(f.Tags) > 0 || f.Card != 0):
		return "a Player is no card and has no tags", `ask for less, or add a type of card to "kinds"`
	case f.Keywords&f.Without != 0, slices.ContainsFunc(f.Tags, func(tag string) bool { return slices.Contains(f.WithoutTags, tag) }):
		return `it asks for what "without" rules out`, "remove one of the two"
	case f.Card != 0 && defs[f.Card].Kind&^f.Kinds != 0:
		return "its card is a " + battle.NamesOf(defs[f.Card].Kind, battle.KindNames)[0], `leave "kinds" out`
	case f.Card != 0 && defs[f.Card].Kind == battle.Spell && f.Zone == battle.Board && f.Key != "of":
		return "its card is a Spell, which is never on the board", `give it a "zone"`
	}
	for stat, name := range battle.StatNames {
		least := int32(0)
		if battle.Stat(stat) == battle.StatHealth || battle.Stat(stat) == battle.StatMaxHealth {
			least = -battle.MaxNumber
		}
		if !allowsSome(f.Where, battle.Stat(stat), least, battle.MaxNumber) {
			return "no " + name + ` passes its "where"`, "above and below are both strict; widen them"
		}
	}
	return "", ""
}

// allowsSome reports whether a stat that stands somewhere from least to most can pass its comparisons with numbers.
func allowsSome(wheres []battle.Where, stat battle.Stat, least, most int32) bool {
	about := func(w battle.Where) bool { return w.Stat == stat && w.Value.Source == battle.Number }
	for _, w := range wheres {
		switch n := w.Value.Times; {
		case !about(w):
		case w.Op == rule.Above:
			least = max(least, n+1)
		case w.Op == rule.Below:
			most = min(most, n-1)
		case w.Op == rule.Equals:
			least, most = max(least, n), min(most, n)
		}
	}
	return least < most || least == most && !slices.ContainsFunc(wheres, func(w battle.Where) bool { return about(w) && !w.Op.Compare(least, w.Value.Times) })
}

// findUncarriedTags reports the tags of a filter that no card has, and whether there are any.
func (p *pass) findUncarriedTags(f battles.Filter, s *cardPool) (found bool) {
	look := func(key string, tags []string) {
		for _, tag := range tags {
			// A tag that the settings list may be ruled out before any card has it.
			if len(s.byTag[tag]) > 0 || key == "without" && p.ListsTags() {
				continue
			}
			found = true
			hint := didYouMean(p.nearest(tag, s.tags), "give it to a card, or remove it here")
			for _, keyword := range battle.KeywordNames {
				if lower := strings.ToLower(keyword); key == "without" && diag.Nearest(tag, slices.Values([]string{lower})) != "" {
					hint = didYouMean(keyword, "")
				} else if tag == lower {
					hint = `a keyword goes under "keywords"`
				}
			}
			p.report(f.Node.Field(key).Find(tag), "no card has the tag "+diag.Quote(tag), hint, tag)
		}
	}
	look("tags", f.Tags)
	look("without", f.WithoutTags)
	return found
}

// mostCardsTried bounds the search for matches in all, which keeps a game of many cards and many rare filters linear.
const mostCardsTried = 5_000_000

func (s *cardPool) anyMatches(f *battle.Filter) bool {
	candidates := s.cards
	for _, tag := range f.Tags {
		if len(s.byTag[tag]) < len(candidates) {
			candidates = s.byTag[tag]
		}
	}
	if f.Card != 0 {
		candidates = []battle.DefID{f.Card}
	}
	return f.Kinds&battle.Player != 0 && f.Card == 0 && f.Keywords == 0 && len(f.Tags) == 0 ||
		slices.ContainsFunc(candidates, func(id battle.DefID) bool {
			s.tried++
			return s.tried > mostCardsTried || s.mayMatch(f, &s.defs[id])
		})
}

func (s *cardPool) mayMatch(f *battle.Filter, def *battle.Def) bool {
	may := def.Keywords
	if def.Kind == battle.Creature {
		may |= s.gained
	}
	if def.Kind&f.Kinds == 0 || f.Keywords&^may != 0 || f.Without&def.Keywords&^s.lost != 0 || !hasTags(def, f.Tags, f.WithoutTags) {
		return false
	}
	return !slices.ContainsFunc(f.Where, func(w battle.Where) bool {
		least, most := s.span(def, w.Stat)
		return !allowsSome(f.Where, w.Stat, least, most)
	})
}

func hasTags(def *battle.Def, all, none []string) bool {
	has := func(tag string) bool { return slices.Contains(def.Tags, tag) }
	return !slices.ContainsFunc(all, func(tag string) bool { return !has(tag) }) && !slices.ContainsFunc(none, has)
}

// span returns the least and the most that a card's stat can be.
func (s *cardPool) span(def *battle.Def, stat battle.Stat) (least, most int32) {
	printed := [len(s.changing)]int32{
		battle.StatAttack: def.Attack, battle.StatHealth: def.Health, battle.StatMaxHealth: def.Health,
		battle.StatCost: def.Cost, battle.StatCountdown: def.Countdown, battle.StatSupply: def.Supply,
	}[stat]
	isBody := stat == battle.StatAttack || stat == battle.StatHealth || stat == battle.StatMaxHealth
	switch {
	case def.Slot == battle.Weapon && (stat == battle.StatAttack || stat == battle.StatDurability):
		return 0, battle.MaxNumber
	case isBody && def.Kind != battle.Creature, stat == battle.StatEnergy, stat == battle.StatMaxEnergy, stat == battle.StatCountdown && printed == 0:
		return 0, 0
	case s.changing[stat], stat == battle.StatHealth && s.changing[battle.StatMaxHealth]:
		return -battle.MaxNumber, battle.MaxNumber
	case stat == battle.StatHealth || stat == battle.StatCountdown:
		return -battle.MaxNumber, printed
	}
	return printed, printed
}

// whatIsLacking names the first part of a filter that leaves no card.
func (s *cardPool) whatIsLacking(f *battle.Filter) string {
	kinds := strings.Join(battle.NamesOf(f.Kinds&battle.AnyCard, battle.KindNames), " or ")
	if f.Kinds&battle.AnyCard == battle.AnyCard {
		kinds = "card"
	}
	switch {
	case !s.anyMatches(&battle.Filter{Kinds: f.Kinds}):
		return "the game has no " + kinds
	case f.Card != 0:
		return "the card " + diag.Quote(s.defs[f.Card].ID) + " never fits the rest of it"
	case !s.anyMatches(&battle.Filter{Kinds: f.Kinds, Tags: f.Tags}):
		return fmt.Sprintf(`no %s is tagged "%s"`, kinds, strings.Join(f.Tags, `" and "`))
	case !s.anyMatches(&battle.Filter{Kinds: f.Kinds, Tags: f.Tags, Keywords: f.Keywords}):
		return fmt.Sprintf("no such %s has or can gain %s", kinds, strings.Join(f.Keywords.IDs(), " and "))
	}
	return "no " + kinds + " of the game ever fits all of it"
}
