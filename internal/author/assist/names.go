package assist

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// offerNames returns the game's names of some kinds, each after a prefix such as seen_.
func (h *Helper) offerNames(prefix string, kinds ...string) (offers []offer) {
	for _, kind := range kinds {
		if _, listed := h.names[kind]; !listed {
			h.names[kind] = slices.DeleteFunc(h.list(kind), func(name string) bool { return name == "" })
		}
		offers = slices.Grow(offers, len(h.names[kind]))
		for _, name := range h.names[kind] {
			o := offer{word: prefix + name, kind: kind, about: func() string {
				return strings.TrimSpace(sentence(fillIn(whether(prefix), name)) + " " + h.about(kind, name))
			}}
			if kind == "variable" && h.schema.Slots[h.schema.Named[name]].Kind == world.Pillar {
				o.kind = "pillar"
			}
			if prefix == "" || rule.CheckID(name) == "" {
				offers = append(offers, o)
			}
		}
	}
	return offers
}

func whether(prefix string) string {
	if prefix == "" {
		return ""
	}
	return "whether " + marks[prefix]
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// list returns the names of a kind, in the order in which they are offered.
func (h *Helper) list(kind string) []string {
	b := &h.content.Battle
	switch kind {
	case "variable":
		return h.listVariables()
	case "stat":
		return sortedKeys(h.schema.ByName)
	case "character":
		return sortedKeys(h.schema.ByID)
	case "card":
		// An id that a fix has given is for saves, and nobody types it.
		return slices.DeleteFunc(sortedKeys(h.content.Deck.Named), func(name string) bool { return name[0] == '#' })
	case "event":
		return sortedKeys(h.content.Events.Named)
	case "action":
		return sortedKeys(h.content.Events.ByName)
	case "objective":
		return lists.Map(h.content.Deck.Objectives, func(o deck.Objective) string { return o.Name })
	case "battle-card":
		return sortedKeys(b.Cards)
	case "template":
		return h.listTemplates()
	case "battle-character":
		return sortedKeys(b.Characters)
	case "enemy":
		return sortedKeys(b.Enemies)
	case "encounter":
		return sortedKeys(b.EncounterIDs)
	case "status":
		return sortedKeys(b.StatusIDs)
	case "tag":
		return append(sortedKeys(b.CardTags), sortedKeys(b.StatusTags)...)
	case "ending":
		return append(h.content.EndingNames(), h.namedBy(rule.End)...)
	case "cue":
		return append(sortedKeys(h.content.Assets.Audio), h.namedBy(rule.Cue)...)
	case "art":
		return slices.Clone(h.project.Pictures)
	}
	return nil
}

// listVariables puts the pillars first, and what the game counts itself last.
func (h *Helper) listVariables() []string {
	var pillars, others, counted []string
	for slot, def := range h.schema.Slots {
		switch {
		case def.Kind == world.Pillar:
			pillars = append(pillars, def.Name)
		case def.Kind != world.Variable || def.IsHealth:
		case world.Slot(slot) < world.FirstPillar:
			counted = append(counted, def.Name)
		default:
			others = append(others, def.Name)
		}
	}
	slices.Sort(others)
	return slices.Concat(pillars, others, counted)
}

func (h *Helper) listTemplates() (names []string) {
	for _, thing := range h.project.Things() {
		if _, isCard := h.content.Battle.Cards[thing.Names[0]]; thing.Kind == "battle_card" && !isCard {
			names = append(names, thing.Names[0])
		}
	}
	return names
}

// namedBy returns the names that the game's outcomes give a verb, for those that nothing need declare.
func (h *Helper) namedBy(verb rule.Verb) []string {
	names := map[string]bool{}
	for _, outcome := range h.project.Outcomes {
		for step := range outcome.Rule.Steps {
			if step.Verb == verb {
				names[step.Intent.Name] = true
			}
		}
	}
	return sortedKeys(names)
}

// offerPeople returns all that may be the B of a term.
func (h *Helper) offerPeople(f Field, prefix, suffix string) []offer {
	offers := h.offerParts(f, prefix, suffix)
	for _, o := range h.offerNames("", "character") {
		o.word, o.suffix = prefix+o.word, suffix
		offers = append(offers, o)
	}
	return append(offers, h.offerHolders(prefix, suffix)...)
}

// offerOwners returns all that a dot may follow.
func (h *Helper) offerOwners(f Field) []offer {
	offers := h.offerPeople(f, "", ".")
	if _, isKept := h.schema.FindVariable(world.HealthName); isKept {
		about := said("The player in battles, whose health carries from fight to fight.")
		offers = append(offers, offer{word: world.HealthOwner, kind: "keyword", suffix: ".", about: about})
	}
	return offers
}

func (h *Helper) offerParts(f Field, prefix, suffix string) (offers []offer) {
	add := func(name, about string) {
		offers = append(offers, offer{word: prefix + name, kind: "role", suffix: suffix, about: said(about)})
	}
	for _, role := range f.Roles {
		if role == rule.CountedWord {
			add(role, "Each present character in turn.")
		} else {
			add(role, "The character who has this role in the event.")
		}
	}
	add("bearer", "The character whose card or event this is.")
	add("hero", "The character whose event or card this is.")
	return offers
}

func (h *Helper) offerHolders(prefix, suffix string) []offer {
	return lists.Map(h.schema.Persons, func(slot world.Slot) offer {
		name := h.schema.Slots[slot].Name
		return offer{word: prefix + name, kind: "variable", suffix: suffix, about: said(h.aboutVariable(name))}
	})
}

// offerAbout returns a word such as add_miller for everyone, with what it means.
func (h *Helper) offerAbout(f Field, prefix, means string) []offer {
	offers := h.offerPeople(f, prefix, "")
	for i, o := range offers {
		offers[i].about = func() string { return sentence(fillIn(means, h.person(o.word[len(prefix):]))) }
	}
	return offers
}

// person returns how a sentence calls the B of a term.
func (h *Helper) person(name string) string {
	if who := h.schema.Find(name); who != world.Nobody {
		if shown := h.schema.Cast[who].Name.Source; shown != "" && !strings.ContainsAny(shown, "{<") {
			return shown
		}
		return name
	} else if name == rule.CountedWord || name == world.NobodyWord {
		return name
	}
	return "the " + name
}
