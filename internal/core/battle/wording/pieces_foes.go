package wording

// foePieces are for an enemy's text, in which "you" is the player who fights it.
var foePieces = []piece{
	{"you-do", "you {effect}", ""},
	{"who-opponent-foe", "this enemy", ""},
	{"who-yourself-foe", "you", ""},
	{"whose-opponent-foe", "this enemy's {stat}", ""},
	{"side-ally-foe", "{noun} on your side", sameForMany},
	{"side-enemy-foe", "{noun} on this enemy's side", sameForMany},
	{"owned-enemy-foe", "this enemy's {noun}", ""},
	{"pick-choose-foe", "{noun} (this enemy's choice)", sameForMany},
	{"choose-foe", "this enemy chooses {who}", ""},
	{"offer-foe", "this enemy's choice of {n} {noun}", ""},
	{"OneOf-foe", "this enemy chooses one: {effects}", ""},
	{"TakeControl-foe", "this enemy takes control of {to}", ""},
	{"zone-deck-enemy-foe", "this enemy's deck", ""},
	{"zone-hand-enemy-foe", "this enemy's hand", ""},
	{"zone-graveyard-enemy-foe", "this enemy's graveyard", ""},
	{"on-Draw-by-enemy-foe", "when this enemy draws {who}", ""},
	{"on-Discard-by-enemy-foe", "when this enemy discards {who}", ""},
	{"on-PlayCard-by-enemy-foe", "when this enemy plays {who}", ""},
	{"on-TurnStart-opponent-foe", "at the start of this enemy's turn", ""},
	{"on-TurnEnd-opponent-foe", "at the end of this enemy's turn", ""},
	{"turn-of-enemy-foe", "it is this enemy's turn", ""},
	{"until-next_turn-foe", "{effect} until this enemy's next turn", ""},
	{"no-shuffle-foe", "This enemy's deck is not shuffled.", ""},
	{"no-fatigue-foe", "This enemy takes no fatigue damage.", ""},
}
