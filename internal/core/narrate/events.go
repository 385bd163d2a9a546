package narrate

import (
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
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
type facts uint8

const (
	yours     facts = 1 << iota // its subject is the listener, or a card of theirs
	aimed                       // it has an other
	loss                        // its amount is below 0
	hidden                      // its subject cannot be seen
	faceDown                    // it does not say which card its subject is
	fighter                     // its subject is a player
	expected                    // the last action has already named its cause
	explained                   // the event after it, or the one before, says what it means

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
	{"TurnStart", always, Minor, "log-turn", "{owner}’s turn."},
	{"TurnEnd", yours, Minor, "log-your-turn-ends", "Your turn ends."},
	{"TurnEnd", always, Minor, "log-turn-ends", "{owner}’s turn ends."},

	{"PlayCard", yours | aimed, Action, "log-you-play-at", "You play <b>{name}</b> on {other}."},
	{"PlayCard", yours, Action, "log-you-play", "You play <b>{name}</b>."},
	{"PlayCard", faceDown, Action, "log-plays-hidden", "{owner} plays a hidden card."},
	{"PlayCard", aimed, Action, "log-plays-at", "{owner} plays <b>{name}</b> on {other}."},
	{"PlayCard", always, Action, "log-plays", "{owner} plays <b>{name}</b>."},
	{"Move", always, Action, "log-moves", "<b>{name}</b> acts."},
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
	{"Draw", yours, Result, "log-you-draw", "You draw {name}."},
	{"Draw", always, Result, "log-draws", "{owner} draws {name}."},
	{"Discard", yours, Result, "log-you-discard", "You discard {name}."},
	{"Discard", always, Result, "log-discards", "{owner} discards {name}."},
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
	line.Text, line.Role = n.say(sentences, e, n.explanation(events, at))
	return line
}

// explanation finds the two things that take several events to tell: a status that absorbs damage, and a rescue.
func (n *Narrator) explanation(events []save.Event, at int) facts {
	beside := func(way int, is func(*save.Event) bool, passing string) facts {
		for i := at + way; 0 <= i && i < len(events) && events[i].Subject == events[at].Subject; i += way {
			if is(&events[i]) {
				return explained
			} else if events[i].Type != passing {
				break
			}
		}
		return 0
	}
	absorbs := func(e *save.Event) bool {
		status, known := n.content.StatusIDs[e.Detail]
		return e.Type == "StatusChanged" && e.Amount < 0 && known && n.content.Statuses[status].Absorbs
	}
	switch e := &events[at]; {
	case e.Type == "Prevented":
		return beside(-1, absorbs, "")
	case e.Type == "StatChanged":
		return beside(-1, func(e *save.Event) bool { return e.Detail == "AboutToDestroy" }, "StatChanged")
	case e.Type == "StatusChanged" && absorbs(e):
		return beside(1, func(e *save.Event) bool { return e.Type == "Prevented" }, "StatusChanged")
	}
	return 0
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
	case "status":
		return n.Catalog.Lookup(n.content.Statuses[n.content.StatusIDs[e.Detail]].Name), true
	case "list":
		return n.list(e), true
	}
	return "", false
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

var (
	begins = word{"log-begins", "<b>{name} faces {enemy}.</b>"}
	wins   = word{"log-wins", "{name} has won the fight."}
	// verdicts are for a draw, and for the listener's win and loss.
	verdicts = [...]word{
		{"log-drawn", "The fight against {enemy} ends in a draw."},
		{"log-won", "You have won the fight against {enemy}."},
		{"log-lost", "You have lost the fight against {enemy}."},
	}
)

// MilestoneOf tells player 1 of a battle's start or end. The latest state, which may be nil or a later battle's,
// gives their own name, and for a position both.
func MilestoneOf(content *battle.Content, catalog *text.Catalog, latest *battle.State, duel bool, e save.Event) Line {
	n := &Narrator{Catalog: catalog, content: content}
	if latest != nil {
		n = New(latest, catalog)
		n.Duel = duel
	}
	if encounter, known := content.EncounterIDs[e.Name]; known {
		n.You, n.fighters[1] = 1, content.Encounters[encounter].Enemy
	} else if latest == nil {
		return Line{Role: Minor} // only a damaged save speaks of such a battle
	}
	if e.Type == save.BattleEnded {
		return Line{Text: n.verdict(e.Winner), Role: Milestone}
	}
	return Line{Text: catalog.Format(begins.message(), "name", n.FullName(1), "enemy", n.FullName(2)), Role: Milestone}
}

// verdict says how the battle ended: with a winner, or for 0 in a draw.
func (n *Narrator) verdict(winner int) string {
	m, enemy := verdicts[0], 3-max(n.You, 1)
	switch {
	case winner == 0:
	case n.You == 0:
		return n.Catalog.Format(wins.message(), "name", n.bareName(winner, ""))
	case winner == n.You:
		m = verdicts[1]
	default:
		m = verdicts[2]
	}
	return n.Catalog.Format(m.message(), "enemy", n.bareName(enemy, ""))
}
