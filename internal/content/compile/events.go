package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) readEvents(name string) {
	data, ok := source.ReadFile(c.files, name, &c.findings)
	if !ok {
		return
	}
	top, ok := c.codePage.ReadXML(name, data, &c.findings)
	if ok && len(top) == 0 {
		c.findings.Add(diag.Ignored, diag.Place{File: name}, "this file is empty", "")
	}
	c.checkShape("", top)
	for _, e := range top {
		if format := attributeOf(e, "format"); c.decimal(format, exact.One).Scaled(0) > Format {
			c.newerFormat(format.Place(), format.Value)
		}
		switch e.Name {
		case "events":
			c.events = append(c.events, children(e, "event")...)
		case "event":
			c.events = append(c.events, e)
		}
	}
	if len(c.events) > source.MaxRows {
		c.findings.Add(diag.TooLarge, c.events[source.MaxRows].Place(), fmt.Sprintf("the game has more than the limit of %d events", source.MaxRows), "")
		c.events = nil
	}
}

// declareEvents gives every event, role and action its name.
func (c *compiler) declareEvents() {
	content := &c.content.Events
	content.Events, content.Named = make([]scheduler.Event, len(c.events)), make(map[string]scheduler.ID, len(c.events))
	content.ByName = map[string]scheduler.ActionID{}
	c.action(scheduler.EndOfTurnName)
	for i, e := range c.events {
		event := &content.Events[i]
		name, named := c.requiredAttribute(e, "name")
		if first, repeated := content.Named[name.name()]; repeated {
			c.reportValue(diag.Repeated, name, "there is already an event named "+diag.Quote(name.name()), "the first is at "+c.placeOf(c.events[first]).String())
		} else if named {
			event.Name, event.Seen = name.name(), c.schema.SeenMark(name.name())
			content.Named[event.Name] = scheduler.ID(i)
		}
		event.RoleNames = c.roleNames(e)
		for _, list := range children(e, "conditions") {
			for _, condition := range children(list, "condition") {
				if action := attributeOf(condition, "action").name(); action != "" && conditionType(condition) == actionCondition {
					if _, known := content.ByName[action]; !known {
						c.actionSpots[action] = Spot{at: attributeOf(condition, "action")}
					}
					c.action(action)
				}
			}
		}
	}
	c.labelActions()
}

// action returns the action of a name, adding it if it is new.
func (c *compiler) action(name string) scheduler.ActionID {
	content := &c.content.Events
	if _, known := content.ByName[name]; !known {
		content.ByName[name] = scheduler.ActionID(len(content.Actions))
		action := scheduler.Action{Name: name}
		if name != scheduler.EndOfTurnName {
			action.Label = message("action:"+name, "label", labelFor(name))
		}
		content.Actions = append(content.Actions, action)
	}
	return content.ByName[name]
}

func (c *compiler) roleNames(e *source.Element) (names []string) {
	for _, role := range children(e, "role") {
		if len(names) == scheduler.MaxRoles {
			c.findings.Add(diag.TooLarge, c.placeOf(role), fmt.Sprintf("an event may have at most %d roles", scheduler.MaxRoles), "")
			break
		}
		switch a, named := c.requiredAttribute(role, "name"); {
		case !named || !c.name(a.name(), a.Place):
		case rule.IsBearerWord(a.name()) || a.name() == "monarch":
			c.reportValue(diag.BadName, a, "a role cannot be named "+diag.Quote(a.name()), "that word has a meaning of its own")
		case slices.Contains(names, a.name()):
			c.reportValue(diag.Repeated, a, "this event already has a role named "+diag.Quote(a.name()), "")
		}
		names = append(names, attributeOf(role, "name").name())
	}
	return names
}

func (c *compiler) linkEvents() {
	for i, e := range c.events {
		event := &c.content.Events.Events[i]
		c.owner = Owner{OfEvent, i}
		scope := &rule.Scope{Bearer: rule.Late, Roles: event.RoleNames, Find: c.find}
		var written strings.Builder
		c.writeText(&written, c.child(e, "text"))
		event.Text, event.Art = message("event:"+event.Name, "text", prose(written.String())), text.Trim(attributeOf(e, "art").Value)
		event.Repeat, event.Cooldown = c.repeat(attributeOf(e, "repeat")), c.cooldown(attributeOf(e, "cooldown"))
		event.Do = c.outcome(attributeOf(e, "do"), scope)
		c.linkConditions(event, e)
		c.linkRoles(event, e)
		for number, choice := range children(e, "choice") {
			event.Choices = append(event.Choices, c.choice(choice, text.Key{Owner: event.Text.Owner, Field: fmt.Sprint("choice-", number)}, scope))
		}
	}
}

