package importer

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// DeckSwipe's stats are fixed by its code: they run from 0 to 32, and start half way.
const (
	statMax   = 32
	statScale = 3 // a whole factor, so that a stat reaches 0 on the very same answer
)

var swipeStats = []string{"coal", "food", "health", "hope"}

const repeatedID = "Files that repeat an id, which DeckSwipe skips too."

type deckSwipe struct {
	*game
	speakers map[int]string
	all      []*swipeCard
	byKey    map[string]*swipeCard
}

func readDeckSwipe(g *game, files fs.FS, root string, findings *diag.List) {
	d := deckSwipe{game: g, speakers: map[int]string{}, byKey: map[string]*swipeCard{}}
	documents := g.readDocuments(files, root, findings)
	if len(documents["Cards"]) == 0 && !findings.Blocked() {
		findings.Add(diag.EmptyGame, diag.Place{File: root}, "this collection has no cards", knownFormats)
	}
	d.readCast(documents["Characters"], documents["Images"])
	for _, doc := range documents["Cards"] {
		d.keep(d.readCard(doc, false))
	}
	slices.SortStableFunc(d.all, func(a, b *swipeCard) int { return cmp.Compare(a.id, b.id) })
	for _, doc := range documents["SpecialCards"] {
		d.keep(d.readCard(doc, true))
	}
	if findings.Blocked() {
		return
	}
	d.addStats()
	d.dropDanglingReferences()
	d.findReached()
	d.nameCards()
	d.linkPrerequisites()
	d.linkFollowUps()
	d.layOut()
	d.noteSpeakerRule()
}

func (d *deckSwipe) keep(c *swipeCard) {
	if d.byKey[c.key] != nil {
		d.notes.add(Dropped, repeatedID, c.remark)
		return
	}
	d.byKey[c.key], d.all = c, append(d.all, c)
}

// addStats gives each stat its pillar and its game over. Those come last, in the order in which the source tests them.
func (d *deckSwipe) addStats() {
	d.notes.add(Changed, "Stats run from 0 to 32 in the source. Here all amounts are tripled: a pillar starts at 48 and is full at 96.")
	for _, stat := range swipeStats {
		d.pillars = append(d.pillars, variable{name: d.variableNames.fresh(stat), start: statMax / 2 * statScale})
		key := "special gameover_" + stat
		c := d.byKey[key]
		if c == nil {
			c = &swipeCard{key: key, special: true}
			c.question, c.remark = "The last of the "+stat+" is gone.", "Added on import."
			c.yes.caption, c.no.caption, d.byKey[key] = blank, blank, c
			d.notes.add(Added, "Epitaphs for the stats that have no game-over card in the collection.", "gameover_"+stat)
		}
		if c.bearer != "" || len(c.allFollowUps()) > 0 {
			d.notes.add(Dropped, "The speaker and follow-ups of a game-over card, which is an epitaph here.", c.remark)
		}
		c.bearer, c.followUps, c.drawable = epitaph, [2][]followUp{}, true
		c.when, c.weight = condition{{compare(stat, "=", 0)}}, forced
		d.all = append(slices.DeleteFunc(d.all, func(other *swipeCard) bool { return other == c }), c)
	}
}

func (d *deckSwipe) dropDanglingReferences() {
	for _, c := range d.all {
		dangles := func(key string) bool {
			if d.byKey[key] == nil {
				d.notes.add(Dropped, "Follow-ups and prerequisites that name no card, which DeckSwipe ignores too.", c.remark+": "+key)
			}
			return d.byKey[key] == nil
		}
		c.needs = slices.DeleteFunc(c.needs, func(p prerequisite) bool { return dangles(p.key) })
		for i := range c.followUps {
			c.followUps[i] = slices.DeleteFunc(c.followUps[i], func(f followUp) bool { return dangles(f.key) })
		}
	}
}

// findReached finds the cards that can ever be drawn or shown. A prerequisite that can never be met is how DeckSwipe hides a card.
func (d *deckSwipe) findReached() {
	for grew := true; grew; {
		grew = false
		for _, c := range d.all {
			if !c.special && lists.Every(c.needs, func(p prerequisite) bool { return d.byKey[p.key].reached }) {
				c.drawable, c.weight = true, "1"
			}
			if c.drawable && !c.reached {
				grew = true
				d.reach(c)
			}
		}
	}
}

func (d *deckSwipe) reach(c *swipeCard) {
	c.reached = true
	for _, f := range c.allFollowUps() {
		if next := d.byKey[f.key]; !next.reached {
			d.reach(next)
		}
	}
}

