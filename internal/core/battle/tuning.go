package battle

// Whole is 1 in the thousandths in which prices, discounts, thresholds and weights are held, so that no float reaches a decision.
const Whole = 1000

// Prices is [battle.pt]: the worth of one of each thing. No rule reads it; the AI and `cardloom pt` do.
type Prices struct {
	Damage, Heal, Draw, Energy, Attack, Health int64
	Keywords                                   [7]int64 // in the order of KeywordNames
	DelayDiscount                              int64    // what is left of a worth that comes one turn later
}

// defaultPrices suit a game in which a plain creature has about twice its cost, plus one, in attack and health.
var defaultPrices = Prices{
	Damage: 1500, Heal: 750, Draw: 3000, Energy: 2000, Attack: 1000, Health: 1000,
	Keywords:      [...]int64{2000, 1000, 2000, 2500, 1500, 500, -2000},
	DelayDiscount: 850,
}

// Mind is an enemy's `ai`. What is 0 or nil takes its usual value.
type Mind struct {
	Level        string
	Width, Nodes int32
	Threshold    int32 // counts only with HasThreshold, since 0 is a setting too
	HasThreshold bool
	Weights      map[string]int32 // by term: how much it counts, where Whole is the usual
}
