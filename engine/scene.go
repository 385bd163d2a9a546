package engine

import (
	"strconv"

	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/session"
)

// Scene is the event that waits for a choice.
type Scene struct {
	Name    string            `json:"name"`
	Hero    string            `json:"hero"`  // an id
	Roles   map[string]string `json:"roles"` // by name, to an id
	Title   string            `json:"title"`
	Text    string            `json:"text"`
	Art     string            `json:"art"`
	Choices []Choice          `json:"choices"` // those that are offered
	Locked  []LockedChoice    `json:"locked"`  // those to show greyed
}

// Choice is one answer to an event.
type Choice struct {
	// Choice is the number for the action Choose: its place in the file, from 0, and more if it is for a character.
	Choice int    `json:"choice"`
	Text   string `json:"text"`
	Note   string `json:"note,omitempty"` // a second line
	Who    string `json:"who,omitempty"`  // an id, if the choice is offered for each character
	// Character is whom the player would fight as, if this choice changes that.
	Character string `json:"character,omitempty"`
}

// String gives the choice's number and its text.
func (c Choice) String() string { return "{" + strconv.Itoa(c.Choice) + " " + c.Text + "}" }

// LockedChoice is a choice that the player can see, and cannot take now.
type LockedChoice struct {
	Choice int    `json:"choice"`
	Text   string `json:"text"`
	Note   string `json:"note,omitempty"`
	Who    string `json:"who,omitempty"`
	Reason string `json:"reason"`
	Place  int    `json:"place"` // how many of the offered choices stand before it
}

// stage returns an event with its company, and no choices yet.
func (r reader) stage(event *scheduler.Event, company scheduler.Company) *Scene {
	w, in := r.Game.World, session.Setting{Actors: company[:], Roles: event.RoleNames}
	scene := &Scene{
		Name: event.Name, Hero: w.ID(company[0]), Roles: map[string]string{}, Art: event.Art,
		Title: r.Fill(event.Title, in), Text: r.Fill(event.Text, in), Choices: []Choice{}, Locked: []LockedChoice{},
	}
	for role, name := range event.RoleNames {
		scene.Roles[name] = w.ID(company[1+role])
	}
	return scene
}

func (r reader) scene() *Scene {
	g, event, company := r.Game, r.Game.OpenEvent(), r.Game.Open.Company
	scene := r.stage(event, company)
	event.EachOffer(g.World, company, func(o scheduler.Offer, holds bool) {
		if choice := &event.Choices[o.Choice]; holds {
			scene.Choices = append(scene.Choices, r.choice(event, choice, o, company))
		} else if choice.Locked.Source != "" {
			c, reason := r.choice(event, choice, o, company), r.Fill(choice.Locked, setting(event, choice, o, company))
			scene.Locked = append(scene.Locked, LockedChoice{c.Choice, c.Text, c.Note, c.Who, reason, len(scene.Choices)})
		}
	})
	if len(scene.Choices) == 0 {
		onward := g.Offers()[0]
		scene.Choices = append(scene.Choices, r.choice(event, g.Offered(onward), onward, company))
	}
	return scene
}

func (r reader) choice(e *scheduler.Event, c *scheduler.Choice, o scheduler.Offer, company scheduler.Company) Choice {
	in := setting(e, c, o, company)
	shown := Choice{Choice: e.Number(o), Text: r.Fill(c.Text, in), Note: r.Fill(c.Note, in)}
	shown.Character = r.characterAfter(c.Do)
	if c.Each {
		shown.Who = r.Game.World.ID(o.Who)
	}
	return shown
}

// setting returns whom the texts of a choice speak of.
func setting(e *scheduler.Event, c *scheduler.Choice, o scheduler.Offer, company scheduler.Company) session.Setting {
	e.Seat(o, &company)
	return session.Setting{Actors: company[:], Roles: c.RoleNames}
}
