package battles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// holder is a card, a status, a fighter or an encounter, while its effects are read.
type holder struct {
	*Loader
	key       string
	owner     string // of its texts
	signature string
	self      battle.Kind // what it can be
	moveNames []string
	battle.Scope
	scene
}

func (l *Loader) holderOf(o *object, key string, self battle.Kind, in battle.Scope) holder {
	owner := strings.Replace(key, "card:", "battle:", 1)
	return holder{Loader: l, key: key, owner: owner, signature: l.signatureOf(o), self: self, Scope: in,
		moveNames: moveNames(o)}
}

// signatureOf hashes an object's rules, as lines of key=value in order. Saves hold it.
func (l *Loader) signatureOf(o *object) string {
	rules := make([]source.Member, 0, 16)
	for m := range o.at.EachMember {
		if !slices.Contains(input.Wording, m.Name) {
			rules = append(rules, m)
		}
	}
	slices.SortFunc(rules, func(a, b source.Member) int { return strings.Compare(a.Name, b.Name) })
	lines := slices.Grow(l.buffer[:0], o.at.Size())
	for i, m := range rules {
		if i > 0 {
			lines = append(lines, '\n')
		}
		lines = m.Value.AppendCanonical(append(append(lines, m.Name...), '='))
	}
	l.buffer = lines
	return input.FingerprintOf(lines)
}

func (v value) number() int32 { return v.whole(0, 0, battle.MaxNumber) }
func (v value) signed() int32 { return v.whole(0, -battle.MaxNumber, battle.MaxNumber) }

func (l *Loader) card(o *object, id battle.DefID) {
	def := &l.content.Battle.Defs[id]
	def.ID, def.Name = identity(o, "battle")
	l.readValues(o)
	def.Upgrade, _ = reference(o.get("upgrade"), cardFolder, l.content.Battle.Cards)
	def.Goods, def.HandRules = l.goods(o), handRules(o, battle.Retained|battle.Ethereal|battle.Innate|battle.Barred)
	if def.HandRules&battle.Retained != 0 && !l.content.Battle.DiscardHand {
		o.get("retain").warn(diag.Ignored, "retain does nothing, since no hand is discarded",
			"write discard_hand = true under [battle]")
	}
	def.Text = input.Message(def.Name.Owner, "text", o.get("text").text())
	def.Values = l.valuesIn(def.Text.Source)
	def.Flavor = input.Message(def.Name.Owner, "flavor", o.get("flavor").text())
	def.Art, def.Exiles, def.Token = o.get("art").text(), o.get("exile").flag(false), o.get("token").flag(false)
	if word, _ := o.get("cost").word(); strings.EqualFold(word, "all") {
		def.CostsAll = true
	} else {
		def.Cost = o.get("cost").number()
	}
	h := l.holderOf(o, "card:"+def.ID, cmp.Or(def.Kind, battle.AnyCard), battle.Scope{Def: id, Status: -1})
	only := func(kinds battle.Kind, key string) value { return only(o, def.Kind, kinds, key) }
	armed := battle.Creature
	if def.Slot == battle.Weapon {
		armed = battle.Entity
		def.Health = o.need("durability").whole(1, 1, battle.MaxNumber)
	} else if durability := o.get("durability"); durability.given {
		durability.report(diag.BadValue, "only a weapon has durability", `make the card a Field with "slot": "weapon"`)
	}
	def.Attack, def.Keywords = only(armed, "attack").number(),
		battle.Keywords(only(armed, "keywords").bits(battle.KeywordNames))
	if useless := def.Keywords & (battle.Blocks | battle.Spent).Keywords(); def.Kind == battle.Field && useless != 0 {
		o.get("keywords").warn(diag.Ignored, useless.IDs()[0]+" does nothing on a weapon", "")
		def.Keywords &^= useless
	}
	health := only(battle.Creature, "health")
	if def.Kind == battle.Creature {
		health = o.need("health")
	}
	least, spread := health.healthRange(0, 0)
	def.Health, def.HealthSpread = def.Health+least, spread
	def.Countdown, def.Supply = only(battle.Entity, "countdown").number(), only(battle.Entity, "supply").number()
	def.If = h.comparisons(o.get("if"))
	played := h
	played.spends = def.CostsAll
	def.Target, def.Effects = played.aimed(o.get("target"), o.get("effects"), "effects")
	def.Triggers, def.Abilities = h.triggers(o.get("triggers"), true), h.abilities(only(battle.Entity, "abilities"))
	def.Responses, def.Auras = h.responses(o.get("responses"), def.Kind), h.auras(o.get("auras"))
	h.moves(only(battle.Creature, "moves"), def)
	if def.Hidden = only(battle.Field, "hidden").flag(false); def.Hidden {
		refuseTelltales(o, def)
	}
	if def.Kind == battle.Creature && def.Health == 0 && int(def.Effects)+len(def.Triggers)+len(def.Responses)+len(def.Auras) == 0 {
		health.warn(diag.Ambiguous, "with no health this creature is destroyed as it enters",
			"give it at least 1, unless an aura is to keep it alive")
	}
	for i, t := range def.Triggers {
		if def.Countdown == 0 && t.Of.Who == battle.Self && (t.On == battle.CountdownEnded || t.On == battle.CountdownChanged) {
			o.get("triggers").list()[i].warn(diag.DeadTrigger, "this never happens, since the card has no countdown",
				`give it "countdown"`)
		}
	}
}

