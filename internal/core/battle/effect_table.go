package battle

// Standard is the effects from which cards are composed: the table as far as Custom.
var Standard = effectTable[:len(effectTable)-1]

var effectTable = [...]StandardEffect{
	{
		Name: "Damage", DefaultTo: Target, Kinds: Creature | Player, Zone: Board,
		Takes: TakesDamageKeys | TakesFixed, applyAll: (*State).startDamage,
		impact: raises(Damaged),
		Price: func(u Use) Worth {
			if u.Kinds&Player == 0 && u.Toughest() > 0 && u.N > 2*int64(u.Toughest()) {
				return Worth{-u.UsualCreature(), WhatItHits} // it is Destroy by another name
			}
			return u.each(-u.Damage)
		},
		Words: []Phrase{
			measured("", "deal {n} damage to {to}"),
			phrase("-equal", "deal damage to {to} equal to {amount}"),
			measured("-split", "deal {n} damage split at random among {to}"),
			measured("-by", "{by} deals {n} damage to {to}"),
			phrase("-by-equal", "{by} deals damage to {to} equal to {amount}"),
			measured("-by-split", "{by} deals {n} damage split at random among {to}"),
			measured("-loss", "{who} loses {n} health"),
			phrase("-loss-equal", "{who} loses health equal to {amount}"),
			measured("-loss-you", "lose {n} health"),
			phrase("-loss-you-equal", "lose health equal to {amount}"),
		},
	},
	{
		Name: "Heal", DefaultTo: Target, Kinds: Creature | Player, Zone: Board,
		apply:  (*State).runHeal,
		impact: raises(Healed),
		Price:  func(u Use) Worth { return u.each(u.Heal) },
		Words: []Phrase{
			measured("", "restore {n} health to {to}"),
			phrase("-equal", "restore health to {to} equal to {amount}"),
		},
	},
	{
		Name: "Draw", DefaultTo: Owner, Repeats: true, Kinds: Player, Zone: Board,
		apply:  func(s *State, _ *step, to ID) { s.note(s.ref(s.draw(to)), 0) },
		impact: raises(Drew),
		Price:  func(u Use) Worth { return u.each(u.Draw) },
		Words: []Phrase{
			{"", "{to} draws a card", "{to} draws {n} cards"},
			phrase("-equal", "{to} draws cards equal to {amount}"),
			{"-you", "draw a card", "draw {n} cards"},
			phrase("-you-equal", "draw cards equal to {amount}"),
		},
	},
	{
		Name: "Discard", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: AnyCard, Zone: Hand,
		apply:  func(s *State, _ *step, to ID) { s.discard(to); s.follow(to) },
		impact: raises(Discarded),
		Price:  func(u Use) Worth { return Worth{Points: -u.Draw} },
		Words:  []Phrase{phrase("", "discard {to}")},
	},
	{
		Name: "Destroy", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: Creature | Field, Zone: Board,
		apply:  func(s *State, _ *step, to ID) { s.doom(to) },
		impact: func(int32) Impact { return Impact{Raises: 1<<Destroyed | 1<<Left} },
		Price:  func(u Use) Worth { return Worth{-u.UsualCreature(), WhatItHits} },
		Words:  []Phrase{phrase("", "destroy {to}")},
	},
	{
		Name: "Summon", Arg: CardArg, Cards: Creature | Field, DefaultAmount: 1, DefaultTo: Owner, Repeats: true,
		Kinds: Player, Zone: Board,
		apply:  (*State).summon,
		impact: func(card int32) Impact { return Impact{Raises: 1 << Entered, Makes: DefID(card)} },
		Price:  func(u Use) Worth { return u.Card(DefID(u.Arg)).Times(u.N*Whole, u.Depends) },
		Words: []Phrase{
			{"", "{to} summons {a-name}", "{to} summons {n} copies of {name}"},
			{"-you", "summon {a-name}", "summon {n} copies of {name}"},
			{"-weapon", "{to} equips {a-name}", "{to} equips {n} copies of {name}"},
			{"-weapon-you", "equip {a-name}", "equip {n} copies of {name}"},
		},
	},
	{
		Name: "MoveCard", Arg: ZoneArg, DefaultAmount: NoAmount, DefaultTo: Target, Kinds: AnyCard, Zone: NoZone,
		Takes: TakesPlace,
		apply: func(s *State, st *step, to ID) { s.move(to, Zone(st.Arg), st.In.Self); s.stack(to, st.Manner) },
		impact: func(zone int32) Impact {
			if Zone(zone) == Board {
				return Impact{Moves: true, Raises: 1 << Entered}
			}
			return Impact{Moves: true, Raises: 1<<Left | Events(oneIf(Zone(zone) == Exile))<<Exiled}
		},
		Price: func(u Use) Worth { return Worth{u.inZone(Zone(u.Arg)) - u.inZone(u.Zone), "which card it moves"} },
		Words: []Phrase{
			phrase("-deck", "shuffle {to} into {zone}"),
			phrase("-deck-top", "put {to} on top of {zone}"),
			phrase("-deck-bottom", "put {to} at the bottom of {zone}"),
			phrase("-hand", "put {to} into {zone}"),
			phrase("-hand-back", "return {to} to {zone}"),
			phrase("-board", "put {to} onto {zone}"),
			phrase("-graveyard", "put {to} into {zone}"),
			phrase("-exile", "exile {to}"),
			phrase("-exile-own", "{who} leaves the battle"),
		},
	},
	{
		Name: "ModifyStat", Arg: StatArg, DefaultTo: Target, Kinds: AnyCard | Player, Zone: NoZone,
		Takes: TakesUntil, apply: (*State).modifyStat,
		impact: func(stat int32) Impact { return Impact{Shifts: true, Stat: Stat(stat)} },
		Price:  func(u Use) Worth { return u.stat(Stat(u.Arg)).Times(max(u.N, -1e4)*Whole, u.Depends) },
		Words: []Phrase{
			phrase("", "increase {whose} by {n}"),
			phrase("-down", "reduce {whose} by {n}"),
			phrase("-body", "give {to} +{n} {stat}"),
			phrase("-body-down", "give {to} -{n} {stat}"),
			phrase("-both", "give {to} +{n}/+{n}"),
		},
	},
	{
		Name: "ModifyCountdown", DefaultTo: Target, Kinds: Creature | Field, Zone: Board,
		apply:  func(s *State, st *step, to ID) { s.shiftCountdown(to, st.Amount) },
		impact: func(int32) Impact { return Impact{Raises: 1 << CountdownChanged, Shifts: true, Stat: StatCountdown} },
		Price: func(u Use) Worth {
			return Worth{-min(max(u.N, -UsualLife), UsualLife) * u.Energy / 2, "whose countdown it is"}
		},
		WordedAs: "ModifyStat",
	},
	{
		Name: "AddKeyword", Arg: KeywordArg, DefaultAmount: NoAmount, DefaultTo: Target,
		Kinds: Creature | Player, Zone: NoZone,
		Takes: TakesUntil, apply: (*State).addKeyword,
		impact: func(keyword int32) Impact { return Impact{Gains: Keywords(keyword)} },
		Price:  func(u Use) Worth { return Worth{Points: u.KeywordsWorth(Keywords(u.Arg))} },
		Words:  []Phrase{phrase("", "give {to} {what}")},
	},
	{
		Name: "RemoveKeyword", Arg: KeywordArg, DefaultAmount: NoAmount, DefaultTo: Target,
		Kinds: Creature | Player, Zone: NoZone,
		apply:  func(s *State, st *step, to ID) { s.setKeywords(to, s.Cards[to].Own&^Keywords(st.Arg)) },
		impact: func(keyword int32) Impact { return Impact{Loses: Keywords(keyword)} },
		Price:  func(u Use) Worth { return Worth{-u.KeywordsWorth(Keywords(u.Arg)) / 3, WhatItHits} },
		Words:  []Phrase{phrase("", "remove {what} from {to}")},
	},
	{
		Name: "GenerateEnergy", DefaultTo: Owner, Kinds: Player, Zone: Board,
		apply:  func(s *State, st *step, to ID) { s.addEnergy(to, st.Amount) },
		impact: func(int32) Impact { return Impact{Shifts: true, Stat: StatEnergy} },
		Price:  func(u Use) Worth { return u.each(u.Energy) },
		Words: []Phrase{
			measured("", "{to} gains {n} energy"),
			phrase("-equal", "{to} gains energy equal to {amount}"),
			measured("-you", "gain {n} energy"),
			phrase("-you-equal", "gain energy equal to {amount}"),
			measured("-down", "{to} loses {n} energy"),
			phrase("-down-equal", "{to} loses energy equal to {amount}"),
			measured("-down-you", "lose {n} energy"),
			phrase("-down-you-equal", "lose energy equal to {amount}"),
		},
	},
	{
		Name: "AddStatus", Arg: StatusArg, DefaultAmount: 1, DefaultTo: Target, Timed: true,
		Kinds: Creature | Field | Player, Zone: Board,
		Takes: TakesFixed, apply: (*State).addStatus,
		impact: func(int32) Impact { return Impact{AddsStacks: true} },
		Price: func(u Use) Worth {
			return u.Status(u.Arg, clamp(u.N), u.Turns).Times(Whole, u.Depends)
		},
		Words: []Phrase{
			{"", "give {to} {n} stack of {status}", "give {to} {n} stacks of {status}"},
			{"-timed", "give {to} {n} stack of {status} {turns}", "give {to} {n} stacks of {status} {turns}"},
			measured("-you", "gain {n} {status}"),
			measured("-timed-you", "gain {n} {status} {turns}"),
			measured("-own", "{who} gains {n} {status}"),
			measured("-down", "{who} loses {n} {status}"),
			measured("-down-you", "lose {n} {status}"),
			measured("-timed-down", "{who} loses {n} {status} {turns}"),
			measured("-timed-down-you", "lose {n} {status} {turns}"),
			phrase("-state", "make {to} {status}"),
			phrase("-state-timed", "make {to} {status} {turns}"),
			phrase("-state-you", "become {status}"),
			phrase("-state-timed-you", "become {status} {turns}"),
		},
	},
	{
		Name: "RemoveStatus", Arg: StatusArg, DefaultAmount: MaxNumber, DefaultTo: Target,
		Kinds: Creature | Field | Player, Zone: Board,
		apply:  func(s *State, st *step, to ID) { s.spend(to, st.Arg, st.Amount) },
		impact: func(int32) Impact { return Impact{RemovesStacks: true} },
		Price:  func(u Use) Worth { return Worth{u.Status(u.Arg, 1, 0).Points / -3, WhatItHits} },
		Words: []Phrase{
			{"", "remove {n} stack of {status} from {to}", "remove {n} stacks of {status} from {to}"},
			phrase("-all", "remove all {status} from {to}"),
			phrase("-state", "{to} is no longer {status}"),
			phrase("-state-you", "stop being {status}"),
		},
	},
	{
		Name: "Transform", Arg: CardArg, Cards: AnyCard, DefaultAmount: NoAmount, DefaultTo: Target,
		Kinds: AnyCard, Zone: NoZone,
		apply:  (*State).transform,
		impact: func(card int32) Impact { return Impact{Makes: DefID(card), Replaces: true} },
		Price: func(u Use) Worth {
			becomes := u.Card(DefID(u.Arg)).Points
			if u.To.Who == Self {
				return Worth{becomes / 2, "what it was"} // a card that changes itself most often grows
			}
			return Worth{becomes - u.UsualCreature(), WhatItHits}
		},
		Words: []Phrase{phrase("", "transform {to} into {a-name}")},
	},
	{
		Name: "Create", Arg: CardArg, Cards: AnyCard, DefaultAmount: 1, DefaultTo: Owner, Repeats: true,
		Kinds: Player, Zone: Board,
		Takes: TakesZone | TakesPlace, apply: (*State).createIn,
		impact: func(card int32) Impact { return Impact{Makes: DefID(card), Creates: true} },
		Price:  func(u Use) Worth { return u.each(u.inZone(u.Effect.Zone)).Times(Whole, "when it is played") },
		Words: []Phrase{
			{"", "put {a-name} into {zone}", "put {n} copies of {name} into {zone}"},
			{"-deck", "shuffle {a-name} into {zone}", "shuffle {n} copies of {name} into {zone}"},
			{"-deck-top", "put {a-name} on top of {zone}", "put {n} copies of {name} on top of {zone}"},
			{"-deck-bottom", "put {a-name} at the bottom of {zone}",
				"put {n} copies of {name} at the bottom of {zone}"},
		},
	},
	{
		Name: "SetStat", Arg: StatArg, DefaultTo: Target, Kinds: AnyKind, Zone: NoZone,
		Takes: TakesUntil | TakesKeepMax, apply: (*State).setStat,
		impact: func(stat int32) Impact { return Impact{Sets: true, Stat: Stat(stat)} },
		Price:  func(u Use) Worth { return u.stat(Stat(u.Arg)).Times(max(u.N-UsualStat, -1e4)*Whole, WhatItHits) },
		Words:  []Phrase{phrase("", "set {whose} to {n}"), phrase("-equal", "set {whose} to {amount}")},
	},
	{
		Name: "SwapStats", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: Creature, Zone: Board,
		apply:  (*State).swapStats,
		impact: func(int32) Impact { return Impact{Swaps: true} },
		Price:  func(u Use) Worth { return Worth{-u.Attack, WhatItHits} },
		Words:  []Phrase{phrase("", "swap the attack and health of {to}")},
	},
	{
		Name: "Silence", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: Entity, Zone: Board,
		apply:  (*State).silence,
		impact: func(int32) Impact { return Impact{Silences: true} },
		Price:  func(u Use) Worth { return Worth{-u.UsualCreature() / 4, WhatItHits} },
		Words:  []Phrase{phrase("", "silence {to}")},
	},
	{
		Name: "TakeControl", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: Entity, Zone: Board,
		Takes: TakesUntil, apply: (*State).takeControl,
		impact: func(int32) Impact { return Impact{Takes: true} },
		Price:  func(u Use) Worth { return Worth{-2 * u.UsualCreature(), WhatItHits} },
		Words:  []Phrase{phrase("", "take control of {to}")},
	},
	{
		Name: "Redirect", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: Entity | Player, Zone: Board,
		apply:  (*State).redirect,
		impact: unknown,
		Price:  func(u Use) Worth { return Worth{-u.UsualCreature() / 2, "what it answers"} },
		Words:  []Phrase{phrase("", "make {to} the new target")},
	},
	{
		Name: "Counter", DefaultAmount: NoAmount, DefaultTo: Owner, Kinds: Player, Zone: Board,
		Takes: TakesNoTo, apply: (*State).counter,
		impact: unknown,
		Price:  func(u Use) Worth { return Worth{u.UsualCreature(), "what it stops"} },
		Words:  []Phrase{phrase("", "counter that card")},
	},
	{
		Name: "OneOf", Arg: OptionsArg, DefaultAmount: NoAmount, DefaultTo: Owner, Kinds: Player, Zone: Board,
		Takes: TakesNoTo, applyAll: (*State).runOneOf,
		impact: unknown,
		Price: func(u Use) (best Worth) {
			for _, option := range u.Options {
				best.Points = max(best.Points, u.List(option.Effects, UsualStacks).Points)
			}
			return best.Times(Whole, "which option it is")
		},
		Words: []Phrase{phrase("", "choose one: {effects}"), phrase("-random", "do one at random: {effects}")},
	},
	{
		Name: "Group", Arg: ListArg, DefaultAmount: NoAmount, DefaultTo: Owner, Kinds: Player, Zone: Board,
		Takes: TakesNoTo, apply: (*State).runGroup,
		impact: unknown,
		Price:  func(u Use) Worth { return u.List(ListID(u.Arg), UsualStacks) },
		Words:  []Phrase{phrase("", "{effects}")},
	},
	{
		Name: "ForEach", Arg: ListArg, DefaultAmount: NoAmount, DefaultTo: Target, Kinds: AnyKind, Zone: NoZone,
		apply:  (*State).runForEach,
		impact: unknown,
		Price: func(u Use) Worth {
			worth := u.List(ListID(u.Arg), UsualStacks) // which is already as its owner sees it
			if u.Side == Enemy {
				worth.Points = -worth.Points
			}
			return worth
		},
		Words: []Phrase{phrase("", "for {to}, {effects}"), phrase("-one", "pick {to}: {effects}")},
	},
	{
		Name: "Upgrade", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: AnyCard, Zone: NoZone,
		apply:  (*State).upgrade,
		impact: unknown,
		Price:  func(u Use) Worth { return Worth{u.Energy, "which card it upgrades"} },
		Words:  []Phrase{phrase("", "upgrade {to}")},
	},
	{
		Name: "Play", DefaultAmount: NoAmount, DefaultTo: Target, Kinds: AnyCard, Zone: NoZone,
		apply:  func(s *State, _ *step, to ID) { s.push(freePlayStep).In.Self = s.ref(to) },
		impact: unknown,
		Price:  func(u Use) Worth { return Worth{u.Draw + u.Energy, "which card it plays"} },
		Words:  []Phrase{phrase("", "play {to} for free")},
	},
	{
		Name: "Replay", DefaultAmount: NoAmount, DefaultTo: Owner, Kinds: Player, Zone: Board,
		Takes: TakesNoTo, apply: (*State).replay,
		impact: unknown,
		Price:  func(u Use) Worth { return Worth{u.Draw + u.Energy, "which card it plays"} },
		Words:  []Phrase{phrase("", "play that card again")},
	},
	{
		Name: "Reshuffle", DefaultAmount: NoAmount, DefaultTo: Owner, Kinds: Player, Zone: Board,
		apply:  func(s *State, _ *step, to ID) { s.reshuffle(to) },
		impact: func(int32) Impact { return Impact{Raises: 1 << Reshuffled, Unknown: true} },
		Price:  func(u Use) Worth { return Worth{u.Draw / 3, "what is in the graveyard"} },
		Words: []Phrase{
			phrase("", "{to} shuffles their graveyard into their deck"),
			phrase("-you", "shuffle your graveyard into your deck"),
		},
	},
	{
		Name: "SetIntent", Arg: MoveArg, DefaultAmount: NoAmount, DefaultTo: Self,
		Kinds: Creature | Player, Zone: Board,
		apply:  (*State).setIntent,
		impact: unknown,
		Price:  func(u Use) Worth { return Worth{-UsualStat * u.Damage, "which move it replaces"} },
		Words: []Phrase{
			phrase("", "{whose} becomes {move}"), phrase("-none", "{who} misses its next move"),
		},
	},
	{
		Name: "EndTurn", DefaultAmount: NoAmount, DefaultTo: Owner, Kinds: Player, Zone: Board,
		Takes: TakesNoTo, apply: (*State).cutTurnShort,
		impact: unknown,
		Price:  func(u Use) Worth { return Worth{-u.Energy, "what was left to do"} },
		Words:  []Phrase{phrase("", "end the turn")},
	},
	{
		Name: "Custom", Arg: HandlerArg, DefaultAmount: NoAmount, DefaultTo: Target,
		Kinds: AnyCard | Player, Zone: NoZone,
		apply:  (*State).callHandler,
		impact: unknown,
		Price: func(u Use) Worth {
			if u.Side == Enemy {
				return Worth{-u.UsualCreature(), "its handler"}
			}
			return Worth{u.UsualCreature(), "its handler"}
		},
		Words: []Phrase{
			phrase("", "{_text}"),
			phrase("-for", "{text} (for {to})"),
			phrase("-unknown", "apply a special effect to {to}"),
		},
	},
	{
		// Only a handler can ask for it, so no tool meets it.
		Name: "Give", Kinds: Creature | Field, Zone: Board,
		apply: func(s *State, st *step, to ID) { s.give(to, ID(st.Arg)) },
	},
}

func raises(event EventKind) func(int32) Impact {
	return func(int32) Impact { return Impact{Raises: 1 << event} }
}

func unknown(int32) Impact { return Impact{Unknown: true} }

func phrase(variant, words string) Phrase { return Phrase{variant, words, ""} }

// measured is a phrase whose noun has no plural in English, as in "2 damage", but has in other languages.
func measured(variant, words string) Phrase { return Phrase{variant, words, words} }
