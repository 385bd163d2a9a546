package battles_test

import (
	"fmt"

	"github.com/cardloom/cardloom/internal/content/battles"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
)

// definitions returns every part of the schemas, by name.
func definitions() node {
	return with(filterDefinitions(), powerDefinitions(), node{
		"effect":    effectSchema(),
		"card":      cardSchema(),
		"character": thing(fighterKeys()),
		"enemy":     thing(with(fighterKeys(), node{"ai": mindSchema()})),
		"status": thing(with(bonusKeys(", for each stack"), shownKeys, node{
			"absorbs":   doc("Armour: after Ward, each stack is spent to prevent one damage.", aFlag),
			"triggers":  doc("Held once by whoever has the status, however many stacks.", powers("statusTrigger")),
			"auras":     doc("Held once by whoever has the status, however many stacks.", listOf(ref("aura"))),
			"modifies":  doc("Changes what its holder deals or takes. Each stack adds; a percent counts once.", ref("modifies")),
			"for_giver": doc("If true, owner in its triggers is the player who gave it.", aFlag),
		})),
		"encounter": thing(node{
			"enemy": doc("The id of the enemy.", aName),
			"boss":  doc("Whether it is a boss fight.", aFlag),
			"first": doc("Who takes the first turn. By default the player.", enum("player", "enemy")),
			"modifiers": doc("Effects that run for the player just before the first turn.", listOf(closed(node{
				"if":      doc(`A condition on the story's world, like "army>70".`, aText),
				"effects": effects("What happens. Here self and owner are the player."),
			}, "effects"))),
			"modifiers_from": doc("The id of an encounter whose modifiers run before this one's.", aName),
			"on_win":         doc("Outcomes in the story when the player wins.", aText),
			"on_loss":        doc("Outcomes in the story when the player loses.", aText),
		}, "enemy"),
	})
}

func mindSchema() node {
	level := doc("random takes any legal action, greedy the best single one, and beam (the default) plans its turn.", enum(ai.LevelNames...))
	decimal := func(low, high int) node {
		return node{"type": "number", "minimum": low / battle.Whole, "maximum": high / battle.Whole}
	}
	weights := node{}
	for _, term := range ai.Terms {
		weights[term.Name] = doc(term.Label.Source+".", decimal(-ai.MaxWeight, ai.MaxWeight))
	}
	return doc("How well it plays, and what it cares about.", anyOf(level, closed(node{
		"level":     level,
		"width":     doc(fmt.Sprintf("How many lines beam follows at each step. By default %d.", ai.Usual.Width), whole(1, ai.MaxWidth)),
		"nodes":     doc(fmt.Sprintf("How many actions beam may try out in a turn. By default %d.", ai.Usual.Nodes), whole(1, ai.MaxNodes)),
		"threshold": doc(fmt.Sprintf("It plays any line that scores this share of the best. By default %g.", float64(ai.Usual.Threshold)/battle.Whole), decimal(0, battle.Whole)),
		"weights":   doc("How much each term counts: 1 is as usual, 2 twice as much, 0 not at all.", closed(weights)),
	})))
}

func thing(keys node, required ...string) node {
	return closed(with(keys, node{
		"$schema": doc("The path of this schema, for editors.", aText),
		"id":      doc("The name by which other files and saves refer to it.", aName),
		"name":    doc("What players see. By default it is made from the id.", aText),
		"notes":   doc("For authors. The game does not read it.", node{}),
	}), append([]string{"id"}, required...)...)
}

var shownKeys = node{
	"text": doc("The rules as players read them. By default they are written from the data.", aText),
	"art":  doc("Its picture.", aText),
}

func effects(description string) node { return doc(description, listOf(ref("effect"))) }
func powers(name string) node         { return with(listOf(ref(name)), node{"maxItems": battle.MaxPowers}) }

func powerKeys() node {
	return node{
		"triggers":  doc("Effects that follow events. A card's work while it is on the board.", powers("trigger")),
		"abilities": doc("What its player can pay for on their turn, each once a turn.", powers("ability")),
		"responses": doc("What its player can do in a window, in either player's turn.", powers("response")),
		"auras":     doc("What holds for as long as its card is on the board.", listOf(ref("aura"))),
	}
}

func respondsOnlyFrom(zone string) node {
	return node{"items": node{"properties": node{"from": node{"const": zone}}}}
}

