package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Where a figure starts to need attention. All of its interval must lie beyond.
const (
	dominantCause = 0.5
	oftenRepeated = 1.0 / 3
	lopsided      = 0.05 // won, or lost, no more often
	seldomPlayed  = 0.1
	largeEdge     = 0.1
	largeEffect   = 0.1
	namesInList   = 5
)

// MissedTarget is the code of a concern about a line of [targets].
const MissedTarget = "missed_target"

var adviceOnOddities = map[string]string{
	game.Stuck:     "Replay it, then ask cardloom odds why nothing can come; a card with no conditions and no lock always can.",
	target.Endless: "Events probably call each other for ever, or neither side of a fight can win it.",
	Looped:         "Replay it to see which cards; \"once\": true on a trigger breaks a loop.",
	Unfinished:     "Give a fighter fatigue, or raise --turns.",
}

// concerns lists what needs attention. A rule of thumb says nothing of a figure that the author has set a target for.
func (m *measurer) concerns() []Concern {
	c := &concerns{all: []Concern{}, targeted: map[Key]bool{}}
	for _, odd := range m.Oddities {
		if advice := adviceOnOddities[odd.Kind]; advice != "" {
			c.add(Fault, odd.Kind, odd.Message, advice)
		}
	}
	c.ofTargets(m.Targets)
	if m.plan.playsStory() && m.Runs > 0 {
		c.ofReigns(m)
		if c.ofStory(m.Report); m.hasRuns() {
			c.ofRuns(m)
		}
	}
	if m.Battles != nil {
		c.ofBattles(m.Report, &m.content.Battle)
		if b := &m.content.Battle; len(m.Battles.Matchups) == len(b.Characters)*len(b.Encounters) && m.plan.playsStory() == m.content.HasStory() {
			c.list(Note, "undealt_cards", "battle card", "never got into a deck, and went unmeasured", m.Battles.Undealt, "Put it in a deck, or let the story give it before a fight.")
		}
	}
	order := []Severity{Fault, Warning, Note}
	slices.SortStableFunc(c.all, func(a, b Concern) int { return slices.Index(order, a.Severity) - slices.Index(order, b.Severity) })
	return c.all
}

type concerns struct {
	all      []Concern
	targeted map[Key]bool // for whichever character
}

func (c *concerns) hasTarget(figure *target.Figure, of string) bool {
	return c.targeted[Key{Kind: figure, Of: of}]
}

func (c *concerns) add(severity Severity, code, message, advice string) {
	c.all = append(c.all, Concern{Severity: severity, Code: code, Message: message, Advice: advice})
}

// list adds a concern about some things, if there are any. The message counts them, and ends with the first few.
func (c *concerns) list(severity Severity, code, noun, what string, names []string, advice string) {
	c.listAs(severity, code, noun, what, names, names, advice)
}

// listAs is list for things that the message calls by other names than their keys.
func (c *concerns) listAs(severity Severity, code, noun, what string, names, called []string, advice string) {
	if len(names) == 0 {
		return
	}
	few := diag.Some(called, namesInList)
	c.all = append(c.all, Concern{severity, code, fmt.Sprintf("%s %s: %s.", diag.Counted(len(names), noun), what, few), names, advice})
}

// ofTargets adds a concern for each line of [targets] that fails, about its worst miss.
func (c *concerns) ofTargets(verdicts []Verdict) {
	var lines [][]Verdict
	for _, v := range verdicts {
		c.targeted[Key{Kind: v.Kind, Of: v.Of}] = v.Status != Skipped
		if last := len(lines) - 1; v.Failed() && last >= 0 && lines[last][0].Place == v.Place {
			lines[last] = append(lines[last], v)
		} else if v.Failed() {
			lines = append(lines, []Verdict{v})
		}
	}
	for _, failed := range lines {
		slices.SortStableFunc(failed, func(a, b Verdict) int { return cmp.Compare(math.Abs(b.Miss), math.Abs(a.Miss)) })
		worst, concern := failed[0], Concern{Severity: Fault, Code: MissedTarget}
		found := worst.Unit.Format(worst.Value)
		if worst.Status == Unmeasured {
			found = "never came up"
		} else if !worst.Sure {
			concern.Advice = "That is within chance of the target: more runs or fights would settle it."
		}
		concern.Message = fmt.Sprintf("%s: %s, and the target is %s", strings.ToUpper(worst.Label[:1])+worst.Label[1:], found, worst.Wanted.Format(worst.Unit))
		if len(failed) == 2 {
			concern.Message += "; 1 other misses it too"
		} else if len(failed) > 2 {
			concern.Message += fmt.Sprintf("; %d others miss it too", len(failed)-1)
		}
		concern.Message += "."
		for _, v := range failed {
			if v.Of != "" {
				concern.Names = append(concern.Names, Matchup{v.Character, v.Of}.String())
			}
		}
		c.all = append(c.all, concern)
	}
}

// CommonestDeath returns the commonest of the pillars' ends and the story's deaths, which are many things and no one cause.
func (r *Report) CommonestDeath() (Share, *target.Figure) {
	cause := lists.Find(r.Causes, func(s Share) bool { return s.Name != target.ByStory })
	if len(r.StoryDeaths) > 0 && r.StoryDeaths[0].Count > cause.Count {
		return r.StoryDeaths[0], target.Deaths
	}
	return cause, target.Causes
}

