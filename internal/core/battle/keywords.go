package battle

import (
	"errors"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// Keywords is a set of keywords: a bit for each row of KeywordTable.
type Keywords uint16

// Only the rules name a keyword. Saves hold these bits, so a new one goes last.
const (
	charge Keywords = 1 << iota
	guard
	ward
	lethal
	drain
	breakthrough
	cannotAttack
	doubleAttack
	rush
	stealth
	elusive
	immune
)

// Keyword is all that the loader, the schemas, rules text, the checker, the AI and the clients know of a keyword.
type Keyword struct {
	bit           Keywords
	ID            string // as authors write it
	Name, Meaning string // as players read it, in English
	Icon          string // its name at game-icons.net
	Frame         string // how a client may outline a creature that has it: "shield", "glow" or ""
	Traits        Trait
	Price         int64 // unless [battle.pt] gives one
	// OnBoard is what it is worth on a creature that is on the board.
	OnBoard func(price, attack, health int64) int64
}

// Trait is what sort of thing a keyword does, or a set of those.
type Trait uint16

const (
	Hastens   Trait = 1 << iota // lets a creature attack sooner
	Repeats                     // lets it attack more often
	Bars                        // stops it from attacking
	Blocks                      // makes the enemy attack it first
	Shields                     // prevents damage to it
	Spent                       // is lost when it works, so no aura or status can give it
	Hides                       // keeps attacks or targeting from it
	Personal                    // a player can have it in any game
	Kills                       // any creature that it damages in combat
	Overflows                   // its attack on a creature can reach the player
)

// KeywordTable is the keywords, in the order of their bits.
var KeywordTable = [...]Keyword{
	{
		bit: charge, ID: "Charge", Name: "Charge", Icon: "sprint",
		Meaning: "It can attack on the turn it enters the board.",
		Traits:  Hastens, Price: 2000, OnBoard: worthNothing,
	},
	{
		bit: guard, ID: "Guard", Name: "Guard", Icon: "shield", Frame: "shield",
		Meaning: "Enemies must attack it before its player or any creature without Guard.",
		Traits:  Blocks, Price: 1000,
		OnBoard: func(price, _, _ int64) int64 { return price / 3 }, // the AI sees what it shields,
	},
	{
		bit: ward, ID: "Ward", Name: "Ward", Icon: "magic-shield", Frame: "glow",
		Meaning: "The next damage to it is prevented, and then it loses Ward.",
		Traits:  Shields | Spent, Price: 2000,
		OnBoard: func(price, attack, _ int64) int64 { return price * (3*attack + 5) / 4 },
	},
	{
		bit: lethal, ID: "Lethal", Name: "Lethal", Icon: "death-skull",
		Meaning: "Any creature that it damages in combat is destroyed.",
		Traits:  Kills, Price: 2500,
		OnBoard: func(price, attack, _ int64) int64 { return price * min(attack, 1) * 7 / 2 },
	},
	{
		bit: drain, ID: "Drain", Name: "Drain", Icon: "drop",
		Meaning: "When it attacks and deals damage, its player restores health equal to its attack.",
		Price:   1500, OnBoard: worthByAttack,
	},
	{
		bit: breakthrough, ID: "Breakthrough", Name: "Breakthrough", Icon: "broken-shield",
		Meaning: "When it attacks a creature, damage beyond that creature's health is dealt to the enemy player.",
		Traits:  Overflows, Price: 500, OnBoard: worthByAttack,
	},
	{
		bit: cannotAttack, ID: "CannotAttack", Name: "Cannot Attack", Icon: "cancel",
		Meaning: "It cannot attack, but still strikes back when attacked.",
		Traits:  Bars, Price: -2000, OnBoard: worthNothing, // the AI counts less of its attack instead
	},
	{
		bit: doubleAttack, ID: "DoubleAttack", Name: "Double Attack", Icon: "crossed-swords",
		Meaning: "It can attack twice in each turn.",
		Traits:  Repeats, Price: 2500, OnBoard: worthByAttack,
	},
	{
		bit: rush, ID: "Rush", Name: "Rush", Icon: "running-ninja",
		Meaning: "It can attack creatures on the turn it enters the board.",
		Traits:  Hastens, Price: 1000, OnBoard: worthNothing,
	},
	{
		bit: stealth, ID: "Stealth", Name: "Stealth", Icon: "hood",
		Meaning: "Enemies cannot attack or target it until it attacks.",
		Traits:  Hides | Spent | Personal, Price: 1000, OnBoard: worthByAttack,
	},
	{
		bit: elusive, ID: "Elusive", Name: "Elusive", Icon: "fairy",
		Meaning: "No spell or ability can target it.",
		Traits:  Hides | Personal, Price: 1000, OnBoard: worthItsPrice,
	},
	{
		bit: immune, ID: "Immune", Name: "Immune", Icon: "aura", Frame: "glow",
		Meaning: "It takes no damage.",
		Traits:  Shields | Personal, Price: 6000, OnBoard: worthItsPrice,
	},
}

func worthItsPrice(price, _, _ int64) int64      { return price }
func worthNothing(_, _, _ int64) int64           { return 0 }
func worthByAttack(price, attack, _ int64) int64 { return price * attack / UsualStat }

// KeywordNames are the keywords' ids, in the order of their bits.
var KeywordNames = func() (ids []string) {
	for _, keyword := range KeywordTable {
		ids = append(ids, keyword.ID)
	}
	return ids
}()

// IDs returns the ids of the keywords in a set.
func (set Keywords) IDs() []string { return NamesOf(set, KeywordNames) }

// Keywords returns those that have any of these traits.
func (t Trait) Keywords() (set Keywords) {
	for _, keyword := range KeywordTable {
		if keyword.Traits&t != 0 {
			set |= keyword.bit
		}
	}
	return set
}

// PlayerKeywords returns those that a player can have.
func (c *Settings) PlayerKeywords() Keywords {
	if c.PlayersAttack {
		return ^guard
	}
	return personal
}

var personal = Personal.Keywords()

func keywordsNamed(names []string) (set Keywords, err error) {
	for _, name := range names {
		bit := slices.IndexFunc(KeywordNames, func(known string) bool { return strings.EqualFold(known, name) })
		if bit < 0 {
			return 0, errors.New(diag.NoSuch("keyword", name, slices.Values(KeywordNames)))
		}
		set |= 1 << bit
	}
	return set, nil
}
