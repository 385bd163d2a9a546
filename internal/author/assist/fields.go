package assist

import (
	"cmp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

func holds(kind Kind, about string, words ...string) Field {
	return Field{Kind: kind, About: about, Words: words}
}

func column(about string, words ...string) Field { return holds(Plain, about, words...) }

func names(kind, about string) Field { return Field{Kind: Name, Names: []string{kind}, About: about} }

func flag(about string) Field { return holds(Choice, about, "yes", "no") }

// elements says what each element of an event is for.
var elements = map[string]string{
	"events":           "A list of events.",
	"event":            "Something that may happen, with what the player can do about it.",
	"conditions":       "What decides whether the event comes. With none, it is only called directly.",
	"condition":        "A test that succeeds or fails, and so changes the event's chance.",
	"successCondition": "What applies if the condition succeeds.",
	"failCondition":    `What applies if the condition fails. multiplier="0" rules the event out.`,
	"role":             "A character whom the event needs beside its hero.",
	"text":             "What the player reads. An empty line starts a paragraph.",
	"choice":           "One thing that the player can do.",
	"result":           "One way in which a choice turns out. One is rolled for, by weight.",
	"i":                "Italics.",
	"b":                "Bold.",
}

var scoring = map[string]Field{
	"score":      holds(Amount, "Added to the event's score, which starts at 0."),
	"multiplier": holds(Amount, "Multiplies the event's score. 0 rules it out."),
	"priority":   holds(Plain, "Only the events of the highest priority have a chance. By default 1."),
}

var format = holds(Plain, "The version of the format that the file is written in.")

// attributes has those of each element. The text of an element is under "".
var attributes = map[string]map[string]Field{
	"events": {"format": format},
	"event": {
		"name":     holds(Plain, "The event's name, as rules spell it."),
		"title":    holds(Text, "A heading above the text."),
		"repeat":   holds(Choice, "Whether it may come again. With reign, once in each.", "true", "false", "reign"),
		"cooldown": holds(Plain, "It sits out the turn in which it ran, and this many more."),
		"do":       holds(Outcome, "Outcomes that run as the event begins."),
		"art":      names("art", "Its picture."),
		"format":   format,
	},
	"condition": {
		"type":       holds(Choice, "What it tests.", "ActionCondition", "HeroTraitCondition", "StateCondition"),
		"action":     names("action", "The action that the event answers, such as endofturn."),
		"trait_name": names("stat", "A trait that the hero must have."),
		"test":       holds(Condition, "What must hold. Roles are not filled yet, so it cannot name them."),
	},
	"successCondition": scoring,
	"failCondition":    scoring,
	"role": {
		"name": holds(Plain, "The name that stands for this character in the event's rules and texts."),
		"test": holds(Condition, "What a character must meet to take the role."),
	},
	"text": {"": holds(Text, elements["text"])},
	"i":    {"": holds(Text, elements["i"])},
	"b":    {"": holds(Text, elements["b"])},
	"choice": {
		"text":    holds(Text, "What the player picks. By default Continue."),
		"note":    holds(Text, "A second line under the choice."),
		"show_if": holds(Condition, "While this fails, the choice is hidden."),
		"if":      holds(Condition, "When the choice can be picked."),
		"locked":  holds(Text, "The reason to show while the if fails. With none, the choice is hidden then."),
		"each":    holds(Plain, "A name such as who. The choice is offered once for each present character."),
		"do":      holds(Outcome, "Outcomes that run when it is picked."),
		"reply":   holds(Text, "What the player reads afterwards."),
	},
	"result": {
		"if":     holds(Condition, "When this result has a chance."),
		"weight": holds(Amount, "Its share of the roll. By default 1."),
		"do":     holds(Outcome, "Outcomes that run if it is rolled."),
		"reply":  holds(Text, "What the player reads, instead of the choice's reply."),
	},
}

// Element says what an element of an event is for, or "" if the format has none such.
func Element(name string) string { return elements[name] }

// Attribute returns what an attribute of an element holds, or for "" its text. It has no Roles.
func Attribute(element, name string) Field {
	if f, known := attributes[element][name]; known {
		return f
	}
	return Field{Kind: Plain}
}

var (
	art   = names("art", "Its picture.")
	notes = holds(Plain, "For people only. The game does not read it.")
	draft = flag("yes leaves the row out of the game, with any mistakes in it.")
)

// columns says what each is for. Which of them hold rules or texts is for input to say.
var columns = [input.Kinds]map[string]Field{
	input.Cards: {
		"question":     column("The card's text."),
		"card":         column("Its name. Rows that share one are a pool. With _ first, only a chain brings it."),
		"id":           column("A unique name for this one row."),
		"bearer":       column("Who speaks. smith&strong adds a condition, and smith>sooty names a picture."),
		"conditions":   column("When the card may be drawn."),
		"weight":       column("How likely it is. Empty or 0: never at random. max forces it.", "max"),
		"lockturn":     column("How long it then sits out: turns, reign, or del for ever.", "reign", "del"),
		"override_yes": column("The caption of the yes. By default Yes."),
		"override_no":  column("The caption of the no. By default No."),
		"answer_yes":   column("The reply to a yes, shown with the next card."),
		"answer_no":    column("The reply to a no, shown with the next card."),
		"yes_custom":   column("Outcomes that run after a yes."),
		"no_custom":    column("Outcomes that run after a no."),
		"on_show":      column("Outcomes that run as the card comes to the table."),
		"only":         flag("The one answer that is allowed."),
		"thematic":     column("A group of your own."),
		"art":          art, "draft": draft, "notes": notes,
	},
	input.Cast: {
		"id":      column("The character, as rules spell them."),
		"name":    column("Their name, as players read it."),
		"title":   column("Their title, as players read it."),
		"present": flag("no for one who arrives later."),
		"hero":    flag("yes for a hero. With nobody marked, everyone is one."),
		"keep":    flag("yes for one whose presence and stats outlive a reign."),
		"traits":  {Kind: Name, Names: []string{"stat"}, List: true, About: "Stats that start at 1."},
		"art":     art,
	},
	input.Effects: {
		"tag":         names("variable", "The effect is in force while this variable is above 0."),
		"title":       column("Its name, as players read it."),
		"description": column("What players are told of it."),
		"length":      column("After this many turns the variable is cleared."),
		"only":        flag("The one answer that is allowed while it is in force."),
		"custom":      column("Outcomes that run each turn."),
		"art":         art, "notes": notes,
	},
	input.Objectives: {
		"name":        column("The objective, as done_ spells it."),
		"parent":      names("objective", "The objective that must be achieved first."),
		"title":       column("Its name, as players read it."),
		"description": column("What players are told of it."),
		"conditions":  column("It is achieved, for good, the first time that these hold."),
		"at_end":      flag("yes to check it as the game ends too."),
		"art":         art, "notes": notes,
	},
	input.EventRows: {
		"event":      column("The event's name. The rows below go on with it, until the next name."),
		"action":     attributes["condition"]["action"],
		"conditions": column("When the event may come."),
		"weight":     column("How likely it is. By default 1."),
		"priority":   scoring["priority"],
		"repeat":     attributes["event"]["repeat"],
		"cooldown":   attributes["event"]["cooldown"],
		"title":      attributes["event"]["title"],
		"text":       column("What the player reads."),
		"on_show":    attributes["event"]["do"],
		"role":       attributes["role"]["name"],
		"test":       attributes["role"]["test"],
		"choice":     attributes["choice"]["text"],
		"note":       attributes["choice"]["note"],
		"show_if":    attributes["choice"]["show_if"],
		"locked":     attributes["choice"]["locked"],
		"each":       attributes["choice"]["each"],
		"result":     column("A weight. The row's if, do and reply are then one result of the choice."),
		"if":         column("When the choice can be picked, or when the result has a chance."),
		"do":         column("Outcomes of the choice, or of the result."),
		"reply":      attributes["choice"]["reply"],
		"art":        art, "draft": draft, "notes": notes,
	},
	input.BattleCards: {"draft": draft, "notes": notes},
}

// Column returns what the cells under a heading hold. It has no Roles.
func Column(s *world.Schema, kind input.Kind, heading string) Field {
	heading = kind.HeadingOf(heading)
	if f, known := columns[kind][heading]; known {
		f.Kind = cmp.Or(Kind(kind.Syntax(heading)), f.Kind)
		return f
	}
	isPillar := func(name string) bool { return s.Slots[s.Named[name]].Kind == world.Pillar }
	answer, pillar, _ := strings.Cut(heading, "_")
	switch stat, isStat := s.ByName[heading]; {
	case kind == input.BattleCards:
		return battleColumn(heading)
	case kind == input.Cards && (answer == "yes" || answer == "no") && isPillar(pillar):
		return holds(Change, "What a "+answer+" adds to "+pillar+": -10, a roll such as 5?20, or any amount.")
	case kind == input.Effects && isPillar(heading):
		return holds(Change, "What is added to "+heading+" each turn. lock freezes it.", "lock")
	case kind == input.Cast && isStat:
		return holds(Plain, "The starting value of the stat "+heading+".", s.ValueNames(s.Forms[stat])...)
	}
	return Field{Kind: Plain}
}

// Headings lists the columns that a table of a kind may have: the fixed ones, and those of the game's pillars or stats.
func Headings(s *world.Schema, kind input.Kind) []string {
	headings := kind.Columns()
	for _, pillar := range s.Pillars {
		switch kind {
		case input.Cards:
			headings = append(headings, input.AnswerPrefixes[0]+pillar.Name, input.AnswerPrefixes[1]+pillar.Name)
		case input.Effects:
			headings = append(headings, pillar.Name)
		}
	}
	if kind == input.Cast {
		headings = append(headings, s.Fields[world.FieldVote:]...)
	}
	return headings
}

// RolesAt returns the roles that a row of a table of events may name. The row is counted from 0, and may be new.
func RolesAt(game *input.Game, sheet *input.Sheet, row int) (roles []string) {
	event := ""
	for _, r := range game.Records[input.EventRows] {
		if r.Sheet != sheet {
			continue
		}
		if name := r.Field("event").Name(); name != "" && name != event {
			if int(r.Row[0].Row) > row {
				break
			}
			event, roles = name, nil
		}
		for _, heading := range []string{"role", "each"} {
			if name := r.Field(heading).Name(); name != "" {
				roles = lists.AddOnce(roles, name)
			}
		}
	}
	return roles
}
