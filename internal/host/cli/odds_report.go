package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
)

// oddsReport is odds as a terminal shows them.
type oddsReport struct {
	content *game.Content
	query   engine.Query
	engine.Odds
	partial bool // only some cards were asked about
}

func (r oddsReport) write(to io.Writer) error {
	var out page
	if r.query.Event != "" {
		r.writeWorking(&out)
	} else {
		r.writeChances(&out)
		r.writeReasons(&out)
	}
	_, err := io.WriteString(to, strings.TrimLeft(out.String(), "\n"))
	return err
}

func (r oddsReport) writeChances(out *page) {
	keys, texts := slices.Collect(maps.Keys(r.Odds.Odds)), r.texts()
	slices.SortFunc(keys, func(a, b string) int { return cmp.Or(cmp.Compare(r.Odds.Odds[b], r.Odds.Odds[a]), cmp.Compare(a, b)) })
	var rows [][]string
	nothing := 1.0
	for _, key := range keys {
		row := []string{percent(r.Odds.Odds[key]), key}
		if score, scored := r.Scores[key]; scored {
			row = append(row, "weight "+number(score.Weight), "priority "+number(score.Priority))
		}
		rows, nothing = append(rows, append(row, shortened(texts[key], 48))), nothing-r.Odds.Odds[key]
	}
	switch whom := cmp.Or(text.Fold(r.query.Hero), "a random hero"); {
	case r.query.Action != "":
		if nothing > 1e-9 {
			rows = append(rows, []string{percent(nothing), "(nothing happens)"})
		}
		out.section(fmt.Sprintf("The action %s, for %s", r.query.Action, whom), rows)
	case len(rows) > 0:
		out.section("The next card", rows)
	case !r.partial:
		out.section("No card can come next, so the game is stuck.", nil)
	}
}

// texts returns what each card or event says, to recognise it by.
func (r oddsReport) texts() map[string]string {
	texts := map[string]string{}
	if r.query.Action != "" {
		for _, event := range r.content.Events.Events {
			if texts[event.Name] = text.Unmarked(event.Text.Source); event.Silent() {
				texts[event.Name] = "(silent)"
			}
		}
		return texts
	}
	for _, card := range r.content.Deck.Cards[:r.content.Deck.Authored] {
		texts[card.Key] = text.Unmarked(card.Question.Source)
	}
	return texts
}

// labels returns the name and question of each card whose key is a hash, which no author would recognise.
func (r oddsReport) labels() map[string]string {
	labels := map[string]string{}
	for _, card := range r.content.Deck.Cards[:r.content.Deck.Authored] {
		if card.Key != card.Fingerprint {
			continue
		}
		label := shortened(text.Unmarked(card.Question.Source), 48)
		if card.Name != card.Key {
			label = card.Name + ": " + label
		}
		labels[card.Key] = label
	}
	return labels
}

// nearestFirst orders the reasons from what could most easily come to what was never meant to.
var nearestFirst = []string{
	"outranked", "same_bearer", "cooldown", "locked", "no_cast", "condition", "zero_weight",
	"absent", "already_ran", "destroyed", "chain_only", "called_only",
}

func (r oddsReport) writeReasons(out *page) {
	rank := func(key string) int {
		if event, is := r.content.Events.Named[key]; is && r.query.Action != "" && r.WhyNot[key].Reason == "zero_weight" &&
			r.content.Events.Events[event].UsualAction() != r.content.Events.FindAction(r.query.Action) {
			return len(nearestFirst) // it is for another action
		}
		return slices.Index(nearestFirst, r.WhyNot[key].Reason)
	}
	var rows [][]string
	labels := r.labels()
	for _, key := range slices.SortedFunc(maps.Keys(r.WhyNot), func(a, b string) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b)) }) {
		rows = append(rows, []string{key, r.WhyNot[key].Reason, r.WhyNot[key].Detail})
		if label := labels[key]; label != "" {
			rows = append(rows, []string{"  " + label})
		}
	}
	if len(rows) > 0 {
		out.section("No chance", rows)
	}
	if actions := r.content.Events.Actions; r.content.HasEvents() && !r.partial && cmp.Or(r.query.Action, scheduler.EndOfTurnName) == scheduler.EndOfTurnName {
		names := lists.Map(actions, func(a scheduler.Action) string { return a.Name })
		out.section("--action takes: "+strings.Join(names, ", "), nil)
	}
}

func (r oddsReport) writeWorking(out *page) {
	for _, w := range r.Working {
		rows := [][]string{{"", "condition", "does", "score", "multiplier", "priority"}}
		for _, c := range w.Conditions {
			result := map[bool]string{true: "succeeds", false: "fails"}[c.Succeeded]
			rows = append(rows,
				[]string{result, c.Condition, does(c), number(c.After.Score), number(c.After.Multiplier), number(c.After.Priority)},
				[]string{"", "  " + c.Found})
		}
		out.section(fmt.Sprintf("%s, when %s is requested for %s", r.query.Event, r.query.Action, w.Hero), nil)
		if len(w.Conditions) > 0 {
			out.table(rows)
			out.line(fmt.Sprintf("Its weight is %s × %s = %s, at priority %s.", number(w.Total.Score), number(w.Total.Multiplier), number(w.Total.Weight), number(w.Total.Priority)))
		}
		switch {
		case w.WhyNot != nil:
			out.line(fmt.Sprintf("It has no chance (%s): %s.", w.WhyNot.Reason, w.WhyNot.Detail))
		case len(w.Rivals) == 0:
			out.line("Its chance is 100%: no other event is in the roll.")
		default:
			out.line("Its chance is " + percent(w.Chance) + ", against:")
		}
		rows = nil
		for _, rival := range slices.Concat(w.OutrankedBy, w.Rivals) {
			rows = append(rows, []string{"", rival.Name, "weight " + number(rival.Weight), "priority " + number(rival.Priority)})
		}
		out.table(rows)
	}
	switch {
	case len(r.Working) == 0:
		out.section("No hero is present, so a request does nothing.", nil)
	case len(r.Working) > 1:
		out.section("For a random hero, its chance is "+percent(r.Odds.Odds[r.query.Event])+".", nil)
	}
}

func does(c engine.Condition) string {
	var parts []string
	if c.Adds != 0 {
		parts = append(parts, fmt.Sprintf("%+.12g", c.Adds))
	}
	if c.Multiplies != 1 {
		parts = append(parts, "×"+number(c.Multiplies))
	}
	if c.Priority != nil {
		parts = append(parts, "priority "+number(*c.Priority))
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing")
}

func number(n float64) string { return strconv.FormatFloat(n, 'g', 12, 64) }

// percent never rounds a chance to none, or to a certainty.
func percent(chance float64) string {
	switch shown := 100 * chance; {
	case chance == 0 || chance == 1:
		return fmt.Sprintf("%.0f%%", shown)
	case shown < 0.01:
		return fmt.Sprintf("%.2g%%", shown)
	case shown > 99.99:
		return ">99.99%"
	default:
		return fmt.Sprintf("%.2f%%", shown)
	}
}
