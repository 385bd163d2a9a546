package compile

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// declareCards gives every row its name and key, and makes both something that a chain can name.
func (c *compiler) declareCards() {
	records, content := c.records[cardTable], &c.content.Deck
	content.Cards = make([]deck.Card, len(records), len(records)+2*len(c.schema.Pillars))
	content.Named, content.Unwritten = make(map[string]int32, len(records)), map[string]int32{}
	content.Targets, c.schema.Slots = make([]deck.Target, 0, len(records)), slices.Grow(c.schema.Slots, len(records))
	ids, names, fingerprints := map[string]int{}, make(map[string]int, len(records)), make(map[string]int, len(records))
	faces := make([]deck.Face, len(records))
	for i, r := range records {
		card := &content.Cards[i]
		card.Face = &faces[i]
		card.Name, card.Key = r.field("card").Name(), r.field("id").Name()
		card.Hidden = strings.HasPrefix(card.Name, "_")
		card.Wording, card.Context = fingerprint(card.Name, norm.NFC.String(r.field("question").Text)), contextOf(r)
		if card.Name == "_" {
			card.Name = ""
		}
		names[card.Name]++
		fingerprints[card.Wording]++
		if first, repeated := ids[card.Key]; repeated {
			c.report(diag.Repeated, r.field("id"), "there is already a row with the id "+diag.Quote(card.Key), "the first is at "+records[first].field("id").place().String())
		} else if card.Key != "" {
			ids[card.Key] = i
		}
	}
	markTraits(content.Cards, records)
	for i := range content.Cards {
		if card := &content.Cards[i]; fingerprints[card.Wording] > 1 {
			fingerprints[card.Wording+card.Context]++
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
		switch {
		case card.Key != "":
			card.Marks[1] = c.seenMark(card.Key)
		case card.Name != "" && names[card.Name] == 1 && !nameIsID:
			card.Key = card.Name
		default:
			card.Key = unusedKey(card.Fingerprint, ids)
		}
		if holder, isID := ids[card.Key]; isID && holder == i || card.Key != card.Name {
			card.Pool = c.addTarget(content.Named, card.Key, row)
		}
		if card.Name == "" {
			card.Name = card.Key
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

// seenMark returns the slot that remembers an id. No condition can spell a hash, so a row that is
// given its own key as its id has none, and the game's state, and so every recording, stays as it was.
func (c *compiler) seenMark(id string) world.Slot {
	if isHash(id) {
		return world.Nothing
	}
	return c.schema.SeenMark(id)
}

// unusedKey steers clear of an id that was this hash before its row was reworded.
func unusedKey(hash string, ids map[string]int) string {
	for _, taken := ids[hash]; taken; _, taken = ids[hash] {
		hash = fingerprint(hash)
	}
	return hash
}

var hashKey = regexp.MustCompile(`^#[0-9a-f]{12}(-[0-9a-f]{6})?$`)

func isHash(key string) bool { return strings.HasPrefix(key, "#") && hashKey.MatchString(key) }

// UnkeyedRow is a card whose key is a hash, and so would change with its text.
type UnkeyedRow struct {
	Key   string
	Table *source.Table
	// Header is the row of the table's headings, and IDColumn is -1 if none of them is id.
	Header, Row source.Row
	IDColumn    int
}

// UnkeyedRows returns the cards that have neither an id nor a name of their own, in order.
func (p *Project) UnkeyedRows() (rows []UnkeyedRow) {
	for i, r := range p.c.records[cardTable] {
		if key := p.Content.Deck.Cards[i].Key; r.field("id").Text == "" && key != r.field("card").Name() {
			column, has := r.columns["id"]
			if !has {
				column = -1
			}
			rows = append(rows, UnkeyedRow{key, r.Table, r.header, r.row, column})
		}
	}
	return rows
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
		if f := r.field(heading); f.Text != "" && heading != "notes" && (heading != "id" || !isHash(f.Name())) {
			cells = append(cells, heading+"="+f.Code())
		}
	}
	whole := fingerprint(cells...)
	if twins[whole]++; twins[whole] > 1 {
		return fingerprint(whole, strconv.Itoa(twins[whole]))
	}
	return whole
}
