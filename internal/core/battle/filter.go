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
	Filtered // whatever a filter matches
	Anything // the `of` of a response that gives none
)

// WhoNames are in the order of the words.
var WhoNames = []string{"self", "owner", "opponent", "target", "subject", "other"}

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
)

// PickNames are in the order of the picks.
var PickNames = []string{"all", "random", "choose"}

// Filter describes cards and players.
type Filter struct {
	Side              Allegiance
	Kinds             Kind
	Zone              Zone
	Keywords, Without Keywords
	NotSelf           bool
	Pick              Pick
	Count             int32
	Card              DefID // 0 for any
	Tags, WithoutTags []string
	Where             []Where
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
	}
	return in.Other
}

func (f *Filter) allows(player, owner ID) bool {
	return f.Side == AnySide || (f.Side == Ally) == (player == owner)
}

// matches tries all of a filter but its zone.
func (s *State) matches(f *Filter, id ID, in *context) bool {
	card := &s.Cards[id]
	keywords := card.Keywords()
	if card.Kind&f.Kinds == 0 || !f.allows(card.Owner(), in.Owner) || keywords&f.Keywords != f.Keywords || keywords&f.Without != 0 ||
		f.NotSelf && id == in.Self.ID || f.Card != 0 && f.Card != card.Def {
		return false
	}
	return len(f.Tags)+len(f.WithoutTags)+len(f.Where) == 0 || s.matchesInDetail(f, id, in)
}

func (s *State) matchesInDetail(f *Filter, id ID, in *context) bool {
	tags := s.Def(id).Tags
	for _, tag := range f.Tags {
		if !slices.Contains(tags, tag) {
			return false
		}
	}
	for _, tag := range f.WithoutTags {
		if slices.Contains(tags, tag) {
			return false
		}
	}
	for i := range f.Where {
		if w := &f.Where[i]; !w.Op.Compare(s.stat(&s.Cards[id], w.Stat), s.amount(&w.Value, in)) {
			return false
		}
	}
	return true
}

// each calls visit with what a filter matches, in order, until visit returns false.
func (s *State) each(f *Filter, in *context, visit func(ID) bool) {
	for _, player := range s.inOrder() {
		if !f.allows(player, in.Owner) {
			continue
		}
		if f.Kinds&Player != 0 && s.matches(f, player, in) && !visit(player) {
			return
		}
		zone := s.Side(player).Zones[f.Zone]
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

// concerns reports whether an `of` takes in the subject of an event or a window.
func (s *State) concerns(of Selector, in *context) bool {
	switch of.Who {
	case Anything:
		return true
	case Filtered:
		return s.matches(of.Filter, in.Subject.ID, in)
	}
	return s.resolve(of.Who, in).ID == in.Subject.ID
}
