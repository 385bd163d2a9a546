package engine

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
)

// BattleDescription is the part of a Description that battles need.
type BattleDescription struct {
	BattleCards []BattleCardInfo `json:"battle_cards"`
	Keywords    []TermInfo       `json:"keywords"`
	Statuses    []TermInfo       `json:"statuses"`
	Characters  []FighterInfo    `json:"characters"`
	Enemies     []FighterInfo    `json:"enemies"`
	Encounters  []EncounterInfo  `json:"encounters"`
	BoardSize   int              `json:"board_size"`
	HandLimit   int              `json:"hand_limit"`
	Positions   bool             `json:"positions,omitempty"` // a creature or a field is played to a place
}

// Rules is what a card, a character or an enemy does, in words.
type Rules struct {
	Text      string   `json:"text"`      // all of it
	Abilities []string `json:"abilities"` // each alone, by the index that Activate gives
	Responses []string `json:"responses"` // each alone, by the index that Respond gives
	// AbilityCosts are in energy, by the same index as Abilities.
	AbilityCosts []int  `json:"ability_costs"`
	Terms        []Term `json:"terms"` // to explain beside Text
	// Moves says how a holder's moves follow each other, and then what each does.
	Moves []string `json:"moves,omitempty"`
}

// BattleCardInfo describes a battle card as it is printed.
type BattleCardInfo struct {
	ID        string   `json:"id"`
	Name      string   `json:"name"`
	Type      string   `json:"type"`
	Cost      int      `json:"cost"`
	Attack    int      `json:"attack"`
	Health    int      `json:"health"`
	Countdown int      `json:"countdown"`
	Supply    int      `json:"supply"`
	Keywords  []string `json:"keywords"`
	Tags      []string `json:"tags"`
	Flavor    string   `json:"flavor"`
	Art       string   `json:"art"`
	Rules

	Slot     string `json:"slot,omitempty"` // of a Field; a weapon's Health is its durability
	Hidden   bool   `json:"hidden,omitempty"`
	CostsAll bool   `json:"costs_all,omitempty"` // it spends all energy
	Upgrade  string `json:"upgrade,omitempty"`   // the id of the card that it can become
	Rarity   string `json:"rarity,omitempty"`
}

// TermInfo describes a keyword or a status.
type TermInfo struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Text  string `json:"text"`
	Art   string `json:"art"`             // of a keyword, the name of its icon at game-icons.net
	Frame string `json:"frame,omitempty"` // how to outline a creature that has the keyword: "shield" or "glow"
	Terms []Term `json:"terms"`           // to explain beside Text
}

// FighterInfo describes a character or an enemy.
type FighterInfo struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Health int      `json:"health"`
	Art    string   `json:"art"`
	Deck   []Copies `json:"deck,omitzero"` // that a character starts with, by cost and then by name
	Rules
}

// EncounterInfo describes an encounter.
type EncounterInfo struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Enemy string `json:"enemy"`
	Boss  bool   `json:"boss"`
}

func (r reader) describeBattles() BattleDescription {
	c, show := &r.Content.Battle, r.Catalog.Lookup
	glossary := r.Glossary()
	d := BattleDescription{
		BattleCards: []BattleCardInfo{}, Keywords: []TermInfo{}, Statuses: []TermInfo{},
		Characters: []FighterInfo{}, Enemies: []FighterInfo{}, Encounters: []EncounterInfo{},
		BoardSize: int(c.BoardSize), HandLimit: int(c.HandLimit), Positions: c.Positions,
	}
	for i := 1; i < len(c.Defs); i++ {
		def := &c.Defs[i]
		worded := glossary.Rules(battle.DefID(i))
		terms := r.terms(glossary.Of(wording.Term{Kind: wording.CardTerm, Index: int32(i)}))
		rules := Rules{worded.Text, worded.Abilities, worded.Responses, []int{}, terms, worded.Moves}
		for _, ability := range def.Abilities {
			rules.AbilityCosts = append(rules.AbilityCosts, int(ability.Cost))
		}
		switch fighter := (FighterInfo{def.ID, show(def.Name), int(def.Health), def.Art, nil, rules}); {
		case def.Kind != battle.Player:
			d.BattleCards = append(d.BattleCards, BattleCardInfo{
				def.ID, show(def.Name), def.Kind.Name(),
				int(def.Cost), int(def.Attack), int(def.Health), int(def.Countdown), int(def.Supply),
				def.Keywords.IDs(), append([]string{}, def.Tags...),
				show(def.Flavor), def.Art, rules, c.SlotName(def.Slot), def.Hidden, def.CostsAll,
				c.Defs[def.Upgrade].ID, def.Rarity,
			})
		case c.Enemies[def.ID] == battle.DefID(i):
			d.Enemies = append(d.Enemies, fighter)
		default:
			fighter.Deck = r.copies(def.Deck)
			d.Characters = append(d.Characters, fighter)
		}
	}
	if len(d.BattleCards) > 0 {
		for _, keyword := range battle.KeywordTable {
			name, meaning := wording.Keyword(c, r.Catalog, keyword.ID)
			d.Keywords = append(d.Keywords, TermInfo{keyword.ID, name, meaning, keyword.Icon, keyword.Frame, []Term{}})
		}
		for _, id := range wording.CardTermsOf(c) {
			name, meaning := wording.OfCardTerm(r.Catalog, id)
			d.Keywords = append(d.Keywords, TermInfo{id, name, meaning, "", "", []Term{}})
		}
	}
	for i, status := range c.Statuses {
		meaning := wording.OfStatus(c, r.Catalog, &status)
		terms := r.terms(glossary.Of(wording.Term{Kind: wording.StatusTerm, Index: int32(i)}))
		d.Statuses = append(d.Statuses, TermInfo{status.ID, show(status.Name), meaning, status.Art, "", terms})
	}
	for _, e := range c.Encounters {
		d.Encounters = append(d.Encounters, EncounterInfo{e.ID, show(e.Name), c.Defs[e.Enemy].ID, e.Boss})
	}
	return d
}
