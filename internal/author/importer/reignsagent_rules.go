package importer

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (r *reignsAgent) tag(name string) string { return r.variableNames.of("tag "+name, name) }

// requirements returns a condition with at least one group, each of which ends with a term of the caller's.
func (r *reignsAgent) requirements(v *value, last term) condition {
	isSet := func(tag *value) term { return flagIs(r.tag(tag.text()), true) }
	all := lists.Map(v.field("allTags").items(), isSet)
	for _, tag := range v.field("noneTags").items() {
		all = append(all, flagIs(r.tag(tag.text()), false))
	}
	for _, field := range v.field("variables").fields() {
		all = append(all, r.equals(field, true))
	}
	for _, field := range gaugeFields(v.field("factions")) {
		all = append(all, gaugeTerms(r.pillars[gauge(field)].name, field)...)
	}
	all = append(all, last)
	if anyTags := v.field("anyTags").items(); len(anyTags) > 0 {
		return lists.Map(anyTags, func(tag *value) []term { return slices.Concat([]term{isSet(tag)}, all) })
	}
	return condition{all}
}

// gaugeTerms reads a number, or an object of min, max and equals.
func gaugeTerms(name string, v *value) []term {
	low, high := 0.0, float64(world.PillarMax)
	bounds := []*value{v}
	if v.isObject() {
		bounds = []*value{v.field("min"), v.field("max"), v.field("equals")}
	}
	for _, bound := range bounds {
		n := bound.number()
		if n < 0 || n > world.PillarMax {
			bound.fail(diag.BadValue, "a gauge runs from 0 to 100", "")
		}
		if bound.present && bound.key != "max" {
			low = max(low, n)
		}
		if bound.present && bound.key != "min" {
			high = min(high, n)
		}
	}
	return between(name, int(math.Ceil(low)), int(math.Floor(high)), 0, world.PillarMax)
}

func (r *reignsAgent) choice(v *value, where string) side {
	s, effects := side{caption: v.field("label").text()}, v.field("effects")
	for _, field := range gaugeFields(effects.field("factions")) {
		s.change(r.pillars[gauge(field)].name, r.whole(field.number(), where))
	}
	set := func(tag string, to bool) { s.steps = append(s.steps, flagIs(r.tag(tag), to).String()) }
	for _, field := range effects.field("tags").fields() {
		set(field.key, isTruthy(field.anything()))
	}
	for _, field := range effects.field("variables").fields() {
		s.steps = append(s.steps, r.equals(field, false).String())
	}
	const hooks = "A hook only sets its tags, and dismissing it clears them whether or not it is active."
	for _, hook := range effects.field("activateHooks").items() {
		r.notes.add(Changed, hooks, hook.field("id").id())
		for _, tag := range hook.field("tags").items() {
			set(tag.text(), true)
		}
	}
	for _, hook := range effects.field("dismissHooks").items() {
		r.notes.add(Changed, hooks, hook.id())
		for _, tag := range r.hookTags[hook.id()] {
			set(tag, false)
		}
	}
	return s
}

// isTruthy is JavaScript's test of a tag.
func isTruthy(v any) bool { return v != nil && v != false && v != 0.0 && v != "" }

// scanDeck learns what a rule needs to know of the whole deck: each hook's tags, and each variable's values.
func (r *reignsAgent) scanDeck(cards []*value) {
	r.hookTags, r.forms, r.codes = map[string][]string{}, map[string]form{}, map[string]string{}
	for _, c := range cards {
		for _, field := range c.field("requirements").field("variables").fields() {
			r.observe(field, true)
		}
		for _, choice := range c.field("choices").items() {
			effects := choice.field("effects")
			for _, field := range effects.field("variables").fields() {
				r.observe(field, false)
			}
			for _, hook := range effects.field("activateHooks").items() {
				id := hook.required("id").id()
				for _, tag := range hook.field("tags").items() {
					r.hookTags[id] = lists.AddOnce(r.hookTags[id], tag.text())
				}
			}
		}
	}
}