func (c *concerns) ofReigns(m *measurer) {
	switch {
	case !m.content.HasCards() || m.Games.Count > 0:
	case m.reignCurve == nil:
		c.add(Warning, "long_reigns", "No reign ended.",
			"The game may be too easy for this player, or --turns too few.")
	case m.reignCurve.Open > mostLeftOpen:
		c.add(Note, "long_reigns", target.Share.Format(m.reignCurve.Open)+
			" of reigns outlast a whole run, so their lengths are lower bounds.", "Raise --turns.")
	}
	canKill := func(p world.PillarDef) bool { return p.Harmless != world.BothEnds }
	first, figure := m.CommonestDeath()
	if len(lists.Filter(m.content.Schema.Pillars, canKill)) > 1 &&
		first.Low > dominantCause && !c.hasTarget(figure, first.Name) {
		c.add(Warning, "dominant_cause",
			fmt.Sprintf("%s of deaths have one cause: %s.", target.Share.Format(first.Share), first.Called()), "")
	}
	if m.Repeats != nil && m.Repeats.Soon.Low > oftenRepeated && !c.hasTarget(target.Repeats, "") {
		c.add(Warning, "repeats", fmt.Sprintf("%s of cards had already shown in the %d turns before.",
			target.Share.Format(m.Repeats.Soon.Value), SoonTurns),
			"Give the commonest cards a lockturn, or write more.")
	}
}

// namesOf returns the names of the things for which pick gives one.
func namesOf[T any](things []T, pick func(T) (name string, is bool)) (names []string) {
	for _, thing := range things {
		if name, is := pick(thing); is {
			names = append(names, name)
		}
	}
	return names
}

func (c *concerns) ofStory(r *Report) {
	const reach = "cardloom check --reach tells what is impossible from what is only rare."
	never := func(s Shown) (string, bool) { return s.Name, s.Count == 0 }
	c.listAs(Warning, "unseen_cards", "card", "never showed", namesOf(r.Cards, never),
		namesOf(r.Cards, func(s Shown) (string, bool) { return s.Called(), s.Count == 0 }), reach)
	c.list(Warning, "unseen_events", "event", "never ran", namesOf(r.Events, never), reach)
	c.list(Warning, "unachieved", "objective", "went unachieved", namesOf(r.Objectives, func(o Objective) (string, bool) { return o.Name, o.Count == 0 }), reach)
	if r.Battles != nil {
		c.list(Note, "unmet_encounters", "encounter", "never came up in the story",
			namesOf(r.Battles.InStory, func(f Fought) (string, bool) { return f.Encounter, f.Fights == 0 }), reach)
	}
	c.listAs(Note, "one_sided", "choice", "had an answer that was always safer, with nothing else at stake",
		namesOf(r.OneSided, func(o OneSided) (string, bool) { return o.Name, !o.OtherStakes }),
		namesOf(r.OneSided, func(o OneSided) (string, bool) { return o.Called(), !o.OtherStakes }),
		"Give the other answer something to gain.")
}

func (c *concerns) ofBattles(r *Report, content *battle.Content) {
	b := r.Battles
	fights := func(is func(Estimate) bool) []string {
		return namesOf(b.Matchups, func(f Fought) (string, bool) {
			return Matchup{f.Character, f.Encounter}.String(), is(f.WinRate) && !c.hasTarget(target.WinRate, f.Encounter)
		})
	}
	c.list(Warning, "hopeless_fights", "fight", "could hardly be won", fights(func(e Estimate) bool { return e.High < lopsided }), "")
	c.list(Note, "certain_fights", "fight", "could hardly be lost", fights(func(e Estimate) bool { return e.Low > 1-lopsided }), "")
	if edge := b.FirstEdge; edge != nil && (edge.Low > largeEdge || edge.High < -largeEdge) && !c.hasTarget(target.FirstEdge, "") {
		c.add(Note, "first_player_edge",
			"Going first changes the win rate by "+target.Points.Format(edge.Value)+".", "")
	}
	c.list(Warning, "unplayed_cards", "battle card", "seldom got played once drawn", namesOf(b.Cards, func(card BattleCard) (string, bool) {
		isSeldom := card.Played != nil && card.Played.High < seldomPlayed
		return card.ID, isSeldom && !isJunk(&content.Defs[content.Cards[card.ID]]) &&
			!c.hasTarget(target.CardPlayed, card.ID)
	}), "It may cost too much, or do nothing that the AI can value; cardloom pt prices it.")
	effects := func(is func(*Estimate) bool) []string {
		return namesOf(b.Cards, func(card BattleCard) (string, bool) {
			return card.ID, card.Effect != nil && is(card.Effect) && !c.hasTarget(target.CardEffect, card.ID)
		})
	}
	byMuch := " the win rate by over " + target.Points.Format(largeEffect) + " when drawn early"
	c.list(Note, "strong_cards", "battle card", "raised"+byMuch, effects(func(e *Estimate) bool { return e.Low > largeEffect }), "")
	c.list(Note, "weak_cards", "battle card", "lowered"+byMuch, effects(func(e *Estimate) bool { return e.High < -largeEffect }), "")
}

// isJunk reports whether a card is written so that nobody can play it.
func isJunk(def *battle.Def) bool {
	return def.Kind == battle.Spell && def.Effects == 0 && len(def.Responses) == 0 || def.HandRules&battle.Barred != 0
}
