package battles_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/testkit"
)

// node is a JSON object: a schema, or a thing that one describes.
type node = map[string]any

// schemaNames are the schemas, by the folder under battle/ that each is for.
var schemaNames = map[string]string{
	"cards": "card", "statuses": "status", "characters": "character", "enemies": "enemy", "encounters": "encounter",
}

func schemaPath(t testing.TB, name string) string {
	return testkit.Root(t, "schemas/"+name+".schema.json")
}

func TestSchemasAreUpToDate(t *testing.T) {
	for folder, name := range schemaNames {
		var out strings.Builder
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		if err := encoder.Encode(schemaOf(folder, name)); err != nil {
			t.Fatal(err)
		}
		testkit.Golden(t, schemaPath(t, name), out.String())
	}
}

var definitionName = regexp.MustCompile(`#/definitions/(\w+)`)

// schemaOf is in draft 7, which editors support in full. It carries the definitions that it uses.
func schemaOf(folder, name string) node {
	all, used := definitions(), node{}
	for wanted := []string{name}; len(wanted) > 0; wanted = wanted[1:] {
		if key := wanted[0]; used[key] == nil {
			used[key] = all[key]
			for _, match := range definitionName.FindAllStringSubmatch(fmt.Sprint(all[key]), -1) {
				wanted = append(wanted, match[1])
			}
		}
	}
	return node{
		"$schema":     "http://json-schema.org/draft-07/schema#",
		"title":       "Cardloom battle " + name,
		"description": fmt.Sprintf("A file under battle/%s: one %s, or a list of them.", folder, name),
		"if":          node{"type": "array"}, "then": listOf(ref(name)), "else": ref(name),
		"definitions": used,
	}
}

func with(base node, more ...node) node {
	all := maps.Clone(base)
	for _, m := range more {
		maps.Copy(all, m)
	}
	return all
}

func doc(description string, schema node) node { return with(schema, node{"description": description}) }
func ref(name string) node                     { return node{"$ref": "#/definitions/" + name} }
func enum(names ...string) node                { return node{"type": "string", "enum": names} }
func whole(low, high int) node                 { return node{"type": "integer", "minimum": low, "maximum": high} }
func listOf(item node) node                    { return node{"type": "array", "items": item} }
func anyOf(schemas ...node) node               { return node{"anyOf": schemas} }

// closed is an object that has no other keys.
func closed(keys node, required ...string) node {
	schema := node{"type": "object", "properties": keys, "additionalProperties": false}
	if len(required) > 0 {
		schema["required"] = required
	}
	return schema
}

// whenType holds an object to more rules if its type is one of these.
func whenType(then node, types ...string) node {
	return node{"if": node{"properties": node{"type": node{"enum": types}}, "required": []string{"type"}}, "then": then}
}

var (
	aText   = node{"type": "string"}
	aName   = node{"type": "string", "pattern": `\S`}
	aFlag   = node{"type": "boolean"}
	aNumber = whole(0, battle.MaxNumber)
	aValue  = doc("The name of one of the card's values.", node{"type": "string", "pattern": `^\s*[^\s\d-]`})
	aSigned = whole(-battle.MaxNumber, battle.MaxNumber)
)

func effectSchema() node {
	var names []string
	var each []node
	for i := range battle.Standard {
		e := &battle.Standard[i]
		names, each = append(names, e.Name), append(each, whenType(keysOfEffect(e), e.Name))
	}
	return node{
		"type": "object", "required": []string{"type"}, "allOf": each,
		"properties": node{"type": doc("What the effect does. Its other keys depend on this.", enum(names...))},
	}
}

