package battle

import "slices"

// Features is a set of the parts of the rules that cost time, and that a game pays for only if it has them.
type Features uint32

const (
	UsesPrevious Features = 1 << iota // the word previous, or the amount dealt; the loader sets this one
	liveBonuses                       // bonuses that can change with no card entering or leaving
	playerBonuses
	costAuras
	modifications
	timedTriggers // those that run Before or After
	autoResponses
	handAuras
	handClearing // something leaves a hand as the turn ends
	innateCards
	gainModifications
	lossModifications
	stoppedDraws
	replays
	fading
	entries // a creature can have moves, or a roll for its health
)

func (c *Content) uses(f Features) bool { return c.Uses&f != 0 }

func (c *Content) useIf(f Features, is bool) {
	if is {
		c.Uses |= f
	}
}

// reactive sums up cards. Where that of a battle says that none of its cards can react, none is asked.
type reactive struct {
	listens Events
	answers uint8 // a bit for each timing of a response
	auras   bool
	powers  bool // abilities or responses, which a new turn makes usable again

	listensOffBoard Events
	aurasOffBoard   bool
}

func (r *reactive) add(def *Def) {
	r.listens, r.answers = r.listens|def.listens, r.answers|def.answers
	r.auras, r.powers = r.auras || def.auras, r.powers || def.powers
	r.listensOffBoard, r.aurasOffBoard = r.listensOffBoard|def.listensOffBoard, r.aurasOffBoard || def.aurasOffBoard
}

// Prepare prints each definition once, and notes what it can react to, so that play can pass over the rest.
func (c *Content) Prepare() {
	for i := range c.Defs {
		c.prepareDef(DefID(i))
	}
	for i := range c.Statuses {
		status := &c.Statuses[i]
		status.listens = c.prepareTriggers(status.Triggers)
		c.prepareAuras(status.Auras)
		c.useIf(liveBonuses, len(status.Auras) > 0)
		c.prepareModifications(status.Modifies)
		c.useIf(stoppedDraws, status.StopsDraws)
		c.useIf(playerBonuses, status.Keywords&personal != 0)
		c.useIf(fading, status.Fades.At != Never)
	}
	for i := 0; i < len(c.Defs) && c.uses(handAuras); i++ {
		c.Defs[i].played = otherwise
	}
	c.siftPools()
	c.findFoes()
	c.findPlayerStatuses()
	c.useIf(handClearing, c.DiscardHand || c.uses(handAuras))
	c.useIf(liveBonuses|playerBonuses, c.PlayersAttack)
}

func (c *Content) prepareDef(id DefID) {
	def := &c.Defs[id]
	def.printed = Card{
		Def: id, Kind: def.Kind, Zone: NoZone, Own: def.Keywords, OwnAttack: def.Attack,
		marks:  marks(def.Slot)<<slotShift | moving*marks(oneIf(len(def.Moves) > 0)),
		Health: def.Health, MaxHealth: def.Health, Cost: def.Cost, Supply: def.Supply, Countdown: def.Countdown,
	}
	def.played = c.playingOf(def)
	def.listens = c.prepareTriggers(def.Triggers)
	def.auras, def.powers = len(def.Auras) > 0, len(def.Abilities)+len(def.Responses) > 0
	def.aurasOffBoard = slices.ContainsFunc(def.Auras, func(a Aura) bool { return a.Zone != Board })
	for _, trigger := range def.Triggers {
		def.listensOffBoard |= Events(oneIf(trigger.Zone != Board)) << trigger.On
	}
	for _, response := range def.Responses {
		def.answers |= 1 << response.Timing
		c.useIf(autoResponses, response.Auto)
	}
	for i := range def.Moves {
		def.Moves[i].Attacks = c.attacks(def.Moves[i].Effects)
	}
	if def.Upgrade != 0 {
		c.Defs[def.Upgrade].IsUpgrade = true
	}
	c.useIf(entries, len(def.Moves) > 0 || def.HealthSpread > 0)
	c.useIf(innateCards, def.HandRules&Innate != 0)
	c.useIf(handClearing, def.HandRules&Ethereal != 0)
	c.prepareAuras(def.Auras)
	c.useIf(liveBonuses, def.Kind == Player && def.auras)
	c.PlayersAttack = c.PlayersAttack || def.Slot == Weapon
}

// playing is how much there is to ask about a card that its owner can afford, and has room for.
type playing uint8

const (
	otherwise    playing = iota
	plainly              // it may be played, in one way
	plainlyAimed         // at whatever is on the board, of some side and some kinds
)

func (c *Content) playingOf(def *Def) playing {
	switch {
	case len(def.If) > 0 || def.Slot != 0 || def.HandRules&Barred != 0,
		def.Kind == Spell && def.Effects == 0, def.Kind != Spell && c.Positions:
		return otherwise
	case def.Target == nil:
		return plainly
	case def.Target.simple && def.Target.Zone == Board:
		return plainlyAimed
	}
	return otherwise
}

func (c *Content) prepareTriggers(triggers []Trigger) (events Events) {
	for _, t := range triggers {
		events |= 1 << t.On
		c.useIf(timedTriggers, t.When != Usually)
		c.Lists[t.Effects].Early = t.When == Before && t.Effects != 0
		c.Lists[t.Effects].replays = t.On == Played && c.AnyEffect(t.Effects, func(e *Effect, _ *Scope) bool {
			return e.Type.Row().Name == "Replay"
		})
		c.useIf(replays, c.Lists[t.Effects].replays)
	}
	return events
}

func (c *Content) prepareModifications(all []Modification) {
	for i := range all {
		c.Uses |= modifications
		c.useIf(gainModifications, all[i].What == StacksGained)
		c.useIf(lossModifications, all[i].What == HealthLost)
	}
}

func (c *Content) prepareAuras(auras []Aura) {
	for i := range auras {
		a := &auras[i]
		c.useIf(playerBonuses, a.Keywords&personal != 0)
		c.useIf(costAuras, a.Cost != nil)
		c.useIf(handAuras, a.HandRules != 0)
		c.prepareModifications(a.Modifies)
		fixed := a.AttackBy == nil && a.HealthBy == nil && len(a.If) == 0 && a.Zone == Board && a.To.IsFixed()
		c.useIf(liveBonuses, a.HasBonus() && !fixed)
	}
}

// Prepare lets play pass over the parts that a filter does not have.
func (f *Filter) Prepare() {
	f.simple = f.Card == 0 && len(f.Tags)+len(f.WithoutTags) == 0 && f.IsFixed()
}

// IsFixed reports whether what a filter matches can change only as cards enter or leave.
func (f *Filter) IsFixed() bool {
	return f.Keywords|f.Without == 0 && f.Relations == Relations{} &&
		len(f.Where)+len(f.Statuses)+len(f.Any)+len(f.None) == 0
}
