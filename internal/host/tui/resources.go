package tui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

const resourcesKey = "v"

// valueOf is a dash for a resource that holds nobody.
func valueOf(r engine.Resource) string { return cmp.Or(r.Text, "–") }

// noteChange adds up what an action did to a pillar, or to a resource that is a number.
func (t *table) noteChange(e engine.Event) {
	by := float64(e.To - e.From)
	if before, isNumber := e.Before.(float64); isNumber {
		after, _ := e.After.(float64)
		by = after - before
	}
	const finest = 1e4 // a variable has at most four decimals
	t.changes[e.Name] = math.Round((t.changes[e.Name]+by)*finest) / finest
}

// sayLevel tells of a pillar or a resource, and of what the last action did to it.
func (t *table) sayLevel(name, label string, value any) string {
	m, change := words.Key("plain-pillar"), t.changes[name]
	if change > 0 {
		m = "plain-rose"
	} else if change < 0 {
		m = "plain-fell"
	}
	return t.say(m, "pillar", label, "value", value, "change", strconv.FormatFloat(math.Abs(change), 'f', -1, 64))
}

func (t *table) resourceTexts() []string {
	say := func(r engine.Resource) string { return t.sayLevel(r.Name, r.Label, valueOf(r)) }
	return lists.Map(t.resources(), say)
}

// resources puts what the player carries from fight to fight before the game's own.
func (t *table) resources() (all []engine.Resource) {
	run := t.view.Run
	if run != nil && run.MaxHealth > 0 && !t.choosesCharacter() {
		health := fmt.Sprintf("%d/%d", run.Health, run.MaxHealth)
		all = append(all, engine.Resource{Label: t.say("run-health"), Text: health})
	}
	all = append(all, t.view.Resources...)
	if run != nil && len(run.Relics) > 0 {
		names := lists.Map(run.Relics, func(id string) string { return termOf(t.about.Statuses, id).Name })
		if len(names) > relicsByName {
			names = []string{strconv.Itoa(len(names))}
		}
		all = append(all, engine.Resource{Label: t.say("relics"), Text: strings.Join(names, ", ")})
	}
	return all
}

// relicsByName is how many are named beside the resources. More are counted, and the deck's page has them all.
const relicsByName = 3

func (t *table) resourcesPage() page {
	return page{title: t.say("resources"), entries: entriesOf("·", t.resourceTexts())}
}

// resourceLines sets the resources side by side in no more than room lines, and says how to see any that do not fit.
func (m *model) resourceLines(width, room int) (lines []line) {
	gap := blank(2, style{})
	for _, r := range m.resources() {
		value := styled(valueOf(r), style{bold: true})
		item := slices.Concat(styled(r.Label+" ", quiet), value, trend(m.changes[r.Name]))
		if last := len(lines) - 1; last >= 0 && lines[last].width()+gap.width()+item.width() <= width {
			lines[last] = slices.Concat(lines[last], gap, item)
		} else {
			lines = append(lines, item)
		}
	}
	shown := lines[:min(len(lines), room)]
	if len(shown) < len(lines) || slices.ContainsFunc(shown, func(l line) bool { return l.width() > width }) {
		more, last := brightenKeys(styled("  "+m.say("key-resources"), quiet)), &shown[len(shown)-1]
		*last = slices.Concat(last.cut(width-more.width()), more)
	}
	return shown
}
