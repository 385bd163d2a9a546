// Package narrate puts play into words for a player: a battle's events and prompts, a story's news, and why an
// action is refused. It reads events after they have been cut down to what the player may see, so it can leak nothing.
package narrate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Narrator tells one battle to one player. Give it the events in order, since a sentence may lean on those before.
type Narrator struct {
	State   *battle.State
	Catalog *text.Catalog
	You     int  // the player who is spoken to, or 0 for neither
	NoLog   bool // it has no events from the battle's start, so what has been shown is read from the table
	Duel    bool // two people play, who may have chosen the same character
	// Encounter is nil for a position or a duel.
	Encounter *battle.Encounter

	content  *battle.Content
	fighters [2]battle.DefID

	earlier []save.Event
	shown   map[ownedCard]bool
	owners  map[int]int // by id, as of the last event
	action  choice      // what a player last chose to do in this turn
	headed  bool        // a turn has had its heading, and not yet its TurnStart
	ended   int         // whose turn ended last
}

type choice struct {
	played         bool // a card
	subject, other int
}

type ownedCard struct {
	card  string
	owner int
}

// New returns a narrator who knows nothing of the battle's past.
func New(state *battle.State, catalog *text.Catalog) *Narrator {
	fighters := [2]battle.DefID{state.Cards[1].Def, state.Cards[2].Def}
	return &Narrator{State: state, Catalog: catalog, content: state.Content, fighters: fighters}
}

// Recall takes in the events that have been told before. It is done at each step, so it reads only the last turn's.
func (n *Narrator) Recall(events []save.Event) {
	from := len(events) - 1
	for from > 0 && events[from].Type != "TurnEnd" {
		from--
	}
	n.earlier = events
	for i := max(0, from); i < len(events); i++ {
		n.note(&events[i])
	}
}

// recalled returns the last of the earlier events that matches, or nil.
func (n *Narrator) recalled(matches func(*save.Event) bool) *save.Event {
	for i := len(n.earlier) - 1; i >= 0; i-- {
		if matches(&n.earlier[i]) {
			return &n.earlier[i]
		}
	}
	return nil
}

// noteCard remembers whose card an event showed.
func (n *Narrator) noteCard(e *save.Event) {
	if e.Card == "" {
		return
	}
	if n.shown == nil {
		n.shown, n.owners = map[ownedCard]bool{}, map[int]int{}
	}
	n.shown[ownedCard{e.Card, e.Player}], n.owners[e.Subject] = true, e.Player
}

// note follows the turns and the actions, and reports whether an event is the first of a turn.
func (n *Narrator) note(e *save.Event) (beginsTurn bool) {
	switch e.Type {
	case "PlayCard", "Attack", "Activate", "Respond", "Move":
		n.action = choice{e.Type == "PlayCard", e.Subject, e.Other}
	case "TurnEnd":
		n.action, n.ended = choice{}, e.Player
	case "TurnStart":
		beginsTurn, n.headed, n.ended = !n.headed, false, 0
	default:
		// The rules refill energy, give supply and count down before TurnStart. To a reader those are in the new turn.
		upkeep := e.Type == "SupplyGenerated" || e.Type == "EnergyChanged" && e.Amount > 0 ||
			e.Type == "CountdownChanged" && e.Amount == -1
		if upkeep && n.ended != 0 && n.ended != e.Player {
			beginsTurn, n.headed, n.ended = true, true, 0
		}
	}
	return beginsTurn
}

var (
	unnamedPlayer = word{shared + "battle-player", "Player {number}"}
	numbered      = word{"battle-same-character", "{name} {number}"}
	hiddenCard    = word{shared + "battle-hidden", "A hidden card"}
	listSeparator = word{shared + "battle-list-separator", ", "}
	ownersCard    = word{"battle-owned", "{owner}’s {card}"}
)

// word is one of the engine's messages as plain data, since a table of calls would add code to every web export.
type word struct{ key, source string }

// shared starts the key of a word that the clients' list has too, so that it is translated once.
const shared = text.WebPrefix

// message gives plural forms to a word that holds a count, as other languages need for "2 damage".
func (w word) message() text.Message {
	if strings.Contains(w.source, "{n}") {
		return text.OwnMeasured(w.key, w.source)
	}
	return text.Own(w.key, w.source)
}

func (w word) in(catalog *text.Catalog, pairs ...string) string {
	return catalog.Format(w.message(), pairs...)
}

