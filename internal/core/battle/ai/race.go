package ai

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// A fight against enemies with no deck is a race, since all that they will do is in their moves. A state is worth the
// health that the player has once the intents are played out, less what the rest of the fight is likely to cost.

// runner is the player, or an enemy, over the rest of a race. Each number is in thousandths.
type runner struct {
	id     battle.ID
	health int64
	flow   // of each turn
	dealt  change
	taken  change // by each hit
	threat int64  // of an enemy: the health that it costs the player in each turn
}

// race is what a search keeps for one.
type race struct {
	*paces
	turns   int64 // about how many are left, in thousandths
	card    int64 // the health that a usual card of the player's saves
	enemies []runner
}

// Guesses at the turns to come, in thousandths.
const (
	attacking = 1600 // a player who does not need to block deals that much more than the deck's mean
	defending = 2200 // and one who must, blocks that much more
	lastTurn  = 500  // an enemy acts for that much of a turn beyond what its health says
	longest   = 12 * battle.Whole
)

func (s *search) pacesOfGame() *paces {
	if s.race.paces == nil {
		s.race.paces = learnPaces(s.content)
	}
	return s.race.paces
}

// beginRace guesses at how long the fight will last, and at what a card is worth in it.
func (s *search) beginRace() {
	s.root.Content, s.race.turns = s.pacesOfGame().content, battle.UsualLife*battle.Whole
	me := s.lineUp(&s.root, true, true)
	speed := me.speed()
	var health, threat int64
	for _, enemy := range s.race.enemies {
		health, threat = health+enemy.health, threat+enemy.threat
	}
	s.race.turns = min(max(health*battle.Whole/speed, battle.Whole), longest)
	deck, plays := s.deckFlow(&s.root)
	s.start = s.inPoints(s.raceHealth(&s.root) - s.raceCost(&s.root, true, true))
	s.race.card = min(deck.worth()*battle.Whole/max(plays, 1)*min(me.suffers(threat), speed)/speed, mostFlow)
}

// rateRace is the worth of a state.
func (s *search) rateRace(state *battle.State) int64 {
	later := s.playOutIntents(state)
	worth := s.unseenWorth(state) + s.inPoints(s.raceHealth(later))
	if later.Result != battle.Undecided {
		return worth + s.start + s.stakesOf(later)
	}
	return worth + s.inPoints(s.keptWorth(later)-s.raceCost(later, true, true))
}

func (s *search) inPoints(health int64) int64 { return health * s.Damage / battle.Whole }

// playOutIntents returns the state in which the player's next turn begins. Enemies with no moves attack.
func (s *search) playOutIntents(state *battle.State) *battle.State {
	isNext := func() bool { return state.Active == s.me && state.Turn != s.root.Turn }
	if isNext() || state.Result != battle.Undecided {
		return state
	}
	state = state.Clone(&s.future)
	state.Rand = s.root.Rand // every line meets the same luck
	for i := 0; i < maxDepth && state.Result == battle.Undecided && !isNext(); i++ {
		a := battle.Action{Kind: battle.EndTurn}
		if state.Active != s.me || state.Resolving() {
			s.options = state.LegalActions(s.options[:0])
			a = idle(s.options)
			if at := slices.IndexFunc(s.options, func(a battle.Action) bool { return a.Kind == battle.Attack }); at >= 0 {
				a = s.options[at]
			}
		}
		s.apply(state, a, 0)
	}
	return state
}

// unseenWorth is that of cards drawn in this turn, as far as there is energy left to play them.
func (s *search) unseenWorth(state *battle.State) int64 {
	if !s.racing || state.Turn != s.root.Turn || state.Active != s.me || state.Result != battle.Undecided {
		return 0
	}
	side, unseen := state.Side(s.me), int64(0)
	for _, id := range side.Zones[battle.Hand] {
		if state.Cards[id].IsBlank() {
			unseen++
		}
	}
	return s.inPoints(s.race.card * (6*min(unseen, int64(side.Energy)) + unseen) / 10)
}

// raceHealth counts armour that has outlasted the enemy's turn, and Guards, as nearly as good.
func (s *search) raceHealth(state *battle.State) int64 {
	player := &state.Cards[s.me]
	health, cover := int64(player.Health)*battle.Whole, int64(0)
	if state.KeepHealth {
		_, most := state.HealthAfter(s.me)
		health += int64(most) * battle.Whole / 2
	}
	if state.Result != battle.Undecided {
		return health
	}
	for _, st := range state.Stacks {
		if st.Holder == s.me && state.Statuses[st.Status].Absorbs {
			cover += int64(st.Stacks)
		}
	}
	for _, id := range state.Side(s.me).Zones[battle.Board] {
		cover += shield(&state.Cards[id])
	}
	return health + cover*battle.Whole*2/3
}

