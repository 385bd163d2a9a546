package engine

// Run is what the player carries from fight to fight of a story.
type Run struct {
	Character string   `json:"character"`            // whom they fight as
	Health    int      `json:"health,omitempty"`     // only in a game that keeps it between fights
	MaxHealth int      `json:"max_health,omitempty"` // likewise
	Relics    []string `json:"relics"`               // the ids of statuses, in the order gained
	DeckCount int      `json:"deck_count"`
}

// Piles is the player's cards. Each list is by cost and then by name, and so tells nothing of what is drawn next.
type Piles struct {
	Deck    []Copies `json:"deck"`             // all that they bring to a fight
	Draw    []Copies `json:"draw,omitzero"`    // in a battle: those that are left to draw
	Discard []Copies `json:"discard,omitzero"` // in a battle: their graveyard
	Exile   []Copies `json:"exile,omitzero"`   // in a battle
}

// Copies is how many of one card a pile holds.
type Copies struct {
	Card  string `json:"card"` // the id of its definition
	Count int    `json:"count"`
}

// Spoil is one thing that a fight's end brought.
type Spoil struct {
	Text  string `json:"text"`            // such as "+25 Coins"
	Card  string `json:"card,omitempty"`  // a card that was gained, to show whole
	Relic string `json:"relic,omitempty"` // the id of a status
}