func (d *deckSwipe) nameCards() {
	d.notes.add(Added, "Cards are named by their first words. The notes column gives the file of each.")
	for _, c := range d.all {
		spelling, isSpecial := strings.CutPrefix(c.key, "special ")
		if !isSpecial {
			spelling = firstWords(c.question)
		}
		if c.name = d.cardNames.fresh(spelling); !c.drawable {
			c.name = "_" + c.name
		}
	}
	// A postponed chain heeds conditions, and a follow-up does not.
	for _, c := range d.all {
		for _, f := range c.allFollowUps() {
			next := d.byKey[f.key]
			if next.isFollowUp = true; f.delay > 1 && next.drawable && (next.special || len(next.needs) > 0) {
				next.copyName = "_" + next.name
			}
		}
	}
}

func (d *deckSwipe) linkPrerequisites() {
	for _, c := range d.all {
		if !c.drawable || len(c.needs) == 0 {
			continue
		}
		var terms []term
		for _, need := range c.needs {
			for _, status := range need.status {
				// A card that was answered has been shown.
				if status != "CardShown" || !slices.ContainsFunc(need.status, func(s string) bool { return s != status }) {
					terms = append(terms, flagIs(d.mark(d.byKey[need.key], status), true))
				}
			}
		}
		c.when = condition{terms}
	}
}

// mark returns what says that a card has had a status, in any reign, and makes the card set it.
func (d *deckSwipe) mark(c *swipeCard, status string) string {
	sides, suffix := []*side{&c.yes, &c.no}, "_shown"
	switch {
	case status == "RightActionTaken":
		sides, suffix = sides[:1], "_yes"
	case status == "LeftActionTaken":
		sides, suffix = sides[1:], "_no"
	case c.copyName == "":
		return "seen_" + c.name
	}
	flag := d.variableNames.of(c.key+suffix, c.name+suffix) + "_keep"
	for _, s := range sides {
		s.steps = lists.AddOnce(s.steps, flag)
	}
	return flag
}

func (d *deckSwipe) linkFollowUps() {
	for _, c := range d.all {
		for i, s := range c.sides() {
			if len(c.followUps[i]) > 1 {
				d.notes.add(Changed, "DeckSwipe skips a card with several follow-ups on one side. Here it is kept; of two that are due at once with no delay, the later wins.", c.name)
			}
			for _, f := range c.followUps[i] {
				next := d.byKey[f.key]
				if f.delay > 1 {
					s.steps = append(s.steps, fmt.Sprintf(">%s after %d", cmp.Or(next.copyName, next.name), f.delay-1))
					d.notes.add(Changed, "Delays are counted for each follow-up alone; DeckSwipe's queue shifts them when several are waiting.", c.name)
				} else {
					s.steps = append(s.steps, ">"+next.name)
					d.notes.add(Changed, "A follow-up with no delay comes before a game over, not after, so it may still save the reign.", c.name)
				}
			}
		}
	}
}

func (d *deckSwipe) layOut() {
	for _, c := range d.all {
		switch {
		case !c.reached && c.id < 0 && !c.isFollowUp:
			d.notes.add(Dropped, "The dummy card that keeps others out of the draw. Their names start with _ instead.", c.remark)
			continue
		case !c.reached:
			d.notes.add(Kept, "Cards that nothing leads to.", c.name)
		case c.special && !c.drawable:
			d.notes.add(Changed, "DeckSwipe cannot answer a special card other than its four game overs. Here play goes on, or the reign ends if its id starts with gameover.", c.name)
		}
		if strings.HasPrefix(c.key, "special gameover") {
			c.bearer = epitaph
		}
		d.cards = append(d.cards, &c.card)
		if c.copyName != "" {
			copied := c.card
			copied.name, copied.when, copied.weight = c.copyName, nil, ""
			d.cards = append(d.cards, &copied)
			d.notes.add(Added, "Copies without conditions, for delayed follow-ups to cards that have some.",
				c.copyName)
		}
	}
	for _, stat := range swipeStats {
		d.addCard(&card{
			name: d.cardNames.fresh(stat + "_full"), when: condition{{compare(stat, ">", statMax*statScale)}}, weight: forced,
			question: "There is no room for more " + stat + ".",
		}, "A full stat is harmless in the source, so a card, which takes a turn, sets it back to 96.").always(compare(stat, "=", statMax*statScale).String())
	}
	if !slices.ContainsFunc(d.all, func(c *swipeCard) bool { return !c.special && len(c.needs) == 0 }) {
		d.endReignWhenOutOfCards(nil)
	}
}