// FullName is that of a player, with any title.
func (n *Narrator) FullName(player int) string {
	switch name := n.Catalog.Lookup(n.content.Defs[n.fighters[player-1]].Name); {
	case name == "" && player == 2 && n.Encounter != nil:
		return cmp.Or(n.Catalog.Lookup(n.Encounter.Name), n.Encounter.ID)
	case name == "":
		return unnamedPlayer.in(n.Catalog, "number", strconv.Itoa(player))
	case n.Duel && n.fighters[0] == n.fighters[1]:
		return numbered.in(n.Catalog, "name", ShortName(name, ""), "number", strconv.Itoa(player))
	default:
		return name
	}
}

// ShortName drops the title that a fighter may have after a comma, which would crowd every sentence,
// unless that is what tells them from the other.
func ShortName(name, other string) string {
	short, _, _ := strings.Cut(name, ", ")
	if short == "" || strings.HasPrefix(other, short) || strings.Contains(short, "<") {
		return name
	}
	return short
}

// facesNobody reports whether the player fights a board of creatures that has no enemy behind it.
func (n *Narrator) facesNobody() bool { return n.Encounter != nil && n.fighters[1] == 0 }

func isPlayer(id int) bool { return id == 1 || id == 2 }

// bareName is that of a player, or the one printed on a card.
func (n *Narrator) bareName(id int, card string) string {
	if isPlayer(id) {
		return ShortName(n.FullName(id), n.FullName(3-id))
	}
	if card == "" {
		return n.Catalog.Lookup(hiddenCard.message())
	}
	return cmp.Or(n.Catalog.Lookup(n.content.Defs[n.content.Cards[card]].Name), card)
}

// Name is what a player or a card is called. It says whose a card is if the other side has shown one like it.
func (n *Narrator) Name(id int, card string) string {
	name := n.bareName(id, card)
	if card == "" {
		return name
	}
	owner := n.ownerOf(id)
	if !isPlayer(owner) || !n.hasShown(3-owner, card) {
		return name
	}
	return WithOwner(n.Catalog, n.bareName(owner, ""), name)
}

// ownerOf says whose a card was when it was last told of, since it may have changed sides by now.
func (n *Narrator) ownerOf(id int) int {
	if owner, told := n.owners[id]; told {
		return owner
	}
	if e := n.recalled(func(e *save.Event) bool { return e.Subject == id && e.Card != "" }); e != nil {
		return e.Player
	}
	return int(n.State.Cards[n.State.Find(int32(id))].Owner())
}

func (n *Narrator) hasShown(player int, card string) bool {
	zones := &n.State.Side(battle.ID(player)).Zones
	alike := func(id battle.ID) bool { return n.State.Def(id).ID == card && !n.State.Cards[id].Concealed() }
	return n.shown[ownedCard{card, player}] ||
		n.recalled(func(e *save.Event) bool { return e.Player == player && e.Card == card }) != nil ||
		n.NoLog && slices.ContainsFunc(slices.Concat(zones[battle.Board], zones[battle.Graveyard]), alike)
}

// WithOwner says whose a card is.
func WithOwner(catalog *text.Catalog, owner, card string) string {
	return catalog.Format(ownersCard.message(), "owner", owner, "card", card)
}

// count fills a message that may speak of {n} things.
func count(catalog *text.Catalog, m text.Message, n int, pairs ...string) string {
	return text.FillPairs(catalog.Count(m, n), append(pairs, "n", strconv.Itoa(n))...)
}

// BattleWords lists what can be said in a game with battles.
func BattleWords() []text.Message {
	all := []word{
		unnamedPlayer, numbered, handOver, mulligan, clearGoal, beginsAlone, hiddenCard, listSeparator, ownersCard,
		begins, wins, yourMove, yourPlay, nothingLeft, pass,
		chooseOption, chooseUpTo, oneResponse, NotBegun.word, GameOver.word,
	}
	all = append(all, leftOf, between, rightOf, placeCount, atPlace)
	all = slices.Concat(all, verdicts[:], verdictsAlone[:], closerWords, runWords, offerWords(), intentWords())
	for _, row := range slices.Concat(sentences, windows) {
		all = append(all, word{row.key, row.source})
	}
	for _, forms := range instructions {
		all = append(all, forms[:]...)
	}
	for _, reason := range reasons {
		all = append(all, reason.word)
	}
	return append(messages(all...), chooseTargets, chooseCards)
}

func messages(words ...word) (all []text.Message) {
	for _, w := range words {
		if w.key != "" {
			all = append(all, w.message())
		}
	}
	return all
}
