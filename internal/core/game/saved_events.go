package game

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// SavedEvents is what has run, what is open and what is waiting, by name.
type SavedEvents struct {
	Ran     scheduler.Saved `json:"ran,omitempty"`
	Open    *SavedTask      `json:"open,omitempty"`
	Asked   []SavedTask     `json:"asked,omitempty"`
	Waiting []SavedTask     `json:"waiting,omitempty"` // the next one first
	Later   []SavedTask     `json:"later,omitempty"`
	Then    string          `json:"then,omitempty"`
	Acted   []string        `json:"acted,omitempty"`
}

// SavedTask is an event to call or to show again, or else an action to request, an encounter to fight, or a pick.
type SavedTask struct {
	Event   string            `json:"event,omitempty"`
	Action  string            `json:"action,omitempty"`
	Battle  string            `json:"battle,omitempty"`
	Pick    *SavedPick        `json:"pick,omitempty"`
	Hero    string            `json:"hero,omitempty"`
	Named   bool              `json:"named,omitempty"`
	Roles   map[string]string `json:"roles,omitempty"`
	Resumes bool              `json:"resumes,omitempty"`
	After   int32             `json:"after,omitempty"` // turns
}

var thenNames = []string{thenPrompt: "", thenEndOfTurn: "endofturn", thenTimePasses: "time"}

func (g *Game) saveEvents(room *SaveRoom) *SavedEvents {
	room.ran = g.Scheduler.Save(room.ran)
	saved := SavedEvents{Ran: room.ran, Then: thenNames[g.agenda.then]}
	if g.OpenEvent() != nil {
		saved.Open = new(g.saveTask(task{Scene: g.Open}))
	}
	saved.Asked, saved.Waiting = lists.Map(g.agenda.asked, g.saveTask), lists.Map(g.agenda.waiting, g.saveTask)
	slices.Reverse(saved.Waiting)
	saved.Later, saved.Acted = lists.Map(g.agenda.later, g.saveTask), lists.Map(g.acted, g.World.ID)
	slices.Sort(saved.Acted)
	// So that giving a deck its first event does not change the hash of its saves.
	if len(saved.Ran)+len(saved.Asked)+len(saved.Waiting)+len(saved.Later)+len(saved.Acted) == 0 && saved.Then == "" {
		return nil
	}
	return &saved
}

func (g *Game) saveTask(t task) SavedTask {
	saved := SavedTask{Action: t.action, Hero: g.World.ID(t.Company[0]), Named: t.named, Resumes: t.kind == resumeTask}
	saved.After = t.after
	switch t.kind {
	case battleTask:
		saved.Battle = g.Content.Battle.Encounters[t.encounter].ID
	case pickTask:
		saved.Pick = g.saveStock(t.verb, t.stock)
	case callTask, resumeTask:
		event := &g.Scheduler.Events[t.Event]
		saved.Event, saved.Roles = event.Name, map[string]string{}
		for role, name := range event.RoleNames {
			if who := t.Company[1+role]; who != world.Nobody {
				saved.Roles[name] = g.World.ID(who)
			}
		}
	}
	return saved
}

// restoreEvents adds to lost the events that no longer exist, or that no longer stand as they were shown.
func (g *Game) restoreEvents(saved *SavedEvents, lost *deck.Losses) {
	if saved == nil {
		return
	}
	lost.Names = append(lost.Names, g.Scheduler.Restore(saved.Ran)...)
	restore := func(saved ...SavedTask) (tasks []task) {
		for _, s := range saved {
			t, playable := g.restoreTask(s)
			if !playable {
				lost.Names = append(lost.Names, s.Event+s.Battle+orZero(s.Pick).Purse)
			} else if t.kind == resumeTask && g.lacksPart(t.Scene) {
				lost.Table, playable = s.Event, g.fillParts(&t.Scene)
			}
			if playable {
				tasks = append(tasks, t)
			}
		}
		return tasks
	}
	g.agenda.waiting, g.agenda.asked = restore(saved.Waiting...), restore(saved.Asked...)
	g.agenda.later = restore(saved.Later...)
	slices.Reverse(g.agenda.waiting)
	if saved.Open != nil {
		shown := *saved.Open
		shown.Resumes = true
		for _, open := range restore(shown) {
			g.Open = open.Scene
		}
	}
	if g.OpenEvent() == nil && g.Deck.Table.Row == deck.NoRow {
		g.closeEvent()
	}
	// An edit may have added the game's first card, or taken its last event.
	if then := then(max(0, slices.Index(thenNames, saved.Then))); g.Content.HasEvents() && (then == thenEndOfTurn) == g.Content.HasCards() {
		g.agenda.then = then
	}
	for _, id := range saved.Acted {
		if hero := g.World.Find(id); hero != world.Nobody {
			g.acted = append(g.acted, hero)
		}
	}
}

// lacksPart reports whether an edit has added a role to a scene that had begun, or removed someone in it.
func (g *Game) lacksPart(scene Scene) bool {
	return slices.Contains(scene.Company[:1+len(g.Scheduler.Events[scene.Event].Roles)], world.Nobody)
}

// fillParts casts the parts that a scene lacks, and reports whether it could.
func (g *Game) fillParts(scene *Scene) bool {
	return scene.setHero(g.orRandomHero(scene.Company[0])) && g.Scheduler.Cast(scene.Event, &scene.Company)
}

func (g *Game) restoreTask(saved SavedTask) (t task, known bool) {
	t = task{Scene: Scene{scheduler.None, scheduler.Alone(g.World.Find(saved.Hero))}, kind: requestTask, named: saved.Named, action: saved.Action}
	if t.after = max(0, saved.After); saved.Battle != "" {
		t.kind = battleTask
		t.encounter, known = g.Content.Battle.EncounterIDs[saved.Battle]
		return t, known
	}
	if saved.Pick != nil {
		t.kind = pickTask
		t.verb, t.stock = g.restoreStock(saved.Pick)
		return t, t.stock != nil
	}
	if saved.Event == "" {
		return t, true
	}
	if t.Event, known = g.Scheduler.Named[saved.Event]; !known {
		return t, false
	}
	if t.kind = callTask; saved.Resumes {
		t.kind = resumeTask
	}
	for role, name := range g.Scheduler.Events[t.Event].RoleNames {
		t.Company[1+role] = g.World.Find(saved.Roles[name])
	}
	return t, true
}
