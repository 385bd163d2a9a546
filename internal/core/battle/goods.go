package battle

// Goods is how a card, or a status as a relic, is offered between fights.
type Goods struct {
	Rarity   string // if it was given as a word
	Weight   int32  // its chance in a reward or a shop, which follows from its rarity
	Price    int32
	HasPrice bool // with none, no shop has it
}