func cardSchema() node {
	zero, none := node{"const": 0}, node{"maxItems": 0}
	offBoard := node{"items": node{"required": []string{"zone"}, "properties": node{"zone": node{"not": node{"const": "board"}}}}}
	isSet := func(key string, value any) node {
		return node{"properties": node{key: node{"const": value}}, "required": []string{key}}
	}
	return with(thing(with(shownKeys, powerKeys(), node{
		"type":       doc("A Creature fights, a Field stays on the board without fighting, and a Spell is used once.", enum(battle.NamesOf(battle.AnyCard, battle.KindNames)...)),
		"flavor":     doc("Text that changes no rule.", aText),
		"cost":       doc("The energy that playing it takes. By default 0. With all, the amount spent reads how much.", anyOf(aNumber, enum("all"))),
		"if":         doc("It can be played only while all of these hold.", ref("comparisons")),
		"exile":      doc("If true, it goes into exile instead of the graveyard.", aFlag),
		"token":      doc("If true, a random card is never this one, unless tokens are asked for.", aFlag),
		"hidden":     doc("If true, the other player sees only that a Field is there. It is revealed and spent when it acts.", aFlag),
		"slot":       doc("Where a Field stands instead of on the board, such as weapon. See [battle.slots].", aName),
		"durability": doc("How many attacks a weapon lasts.", whole(1, battle.MaxNumber)),
		"attack":     doc("The damage that a Creature, or the player of a weapon, deals in combat.", aNumber),
		"health":     doc("The damage that destroys a Creature.", aNumber),
		"keywords":   doc("Those of a Creature or a weapon.", listOf(ref("keyword"))),
		"tags":       doc("Words of your own, for filters to look for.", listOf(aName)),
		"countdown":  doc("Falls by one as each of its owner's turns starts. At 0 the card is destroyed.", aNumber),
		"supply":     doc("Energy that it adds as each of its owner's turns starts.", aNumber),
		"target":     doc("What its player aims it at. With nothing to aim at, a Spell cannot be played.", ref("filter")),
		"effects":    effects("What happens when it is played, in order."),
		"like":       doc("The id of a card from which it takes every field that it lacks, but for name, template and upgrade.", aName),
		"template":   doc("If true, it is no card itself, and is only there for others to be like.", aFlag),
		"upgrade":    doc("The id of its better version.", aName),
		"values":     doc("Numbers that its amounts can name.", node{"type": "object", "additionalProperties": aSigned}),
	})), node{"allOf": []node{ // nothing but an id is required, since a row of a table may give the rest
		whenType(node{"properties": node{"health": zero}}, "Field", "Spell"),
		whenType(node{"properties": node{"slot": false, "hidden": node{"const": false}}}, "Creature", "Spell"),
		{
			"if": isSet("slot", "weapon"),
			"else": node{
				"allOf":      []node{whenType(node{"properties": node{"attack": zero, "keywords": none}}, "Field", "Spell")},
				"properties": node{"durability": false},
			},
		},
		{"if": isSet("hidden", true), "then": node{"properties": node{
			"target": false, "effects": none, "abilities": none, "auras": none, "countdown": zero, "supply": zero, "durability": false,
			"slot": node{"not": node{"const": "weapon"}},
		}}},
		whenType(node{"properties": node{
			"countdown": zero, "supply": zero, "abilities": none, "responses": respondsOnlyFrom("hand"),
			"triggers": offBoard, "auras": offBoard,
		}}, "Spell"),
	}})
}

func fighterKeys() node {
	keys, card := powerKeys(), doc("The id of a card.", aName)
	keys["responses"] = with(keys["responses"].(node), node{"allOf": []node{respondsOnlyFrom("board")}})
	return with(keys, shownKeys, node{
		"health":  doc(fmt.Sprintf("Health as a battle starts. By default %d.", battle.UsualHealth), whole(1, battle.MaxNumber)),
		"shuffle": doc("If false, the deck is drawn as listed.", aFlag),
		"fatigue": doc("If false, drawing from an empty deck does no damage.", aFlag),
		"deck": doc(fmt.Sprintf("Up to %d cards: ids, or ids with counts.", battle.MaxDeck), listOf(anyOf(card, closed(node{
			"card": card, "count": doc("How many copies. By default 1.", whole(0, battle.MaxDeck)),
		}, "card")))),
	})
}

