package compile

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/text"
)

// declareCards gives every row its name and key, and makes both something that a chain can name.
func (c *compiler) declareCards() {
	records, content := c.records[cardTable], &c.content.Deck
	content.Cards = make([]deck.Card, len(records), len(records)+2*len(c.schema.Pillars))
	content.Named, content.Unwritten = make(map[string]int32, len(records)), map[string]int32{}
	ids, names, fingerprints := map[string]int{}, map[string]int{}, map[string]int{}
	for i, r := range records {
		card := &content.Cards[i]
		card.Face = &deck.Face{}
		card.Name, card.Key = r.field("card").Name(), r.field("id").Name()
		card.Hidden = strings.HasPrefix(card.Name, "_")
		card.Wording, card.Context = fingerprint(card.Name, norm.NFC.String(r.field("question").Text)), contextOf(r)
		if card.Name == "_" {
			card.Name = ""
		}
		names[card.Name]++
		fingerprints[card.Wording]++
		fingerprints[card.Wording+card.Context]++
		if first, repeated := ids[card.Key]; repeated {
			c.report(diag.Repeated, r.field("id"), "there is already a row with the id "+diag.Quote(card.Key), "the first is at "+records[first].field("id").place().String())
		} else if card.Key != "" {
			ids[card.Key] = i
		}
	}
	twins, shadowed := map[string]int{}, map[string]int32{}
	for i, r := range records {
		card, row := &content.Cards[i], deck.Row(i)
		switch {
		case fingerprints[card.Wording] == 1:
			card.Fingerprint = card.Wording
		case fingerprints[card.Wording+card.Context] == 1:
			card.Fingerprint = card.Wording + card.Context
		default:
			card.Fingerprint = twinFingerprint(r, twins)
		}
		holder, nameIsID := ids[card.Name]
		if nameIsID && holder != i {
			c.report(diag.Ambiguous, r.field("card"), diag.Quote(card.Name)+" is also the id of another row, so a chain to it shows that row", "change one of them")
		}
		hasID := card.Key != ""
		switch {
		case hasID:
			card.Marks[1] = c.schema.SeenMark(card.Key)
			card.Pool = c.addTarget(content.Named, card.Key, row)
		case card.Name != "" && names[card.Name] == 1 && !nameIsID:
			card.Key = card.Name
		default:
			card.Key = card.Fingerprint
		}
		if card.Name == "" {
			if card.Name = card.Key; !hasID {
				card.Pool = c.addTarget(content.Named, card.Key, row)
			}
			continue
		}
		card.Marks[0] = c.schema.SeenMark(card.Name)
		if nameIsID {
			card.Pool = c.addTarget(shadowed, card.Name, row) // still a pool for locks
		} else {
			card.Pool = c.addTarget(content.Named, card.Name, row)
		}
	}
}

// addTarget adds a row to the target of a name, and returns that target.
func (c *compiler) addTarget(named map[string]int32, name string, row deck.Row) int32 {
	target := c.target(named, name)
	rows := &c.content.Deck.Targets[target].Rows
	*rows = append(*rows, row)
	return target
}

// target returns the target of a name, which has no rows if it is new.
func (c *compiler) target(named map[string]int32, name string) int32 {
	content := &c.content.Deck
	if _, known := named[name]; !known {
		named[name] = int32(len(content.Targets))
		content.Targets = append(content.Targets, deck.Target{Name: name})
	}
	return named[name]
}

// fingerprint starts with a sign that a spreadsheet leaves alone and that no usual name has.
func fingerprint(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return "#" + hex.EncodeToString(sum[:6])
}

// contextOf hashes a row's bearer and conditions, however they are spaced, into a suffix for a fingerprint.
func contextOf(r record) string {
	written := strings.FieldsFunc(r.field("bearer").Name()+";"+r.field("conditions").Name(), text.IsBlank)
	sum := sha256.Sum256([]byte(strings.Join(written, "")))
	return "-" + hex.EncodeToString(sum[:3])
}

// twinFingerprint tells apart rows with the same name, question, bearer and conditions by their
// other cells. Rows that are the same in every cell can stand for each other, so those are counted.
func twinFingerprint(r record, twins map[string]int) string {
	var cells []string
	for _, heading := range slices.Sorted(maps.Keys(r.columns)) {
		if f := r.field(heading); f.Text != "" && heading != "notes" {
			cells = append(cells, heading+"="+f.Code())
		}
	}
	whole := fingerprint(cells...)
	if twins[whole]++; twins[whole] > 1 {
		return fingerprint(whole, strconv.Itoa(twins[whole]))
	}
	return whole
}
