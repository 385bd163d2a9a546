package check

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// cardPool is what the game's cards are, and what effects can make of them.
type cardPool struct {
	defs     []battle.Def
	cards    []battle.DefID
	byTag    map[string][]battle.DefID
	tags     []string
	gained   battle.Keywords // by some effect, aura or status
	lost     battle.Keywords
	personal battle.Keywords // that a player can come to have
	changing [battle.Stats]bool
	tried    int
}

func (p *pass) newCardPool() *cardPool {
	b := &p.content.Battle
	s := &cardPool{defs: b.Defs, byTag: map[string][]battle.DefID{}, lost: battle.Spent.Keywords()}
	for id := range b.Defs {
		def := &b.Defs[id]
		if def.Kind&battle.AnyCard != 0 {
			s.cards = append(s.cards, battle.DefID(id))
		}
		for _, tag := range def.Tags {
			s.byTag[tag] = append(s.byTag[tag], battle.DefID(id))
		}
		if s.noteAuras(def.Auras); def.Slot == battle.Weapon {
			s.personal |= def.Keywords
		}
	}
	for _, status := range b.Statuses {
		s.noteBonus(status.Bonus)
		s.noteAuras(status.Auras)
	}
	for e := range p.effects {
		s.noteEffect(e)
	}
	s.tags, s.personal = slices.Sorted(maps.Keys(s.byTag)), s.personal|s.gained&b.PlayerKeywords()
	return s
}

func (s *cardPool) noteChange(stat battle.Stat, changes bool) {
	s.changing[stat] = s.changing[stat] || changes
}

func (s *cardPool) noteBonus(b battle.Bonus) {
	s.gained |= b.Keywords
	s.noteChange(battle.StatAttack, b.Attack != 0)
	s.noteChange(battle.StatMaxHealth, b.Health != 0)
}

func (s *cardPool) noteAuras(auras []battle.Aura) {
	for _, a := range auras {
		s.noteBonus(a.Bonus)
		s.noteChange(battle.StatAttack, a.AttackBy != nil)
		s.noteChange(battle.StatMaxHealth, a.HealthBy != nil)
		s.noteChange(battle.StatCost, a.Cost != nil)
	}
}

// noteEffect need not look into inner lists, whose effects each come here by themselves.
func (s *cardPool) noteEffect(e *battle.Effect) {
	impact, isCustom := e.Impact(), e.Type.Row().Arg == battle.HandlerArg
	s.gained, s.lost = s.gained|impact.Gains, s.lost|impact.Loses
	if impact.Shifts || impact.Sets {
		s.changing[impact.Stat] = true
		s.noteChange(battle.StatMaxHealth, impact.Stat == battle.StatHealth)
	}
	s.noteChange(battle.StatAttack, impact.Swaps)
	s.noteChange(battle.StatMaxHealth, impact.Swaps)
	if impact.Silences {
		s.lost = ^battle.Keywords(0)
	}
	for _, stat := range battle.ModifiableStats { // Go code can modify any, without declaring it
		s.noteChange(stat, isCustom)
	}
	s.noteChange(battle.StatMaxHealth, isCustom)
}

// mostCardsTried bounds the search for matches in all, which keeps a game of many cards and many rare filters linear.
const mostCardsTried = 5_000_000

func (s *cardPool) isWornOut() bool { return s.tried > mostCardsTried }

// candidates returns cards among which are all that a filter can match.
func (s *cardPool) candidates(f *battle.Filter) []battle.DefID {
	if f.Card != 0 {
		return []battle.DefID{f.Card}
	}
	fewest := s.cards
	for _, tag := range f.Tags {
		if len(s.byTag[tag]) < len(fewest) {
			fewest = s.byTag[tag]
		}
	}
	return fewest
}

func (s *cardPool) anyMatches(f *battle.Filter) bool {
	return f.Kinds&battle.Player != 0 && f.Card == 0 && f.Keywords&^s.personal == 0 && len(f.Tags) == 0 ||
		slices.ContainsFunc(s.candidates(f), func(id battle.DefID) bool {
			s.tried++
			return s.isWornOut() || s.mayMatch(f, &s.defs[id])
		})
}

