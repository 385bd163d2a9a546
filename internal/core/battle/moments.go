package battle

// Moment is what an event or a timing gives the effects that answer it.
type Moment struct {
	Subject             Kind // what it can be
	OffBoard            bool // the subject is not on the board, so its own triggers are deaf
	HasOther, HasAmount bool
}

// Moment describes an event that a trigger can watch.
func (k EventKind) Moment() Moment {
	switch k {
	case Damaged, Healed, Hit:
		return Moment{Subject: Creature | Player, HasOther: true, HasAmount: true}
	case Drew, Discarded, Played, Exiled:
		return Moment{Subject: AnyCard, OffBoard: true}
	case Destroyed, Entered, Left, CountdownEnded:
		return Moment{Subject: Creature | Field}
	case CountdownChanged, SupplyGenerated:
		return Moment{Subject: Creature | Field, HasAmount: true}
	case Attacked:
		return Moment{Subject: Creature, HasOther: true}
	case Revealed:
		return Moment{Subject: Field}
	case StatusGained:
		return Moment{Subject: Entity | Player, HasOther: true, HasAmount: true}
	case Acted:
		return Moment{Subject: Creature | Player}
	case Reshuffled:
		return Moment{Subject: Player, HasAmount: true}
	case TurnStarted, TurnEnded, BattleStarted, Victory:
		return Moment{Subject: Player}
	}
	return Moment{}
}

// SubjectZone returns where an event's subject most often is by the time that its triggers run.
func (k EventKind) SubjectZone() Zone {
	switch k {
	case Drew:
		return Hand
	case Destroyed, Left, Discarded, Played:
		return Graveyard
	case Exiled:
		return Exile
	}
	return Board
}

// Moment describes a window.
func (t Timing) Moment() Moment {
	return [...]Moment{
		OnAttack: Attacked.Moment(), BeforeDamage: Damaged.Moment(), OnTarget: {Subject: AnyKind, HasOther: true},
		OnEnter: Entered.Moment(), AboutToDestroy: Destroyed.Moment(),
	}[t]
}