// healthRange reads a number, or a roll between two.
func (v value) healthRange(ifAbsent, low int32) (least, spread int32) {
	if !v.isObject() {
		return v.whole(ifAbsent, low, battle.MaxNumber), 0
	}
	o := v.object("a range of health")
	defer o.done()
	roll := o.need("random")
	ends := roll.list()
	if len(ends) != 2 {
		if roll.given {
			roll.report(diag.BadValue, "random takes the least and the most", "write it like [10, 15]")
		}
		return 1, 0
	}
	a, b := ends[0].whole(1, 1, battle.MaxNumber), ends[1].whole(1, 1, battle.MaxNumber)
	return min(a, b), max(a, b) - min(a, b)
}

// handRules reads the flags for some of them.
func handRules(o *object, among battle.HandRules) (rules battle.HandRules) {
	for bit, name := range battle.HandRuleNames {
		if among>>bit&1 != 0 && o.get(name).flag(false) {
			rules |= 1 << bit
		}
	}
	return rules
}

// only reads a key that other types of card cannot have.
func only(o *object, kind, kinds battle.Kind, key string) value {
	v := o.get(key)
	none := v.Literal() == "0" || v.Literal() == "false" && key == "hidden" || v.IsList() && v.Len() == 0
	if v.given && kind&^kinds != 0 && !none {
		v.report(diag.BadValue, fmt.Sprintf("a %s has no %s", kind.Name(), key),
			"remove it, or make the card a "+kindWords(kinds))
		v.given = false
	}
	if !v.given && kind&^kinds != 0 {
		v.JSON = o.at // an exporter writes null for what a type does not have
	}
	return v
}

// refuseTelltales reports what would show the other player which card a hidden one is.
func refuseTelltales(o *object, def *battle.Def) {
	has := []bool{
		def.Target != nil, def.Effects != 0, len(def.Abilities) > 0, len(def.Auras) > 0, def.Countdown > 0,
		def.Supply > 0,
		def.Slot == battle.Weapon,
	}
	if at := slices.Index(has, true); at >= 0 {
		key := []string{"target", "effects", "abilities", "auras", "countdown", "supply", "durability"}[at]
		o.get(key).report(diag.BadValue, "a hidden card cannot have "+key+", which would show what it is",
			"give it triggers or responses")
	}
}

func (l *Loader) tags(o *object) []string { return lists.Map(o.get("tags").list(), l.tag) }

func (l *Loader) tag(v value) string {
	tag := v.name()
	if !l.inGo[v.JSON] {
		l.names.Add(alias.Tag, input.NodeOf(v.JSON))
	}
	if tag == "" {
		v.report(diag.MissingValue, "a tag cannot be empty", "")
	} else if allowed := l.allowedTags; allowed != nil && !allowed[tag] {
		v.report(diag.UnknownBattle, "no tag is named "+diag.Quote(tag),
			cmp.Or(l.suggestTag(v, allowed), "add it to tags under [battle] in "+input.SettingsFile))
	}
	return tag
}

func (l *Loader) suggestTag(v value, tags map[string]bool) string {
	if keyword := diag.NearestInAnyCase(v.name(), battle.KeywordNames); keyword != "" && v.key == "without" {
		return diag.Meant(keyword)
	}
	if indexInAnyCase(battle.KeywordNames, v.name()) >= 0 {
		return `a keyword goes under "keywords"`
	}
	return suggest(l, v.name(), tags)
}