func (s *cardPool) mayMatch(f *battle.Filter, def *battle.Def) bool {
	may := def.Keywords
	if def.Kind == battle.Creature {
		may |= s.gained
	}
	return isOfSort(f, def) && f.Keywords&^may == 0 && f.Without&def.Keywords&^s.lost == 0 &&
		(def.Hidden || f.Has&battle.IsHidden == 0) &&
		!slices.ContainsFunc(f.Where, func(w battle.Where) bool {
			least, most := s.span(def, w.Stat)
			return !allowsSome(f.Where, w.Stat, least, most)
		})
}

// rollable returns the cards that a random pool may give. Once the search is worn out it returns none.
func (s *cardPool) rollable(from *battle.Origin) (cards []battle.DefID) {
	for _, id := range s.candidates(from.Pool) {
		if s.tried++; s.isWornOut() {
			return nil
		}
		if def := &s.defs[id]; def.Kind&from.Kinds != 0 && (from.Tokens || !def.Token) && s.mayBePrinted(from.Pool, id) {
			cards = append(cards, id)
		}
	}
	return cards
}

// mayBePrinted is mayMatch for a card that nothing has happened to.
func (s *cardPool) mayBePrinted(f *battle.Filter, id battle.DefID) bool {
	def := &s.defs[id]
	return isOfSort(f, def) && (f.Card == 0 || f.Card == id) && f.Keywords&^def.Keywords == 0 &&
		f.Without&def.Keywords == 0 &&
		!slices.ContainsFunc(f.Where, func(w battle.Where) bool {
			return !allowsSome(f.Where, w.Stat, printed(def, w.Stat), printed(def, w.Stat))
		}) &&
		(len(f.Any) == 0 || slices.ContainsFunc(f.Any, func(one battle.Filter) bool { return s.mayBePrinted(&one, id) }))
}

// isOfSort tries the parts of a filter that no effect can change.
func isOfSort(f *battle.Filter, def *battle.Def) bool {
	return def.Kind&f.Kinds != 0 && (f.Slot == 0 || f.Slot == def.Slot) && hasTags(def, f.Tags, f.WithoutTags)
}

func hasTags(def *battle.Def, all, none []string) bool {
	has := func(tag string) bool { return slices.Contains(def.Tags, tag) }
	return !slices.ContainsFunc(all, func(tag string) bool { return !has(tag) }) && !slices.ContainsFunc(none, has)
}

func printed(def *battle.Def, stat battle.Stat) int32 {
	health, durability := def.Health, int32(0)
	if def.Kind == battle.Field {
		health, durability = 0, def.Health
	}
	return [battle.Stats]int32{
		battle.StatAttack: def.Attack, battle.StatHealth: health, battle.StatMaxHealth: health,
		battle.StatCost: def.Cost, battle.StatCountdown: def.Countdown, battle.StatSupply: def.Supply,
		battle.StatDurability: durability,
	}[stat]
}

// span returns the least and the most that a card's stat can be.
func (s *cardPool) span(def *battle.Def, stat battle.Stat) (least, most int32) {
	start := printed(def, stat)
	isBody := stat == battle.StatAttack || stat == battle.StatHealth || stat == battle.StatMaxHealth
	switch {
	case def.Slot == battle.Weapon && (stat == battle.StatAttack || stat == battle.StatDurability):
		return 0, battle.MaxNumber
	case isBody && def.Kind != battle.Creature, stat == battle.StatEnergy, stat == battle.StatMaxEnergy,
		stat == battle.StatDurability, stat == battle.StatCountdown && start == 0:
		return 0, 0
	case s.changing[stat], stat == battle.StatHealth && s.changing[battle.StatMaxHealth]:
		return -battle.MaxNumber, battle.MaxNumber
	case stat == battle.StatHealth || stat == battle.StatCountdown:
		return -battle.MaxNumber, start
	}
	return start, start
}
