package battles

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// usualRarities are the weights of the words that need no [battle.rarities].
var usualRarities = map[string]int32{
	"common": 10, "uncommon": 5, "rare": 2, "epic": 1, "legendary": 1, "basic": 0, "starter": 0, "special": 0,
}

// unrated is the weight of a card with no rarity, until all cards have been read.
const unrated = -1

// readRarities reads [battle.rarities].
func (l *Loader) readRarities(section source.Setting) {
	for _, s := range section.Section() {
		l.rarities[source.Name(s.Key)] = s.Number(0, battle.MaxNumber)
	}
}

func (l *Loader) goods(o *object) (g battle.Goods) {
	g.Rarity, g.Weight = l.rarity(o.get("rarity"))
	g.Price, g.HasPrice = o.get("price").number(), o.get("price").given
	return g
}

// rarity reads a weight, or a word for one.
func (l *Loader) rarity(v value) (word string, weight int32) {
	if _, isWord := v.word(); !isWord || v.unquoteHint() != "" {
		return "", v.whole(unrated, 0, battle.MaxNumber)
	}
	weight, known := l.rarities[v.name()]
	if !known {
		v.report(diag.UnknownBattle, "no rarity is named "+diag.Quote(v.name()),
			cmp.Or(suggest(l, v.name(), l.rarities), "give it a weight under [battle.rarities], or write a number"))
	}
	return v.name(), weight
}

// weighUnrated makes what has no rarity common, or where rarities are numbers gives it 1.
func (l *Loader) weighUnrated() {
	b := &l.content.Battle
	var all []*battle.Goods
	for i := range b.Defs {
		all = append(all, &b.Defs[i].Goods)
	}
	for i := range b.Statuses {
		all = append(all, &b.Statuses[i].Goods)
	}
	weight := int32(1)
	if slices.ContainsFunc(all, func(g *battle.Goods) bool { return g.Rarity != "" }) {
		weight = l.rarities["common"]
	}
	for _, g := range all {
		if g.Weight == unrated {
			g.Weight = weight
		}
	}
}
