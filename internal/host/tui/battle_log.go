package tui

import (
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/text"
)

// sentences are for the events that need no more than their type and detail. What is in neither this
// nor sentenceFor is noise: energy, the end of a turn, and a leaving, which is told by its cause.
var sentences = map[[2]string]text.Message{
	{"Heal"}: logWords.Heals, {"Prevented"}: logWords.Prevented, {"Destroy"}: logWords.Destroyed, {"Discard"}: logWords.Discards,
	{"SupplyGenerated"}: logWords.Supplies, {"CountdownEnded"}: logWords.CountdownEnds, {"EndlessLoop"}: logWords.Loop,

	{"MoveCard", "deck"}: logWords.ToDeck, {"MoveCard", "hand"}: logWords.ToHand,
	{"MoveCard", "board"}: logWords.ToBoard, {"MoveCard", "graveyard"}: logWords.ToGraveyard,

	{"Cancelled", "OnAttack"}: logWords.AttackStopped, {"Cancelled", "BeforeDamage"}: logWords.DamageStopped,
	{"Cancelled", "OnTarget"}: logWords.AimStopped, {"Cancelled", "OnEnter"}: logWords.EntryStopped,
	{"Cancelled", "AboutToDestroy"}: logWords.Saved,

	{"StatChanged", "attack"}: logWords.Attack, {"StatChanged", "health"}: logWords.Health, {"StatChanged", "cost"}: logWords.Cost,
	{"StatChanged", "supply"}: logWords.Supply, {"StatChanged", "max_energy"}: logWords.MaxEnergy,
}

// narrate adds an event of a battle to the log.
func (t *table) narrate(e engine.Event) {
	f := &t.fight
	t.narrateTurn(e)
	if t.narrateDeed(e) {
		f.lead, f.draws = e, 0
		return
	}
	m, count := f.sentenceFor(e), max(e.Amount, -e.Amount)
	if m.Source == "" {
		return
	}
	if m.Key != logWords.DrawsHidden.Key {
		f.draws = 0
	} else if f.draws++; f.draws > 1 {
		f.log, count = f.log[:len(f.log)-1], f.draws
	} else {
		count = 1
	}
	name := t.name(e.Subject)
	if strings.Contains(m.Source, "{owner}") {
		name = t.bareName(e.Subject)
	}
	list := t.keywordNames(e.Keywords)
	for _, card := range e.Cards {
		list = append(list, t.printed(card).Name)
	}
	f.log = append(f.log, entry{depth: 1, text: t.count(m, count, "name", name, "owner", t.bareName(e.Player), "other", t.name(e.Other),
		"change", fmt.Sprintf("%+d", e.Amount), "status", termOf(t.about.Statuses, e.Detail).Name, "list", strings.Join(list, ", "))})
}

// narrateTurn announces a turn before its supply and countdowns, which come ahead of TurnStart.
func (t *table) narrateTurn(e engine.Event) {
	f := &t.fight
	upkeep := e.Type == "SupplyGenerated" || e.Type == "CountdownChanged"
	switch {
	case e.Type == "TurnEnd":
		f.resting, f.lead = e.Player, engine.Event{}
	case upkeep && f.resting == opponentOf(e.Player), e.Type == "TurnStart" && (f.resting != 0 || f.lead.Type != e.Type):
		f.log = append(f.log, entry{mark: "◆", text: t.say(logWords.Turn, "name", t.bareName(e.Player))})
		f.resting, f.draws, f.lead = 0, 0, engine.Event{Type: "TurnStart"}
	}
}

// narrateDeed tells of what a player chose to do, and reports whether the event is that.
func (t *table) narrateDeed(e engine.Event) bool {
	var unaimed, aimed text.Message
	name, rules := t.name(e.Subject), ""
	switch {
	case e.Type == engine.EventAttack:
		aimed = logWords.Attacks
	case e.Type == engine.EventActivate:
		unaimed, aimed = logWords.Activates, logWords.ActivatesAt
	case e.Type == engine.EventRespond && isPlayer(e.Subject):
		unaimed, aimed = logWords.RespondsAlone, logWords.RespondsAlone
	case e.Type == engine.EventRespond:
		unaimed, aimed, name, rules = logWords.Responds, logWords.RespondsAt, t.bareName(e.Subject), t.printed(e.Card).Text
	case e.Type == engine.EventPlayCard:
		unaimed, aimed, name, rules = logWords.Plays, logWords.PlaysAt, t.bareName(e.Subject), t.printed(e.Card).Text
	default:
		return false
	}
	if e.Other == 0 {
		aimed = unaimed
	}
	if e.Player == t.me() {
		rules = "" // only the enemy's cards can come and go unread
	} else if rules != "" {
		rules = t.say(battleWords.Term, "term", name, "text", strings.ReplaceAll(rules, "\n", " "))
	}
	said := t.say(aimed, "name", name, "owner", t.bareName(e.Player), "other", t.name(e.Other))
	t.fight.log = append(t.fight.log, entry{mark: "▸", text: said, detail: rules})
	return true
}

func (f *fight) sentenceFor(e engine.Event) text.Message {
	follows := func(id int) bool { return f.lead.Type.InBattle() && id == f.lead.Subject }
	switch e.Type {
	case "Damage":
		switch {
		case e.Other == 0 && isPlayer(e.Subject):
			return logWords.Fatigue
		case e.Other == 0, e.Other == e.Subject, follows(e.Other), follows(e.Subject) && e.Other == f.lead.Other:
			return logWords.Takes
		}
		return logWords.Deals
	case "Draw":
		if e.Subject == 0 {
			return logWords.DrawsHidden
		}
		return logWords.Draws
	case "EnterField":
		if !follows(e.Subject) || f.lead.Type != engine.EventPlayCard {
			return logWords.Enters
		}
	case "CountdownChanged":
		return bySign(e.Amount, logWords.CountsUp, logWords.CountsDown)
	case "KeywordChanged":
		return bySign(e.Amount, logWords.Gains, logWords.Loses)
	case "StatusChanged":
		return bySign(e.Amount, logWords.GainsStatus, logWords.LosesStatus)
	}
	return sentences[[2]string{string(e.Type), e.Detail}]
}
