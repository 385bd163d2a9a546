package battle

// EffectType is an effect's place in Standard.
type EffectType uint8

const (
	Damage EffectType = iota
	Heal
	Draw
	Discard
	Destroy
	Summon
	MoveCard
	ModifyStat
	ModifyCountdown
	AddKeyword
	RemoveKeyword
	GenerateEnergy
	AddStatus
	RemoveStatus
	CustomEffect
	give // only a handler can ask for it
)

// NoAmount is the DefaultAmount of an effect that takes none, and Required of one that must be given one.
const (
	NoAmount = -1
	Required = 0
)

// StandardEffect is all that the engine, the loader and the schemas know of a type of effect.
type StandardEffect struct {
	Name          string
	Arg           string // the key of its one argument beside amount: card, zone, stat, keyword, status or handler
	DefaultAmount int32
	DefaultTo     Who
	Timed         bool // it takes turns
	Repeats       bool // it happens one at a time, amount times

	// It skips a recipient that is not of these kinds or, unless this is NoZone, not in this zone.
	Kinds Kind
	Zone  Zone
	apply func(s *State, st *step, to ID)
}

func (e *StandardEffect) fits(card *Card) bool {
	return card.Kind&e.Kinds != 0 && (e.Zone == NoZone || e.Zone == card.Zone)
}

// Standard is the effects from which cards are composed.
var Standard = [...]StandardEffect{
	Damage: {Name: "Damage", DefaultTo: Target, Kinds: Creature | Player, Zone: Board}, // all recipients at once: see runDamage
	Heal: {
		Name: "Heal", DefaultTo: Target, Kinds: Creature | Player, Zone: Board,
		apply: func(s *State, st *step, to ID) { s.heal(to, st.In.Self.asSeen(), st.Amount) },
	},
	Draw: {
		Name: "Draw", DefaultTo: Owner, Repeats: true, Kinds: Player, Zone: Board,
		apply: func(s *State, _ *step, to ID) { s.draw(to) },
	},
	Discard: {
		Name: "Discard", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: AnyCard, Zone: Hand,
		apply: func(s *State, _ *step, to ID) {
			s.discard(to)
			s.follow(to)
		},
	},
	Destroy: {
		Name: "Destroy", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: Creature | Field, Zone: Board,
		apply: func(s *State, _ *step, to ID) { s.doom(to) },
	},
	Summon: {
		Name: "Summon", Arg: "card", DefaultAmount: 1, DefaultTo: Owner, Repeats: true, Kinds: Player, Zone: Board,
		apply: func(s *State, st *step, to ID) { s.summon(DefID(st.Arg), to) },
	},
	MoveCard: {
		Name: "MoveCard", Arg: "zone", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: AnyCard, Zone: NoZone,
		apply: func(s *State, st *step, to ID) { s.move(to, Zone(st.Arg)) },
	},
	ModifyStat: {
		Name: "ModifyStat", Arg: "stat", DefaultTo: Target, Kinds: AnyCard | Player, Zone: NoZone,
		apply: func(s *State, st *step, to ID) { s.modify(to, Stat(st.Arg), st.Amount) },
	},
	ModifyCountdown: {
		Name: "ModifyCountdown", DefaultTo: Target, Kinds: Creature | Field, Zone: Board,
		apply: func(s *State, st *step, to ID) { s.shiftCountdown(to, st.Amount) },
	},
	AddKeyword: {
		Name: "AddKeyword", Arg: "keyword", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: Creature, Zone: NoZone,
		apply: func(s *State, st *step, to ID) { s.setKeywords(to, s.Cards[to].Own|Keywords(st.Arg)) },
	},
	RemoveKeyword: {
		Name: "RemoveKeyword", Arg: "keyword", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: Creature, Zone: NoZone,
		apply: func(s *State, st *step, to ID) { s.setKeywords(to, s.Cards[to].Own&^Keywords(st.Arg)) },
	},
	GenerateEnergy: {
		Name: "GenerateEnergy", DefaultTo: Owner, Kinds: Player, Zone: Board,
		apply: func(s *State, st *step, to ID) { s.addEnergy(to, st.Amount) },
	},
	AddStatus: {
		Name: "AddStatus", Arg: "status", DefaultAmount: 1, DefaultTo: Target, Timed: true, Kinds: Creature | Field | Player, Zone: Board,
		apply: func(s *State, st *step, to ID) { s.addStatus(to, st.Arg, st.Amount, st.Turns) },
	},
	RemoveStatus: {
		Name: "RemoveStatus", Arg: "status", DefaultAmount: MaxNumber, DefaultTo: Target, Kinds: Creature | Field | Player, Zone: Board,
		apply: func(s *State, st *step, to ID) { s.spend(to, st.Arg, st.Amount) },
	},
	CustomEffect: {
		Name: "Custom", Arg: "handler", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: AnyCard | Player, Zone: NoZone,
		apply: func(s *State, st *step, to ID) { s.callHandler(st, to) },
	},
	give: {
		Name: "Give", Kinds: Creature | Field, Zone: Board,
		apply: func(s *State, st *step, to ID) { s.give(to, ID(st.Arg)) },
	},
}

func (s *State) summon(def DefID, player ID) {
	if s.boardHasRoom(player) {
		id := s.create(def, player)
		s.enter(id)
		s.open(OnEnter, s.ref(id), ref{}, 0)
	}
}

func (s *State) setKeywords(id ID, own Keywords) {
	before := s.Cards[id].Keywords()
	s.Cards[id].Own = own
	s.reportKeywords(id, before)
}

// ModifiableStats are those that ModifyStat takes.
var ModifiableStats = []Stat{StatAttack, StatHealth, StatCost, StatSupply, StatMaxEnergy}

func (s *State) modify(id ID, stat Stat, amount int32) {
	card := &s.Cards[id]
	before := s.stat(card, stat)
	switch {
	case stat == StatAttack && card.Kind == Creature:
		card.OwnAttack = max(0, sum(card.OwnAttack, amount))
	case stat == StatHealth && card.Kind&(Creature|Player) != 0:
		highest := sum(card.MaxHealth, amount)
		s.reportStat(id, StatMaxHealth, highest-card.MaxHealth)
		card.Health, card.MaxHealth = sum(card.Health, amount), highest
		s.unsettled = s.unsettled || card.Health <= 0
	case stat == StatCost && card.Kind != Player:
		card.Cost = max(0, sum(card.Cost, amount))
	case stat == StatSupply && card.Kind&(Creature|Field) != 0:
		card.Supply = max(0, sum(card.Supply, amount))
	case stat == StatMaxEnergy && card.Kind == Player:
		s.Side(id).MaxEnergy = min(max(0, sum(before, amount)), s.MaxEnergy)
	}
	s.reportStat(id, stat, s.stat(card, stat)-before)
}
