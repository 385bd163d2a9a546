package compile

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// declareCards gives every row its name and key, and makes both something that a chain can name.
func (c *compiler) declareCards() {
	records, content := c.input.Records[input.Cards], &c.content.Deck
	content.Cards = make([]deck.Card, len(records), len(records)+2*len(c.schema.Pillars))
	content.Named, content.Unwritten = make(map[string]int32, len(records)), map[string]int32{}
	content.Targets = make([]deck.Target, 0, len(records))
	ids, names, fingerprints := map[string]int{}, make(map[string]int, len(records)), make(map[string]int, len(records))
	faces, contexts := make([]deck.Face, len(records)), map[[2]string]string{} // many rows share a context
	for i, r := range records {
		card := &content.Cards[i]
		card.Face = &faces[i]
		card.Name, card.Key = r.Field("card").Name(), r.Field("id").Name()
		card.Hidden = strings.HasPrefix(card.Name, "_")
		card.Wording = input.Fingerprint(card.Name, norm.NFC.String(r.Field("question").Text))
		context := [2]string{r.Field("bearer").Text, r.Field("conditions").Text}
		if card.Context = contexts[context]; card.Context == "" {
			card.Context = contextOf(r)
			contexts[context] = card.Context
		}
		if card.Name == "_" {
			card.Name = ""
		}
		names[card.Name]++
		fingerprints[card.Wording]++
		if first, repeated := ids[card.Key]; repeated {
			r.Field("id").Report(diag.Repeated, "there is already a row with the id "+diag.Quote(card.Key),
				"the first is at "+records[first].Field("id").Place().String())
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
			r.Field("card").Report(diag.Ambiguous,
				diag.Quote(card.Name)+" is also the id of another row, so a chain to it shows that row",
				"change one of them")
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
		hash = input.Fingerprint(hash)
	}
	return hash
}

var hashKey = regexp.MustCompile(`^#[0-9a-f]{12}(-[0-9a-f]{6})?$`)

func isHash(key string) bool { return strings.HasPrefix(key, "#") && hashKey.MatchString(key) }

// addTarget adds a row to the target of a name, and returns that target.
func (c *compiler) addTarget(named map[string]int32, name string, row deck.Row) int32 {
	target := c.target(named, name)
	c.content.Deck.Targets[target].Rows = append(c.content.Deck.Targets[target].Rows, row)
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

// contextOf hashes a row's bearer and conditions, however they are spaced, into a suffix for a fingerprint.
func contextOf(r input.Record) string {
	written := strings.FieldsFunc(r.Field("bearer").Name()+";"+r.Field("conditions").Name(), text.IsBlank)
	return "-" + input.Fingerprint(strings.Join(written, ""))[1:7] // its first six digits
}

// twinFingerprint tells apart rows with the same name, question, bearer and conditions by their
// other cells. Rows that are the same in every cell can stand for each other, so those are counted.
func twinFingerprint(r input.Record, twins map[string]int) string {
	var cells []string
	for _, heading := range slices.Sorted(maps.Keys(r.Columns)) {
		if f := r.Field(heading); f.Text != "" && heading != "notes" && (heading != "id" || !isHash(f.Name())) {
			cells = append(cells, heading+"="+f.Code())
		}
	}
	whole := input.Fingerprint(cells...)
	if twins[whole]++; twins[whole] > 1 {
		return input.Fingerprint(whole, strconv.Itoa(twins[whole]))
	}
	return whole
}

// markTraits gives each card the traits by which a save knows it once its fingerprint has changed:
// the letters of its question, its name, and its rules. A trait that two rows share is left out.
func markTraits(cards []deck.Card, records []input.Record) {
	all, none := make([][3]uint32, len(cards)), sumOf(nil, "")
	isLetter := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	isSeen := func(r rune) bool { return !text.IsBlank(r) }
	for i, r := range records {
		all[i] = [3]uint32{
			sumOf(isLetter, r.Field("question").Code()),
			sumOf(isSeen, cards[i].Name),
			sumOf(isSeen, cards[i].Context, r.Field("yes_custom").Code(), r.Field("no_custom").Code(),
				r.Field("lockturn").Code()),
		}
	}
	firstRow := make(map[uint32]int32, len(cards))
	for part := range 3 {
		clear(firstRow)
		for i := range all {
			if first, shared := firstRow[all[i][part]]; shared {
				all[first][part], all[i][part] = none, none
			} else {
				firstRow[all[i][part]] = int32(i)
			}
		}
	}
	var spelt []byte
	for i := range cards {
		spelt = spelt[:0]
		for part, sum := range all[i] {
			if part > 0 {
				spelt = append(spelt, deck.TraitSeparator...)
			}
			if sum != none {
				spelt = strconv.AppendUint(spelt, uint64(sum), 36)
			}
		}
		cards[i].Traits = string(spelt)
	}
}

// sumOf is FNV-1a over the characters that count, whatever their case. It is part of the save format.
func sumOf(counts func(rune) bool, parts ...string) uint32 {
	const basis, prime = 2166136261, 16777619
	sum := uint32(basis)
	for _, part := range parts {
		for _, r := range part {
			if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' { // as most are, and these always count
				sum = (sum ^ uint32(r)) * prime
			} else if counts(r) {
				sum = (sum ^ uint32(unicode.ToLower(text.PlainSign(r)))) * prime
			}
		}
		sum *= prime
	}
	return sum
}
