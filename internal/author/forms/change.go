package forms

import (
	"errors"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Change is what an author has done in a form.
type Change struct {
	Start
	Key    string `json:"key"`    // empty for a new thing, which Start places
	Before Object `json:"before"` // as it was opened
	After  Object `json:"after"`
}

// Plan is how a change is made.
type Plan struct {
	Ops []edit.Op
	// Conflicts are the parts that have also changed in the file since the form was opened. Ops would overwrite them.
	Conflicts []Path

	kind  Kind
	was   []thing
	index int // of the thing, or -1 if it is new
}

// Plan works out the edits, which keep what others have changed meanwhile. It makes none.
func (g Game) Plan(c Change) (plan Plan, err error) {
	plan = Plan{kind: c.Kind, index: none}
	if c.Key != "" {
		var h home
		if h, plan.was, plan.index, err = g.home(Name{c.Kind, c.Key}); err != nil {
			return plan, err
		}
		now := h.read()
		merged, conflicts := merge(c.Before, c.After, now)
		plan.Conflicts = conflicts
		plan.Ops, err = h.write(now, merged)
		return plan, err
	}
	s, _, err := g.spotFor(c.Start)
	if err != nil {
		return plan, err
	}
	name := textOf(c.After, openedAs(c.Kind, s.isXML()).NameKey)
	switch {
	case name == "" && (c.Kind != Card || c.From != nil):
		return plan, errors.New("give it a name")
	case c.Kind == Card && textOf(c.After, "question") == "":
		return plan, errors.New("give the card a question")
	}
	plan.was = g.things(c.Kind)
	if plan.Ops, err = g.create(c.Kind, s, c.After); err == nil && c.Copy != "" && s.sheet == nil {
		err = g.writeAsOriginal(&plan.Ops[len(plan.Ops)-1], c)
	}
	if err != nil || c.From == nil {
		return plan, err
	}
	chain, err := g.chain(*c.From, c.Kind, name)
	plan.Ops = append(plan.Ops, chain...)
	return plan, err
}

// writeAsOriginal gives the edit that adds a copy the comments and the layout of the original, if that is no row.
func (g Game) writeAsOriginal(added *edit.Op, c Change) error {
	original, _, _, err := g.home(Name{c.Kind, c.Copy})
	item, isItem := original.(interface{ address() edit.Address })
	if !isItem {
		return err
	}
	changes, err := original.write(original.read(), c.After)
	*added = g.madeFrom(item.address(), changes, *added)
	return err
}

// Made is the thing that a plan has made or changed.
type Made struct {
	Key string
	// Inherited is what a battle card takes from the one that it is like.
	Inherited Object
	home      home
}

// In finds the thing in the game that the plan's edits gave, and reports whether that still has it.
func (plan Plan) In(after Game) (Made, bool) {
	things, at, expected := after.things(plan.kind), plan.index, len(plan.was)
	if at == none {
		for at, expected = 0, expected+1; at < min(len(plan.was), len(things)) && sameThing(things[at], plan.was[at]); {
			at++
		}
	}
	if len(things) != expected {
		return Made{}, false
	}
	made := Made{Key: things[at].Key, home: things[at].open()}
	if plan.kind == BattleCard {
		made.Inherited = after.inherited(made.Key, made.home.read())
	}
	return made, true
}

// sameThing passes over keys, since a card's changes when another takes its name.
func sameThing(a, b thing) bool { return a.Name == b.Name && a.Text == b.Text }

// PathTo returns the part of the thing's value that stands at a place, and whether the place is within the thing.
func (m Made) PathTo(place diag.Place) (Path, bool) {
	if m.home == nil {
		return nil, false
	}
	path, within := m.home.pathTo(place)
	return append(Path{}, path...), within
}

// Remove returns the edits that delete a thing.
func (g Game) Remove(name Name) ([]edit.Op, error) {
	h, _, _, err := g.home(name)
	if err != nil {
		return nil, err
	}
	if name.Kind == Settings {
		return nil, errors.New("the settings cannot be deleted")
	}
	return h.remove(), nil
}