func keysOfEffect(e *battle.StandardEffect) node {
	fits := "a " + strings.Join(battle.NamesOf(e.Kinds, battle.KindNames), " or ")
	if e.Zone != battle.NoZone && e.Kinds != battle.Player {
		fits += " in the zone " + battle.ZoneNames[e.Zone]
	}
	keys, required := node{
		"type":   doc(e.Name+" works on "+fits+", and skips anything else.", node{"const": e.Name}),
		"to":     doc("Who receives it: a word or a filter. By default "+battle.WhoNames[e.DefaultTo]+".", anyOf(ref("who"), ref("pickingFilter"))),
		"if":     doc("The effect is skipped unless all of these hold.", ref("comparisons")),
		"else":   effects("What happens instead if they do not."),
		"repeat": doc("It runs this often, picking afresh each time.", ref("amount")),
	}, []string{"type"}
	for extra, more := range extraKeys {
		if e.Takes&extra != 0 {
			maps.Copy(keys, more)
		}
	}
	if e.Takes&battle.TakesNoTo != 0 {
		delete(keys, "to")
	}
	if e.Arg == battle.OptionsArg {
		keys["pick"] = doc("By default its owner chooses.", enum("choose", "random"))
	}
	if e.Arg != "" {
		key := string(e.Arg)
		if keys[key] = effectArguments(e)[key]; e.Arg != battle.MoveArg {
			required = append(required, key)
		}
	}
	amount := "How much"
	if e.Repeats {
		amount = "How many, one at a time"
	}
	switch e.DefaultAmount {
	case battle.NoAmount:
	case battle.Required:
		keys["amount"], required = doc(amount+": a number, or one read from the battle.", ref("amount")), append(required, "amount")
	case battle.MaxNumber:
		keys["amount"] = doc(amount+". By default all.", ref("amount"))
	default:
		keys["amount"] = doc(fmt.Sprintf("%s. By default %d.", amount, e.DefaultAmount), ref("amount"))
	}
	if e.Timed {
		keys["turns"] = doc("For how many of its holder's turns. Without this it lasts.", whole(1, battle.MaxNumber))
	}
	if e.Arg == "handler" {
		keys["args"] = doc("Whatever the handler takes. It checks these itself.", node{"type": "object"})
	}
	return closed(keys, required...)
}

var extraKeys = map[battle.Extras]node{
	battle.TakesUntil:   {"until": doc("It wears off at the end of this turn, or as its owner's next begins.", enum(battle.UntilNames...))},
	battle.TakesZone:    {"zone": doc("Where the new cards go. By default hand.", enum("hand", "deck", "graveyard"))},
	battle.TakesPlace:   {"place": doc("Where in a deck. By default at random.", enum("random", "top", "bottom"))},
	battle.TakesKeepMax: {"keep_max": doc("If true, it sets health and leaves the maximum.", aFlag)},
	battle.TakesFixed:   {"fixed": doc("If true, no add or percent changes the amount, and damage is no Hit.", aFlag)},
	battle.TakesDamageKeys: {
		"pierce": doc("If true, no status absorbs it.", aFlag),
		"split":  doc("If true, it is dealt 1 at a time, picking afresh among those not doomed.", aFlag),
		"by":     doc("Who deals it. By default self.", ref("who")),
	},
}

func effectArguments(e *battle.StandardEffect) node {
	var stats []string
	for _, stat := range battle.ModifiableStats {
		stats = append(stats, battle.StatNames[stat])
	}
	cards := strings.Join(battle.NamesOf(e.Cards, battle.KindNames), " or a ")
	return node{
		"card": doc("A "+cards+": its id, a copy or a random one. Its own effects do not run.", anyOf(
			aName,
			closed(node{"copy": doc("As it stands on the board, or else as printed.", ref("who"))}, "copy"),
			closed(node{
				"random": doc("One of the game's cards that match.", ref("poolFilter")),
				"tokens": doc("If true, tokens are among them.", aFlag),
				"offer":  doc("The owner picks one of so many.", whole(2, battle.MaxOptions)),
			}, "random"),
		)),
		"effects": effects("What happens, in order. In a ForEach, target is each recipient in turn."),
		"options": doc("Of which one happens.", with(listOf(closed(node{
			"effects": effects("What happens, in order."),
			"target":  doc("What its player aims it at. With nothing to aim at, it cannot be chosen.", ref("filter")),
			"if":      doc("It is an option only while all of these hold.", ref("comparisons")),
			"text":    doc("What the player reads. By default it is written from the data.", aText),
			"weight":  doc("Its share of a pick at random. By default 1.", whole(1, battle.MaxNumber)),
		}, "effects")), node{"maxItems": battle.MaxOptions})),
		"status":  doc("The id of a status. The amount is its stacks.", aName),
		"zone":    doc("Where the card goes, among its owner's zones. Into a deck, at a random place.", enum(battle.ZoneNames...)),
		"keyword": doc("A keyword of the card's own, not one that an aura or a status gives.", ref("keyword")),
		"stat":    doc("What it changes. A player has health, max_energy, counter and perhaps attack.", enum(stats...)),
		"move":    doc("The id of one of the recipient's moves. With none, it misses its next move.", aName),
		"handler": doc("The name under which the Go code was registered.", aName),
	}
}

func bonusKeys(per string) node {
	spent := battle.Spent.Keywords()
	keywords := doc("Given to a creature. "+strings.Join(spent.IDs(), " or ")+" can be given only by the effect AddKeyword.",
		listOf(enum((^spent).IDs()...)))
	return node{
		"attack":   doc("Added to a creature's attack"+per+".", aSigned),
		"health":   doc("Added to a creature's health"+per+". When it ends, health is only trimmed to the maximum.", aSigned),
		"keywords": keywords,
	}
}
