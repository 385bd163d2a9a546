package assist

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// longestQuote is how many letters of an author's text an explanation shows.
const longestQuote = 140

func quote(written string) string {
	letters := []rune(strings.Join(strings.Fields(text.Printable(written)), " "))
	if len(letters) > longestQuote {
		letters = append(letters[:longestQuote], '…')
	}
	return "“" + string(letters) + "”"
}

// shownAs adds what players read for a name, if that says more.
func shownAs(name, shown string) string {
	if shown == "" || text.Fold(shown) == name {
		return ""
	}
	return ", shown as " + quote(shown)
}

func saying(what, written string) string {
	if written == "" {
		return what + "."
	}
	return what + ": " + quote(written)
}

// about says what a name of some kind is, or "" if the game has none such.
func (h *Helper) about(kind, name string) string {
	b := &h.content.Battle
	switch kind {
	case "variable":
		return h.aboutVariable(name)
	case "stat":
		return h.aboutStat(name)
	case "character":
		return h.aboutCharacter(name)
	case "card":
		return h.aboutCard(name)
	case "event":
		if id, known := h.content.Events.Named[name]; known {
			event := &h.content.Events.Events[id]
			return saying("An event", cmp.Or(event.Title.Source, event.Text.Source))
		}
	case "objective":
		for _, o := range h.content.Deck.Objectives {
			if o.Name == name {
				return saying("An objective", cmp.Or(o.Title.Source, o.Description.Source))
			}
		}
	case "battle-card":
		return h.aboutDef("A battle card", b.Cards, name)
	case "template":
		return "A template, which is only there for cards to be like."
	case "battle-character":
		return h.aboutDef("A character to fight as", b.Characters, name)
	case "enemy":
		return h.aboutDef("An enemy", b.Enemies, name)
	case "encounter":
		if id, known := b.EncounterIDs[name]; known {
			return "An encounter" + shownAs(name, b.Encounters[id].Name.Source) + "."
		}
	case "status":
		return h.aboutStatus(name)
	case "tag":
		if b.CardTags[name] {
			return "A tag of battle cards."
		} else if b.StatusTags[name] {
			return "A tag of statuses."
		}
	case "action":
		return "An action, which events answer."
	case "ending":
		return saying("An ending", h.content.Endings[name].Source)
	case "cue":
		if path := h.content.Assets.Audio[name]; path != "" {
			return "A cue that plays " + path + "."
		}
		return "A cue for the client."
	case "art":
		return "A picture under art/."
	}
	return ""
}

var countedByTheGame = [world.FirstPillar]string{
	world.Turn: "The game adds 1 each turn, across reigns.", world.Year: "The game adds 1 each turn, across reigns.",
	world.Age: "The turns of this reign.", world.Dynasty: "The number of this reign, from 1.",
}

func (h *Helper) aboutVariable(name string) string {
	slot, known := h.schema.FindVariable(name)
	def := &h.schema.Slots[slot]
	switch {
	case !known:
		return ""
	case slot < world.FirstPillar:
		return countedByTheGame[slot]
	case def.Kind == world.Pillar:
		label := h.schema.Pillars[slot-world.FirstPillar].Label.Source
		return fmt.Sprintf("A pillar%s. It runs from %d to %d, and starts at %d.",
			shownAs(name, label), def.Min, def.Max, def.Start)
	}
	about := []string{"A variable" + h.holding(def.Form) + "."}
	if start := h.schema.Spell(def.Form, def.Start); start != "" {
		about = append(about, "It starts as "+start+".")
	}
	if def.Type == world.Number && def.Min > -world.MaxValue {
		about = append(about, "It is never below "+def.Digits(int64(def.Min))+".")
	}
	if def.Type == world.Number && def.Max < world.MaxValue {
		about = append(about, "It is never above "+def.Digits(int64(def.Max))+".")
	}
	if def.Timer {
		about = append(about, "Once set, it gains 1 each turn.")
	}
	if def.Keep {
		about = append(about, "It outlives a reign.")
	}
	for _, effect := range h.content.Deck.Effects {
		if effect.Variable == slot {
			about = append(about, "While it is above 0, the lasting effect "+
				quote(cmp.Or(effect.Title.Source, name))+" is in force.")
		}
	}
	return strings.Join(about, " ")
}

func (h *Helper) holding(form world.Form) string {
	const mostListed = 12
	switch names := h.schema.ValueNames(form); {
	case form.Type == world.Person:
		return " that holds a character"
	case len(names) > mostListed:
		return fmt.Sprintf(" with %d named values", len(names))
	case len(names) > 0:
		return " that is " + listed(names, "or")
	}
	return ""
}

func (h *Helper) aboutStat(name string) string {
	switch field, known := h.schema.ByName[name]; {
	case !known:
		return ""
	case field == world.FieldVote:
		return "A stat that rises when the player says yes to that character, and falls at a no."
	default:
		return "A stat of each character" + h.holding(h.schema.Forms[field]) + "."
	}
}

func (h *Helper) aboutCharacter(id string) string {
	who := h.schema.Find(id)
	if who == world.Nobody {
		return ""
	}
	c := &h.schema.Cast[who]
	about := "A character" + shownAs(id, strings.Trim(c.Name.Source+", "+c.Title.Source, ", ")) + "."
	if h.schema.Slots[c.Slots[world.FieldPresent]].Start == 0 {
		about += " Absent at the start."
	}
	return about
}

func (h *Helper) aboutCard(name string) string {
	target, known := h.content.Deck.Named[name]
	if !known {
		return ""
	}
	rows := h.content.Deck.Targets[target].Rows
	switch len(rows) {
	case 0:
		return "A card."
	case 1:
		return saying("A card", h.content.Deck.Cards[rows[0]].Question.Source)
	}
	pool := fmt.Sprintf("A pool of %d cards. The first", len(rows))
	return saying(pool, h.content.Deck.Cards[rows[0]].Question.Source)
}

func (h *Helper) aboutDef(what string, ids map[string]battle.DefID, name string) string {
	id, known := ids[name]
	if !known {
		return ""
	}
	def := &h.content.Battle.Defs[id]
	about := what + shownAs(name, def.Name.Source) + "."
	if h.project.Broken() {
		return about // its rules may be half read
	}
	switch def.Kind {
	case battle.Player:
		about += fmt.Sprintf(" Health %d.", def.Health)
	case battle.Creature:
		about += fmt.Sprintf(" Creature %d/%d, cost %d.", def.Attack, def.Health, def.Cost)
	default:
		about += fmt.Sprintf(" %s, cost %d.", def.Kind.Name(), def.Cost)
	}
	return strings.TrimSpace(about + " " + wording.Of(&h.content.Battle, h.content.Catalog(""), def).Text)
}

func (h *Helper) aboutStatus(name string) string {
	id, known := h.content.Battle.StatusIDs[name]
	if !known {
		return ""
	}
	status := &h.content.Battle.Statuses[id]
	about := "A status" + shownAs(name, status.Name.Source) + "."
	if h.project.Broken() {
		return about
	}
	return strings.TrimSpace(about + " " + wording.OfStatus(&h.content.Battle, h.content.Catalog(""), status))
}
