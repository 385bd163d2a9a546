package engine

// Offer is the cards among which the player picks: a reward, a shop's stock, or their own, to remove or upgrade.
type Offer struct {
	Title string        `json:"title"`
	Text  string        `json:"text"`  // what to ask of the player
	Cards []OfferedCard `json:"cards"` // all different
	// Leave is the caption of the action Leave, or "" if that is not legal.
	Leave string `json:"leave"`
	// Purse is what a shop is paid from, as it stands now.
	Purse *Resource `json:"purse,omitempty"`
}

// OfferedCard is one card of an offer, or a relic.
type OfferedCard struct {
	// Card is what the action Pick takes: the id of a card, or for a relic "relic:" and then its id.
	Card    string   `json:"card"`
	Relic   string   `json:"relic,omitempty"`   // the id of a status, if it is a relic
	Caption string   `json:"caption"`           // of that action, such as "Buy for 40 Coins"
	Owned   int      `json:"owned"`             // how many the player's deck holds
	Upgrade string   `json:"upgrade,omitempty"` // in ModeUpgrade: the card that it becomes
	Price   *int     `json:"price,omitempty"`   // in ModeShop
	Sold    bool     `json:"sold,omitempty"`    // it was bought, and keeps its place so that the others do not move
	Refusal *Refusal `json:"refusal,omitempty"` // why it cannot be picked, if it cannot
}