func bonusKeywords(o *object) battle.Keywords {
	keywords := o.get("keywords")
	set := battle.Keywords(keywords.bits(battle.KeywordNames))
	for _, id := range (set & battle.Spent.Keywords()).IDs() {
		message := "a bonus cannot give " + id + ", since " + id + " is lost when it works"
		keywords.report(diag.BadValue, message, "give it with the effect AddKeyword")
	}
	return set
}

func (l *Loader) status(o *object) (s battle.Status) {
	s.ID, s.Name = identity(o, "status")
	s.Text, s.Art = input.Message(s.Name.Owner, "text", o.get("text").text()), o.get("art").text()
	s.Bonus = battle.Bonus{Attack: o.get("attack").signed(), Health: o.get("health").signed(),
		Keywords: bonusKeywords(o)}
	s.Absorbs, s.ForGiver = o.get("absorbs").flag(false), o.get("for_giver").flag(false)
	in := battle.Scope{Status: int32(len(l.content.Battle.Statuses))}
	h := l.holderOf(o, "status:"+s.ID, battle.Entity|battle.Player, in)
	s.Triggers, s.Auras = h.triggers(o.get("triggers"), false), h.auras(o.get("auras"))
	s.Modifies = h.modifications(o.get("modifies"))
	s.Goods, s.Tags = l.goods(o), l.tags(o)
	s.Signed, s.Resists = o.get("signed").flag(false), o.get("resists").flag(false)
	s.StopsDraws, s.Variable = o.get("stops_draws").flag(false), l.tie(o.get("variable"))
	s.Harmful, s.Fades = o.get("harmful").flag(false), h.fading(o.get("fades"))
	return s
}

// fading reads a moment at which all stacks go, or an object that says more.
func (h holder) fading(at value) (f battle.Fading) {
	if f.Stacks = battle.MaxNumber; at.isObject() {
		o := at.object("fades")
		defer o.done()
		at, f.Stacks, f.If = o.need("at"), o.get("amount").whole(f.Stacks, 1, f.Stacks), h.comparisons(o.get("if"))
	}
	if f.At = battle.FadesAt(1 + at.oneOf(-1, battle.FadesAtNames)); f.At == battle.Never {
		return battle.Fading{}
	}
	return f
}

// copies reads a card's id, or an object of one and a count.
func (l *Loader) copies(item value, what string) (card value, id battle.DefID, count int32) {
	if card, count = item, 1; item.isObject() {
		entry := item.object(what)
		card, count = entry.need("card"), entry.get("count").whole(1, 0, battle.MaxDeck)
		entry.done()
	}
	id, _ = reference(card, cardFolder, l.content.Battle.Cards)
	return card, id, count
}

func (l *Loader) fighter(o *object, id battle.DefID, prefix string) {
	def := &l.content.Battle.Defs[id]
	def.ID, def.Name = identity(o, prefix)
	def.Text, def.Art = input.Message(def.Name.Owner, "text", o.get("text").text()), o.get("art").text()
	def.Health, def.HealthSpread = o.get("health").healthRange(battle.UsualHealth, 1)
	def.Shuffle, def.Fatigue = o.get("shuffle").flag(true), o.get("fatigue").flag(true)
	for _, item := range o.get("deck").list() {
		_, id, count := l.copies(item, "an entry of a deck")
		if def.Deck = append(def.Deck, slices.Repeat([]battle.DefID{id}, int(count))...); len(def.Deck) > battle.MaxDeck {
			item.report(diag.TooLarge, fmt.Sprintf("a deck may have at most %d cards", battle.MaxDeck), "")
			break
		}
	}
	h := l.holderOf(o, prefix+":"+def.ID, battle.Player, battle.Scope{Def: id, Status: -1})
	def.Triggers, def.Abilities = h.triggers(o.get("triggers"), true), h.abilities(o.get("abilities"))
	def.Responses, def.Auras = h.responses(o.get("responses"), battle.Player), h.auras(o.get("auras"))
	if prefix == "enemy" {
		h.moves(o.get("moves"), def)
	} else if def.HealthSpread > 0 {
		o.get("health").report(diag.BadValue, "a character's health cannot be rolled", "write a whole number")
	}
}
