package battle

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
)

// Who is a word for one card or player.
type Who uint8

const (
	Self Who = iota
	Owner
	Opponent
	Target
	Subject
	Other
	Previous // the cards that the effect before this one drew, made or acted on
	Filtered // whatever a filter matches
	Anything // the `of` of a response that gives none
)

// WhoNames are in the order of the words.
var WhoNames = []string{"self", "owner", "opponent", "target", "subject", "other", "previous"}

// Whos is a set of the words.
type Whos uint8

// Has reports whether a word is in the set.
func (set Whos) Has(who Who) bool { return set>>who&1 != 0 }

// Selector is a `to` or an `of`.
type Selector struct {
	Who    Who
	Filter *Filter
}

// Allegiance is whose cards a filter means.
type Allegiance uint8

const (
	AnySide Allegiance = iota
	Ally
	Enemy
)

// SideNames are in the order of the allegiances.
var SideNames = []string{"any", "ally", "enemy"}

// Pick says which of a filter's matches an effect takes.
type Pick uint8

const (
	All Pick = iota
	Random
	Choose
	Top // those of a deck that would be drawn first, or the latest in another zone
	Highest
	Lowest
	Bottom // the other end from Top
)

// PickNames are in the order of the picks.
var PickNames = []string{"all", "random", "choose", "top", "highest", "lowest", "bottom"}

// Filter describes cards and players.
type Filter struct {
	Side              Allegiance
	Kinds             Kind
	Zone              Zone
	Keywords, Without Keywords
	NotSelf           bool
	Pick              Pick
	Count             int32
	UpTo              bool  // its owner may choose fewer, or none
	Card              DefID // 0 for any
	Tags, WithoutTags []string
	Where             []Where
	Statuses          []int32  // it has all of these
	Any, None         []Filter // whose zones do not count
	By                Stat     // of a pick of the highest or the lowest
	Relations

	simple bool // it asks only for a side, kinds and not_self
}

// Relations are the parts of a filter that ask how a candidate stands.
type Relations struct {
	Is, Not, Beside Whos
	Has, Lacks      Flags
	Slot            Slot   // 0 for any
	Top             int32  // it is among so many at the top of its zone
	Intent, Made    MoveID // that it will make next, and has made
}

// Flags is a set of things that can be true of a card or a player.
type Flags uint16

const (
	IsDamaged Flags = 1 << iota
	IsHidden
	IsActive // it is its player's turn
	IsFresh
	IsSpent // it has attacked in this turn
	IsDoomed
	IsThreatening // its next move may deal damage
	// These are true of a card as it is printed.
	IsUpgradable
	IsUpgraded
)

// FlagNames are in the order of the flags' bits.
var FlagNames = []string{
	"damaged", "hidden", "active", "fresh", "attacked", "doomed",
	"threatening", "upgradable", "upgraded",
}

func (s *State) flags(id ID, card *Card) (set Flags) {
	move, def := s.NextMove(id), &s.Defs[card.Def]
	for bit, is := range [...]bool{
		card.Kind != Field && card.Health < card.MaxHealth, card.Concealed(), card.Owner() == s.Active,
		card.Fresh, card.Attacks > 0, card.Doomed(), move != nil && move.Attacks, def.Upgrade != 0, def.IsUpgrade,
	} {
		set |= Flags(oneIf(is)) << bit
	}
	return set
}

// Where compares one stat of a candidate.
type Where struct {
	Stat  Stat
	Op    rule.Op
	Value Amount
}

func (s *State) resolve(who Who, in *context) ref {
	switch who {
	case Self:
		return in.Self
	case Owner:
		return s.ref(in.Owner)
	case Opponent:
		return s.ref(in.Owner.Opponent())
	case Target:
		return in.Target
	case Subject:
		return in.Subject
	case Previous:
		return s.firstNoted(in)
	}
	return in.Other
}

// looksIn takes NoZone for any zone.
func (f *Filter) looksIn(zone Zone) bool { return f.Zone == zone || f.Zone == NoZone }

func (f *Filter) allows(player, owner ID) bool {
	return f.Side == AnySide || (f.Side == Ally) == (player == owner)
}

// matches tries all of a filter but its zone.
func (s *State) matches(f *Filter, id ID, in *context) bool { return s.fits(f, id, &s.Cards[id], in) }