func powerDefinitions() node {
	of := anyOf(ref("who"), ref("filter"))
	trigger := node{
		"on":      doc("The event that it follows.", enum(battle.EventNames[:battle.Watchable]...)),
		"of":      doc("Whose event. By default self; allied cards for Draw, Discard and PlayCard; owner for TurnStart and TurnEnd.", of),
		"if":      doc("All of these must hold as the event happens.", ref("comparisons")),
		"by":      doc("Who the event's other must be.", of),
		"zone":    doc("Where its card must be. By default board.", enum("board", "hand", "graveyard", "exile")),
		"when":    doc("On PlayCard, before or after all the card does; on Attack, after the damage.", enum("before", "after")),
		"once":    doc("If true, it runs only once a battle.", aFlag),
		"effects": effects("What happens, in order."),
	}
	ability := node{
		"cost":    doc("The energy that it takes. By default 0.", aNumber),
		"target":  doc("What its player aims it at. With nothing to aim at, it cannot be used.", ref("filter")),
		"if":      doc("It can be used only while all of these hold.", ref("comparisons")),
		"effects": effects("What happens, in order."),
	}
	return node{
		"trigger":       closed(trigger, "on", "effects"),
		"statusTrigger": closed(with(trigger, node{"once": doc("Never in a status: let it remove the status instead.", node{"const": false})}), "on", "effects"),
		"ability":       closed(ability, "effects"),
		"aura": closed(with(bonusKeys(""), node{
			"to":       doc("Who has what it gives.", anyOf(enum(battle.WhoNames[:battle.Opponent+1]...), ref("filter"))),
			"attack":   doc("Added to attack.", ref("amount")),
			"health":   doc("Added to a creature's health. When it ends, health is only trimmed to the maximum.", ref("amount")),
			"cost":     doc("Added to the cost of cards in a hand.", ref("amount")),
			"min_cost": doc("It takes no cost below this.", aNumber),
			"sets":     doc("Its attack and its cost replace the total.", node{"type": "boolean"}),
			"modifies": doc("Changes what its recipients deal or take.", ref("modifies")),
			"if":       doc("It holds only while all of these do.", ref("comparisons")),
			"zone":     doc("Where its own card must be. By default board.", enum("board", "hand")),
		}), "to"),
		"modifies": listOf(closed(node{
			"what":    doc("A player also deals and gives what their spells do.", enum(battle.ModifiedNames...)),
			"from":    doc("What the source must be.", ref("filter")),
			"add":     doc("All adds come first.", ref("amount")),
			"percent": doc("Then all percents. Healing that goes below 0 is damage.", aSigned),
			"at_most": doc("Then all limits. Here subject is the taker.", ref("amount")),
		}, "what")),
		"response": closed(with(ability, node{
			"timing": doc("The window in which it can be used.", enum(battle.TimingNames...)),
			"of":     doc("Whom the window must be about. By default anything.", of),
			"by":     doc("Who the window's other must be.", of),
			"auto":   doc("If true, it answers by itself, and its player is not asked.", aFlag),
			"from":   doc("Where its card must be. By default hand for a Spell, and otherwise board, where it works once a turn.", enum("hand", "board")),
			"cost":   doc("The energy that it takes. By default the card's cost from the hand, and 0 from the board.", aNumber),
			"cancel": doc("If true, it stops the attack, the damage, the effects or the destruction that opened the window.", aFlag),
		}), "timing"),
	}
}