// keptWorth is that of the cards that stay in the hand, and of energy beyond the usual.
func (s *search) keptWorth(state *battle.State) (worth int64) {
	side := state.Side(s.me)
	for _, id := range side.Zones[battle.Hand] {
		if card := &state.Cards[id]; card.IsBlank() || s.race.defs[card.Def].cost > 0 {
			worth += s.race.card / 3
		}
	}
	return worth + int64(side.Energy-side.MaxEnergy)*s.race.card/2
}

// deckFlow is a usual turn of the player's cards, and how many thousandths of a card that is.
func (s *search) deckFlow(state *battle.State) (turn flow, plays int64) {
	var all flow
	var cards, playable, cost int64
	side := state.Side(s.me)
	for _, zone := range [...]battle.Zone{battle.Deck, battle.Hand, battle.Graveyard} {
		for _, id := range side.Zones[zone] {
			def := state.Cards[id].Def
			if def == 0 && int(id) < len(s.root.Cards) {
				def = s.root.Cards[id].Def // it was drawn, but the deck as a whole is no secret
			}
			c := &s.race.defs[def]
			cards, playable, cost = cards+1, playable+min(c.cost, 1), cost+c.cost
			all.damage, all.hits = all.damage+c.played.damage, all.hits+c.played.hits
			all.block += c.played.block
		}
	}
	// A turn sees its draws, and plays as many of those as the energy pays for. Spare cards still help, by the choice.
	energy := int64(min(side.MaxEnergy+state.EnergyGrowth, state.MaxEnergy)) * battle.Whole
	seen := int64(max(s.content.DrawPerTurn, 1)) * battle.Whole / max(cards, 1)
	paid := energy * battle.Whole / max(cost, 1)
	share := min(seen, (3*paid+seen)/4, battle.Whole)
	turn.add(&all, share)
	return turn, playable * share
}

// lineUp lists the enemies and returns the player, with or without what is on each side beside its health.
func (s *search) lineUp(state *battle.State, mine, theirs bool) runner {
	r, enemy := &s.race, s.me.Opponent()
	me := runner{id: s.me}
	me.flow, _ = s.deckFlow(state)
	me.damage, me.hits = me.damage*attacking/battle.Whole, me.hits*attacking/battle.Whole
	if mine {
		r.addBody(&me, state, s.me)
		for _, id := range state.Side(s.me).Zones[battle.Board] {
			r.addBody(&me, state, id)
		}
	}
	r.enemies = r.enemies[:0]
	for _, id := range state.Side(enemy).Zones[battle.Board] {
		r.enemies = append(r.enemies, runner{id: id})
	}
	if !state.Clear {
		r.enemies = append(r.enemies, runner{id: enemy})
	}
	for _, st := range state.Stacks {
		if state.Cards[st.Holder].Owner() == s.me {
			if mine {
				r.addStatus(&me, state, st)
			}
		} else if at := slices.IndexFunc(r.enemies, func(e runner) bool { return e.id == st.Holder }); at >= 0 && theirs {
			r.addStatus(&r.enemies[at], state, st)
		}
	}
	me.dealt.add += me.might * (r.turns - battle.Whole) / (2 * battle.Whole)
	for i := range r.enemies {
		r.weigh(&r.enemies[i], &me, state)
	}
	return me
}

// lasting is the share of the race for which something stays that has so many turns left, or 0 for no end.
func (r *race) lasting(turns int64) int64 {
	if turns <= 0 {
		return battle.Whole
	}
	return min(turns*battle.Whole*battle.Whole/r.turns, battle.Whole)
}

func (r *race) addBody(to *runner, state *battle.State, id battle.ID) {
	card := &state.Cards[id]
	share := r.lasting(int64(card.Countdown))
	if !card.Silenced() {
		to.add(&r.defs[card.Def].eachTurn, share)
	}
	if attack := int64(card.Attack()); attack > 0 && !card.Has(barring) && len(state.Def(id).Moves) == 0 {
		to.add(&flow{damage: min(attack*battle.Whole, mostFlow)}, share*int64(card.AttacksPerTurn()))
	}
}

