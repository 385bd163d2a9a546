package sim

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// What a fight that counts as a draw is also reported under.
const (
	Unfinished = "unfinished"
	Looped     = "looped"
)

// fighters play the two sides of a battle.
type fighters struct {
	sides [2]ai.Player
	seed  uint64
	begun bool

	recall   *Recall // or nil
	key      uint64
	recalled []battle.Action // what is left to play of a fight that was played before
	played   []battle.Action // of one that was not
}

func (p *Plan) fighters() fighters {
	return fighters{sides: [2]ai.Player{{Level: p.AI}, {Level: p.EnemyAI}}, recall: p.Recall}
}

func (f *fighters) reseed(seed uint64) { f.seed, f.begun = seed, false }

// begin gives each fight a chance of its own, so that how one went changes no later one with the same deal.
func (f *fighters) begin(s *battle.State) {
	seed := rng.Derive(f.seed, uint64(s.Rand))
	f.sides[0].Memory, f.sides[1].Memory = ai.Memory{Rand: rng.Derive(seed, 1)}, ai.Memory{Rand: rng.Derive(seed, 2)}
	if f.begun, f.played = true, f.played[:0]; f.recall != nil {
		f.key = f.recall.keyOf(s, f.seed)
		f.recalled = f.recall.get(f.key)
	}
}

func (f *fighters) choose(s *battle.State) (a battle.Action) {
	if !f.begun {
		f.begin(s)
	}
	if len(f.recalled) > 0 {
		a, f.recalled = f.recalled[0], f.recalled[1:]
		return a
	}
	if a = f.sides[(s.ToAct()-1)&1].Choose(s); f.recall != nil {
		f.played = append(f.played, a)
	}
	return a
}

// end is told that a fight has been played to its result.
func (f *fighters) end() {
	if f.begun && len(f.played) > 0 {
		f.recall.put(f.key, slices.Clone(f.played))
	}
	f.begun = false
}

// fightDealer plays the fights outside the story, in states that it reuses.
type fightDealer struct {
	*layout
	fights  []*game.Fight // by series
	swapped *game.Content // with the other side first in every encounter
	// What the AI has learnt of the cards belongs to one content, so each has a pair of its own.
	asWritten, otherWay fighters
}

func newFightDealer(l *layout) *fightDealer {
	swapped := *l.content
	swapped.Battle.Encounters = slices.Clone(swapped.Battle.Encounters)
	for i := range swapped.Battle.Encounters {
		swapped.Battle.Encounters[i].EnemyFirst = !swapped.Battle.Encounters[i].EnemyFirst
	}
	return &fightDealer{l, make([]*game.Fight, len(l.series)), &swapped, l.plan.fighters(), l.plan.fighters()}
}

// begin deals the fight of a series in a round.
func (r *fightDealer) begin(series, round int) (*battle.State, *fighters) {
	s, content, players := &r.series[series], r.content, &r.asWritten
	if s.swapped {
		content, players = r.swapped, &r.otherWay
	}
	if r.fights[series] == nil {
		r.fights[series] = new(game.NewFight(content, 0, s.character, s.encounter).Fight)
	}
	deal, playerSeed := r.plan.seeds(round)
	r.fights[series].Restart(deal)
	players.reseed(playerSeed)
	return r.fights[series].State, players
}

// playFight counts one fight, unless the batch is stopped before its end.
func (w *worker) playFight(series, round int) {
	s, players := w.dealer.begin(series, round)
	w.hands.begin(w.layout, s)
	var actions int64
	for ; s.Result == battle.Undecided && int(s.Turn) <= w.plan.Turns; actions++ {
		if w.stop.Load() {
			return
		}
		a := players.choose(s)
		w.hands.before(s, a)
		s.ExecuteLegal(a)
		w.hands.after(s)
	}
	if s.Result != battle.Undecided {
		players.end()
	}
	result := cmp.Or(s.Result, battle.Drawn) // if it is undecided
	turns, at := int64(min(int(s.Turn), w.plan.Turns)), w.seriesAt+counter(series)*fightCounters
	w.games++
	w.Counts[at+counter(result)]++
	w.Counts[at+fightTurns] += turns
	if w.series[series].isRuns {
		w.Counts[runsPlayed]++
		w.Counts[turnsPlayed] += turns
		w.Counts[actionsPlayed] += actions
		w.Ended.Note(int32(turns))
	} else {
		w.Counts[actionsBeside] += actions
	}
	if w.series[series].swapped {
		return // it is not the game as written, and tells only of the first player's edge
	}
	w.hands.end(w.Counts, result)
	switch seen := (Witness{Steps: actions, Round: round, Series: series, Count: 1}); {
	case s.Result == battle.Undecided:
		w.odd[unfinishedFight].add(seen)
		w.Counts[at+fightsUnfinished]++
	case len(s.Looping) > 0:
		w.odd[loopedFight].add(seen)
		w.Counts[at+fightsLooped]++
	}
}
