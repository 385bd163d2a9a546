package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) checkEventFiles() {
	c.checkShape("", c.input.Roots)
	for _, e := range c.input.Roots {
		if format := e.Attribute("format"); c.decimal(format, exact.One).Scaled(0) > Format {
			c.newerFormat(format.Place(), format.Value)
		}
	}
}

// declareEvents gives every event, role and action its name.
func (c *compiler) declareEvents() {
	content := &c.content.Events
	content.Events = make([]scheduler.Event, len(c.input.Events))
	content.Named, content.ByName = make(map[string]scheduler.ID, len(c.input.Events)), map[string]scheduler.ActionID{}
	c.action(scheduler.EndOfTurnName)
	for i, e := range c.input.Events {
		event := &content.Events[i]
		name, named := c.requiredAttribute(e, "name")
		if first, repeated := content.Named[name.AsName()]; repeated {
			c.reportValue(diag.Repeated, name, "there is already an event named "+diag.Quote(name.AsName()),
				"the first is at "+c.input.Events[first].Place().String())
		} else if named {
			event.Name, event.Seen = name.AsName(), c.schema.SeenMark(name.AsName())
			content.Named[event.Name] = scheduler.ID(i)
			c.project.Names.Add(alias.Event, input.NodeOf(name))
		}
		event.RoleNames = c.roleNames(e)
		for _, list := range e.Elements("conditions") {
			for _, condition := range list.Elements("condition") {
				if action := condition.Attribute("action").AsName(); action != "" &&
					conditionType(condition) == actionCondition {
					if _, known := content.ByName[action]; !known {
						c.actionNodes[action] = input.NodeOf(condition.Attribute("action"))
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
			action.Label = input.Message("action:"+name, "label", input.LabelFor(name))
		}
		content.Actions = append(content.Actions, action)
	}
	return content.ByName[name]
}

func (c *compiler) roleNames(e *source.Element) (names []string) {
	for _, role := range e.Elements("role") {
		if len(names) == scheduler.MaxRoles {
			c.findings.Report(diag.TooLarge, role,
				fmt.Sprintf("an event may have at most %d roles", scheduler.MaxRoles), "")
			break
		}
		switch a, named := c.requiredAttribute(role, "name"); {
		case !named || !c.name(a.AsName(), a.Place):
		case rule.IsBearerWord(a.AsName()) || a.AsName() == "monarch":
			c.reportValue(diag.BadName, a, "a role cannot be named "+diag.Quote(a.AsName()),
				"that word has a meaning of its own")
		case slices.Contains(names, a.AsName()):
			c.reportValue(diag.Repeated, a, "this event already has a role named "+diag.Quote(a.AsName()), "")
		}
		names = append(names, role.Attribute("name").AsName())
	}
	return names
}

func (c *compiler) linkEvents() {
	for i, e := range c.input.Events {
		event := &c.content.Events.Events[i]
		c.owner = game.Owner{Kind: game.OfEvent, Index: i}
		scope := &rule.Scope{Bearer: rule.Late, Roles: event.RoleNames, Find: c.find}
		var written strings.Builder
		c.writeText(&written, c.child(e, "text"))
		event.Text = input.Message("event:"+event.Name, "text", prose(written.String()))
		event.Art = text.Trim(e.Attribute("art").Value)
		event.Repeat, event.Cooldown = c.repeat(e.Attribute("repeat")), c.cooldown(e.Attribute("cooldown"))
		event.Do = c.outcome(input.NodeOf(e.Attribute("do")), scope)
		c.linkConditions(event, e)
		c.linkRoles(event, e)
		for number, choice := range e.Elements("choice") {
			event.Choices = append(event.Choices, c.choice(choice, text.Key{Owner: event.Text.Owner, Field: fmt.Sprint("choice-", number)}, scope))
		}
	}
}

func (c *compiler) repeat(a source.Attribute) scheduler.Repeat {
	switch repeats, known := input.YesOrNo[a.AsName()]; {
	case a.AsName() == "reign":
		return scheduler.OncePerReign
	case known && !repeats:
		return scheduler.Once
	case a.Given && !known:
		c.reportValue(diag.BadValue, a, "repeat cannot be "+diag.Quote(a.Value), "write true, false or reign")
	}
	return scheduler.Always
}

func (c *compiler) cooldown(a source.Attribute) int32 {
	if !a.Given {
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
	elements := e.Elements("role")
	for i := range event.RoleNames {
		scope := &rule.Scope{Bearer: rule.Late, Roles: event.RoleNames[:i+1], Unfilled: event.RoleNames[i+1:]}
		tests = append(tests, c.condition(input.NodeOf(elements[i].Attribute("test")), scope))
	}
	event.Roles = scheduler.NewRoles(tests)
	castings, others := int64(1), int64(len(c.schema.Cast)-1)
	for i, role := range event.Roles {
		if !role.Linked {
			continue
		}
		if castings, others = castings*max(others, 1), others-1; castings > maxCastings {
			c.findings.Report(diag.TooLarge, elements[i],
				"with this cast, the roles whose tests name each other can be filled in more than 10,000,000 ways",
				"let fewer tests name another role")
			return
		}
	}
}

func (c *compiler) choice(e *source.Element, key text.Key, scope *rule.Scope) scheduler.Choice {
	choice := scheduler.Choice{
		Text:  text.Words.Continue,
		Reply: remark(key.Owner, key.Field+"-reply", prose(e.Attribute("reply").Value), scope.Roles),
		If:    c.condition(input.NodeOf(e.Attribute("if")), scope),
		Do:    c.outcome(input.NodeOf(e.Attribute("do")), scope),
	}
	if written := prose(e.Attribute("text").Value); written != "" {
		choice.Text = text.Message{Key: key, Source: written}
	}
	var weights []exact.Decimal
	places := 0
	for number, result := range e.Elements("result") {
		weight := c.decimal(result.Attribute("weight"), exact.One)
		if weight.Digits < 0 {
			c.reportValue(diag.BadValue, result.Attribute("weight"), "a result's weight cannot be below 0", "")
		}
		weights, places = append(weights, weight), max(places, weight.Places())
		choice.Results = append(choice.Results, scheduler.Result{
			If: c.condition(input.NodeOf(result.Attribute("if")), scope),
			Do: c.outcome(input.NodeOf(result.Attribute("do")), scope),
			Reply: remark(key.Owner, fmt.Sprint(key.Field, "-result-", number),
				prose(result.Attribute("reply").Value), scope.Roles),
		})
	}
	// There is room for the sum of as many of the largest weights as a file can hold.
	const room = exact.WideDigits - maxNumberMagnitude - 7
	for i, weight := range weights {
		choice.Results[i].Weight = weight.Units(min(places, room))
	}
	return choice
}