func (r *race) addStatus(to *runner, state *battle.State, st battle.Stack) {
	status, c := &state.Statuses[st.Status], &r.statuses[st.Status]
	stacks, turns := min(max(int64(st.Stacks), -1000), 1000), int64(st.Turns)
	if status.Absorbs {
		to.health += stacks * battle.Whole
	}
	mean := stacks * battle.Whole
	if fades := int64(status.Fades.Stacks); status.Fades.At != battle.Never && len(status.Fades.If) == 0 {
		left := max((stacks+fades-1)/max(fades, 1), 1)
		turns = min(cmp.Or(turns, left), left)
		mean -= (min(turns*battle.Whole, r.turns) - battle.Whole) * min(fades, stacks) / 2
	}
	share := r.lasting(turns)
	to.add(&c.eachTurn, share)
	to.add(&c.byStack, share*mean/battle.Whole)
	to.dealt.add += c.dealt.add * mean * share / battle.Whole
	to.dealt.percent += c.dealt.percent * share / 100
	to.taken.add += c.taken.add * mean * share / battle.Whole
	to.taken.percent += c.taken.percent * share / 100
}

// scaled applies a change of so many thousandths, which leaves at least a tenth.
func scaled(n, by int64) int64 {
	return min(n, mostFlow) * min(max(battle.Whole+by, battle.Whole/10), 10*battle.Whole) / battle.Whole
}

// blows is the damage of a turn's hits on one who takes them with some change.
func (r *runner) blows(taken change) int64 {
	added := min(max(r.dealt.add+taken.add, -mostFlow), mostFlow) * r.hits / battle.Whole
	return scaled(scaled(max(r.damage+added, 0), r.dealt.percent), taken.percent)
}

// suffers is the part of a turn's threat that gets past the usual armour. Hands vary, so some always does.
func (r *runner) suffers(threat int64) int64 {
	return threat * threat / max(threat+defending*max(r.block, 0)/battle.Whole, 1)
}

// speed is the player's damage in a turn, with all else that comes free as the attacks that it makes room for.
func (r *runner) speed() int64 {
	return max(r.blows(change{})+r.other, r.damage/4, battle.Whole)
}

// weigh works out an enemy's threat, and makes its health the plain damage that it takes to kill it.
func (r *race) weigh(enemy, me *runner, state *battle.State) {
	r.addBody(enemy, state, enemy.id)
	speed := me.speed()
	against := max(speed-me.blows(change{})+me.blows(enemy.taken)+enemy.bleed, speed/4)
	enemy.health = (max(enemy.health, 0) + int64(state.Cards[enemy.id].Health)*battle.Whole) * speed / against
	enemy.dealt.add += enemy.might * r.turns / (2 * battle.Whole)
	// Even one that does no harm must be worth killing, or the fight would never end.
	enemy.threat = max(enemy.blows(me.taken)+(enemy.other+enemy.block)/2, battle.Whole)
}

// raceCost is the health that the rest of the fight will take, if the enemies are killed in the best order.
func (s *search) raceCost(state *battle.State, mine, theirs bool) int64 {
	me := s.lineUp(state, mine, theirs)
	enemies, speed, threat := s.race.enemies, me.speed(), me.bleed
	for i := range enemies {
		threat += enemies[i].threat
	}
	threat = min(max(threat, 0), mostFlow)
	// The fight ends with the enemy's player, if there is one, so the others are killed only as far as that pays.
	var last runner
	if !state.Clear {
		last, enemies = enemies[len(enemies)-1], enemies[:len(enemies)-1]
	}
	slices.SortStableFunc(enemies, func(a, b runner) int { return cmp.Compare(b.threat*a.health, a.threat*b.health) })
	toEnd := func(cost int64) int64 {
		return cost + me.suffers(threat)*(last.health*battle.Whole/speed+lastTurn)/battle.Whole
	}
	cost, least := int64(0), toEnd(0)
	for i := range enemies {
		if enemy := &enemies[i]; state.Cards[enemy.id].Kind == battle.Creature {
			before := me.suffers(threat)
			threat = max(threat-enemy.threat, 0)
			cost += before*enemy.health/speed + (before-me.suffers(threat))*lastTurn/battle.Whole
			least = min(least, toEnd(cost))
		}
	}
	if state.Clear {
		return cost
	}
	return least
}

// raceTerms splits a state's worth for a hint.
func (s *search) raceTerms(state *battle.State) (terms scores) {
	later := s.playOutIntents(state)
	terms[health] = s.inPoints(s.raceHealth(later))
	if later.Result == battle.Undecided {
		bare, withMine := s.raceCost(later, false, false), s.raceCost(later, true, false)
		terms[enemyHealth], terms[statuses] = s.inPoints(-bare), s.inPoints(bare-withMine)
		terms[enemyBoard] = s.inPoints(withMine - s.raceCost(later, true, true))
		terms[hand] = s.inPoints(s.keptWorth(later))
	}
	return terms
}
