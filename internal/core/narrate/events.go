package narrate

import (
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Role is the part that a line plays in a log.
type Role string

const (
	Milestone Role = "milestone" // a battle's start or end
	Action    Role = "action"    // what a player chose to do
	Result    Role = "result"    // what came of it
	Minor     Role = "minor"     // what the lines around it already imply
)

// Line is what is said of an event.
type Line struct {
	Heading string // whose turn begins with it, if one does
	Text    string
	Role    Role
}

// facts are what may be true of an event, beside its type and its detail.
type facts uint16

const (
	yours     facts = 1 << iota // its subject is the listener, or a card of theirs
	aimed                       // it has an other
	loss                        // its amount is below 0
	hidden                      // its subject cannot be seen
	faceDown                    // it does not say which card its subject is
	fighter                     // its subject is a player
	expected                    // the last action has already named its cause
	explained                   // the event after it, or the one before, says what it means
	named                       // it is a move that has a name
	ownerless                   // its subject is, or belongs to, a side that has only creatures

	always facts = 0
)

// sentence is what is said of the events with a type, or a type and a detail, of which some facts are true.
// It may hold {name} and {other}, the subject's {owner}, the amount as {n} or as a signed {change},
// the detail as a {status}, and the {list} of keywords or cards.
type sentence struct {
	of          string
	when        facts
	role        Role
	key, source string
}

func (s *sentence) message() text.Message { return word{s.key, s.source}.message() }

// sentences has at least one for each kind of event. The first that fits is used.
var sentences = []sentence{
	{"TurnStart", yours, Minor, "log-your-turn", "Your turn."},
	{"TurnStart", ownerless, Minor, "log-enemies-turn", "The enemies’ turn."},
	{"TurnStart", always, Minor, "log-turn", "{owner}’s turn."},
	{"TurnEnd", yours, Minor, "log-your-turn-ends", "Your turn ends."},
	{"TurnEnd", always, Minor, "log-turn-ends", "{owner}’s turn ends."},

	{"PlayCard", yours | aimed, Action, "log-you-play-at", "You play <b>{name}</b> on {other}."},
	{"PlayCard", yours, Action, "log-you-play", "You play <b>{name}</b>."},
	{"PlayCard", faceDown, Action, "log-plays-hidden", "{owner} plays a hidden card."},
	{"PlayCard", aimed, Action, "log-plays-at", "{owner} plays <b>{name}</b> on {other}."},
	{"PlayCard", always, Action, "log-plays", "{owner} plays <b>{name}</b>."},
	{"Move", named, Action, "log-moves-named", "<b>{name}</b> uses {move}."},
	{"Move", always, Action, "log-moves", "<b>{name}</b> acts."},
	{"Reshuffle", yours, Result, "log-you-reshuffle", "Your graveyard is shuffled into your deck."},
	{"Reshuffle", always, Result, "log-reshuffles", "{owner}’s graveyard is shuffled into their deck."},
	{"Attack", always, Action, "log-attacks", "<b>{name}</b> attacks {other}."},
	{"Activate", aimed, Action, "log-activates-at", "<b>{name}</b> uses an ability on {other}."},
	{"Activate", always, Action, "log-activates", "<b>{name}</b> uses an ability."},
	{"Respond", fighter, Action, "log-responds-alone", "<b>{name}</b> responds."},
	{"Respond", yours | aimed, Action, "log-you-respond-at", "You respond with <b>{name}</b> on {other}."},
	{"Respond", yours, Action, "log-you-respond", "You respond with <b>{name}</b>."},
	{"Respond", aimed, Action, "log-responds-at", "{owner} responds with <b>{name}</b> on {other}."},
	{"Respond", always, Action, "log-responds", "{owner} responds with <b>{name}</b>."},

	{"Damage", aimed | expected, Result, "log-takes", "{name} takes {n} damage."},
	{"Damage", aimed, Result, "log-deals", "{other} deals {n} damage to {name}."},
	{"Damage", fighter, Result, "log-fatigue", "{name} has no card to draw, and takes {n} damage."},
	{"Damage", always, Result, "log-takes", "{name} takes {n} damage."},
	{"Prevented", explained, Result, "log-absorbed", "{name} blocks {n} damage."},
	{"Prevented", always, Result, "log-prevented", "{name} is spared {n} damage."},
	{"Heal", always, Result, "log-heals", "{name} regains {n} health."},
	{"Destroy", always, Result, "log-destroyed", "{name} is destroyed."},
	{"EnterField", ownerless, Result, "log-appears", "{name} appears."},
	{"EnterField", expected, Minor, "log-enters", "{name} enters the board for {owner}."},
	{"EnterField", always, Result, "log-enters", "{name} enters the board for {owner}."},
	{"LeaveField", always, Minor, "log-leaves", "{name} leaves the board."},
	{"Transform", always, Result, "log-transforms", "{name} becomes {other}."},
	{"Reveal", always, Result, "log-revealed", "<b>{name}</b> is revealed."},
	{"Silence", always, Result, "log-silenced", "{name} is silenced."},
	{"Redirect", always, Result, "log-redirected", "{name} is redirected to {other}."},
	{"Counter", always, Result, "log-countered", "{other} counters {name}."},
	{"ChooseOption", aimed, Minor, "log-option-at", "{owner} aims {name} at {other}."},
	{"ChooseOption", always, Minor, "log-option", "{owner} makes a choice for {name}."},

	{"Draw", hidden, Result, "log-draws-hidden", "{owner} draws a card."},
	{"Draw", yours | explained, Minor, "log-you-draw", "You draw {name}."},
	{"Draw", yours, Result, "log-you-draw", "You draw {name}."},
	{"Draw", always, Result, "log-draws", "{owner} draws {name}."},
	{"Discard", yours | explained, Minor, "log-you-discard", "You discard {name}."},
	{"Discard", yours, Result, "log-you-discard", "You discard {name}."},
	{"Discard", always, Result, "log-discards", "{owner} discards {name}."},
	{"MoveCard deck", yours, Result, "log-to-your-deck", "{name} goes into your deck."},
	{"MoveCard deck", always, Result, "log-to-deck", "{name} goes into {owner}’s deck."},
	{"MoveCard hand", always, Result, "log-to-hand", "{name} goes to {owner}’s hand."},
	{"MoveCard board", always, Result, "log-to-board", "{name} goes to {owner}’s board."},
	{"MoveCard graveyard", always, Result, "log-to-graveyard", "{name} goes to the graveyard."},
	{"MoveCard exile", always, Minor, "log-to-exile", "{name} leaves the battle."},
	{"Exile", always, Result, "log-exiled", "{name} is exiled."},
	{"Create deck", faceDown, Result, "log-new-hidden-in-deck", "A card is added to {owner}’s deck."},
	{"Create deck", yours, Result, "log-new-in-your-deck", "{name} is added to your deck."},
	{"Create deck", always, Result, "log-new-in-deck", "{name} is added to {owner}’s deck."},
	{"Create hand", faceDown, Result, "log-new-hidden-in-hand", "A card is added to {owner}’s hand."},
	{"Create hand", yours, Result, "log-new-in-your-hand", "{name} is added to your hand."},
	{"Create hand", always, Result, "log-new-in-hand", "{name} is added to {owner}’s hand."},
	{"Create", always, Result, "log-new-in-graveyard", "{name} is added to {owner}’s graveyard."},

	{"EnergyChanged", always, Minor, "log-energy", "{name} gets {change} energy."},
	{"SupplyGenerated", always, Result, "log-supplies", "{name} supplies {n} energy."},
	{"CountdownChanged", loss, Result, "log-counts-down", "{name} counts down by {n}."},
	{"CountdownChanged", always, Result, "log-counts-up", "The countdown of {name} grows by {n}."},
	{"CountdownEnded", always, Result, "log-countdown-ends", "The countdown of {name} ends."},

	{"StatChanged attack", always, Result, "log-attack", "{name} gets {change} attack."},
	{"StatChanged health", explained, Result, "log-survives", "{name} is left with 1 health."},
	{"StatChanged health", always, Result, "log-health", "{name} gets {change} health."},
	{"StatChanged max_health", always, Minor, "log-max-health", "{name} gets {change} maximum health."},
	{"StatChanged cost", always, Result, "log-cost", "The cost of {name} changes by {change}."},
	{"StatChanged supply", always, Result, "log-supply", "{name} gets {change} supply."},
	{"StatChanged max_energy", always, Result, "log-max-energy", "{name} gets {change} maximum energy."},
	{"StatChanged durability", always, Result, "log-durability", "{name} gets {change} durability."},
	{"StatChanged counter", always, Result, "log-counter", "The counter of {name} changes by {change}."},
	{"KeywordChanged", loss, Result, "log-loses", "{name} loses {list}."},
	{"KeywordChanged", always, Result, "log-gains", "{name} gains {list}."},
	{"StatusChanged", loss | explained, Minor, "log-loses-status", "{name} loses {n} {status}."},
	{"StatusChanged", loss, Result, "log-loses-status", "{name} loses {n} {status}."},
	{"StatusChanged", always, Result, "log-gains-status", "{name} gains {n} {status}."},

	{"Cancelled OnAttack", always, Result, "log-attack-stopped", "The attack of {name} is stopped."},
	{"Cancelled BeforeDamage", always, Result, "log-damage-stopped", "The damage to {name} is stopped."},
	{"Cancelled OnTarget", always, Result, "log-aim-stopped", "What was aimed at {name} is stopped."},
	{"Cancelled OnEnter", always, Result, "log-entry-stopped", "The effects of {name} are stopped."},
	{"Cancelled AboutToDestroy", aimed, Result, "log-saves", "{other} saves {name} from being destroyed."},
	{"Cancelled AboutToDestroy", always, Result, "log-saved", "{name} is saved."},
	{"EndlessLoop", always, Result, "log-loop", "These set one another off without end: {list}."},
}

// templates has the sentences parsed. A translation is parsed when it is said.
var templates = func() text.Templates {
	all := text.Templates{}
	for _, s := range sentences {
		all.Add(s.source)
	}
	return all
}()

// Tell says what one of a step's events was.
func (n *Narrator) Tell(events []save.Event, at int) (line Line) {
	e := &events[at]
	if n.noteCard(e); n.note(e) {
		line.Heading = n.turnOf(e.Player)
	}
	if n.isDealt(e) && !n.followsItsLike(events, at) {
		e = new(*e)
		for i := at; i == at || i < len(events) && n.followsItsLike(events, i); i++ {
			e.Cards = append(e.Cards, events[i].Card)
		}
	}
	line.Text, line.Role = n.say(sentences, e, n.explanation(events, at))
	return line
}

func (n *Narrator) turnOf(player int) string {
	said, _ := n.say(sentences, &save.Event{Type: "TurnStart", Subject: player, Player: player}, 0)
	return said
}

// say fills in the first sentence that fits. Only an event from a damaged save has none.
func (n *Narrator) say(among []sentence, e *save.Event, known facts) (string, Role) {
	known |= n.factsOf(e)
	s := firstFitting(among, e, known)
	if s == nil {
		return "", Minor
	}
	if s.when&yours != 0 && !n.Catalog.Has(s.message()) {
		// The player would rather read their name in their own language than "you" in English.
		if named := firstFitting(among, e, known&^yours); n.Catalog.Has(named.message()) {
			s = named
		}
	}
	value := func(placeholder text.Node) (string, bool) { return n.value(s, e, placeholder.Name) }
	return templates.Of(n.Catalog.Count(s.message(), max(e.Amount, -e.Amount))).Fill(value), s.role
}

func firstFitting(among []sentence, e *save.Event, known facts) *sentence {
	detailed := e.Type
	if e.Detail != "" {
		detailed += " " + e.Detail
	}
	for i := range among {
		if s := &among[i]; (s.of == e.Type || s.of == detailed) && s.when&known == s.when {
			return s
		}
	}
	return nil
}

func (n *Narrator) factsOf(e *save.Event) (known facts) {
	add := func(fact facts, holds bool) {
		if holds {
			known |= fact
		}
	}
	add(yours, n.You != 0 && e.Player == n.You)
	add(aimed, e.Other != 0)
	add(loss, e.Amount < 0)
	add(hidden, e.Subject == 0)
	add(faceDown, e.Card == "" && !isPlayer(e.Subject))
	add(named, e.Type == "Move" && n.moveName(e) != "")
	add(ownerless, e.Player == 2 && n.facesNobody())
	add(fighter, isPlayer(e.Subject))
	if last := &n.action; e.Other == 0 {
		add(expected, last.played && last.subject == e.Subject)
	} else {
		strikesBack := e.Other == last.other && e.Subject == last.subject
		add(expected, e.Other == e.Subject || e.Other == last.subject || strikesBack)
	}
	return known
}

func (n *Narrator) value(s *sentence, e *save.Event, placeholder string) (string, bool) {
	switch placeholder {
	case "name":
		if len(e.Cards) > 1 {
			return n.list(e), true
		}
		if s.when&yours != 0 || strings.Contains(s.source, "{owner}") {
			return n.bareName(e.Subject, e.Card), true // the sentence says whose it is
		}
		return n.Name(e.Subject, e.Card), true
	case "other":
		return n.Name(e.Other, e.OtherCard), true
	case "owner":
		return n.bareName(e.Player, ""), true
	case "n":
		return strconv.Itoa(max(e.Amount, -e.Amount)), true
	case "change":
		if e.Amount < 0 {
			return "−" + strconv.Itoa(-e.Amount), true
		}
		return "+" + strconv.Itoa(e.Amount), true
	case "move":
		return n.moveName(e), true
	case "status":
		return n.Catalog.Lookup(n.content.Statuses[n.content.StatusIDs[e.Detail]].Name), true
	case "list":
		return n.list(e), true
	}
	return "", false
}

func (n *Narrator) moveName(e *save.Event) string {
	def := n.content.Cards[e.Card]
	if isPlayer(e.Subject) {
		def = n.fighters[e.Subject-1]
	}
	for _, move := range n.content.Defs[def].Moves {
		if n.content.MoveName(move.ID) == e.Detail {
			return n.Catalog.Lookup(n.content.Caption(move.Name))
		}
	}
	return ""
}

func (n *Narrator) list(e *save.Event) string {
	var names []string
	for _, id := range e.Keywords {
		name, _ := wording.Keyword(n.content, n.Catalog, id)
		names = append(names, name)
	}
	for _, card := range e.Cards {
		names = append(names, n.bareName(0, card))
	}
	return strings.Join(names, n.Catalog.Lookup(listSeparator.message()))
}