func (c *compiler) repeat(a attribute) scheduler.Repeat {
	switch repeats, known := yesOrNo[a.name()]; {
	case a.name() == "reign":
		return scheduler.OncePerReign
	case known && !repeats:
		return scheduler.Once
	case a.given && !known:
		c.reportValue(diag.BadValue, a, "repeat cannot be "+diag.Quote(a.Value), "write true, false or reign")
	}
	return scheduler.Always
}

func (c *compiler) cooldown(a attribute) int32 {
	if !a.given {
		return scheduler.NoCooldown
	}
	turns := c.decimal(a, exact.Decimal{})
	if turns.Digits < 0 || turns.Places() > 0 || turns.Scaled(0) > world.MaxValue {
		c.reportValue(diag.BadValue, a, "cooldown takes a whole number of turns, from 0", "")
		return 0
	}
	return int32(turns.Scaled(0))
}

// maxCastings bounds the search for roles whose tests name each other, which nothing can make quick.
const maxCastings = 10_000_000

func (c *compiler) linkRoles(event *scheduler.Event, e *source.Element) {
	var tests []rule.Condition
	elements := children(e, "role")
	for i := range event.RoleNames {
		scope := &rule.Scope{Bearer: rule.Late, Roles: event.RoleNames[:i+1], Unfilled: event.RoleNames[i+1:]}
		tests = append(tests, c.condition(attributeOf(elements[i], "test"), scope))
	}
	event.Roles = scheduler.NewRoles(tests)
	castings, others := int64(1), int64(len(c.schema.Cast)-1)
	for i, role := range event.Roles {
		if !role.Linked {
			continue
		}
		if castings, others = castings*max(others, 1), others-1; castings > maxCastings {
			c.findings.Add(diag.TooLarge, c.placeOf(elements[i]), "with this cast, the roles whose tests name each other can be filled in more than 10,000,000 ways",
				"let fewer tests name another role")
			return
		}
	}
}

func (c *compiler) choice(e *source.Element, key text.Key, scope *rule.Scope) scheduler.Choice {
	choice := scheduler.Choice{
		Text: text.Words.Continue, Reply: c.remark(key.Owner, key.Field+"-reply", prose(attributeOf(e, "reply").Value), scope.Roles),
		If: c.condition(attributeOf(e, "if"), scope), Do: c.outcome(attributeOf(e, "do"), scope),
	}
	if written := prose(attributeOf(e, "text").Value); written != "" {
		choice.Text = text.Message{Key: key, Source: written}
	}
	var weights []exact.Decimal
	places := 0
	for number, result := range children(e, "result") {
		weight := c.decimal(attributeOf(result, "weight"), exact.One)
		if weight.Digits < 0 {
			c.reportValue(diag.BadValue, attributeOf(result, "weight"), "a result's weight cannot be below 0", "")
		}
		weights, places = append(weights, weight), max(places, weight.Places())
		choice.Results = append(choice.Results, scheduler.Result{
			If: c.condition(attributeOf(result, "if"), scope), Do: c.outcome(attributeOf(result, "do"), scope),
			Reply: c.remark(key.Owner, fmt.Sprint(key.Field, "-result-", number), prose(attributeOf(result, "reply").Value), scope.Roles),
		})
	}
	// There is room for the sum of as many of the largest weights as a file can hold.
	const room = exact.WideDigits - maxNumberMagnitude - 7
	for i, weight := range weights {
		choice.Results[i].Weight = weight.Units(min(places, room))
	}
	return choice
}

// eventOutcomes calls visit with each outcome of the events, and the roles that it may name.
func (c *compiler) eventOutcomes(visit func(outcomes string, roles []string)) {
	var walk func(e *source.Element, roles []string)
	walk = func(e *source.Element, roles []string) {
		visit(attributeOf(e, "do").code(), roles)
		for _, child := range e.Children {
			walk(child, roles)
		}
	}
	for i, e := range c.events {
		walk(e, c.content.Events.Events[i].RoleNames)
	}
}
