package sim

import (
	"slices"
	"sync"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// How a player practises.
const (
	carefulPractice, expertPractice = 24, 72 // fights for each thing that is tried

	longestPractice = 60 // turns
	// wholeMargin is the margin of a fight that is won unhurt. One that is lost with no harm done has its negative.
	wholeMargin = 100_000
)

// practice is what a player knows from having played before: how fights go with each character's first deck, and how
// they go with a card or a relic added. Point values cannot tell that, since they know nothing of the enemies.
//
// Each lesson is fought when it is first needed, on seeds of its own. So all workers share it, and every plan and every
// machine learns the same.
type practice struct {
	content    *game.Content
	fights     int
	encounters []int32 // that the story starts
	lessons    sync.Map
}

// exercise is a character's first deck with an item added, or with 0 none, against one encounter or all.
type exercise struct {
	character battle.DefID
	item      game.Item
	encounter int32
}

const allEncounters = -1

// margin returns the mean margin of an exercise.
func (p *practice) margin(e exercise) int64 {
	lesson, _ := p.lessons.LoadOrStore(e, sync.OnceValue(func() int64 { return p.play(e) }))
	return lesson.(func() int64)()
}

// copiesFor is how many of a card are added to a deck: enough for it to show in a few fights.
func copiesFor(deck []battle.DefID) int { return max(2, len(deck)/4) }

// quality returns what a deck's margin would gain by holding only a card, if the gain went on as it begins.
func (p *practice) quality(character battle.DefID, item game.Item) int64 {
	gain := p.margin(exercise{character, item, allEncounters}) - p.margin(exercise{character, 0, allEncounters})
	if item.IsRelic() {
		return gain
	}
	deck := p.content.Battle.Defs[character].Deck
	return gain * int64(len(deck)+copiesFor(deck)) / int64(copiesFor(deck))
}

func (p *practice) play(e exercise) (sum int64) {
	encounters, fights := p.encounters, p.fights
	if e.encounter != allEncounters {
		encounters, fights = []int32{e.encounter}, p.fights/4
	}
	players := fighters{sides: [2]ai.Player{{Level: ai.Greedy}, {Level: ai.Greedy}}}
	for n := range fights {
		fight := &game.NewFight(p.content, 0, e.character, encounters[n*len(encounters)/fights]).Fight
		switch brought := fight.Brought(); {
		case e.item.IsRelic():
			brought.Statuses = append(brought.Statuses, e.item.Relic())
		case e.item != 0:
			brought.Deck = append(brought.Deck,
				slices.Repeat([]battle.DefID{e.item.Card()}, copiesFor(brought.Deck))...)
		}
		fight.Restart(rng.Derive(0, uint64(n)))
		players.reseed(uint64(n))
		sum += marginOf(fight.State, &players)
	}
	return sum / int64(fights)
}

// marginOf plays a fight. Its margin is the share of the player's health that is left, less that of the enemy's.
func marginOf(s *battle.State, players *fighters) int64 {
	full := enemyHealth(s)
	for s.Result == battle.Undecided && s.Turn <= longestPractice {
		s.Execute(players.choose(s))
	}
	health, most := s.HealthAfter(1)
	margin := wholeMargin * int64(health) / int64(most)
	if s.Result != battle.FirstWins {
		margin -= wholeMargin * min(enemyHealth(s), full) / max(full, 1)
	}
	return margin
}

// enemyHealth is that of all that must be beaten.
func enemyHealth(s *battle.State) (health int64) {
	if !s.Clear {
		return int64(max(s.Cards[2].Health, 0))
	}
	for _, id := range s.Side(2).Zones[battle.Board] {
		health += int64(max(s.Cards[id].Health, 0))
	}
	return health
}