// fits is matches for a card that may be a ghost, or with an id of 0 a printed one.
func (s *State) fits(f *Filter, id ID, card *Card, in *context) bool {
	if card.Kind&f.Kinds == 0 || !f.allows(card.Owner(), in.Owner) || f.NotSelf && id == in.Self.ID {
		return false
	}
	return f.simple || s.fitsInDetail(f, id, card, in)
}

func (s *State) fitsInDetail(f *Filter, id ID, card *Card, in *context) bool {
	if card.Concealed() && card.Owner() != in.Owner {
		blank := card.Blank() // else what fits would tell what it is
		card = &blank
	}
	keywords, tags := card.Keywords(), s.Defs[card.Def].Tags
	if in.layer > inAttackAura || in.layer == inAttackAura && card.Kind == Player {
		keywords = card.Own
	}
	tagged := func(tag string) bool { return slices.Contains(tags, tag) }
	if keywords&f.Keywords != f.Keywords || keywords&f.Without != 0 || f.Card != 0 && f.Card != card.Def ||
		slices.ContainsFunc(f.Tags, func(tag string) bool { return !tagged(tag) }) ||
		slices.ContainsFunc(f.WithoutTags, tagged) ||
		f.Relations != (Relations{}) && !s.related(&f.Relations, id, card, in) {
		return false
	}
	for _, status := range f.Statuses {
		if s.StacksOf(id, status) == 0 {
			return false
		}
	}
	for i := range f.Where {
		if w := &f.Where[i]; !w.Op.Compare(s.stat(id, card, w.Stat, in.layer), s.amount(&w.Value, in)) {
			return false
		}
	}
	return (len(f.Any) == 0 || s.fitsAny(f.Any, id, card, in)) && !s.fitsAny(f.None, id, card, in)
}

func (s *State) fitsAny(filters []Filter, id ID, card *Card, in *context) bool {
	for i := range filters {
		if s.fits(&filters[i], id, card, in) {
			return true
		}
	}
	return false
}

func (s *State) related(r *Relations, id ID, card *Card, in *context) bool {
	if flags := s.flags(id, card); flags&r.Has != r.Has || flags&r.Lacks != 0 ||
		r.Slot != 0 && r.Slot != card.Slot() || r.Intent|r.Made != 0 && !s.fitsPlan(id, r.Intent, r.Made) {
		return false
	}
	if r.Beside != 0 {
		if left, right := s.neighbours(id); !s.isMeant(r.Beside, left, in) && !s.isMeant(r.Beside, right, in) {
			return false
		}
	}
	return (r.Is == 0 || s.isMeant(r.Is, id, in)) && !s.isMeant(r.Not, id, in)
}

// isMeant reports whether any of some words means a card.
func (s *State) isMeant(words Whos, id ID, in *context) (is bool) {
	for who := range Filtered {
		if words.Has(who) && id != 0 {
			s.eachMeant(who, in, func(r ref) { is = is || r.ID == id && s.stands(r) })
		}
	}
	return is
}

// each calls visit with what a filter matches, in order, until visit returns false.
func (s *State) each(f *Filter, in *context, visit func(ID) bool) {
	for _, player := range s.inOrder() {
		if !f.allows(player, in.Owner) {
			continue
		}
		if f.Kinds&Player != 0 && !s.isNobody(player) && s.matches(f, player, in) && !visit(player) {
			return
		}
		zone := s.Side(player).Zones[f.Zone]
		if f.Top != 0 {
			zone = zone[max(0, len(zone)-int(f.Top)):]
		}
		for i := range zone {
			if f.Zone == Deck {
				i = len(zone) - 1 - i
			}
			if s.matches(f, zone[i], in) && !visit(zone[i]) {
				return
			}
		}
	}
}

// concerns reports whether an `of` and a `by` take in the subject and the other of an event or a window.
func (s *State) concerns(of Selector, by *Selector, in *context) bool {
	return s.takesIn(of, in.Subject.ID, in) && (by == nil || in.Other.ID != 0 && s.takesIn(*by, in.Other.ID, in))
}

func (s *State) takesIn(of Selector, id ID, in *context) bool {
	switch of.Who {
	case Anything:
		return true
	case Filtered:
		return s.matches(of.Filter, id, in)
	}
	return s.resolve(of.Who, in).ID == id
}
