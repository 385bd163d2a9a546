package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/battles"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

func findEmptyFilters(p *pass) {
	if len(p.Filters) == 0 {
		return
	}
	s, pools := p.newCardPool(), map[*battle.Filter]*battle.Origin{}
	for e := range p.effects {
		if e.From != nil {
			pools[e.From.Pool] = e.From
		}
	}
	for _, f := range p.Filters {
		why, hint := contradictionIn(f, &p.content.Battle)
		switch {
		case why != "":
			p.report(f.Node, "nothing matches this, since "+why, hint)
		case p.MayLackBattleCards() || p.findUncarriedTags(f, s):
		case !s.anyMatches(f.Filter):
			p.report(f.Node, "nothing matches this, since "+s.whatIsLacking(f.Filter),
				"ask for less, or add such a card", append([]string{s.defs[f.Card].ID}, f.Tags...)...)
		case pools[f.Filter] != nil && len(s.rollable(pools[f.Filter])) == 0 && !s.isWornOut():
			why, hint := s.whyPoolIsEmpty(*pools[f.Filter])
			p.report(f.Node, "nothing matches this, since "+why, hint, f.Tags...)
		}
	}
}

func (s *cardPool) whyPoolIsEmpty(from battle.Origin) (why, hint string) {
	if from.Tokens = true; len(s.rollable(&from)) > 0 {
		return "every card that fits it is a token", `write "tokens": true beside "random"`
	}
	return "no card that this effect can make is printed so", "ask for less, or add such a card"
}

// contradictionIn says why a filter matches nothing in any game, or "".
func contradictionIn(f battles.Filter, b *battle.Content) (why, hint string) {
	defs, onBoard, armed := b.Defs, f.Zone == battle.Board && f.SearchesZone, battle.Kind(0)
	if b.PlayersAttack {
		armed = battle.Player | battle.Field
	} else if f.Keywords&^b.PlayerKeywords() == 0 {
		armed = battle.Player
	}
	switch {
	case f.Kinds == battle.Spell && onBoard:
		return "a Spell is never on the board", `give it a "zone"`
	case f.Keywords != 0 && f.Kinds&(battle.Creature|armed) == 0:
		return "only a Creature has keywords", `remove "keywords", or add Creature to "kinds"`
	case f.Kinds == battle.Player && (len(f.Tags) > 0 || f.Card != 0):
		return "a Player is no card and has no tags", `ask for less, or add a type of card to "kinds"`
	case f.Keywords&f.Without != 0, slices.ContainsFunc(f.Tags, func(tag string) bool { return slices.Contains(f.WithoutTags, tag) }):
		return `it asks for what "without" rules out`, "remove one of the two"
	case f.Card != 0 && defs[f.Card].Kind&^f.Kinds != 0:
		return "its card is a " + battle.NamesOf(defs[f.Card].Kind, battle.KindNames)[0], `leave "kinds" out`
	case f.Card != 0 && defs[f.Card].Kind == battle.Spell && onBoard:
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
		case w.Op == rule.AtLeast:
			least = max(least, n)
		case w.Op == rule.AtMost:
			most = min(most, n)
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

// whatIsLacking names the first part of a filter that leaves no card.
func (s *cardPool) whatIsLacking(f *battle.Filter) string {
	kinds := strings.Join(battle.NamesOf(f.Kinds&battle.AnyCard, battle.KindNames), " or ")
	if f.Kinds&battle.AnyCard == battle.AnyCard {
		kinds = "card"
	}
	switch {
	case f.Kinds == battle.Player:
		return "no Player can gain " + strings.Join(f.Keywords.IDs(), " and ")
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