func filterDefinitions() node {
	op := doc("above and below are strict; modulo means a multiple of.", enum(battles.OpNames...))
	stat := doc("The number to read. What is missing reads 0.", enum(battle.StatNames...))
	oneOrMore := func(item node) node { return anyOf(item, listOf(item)) }
	printed := node{
		"kinds":    doc("It must be one of these. By default any card, and no Player.", listOf(enum(battle.KindNames...))),
		"card":     doc("The id that it must have.", aName),
		"tags":     doc("It must have all of these tags.", listOf(aName)),
		"slot":     doc("The slot that it must be for, such as weapon.", aText),
		"keywords": doc("It must have all of these keywords.", listOf(ref("keyword"))),
		"without":  doc("It must have none of these keywords or tags.", listOf(anyOf(ref("keyword"), aName))),
		"where": doc("Comparisons that its own numbers must pass.", listOf(closed(node{
			"stat": stat, "op": op, "value": doc("What the stat is compared with.", ref("amount")),
		}, "stat", "op", "value"))),
		"any":  doc("It must match one of these too.", listOf(ref("filter"))),
		"none": doc("It must match none of these.", listOf(ref("filter"))),
	}
	filter := with(printed, node{
		"side":     doc("Whose, as seen by the owner of the effect. By default any.", enum(battle.SideNames...)),
		"zone":     doc("Where to look. By default board. A player is in every zone.", enum(battle.ZoneNames...)),
		"top":      doc("Looks only at so many cards from the top of the zone.", whole(1, battle.MaxDeck)),
		"not_self": doc("If true, the holder of the effect is left out.", aFlag),
		"is":       doc("It must be one of these.", oneOrMore(ref("who"))),
		"not":      doc("It must be none of these.", oneOrMore(ref("who"))),
		"beside":   doc("It must stand next to one of these.", oneOrMore(ref("who"))),
		"status":   doc("It must have these statuses.", oneOrMore(aName)),
		"damaged":  doc("Whether it has less than its maximum health.", aFlag),
		"hidden":   doc("Whether it is a hidden Field.", aFlag),
		"active":   doc("Whether it is its player's turn.", aFlag),
		"fresh":    doc("Whether it has entered since its player's last turn began.", aFlag),
		"attacked": doc("Whether it has attacked since its player's last turn began.", aFlag),
		"doomed":   doc("Whether it will be destroyed when the effects are done.", aFlag),
	})
	of := doc("Whose. By default self. Of several, their sum.", anyOf(ref("who"), ref("filter")))
	reads := func(key string, keys node) node {
		return closed(with(keys, node{
			"times":  doc("What is read is multiplied by this.", anyOf(aSigned, aValue)),
			"divide": doc("Then it is divided by this, toward 0.", whole(1, battle.MaxNumber)),
			"plus":   doc("Then this is added.", ref("amount")),
		}), key)
	}
	ranks := node{"properties": node{"pick": node{"enum": []string{"highest", "lowest"}}}, "required": []string{"pick"}}
	return node{
		"keyword": enum(battle.KeywordNames...),
		"who": doc("self holds the effect; owner and opponent are the players; target is what was aimed at; "+
			"subject is whom the event or window is about, and other is the defender or the source; "+
			"previous is what the effect before drew, made or acted on.", enum(battle.WhoNames...)),
		"poolFilter": closed(printed),
		"filter":     closed(filter),
		"pickingFilter": with(closed(with(filter, node{
			"pick":  doc("Which of the matches. By default all; choose asks the effect's owner.", enum(battle.PickNames...)),
			"count": doc("How many are picked. By default 1.", whole(1, battle.MaxNumber)),
			"by":    doc("The stat of which the highest or the lowest is picked.", enum(battle.StatNames...)),
		})), node{"if": ranks, "then": node{"required": []string{"by"}}}),
		"amount": anyOf(
			aSigned,
			doc("The energy that a card which costs all has spent; the damage that the effect before dealt.", enum("spent", "dealt")),
			aValue,
			reads("count", node{"count": doc("Reads how many match this filter.", ref("filter"))}),
			reads("stat", node{"stat": stat, "of": of}),
			reads("stacks", node{"stacks": doc("Reads the stacks of the status with this id.", aName), "of": of}),
			reads("event", node{"event": doc("amount is that of the trigger's event, or the damage being answered.", enum("amount", "spent", "dealt"))}),
			reads("happened", node{
				"happened": doc("Reads how many such events there have been.", enum(battle.EventNames[:battle.Watchable]...)),
				"of":       doc("Whose: a player and their cards, or what a filter matches. By default owner.", anyOf(enum("owner", "opponent"), ref("filter"))),
				"during":   doc("By default this turn.", enum("turn", "battle")),
			}),
			reads("random", node{"random": doc("Rolls a number from the first to the second.", with(listOf(aSigned), node{"minItems": 2, "maxItems": 2}))}),
		),
		"comparisons": listOf(anyOf(
			closed(node{
				"left": doc("The amount that is compared.", ref("amount")), "op": op, "right": doc("What it is compared with.", ref("amount")),
			}, "left", "op", "right"),
			closed(node{"is": doc("Who is tested.", ref("who")), "matches": doc("By default of any kind and zone.", ref("filter"))}, "is", "matches"),
			closed(node{"any": doc("One of these must hold.", ref("comparisons"))}, "any"),
			closed(node{"all": doc("All of these must hold.", ref("comparisons"))}, "all"),
		)),
	}
}
