package engine

import (
	"cmp"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/narrate"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Role is the part that an event's text plays in a battle's log.
type Role string

// The roles of a battle's events.
const (
	RoleMilestone Role = "milestone" // the battle's start or end
	RoleAction    Role = "action"    // what a player chose to do
	RoleResult    Role = "result"    // what came of it
	RoleMinor     Role = "minor"     // what the lines around it imply, so that a log can leave it out
)

// narrate gives events their text. Those of a battle follow the first sight.Told of its log.
func (r reader) narrate(events []Event, happened []save.Event, sight session.Sight) {
	var narrator *narrate.Narrator
	for i := range events {
		var line narrate.Line
		switch kind := events[i].Type; {
		case kind == EventBattleStarted, kind == EventBattleEnded:
			line = narrate.MilestoneOf(&r.Content.Battle, r.Catalog, sight.State, sight.Duel, happened[i])
		case events[i].inBattle():
			if narrator == nil {
				narrator = sight.Narrator(r.Catalog, sight.Told)
			}
			line = narrator.Tell(happened, i)
		default:
			line.Text = narrate.News(&r.Content.Battle, r.Catalog, happened, i, r.subjectOf)
		}
		events[i].Heading, events[i].Text, events[i].Role = line.Heading, line.Text, Role(line.Role)
	}
	for i := range events {
		if events[i].Type == EventBattleEnded {
			events[i].Spoils = r.spoils(events[i+1:])
		}
	}
}

// subjectOf names what one of a story's events is about.
func (r reader) subjectOf(e save.Event) (name string) {
	switch c := r.Content; e.Type {
	case save.DeckChanged:
		if def, known := c.Battle.Cards[e.Name]; known {
			name = r.Catalog.Lookup(c.Battle.Defs[def].Name)
		}
	case save.RelicGained:
		if status, known := c.Battle.StatusIDs[e.Name]; known {
			name = r.Catalog.Lookup(c.Battle.Statuses[status].Name)
		}
	case save.EffectStarted, save.EffectEnded:
		for i := range c.Deck.Effects {
			if effect := &c.Deck.Effects[i]; effect.Tag == e.Name {
				name = r.Fill(effect.Title, session.Setting{})
			}
		}
	case save.ObjectiveAchieved:
		for i := range c.Deck.Objectives {
			if objective := &c.Deck.Objectives[i]; objective.Name == e.Name {
				name = r.Fill(objective.Title, session.Setting{})
			}
		}
	default:
		return r.characterName(e.Name)
	}
	return cmp.Or(name, text.LabelFor(e.Name))
}

// characterName never gives an id as it is written: one who has no name is "Ship cook", and not "ship_cook".
func (r reader) characterName(id string) string {
	name := id
	if who := r.Game.World.Find(id); who != world.Nobody {
		name = cmp.Or(r.OfCharacter(r.Game.World.Cast[who].Name, who), id)
	}
	if text.Fold(name) == id {
		return text.LabelFor(name)
	}
	return name
}

// ask gives a view of a battle the text of its prompts.
func (r reader) ask(b *BattleView, sight session.Sight) {
	known := 0 // only a prompt that names a card leans on the log
	if b.Window != nil || b.Choosing != nil {
		known = len(sight.Log)
	}
	narrator := sight.Narrator(r.Catalog, known)
	b.Text = narrator.Standing()
	if b.Goal = narrator.Goal(); b.Mulligan != nil {
		b.Mulligan.Text = narrator.Mulligan()
	}
	if sight.Duel || b.Players[1].Absent {
		b.Players[0].Name, b.Players[1].Name = narrator.FullName(1), narrator.FullName(2)
	}
	if sight.Duel && b.ToAct != nil {
		b.HandOver = narrator.HandOver(b.Viewer)
	}
	isAsked := sight.All || sight.Viewer == sight.State.ToAct()
	if isAsked {
		b.Places = places(narrator)
	}
	if w := b.Window; w != nil {
		w.Text = narrator.Window(save.Event{
			Type: w.Timing, Subject: w.Subject, Card: w.Card, Other: w.Other, OtherCard: w.OtherCard, Amount: w.Amount,
		})
		if isAsked {
			w.Text = narrator.OnlyOne(w.Text)
		}
	}
	if c := b.Choosing; c != nil {
		c.Text = narrator.Choice(c.Source, c.Card, c.Left)
	}
}

// places words the places to which the player who must act could play a card.
func places(narrator *narrate.Narrator) []string {
	state := narrator.State
	if !state.Positions || state.ToAct() != state.Active {
		return nil
	}
	var names []string
	for _, id := range state.Side(state.Active).Zones[battle.Board] {
		if state.Cards[id].Slot() == 0 {
			names = append(names, narrator.Catalog.Lookup(state.Def(id).Name))
		}
	}
	return narrate.Places(narrator.Catalog, names)
}

// Say returns a legal action of a battle in words, such as "Play Fireball on Bandit", and for any other "".
func (g *Game) Say(action Action) string {
	if !g.inBattle() {
		return ""
	}
	return g.reader().say(g.reader().Sight(), action)
}

// Say returns a legal action in words, such as "Play Fireball on Bandit", and for any other "".
func (b *Battle) Say(action Action) string { return b.reader.say(b.sight(0), action) }

func (r reader) say(sight session.Sight, action Action) string {
	a, exact := meantAction(sight.State, &action)
	if !exact || !sight.State.Allows(a) {
		return ""
	}
	return instruction(sight.Narrator(r.Catalog, len(sight.Log)), sight.State, a, true)
}

// instruction words an action. A card that the narrator's battle has yet to bring is found in the later one.
// Unless the action is the next one, its option or its place is known only by number.
func instruction(narrator *narrate.Narrator, later *battle.State, a battle.Action, next bool) string {
	name := func(id battle.ID) string {
		sight := session.Sight{State: narrator.State, Viewer: narrator.State.ToAct()}
		if id == 0 {
			return ""
		} else if int(id) >= len(sight.State.Cards) {
			sight.State = later
		}
		return narrator.Name(sight.Name(id))
	}
	source := name(a.Source)
	if a.Kind == battle.ChooseOption {
		source = strconv.Itoa(int(a.Index)+1) + "."
		if next {
			source = reader{Reader: session.Reader{Catalog: narrator.Catalog}}.options(narrator.State)[a.Index].Text
		}
	}
	said := narrate.Instruction(narrator.Catalog, a.Kind, source, name(a.Target))
	if a.Kind != battle.PlayCard || a.Index == 0 {
		return said
	}
	if !next {
		return narrate.AtPlace(narrator.Catalog, said, narrate.PlaceByNumber(narrator.Catalog, int(a.Index)))
	}
	if all := places(narrator); all != nil {
		return narrate.AtPlace(narrator.Catalog, said, all[a.Index-1])
	}
	return said
}
