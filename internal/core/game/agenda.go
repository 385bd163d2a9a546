package game

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// agenda is what outcomes have asked for and has not played yet. It is plain data, so a game can be saved at any prompt.
type agenda struct {
	asked   []task // by the card or event in hand, in order; they wait until it is answered
	waiting []task // the next one last
	later   []task // postponed, in the order asked
	then    then
}

// then is what follows once nothing is waiting.
type then uint8

const (
	thenPrompt then = iota
	thenEndOfTurn
	thenTimePasses
)

type taskKind uint8

const (
	callTask    taskKind = iota // run the Scene, with the roles that it has not filled cast afresh
	requestTask                 // ask the scheduler about an action
	battleTask                  // fight the encounter
	resumeTask                  // show again the Scene that an author's set interrupted
	pickTask                    // let the player pick from the stock
)

// task is an event to play. With no hero it is for a random one, unless named.
type task struct {
	Scene
	kind      taskKind
	named     bool      // it is for its hero and nobody else, who must be present
	verb      rule.Verb // of a pick
	action    string
	stock     *rule.Stock
	encounter int32
	after     int32 // how many more turns it is postponed
}

func (t task) isDue() bool { return t.after == 0 }

// queueAsked puts what was asked for ahead of all that was waiting, unless it is postponed.
func (a *agenda) queueAsked() {
	if len(a.asked) > 0 { // small enough to be inlined
		a.queue()
	}
}

func (a *agenda) queue() {
	before := len(a.waiting)
	for i := range a.asked {
		if t := &a.asked[i]; !t.isDue() {
			a.later = append(a.later, *t)
		} else {
			a.waiting = append(a.waiting, *t)
		}
	}
	slices.Reverse(a.waiting[before:])
	a.asked = a.asked[:0]
}

// passTurn brings what is postponed a turn nearer.
func (a *agenda) passTurn() {
	for i := range a.later {
		a.later[i].after = max(0, a.later[i].after-1)
	}
}

// askDue asks for the postponed tasks whose time has come, and reports whether there were any.
func (a *agenda) askDue() bool {
	if len(a.later) == 0 {
		return false
	}
	before := len(a.asked)
	a.later = slices.DeleteFunc(a.later, func(t task) bool {
		if t.isDue() {
			a.asked = append(a.asked, t)
		}
		return t.isDue()
	})
	return len(a.asked) > before
}

// dropPostponed forgets what a reign leaves waiting. Like a chain, a name that ends in _keep outlives it.
func (g *Game) dropPostponed() {
	g.agenda.later = slices.DeleteFunc(g.agenda.later, func(t task) bool {
		if t.kind == callTask {
			return !world.Keeps(g.Scheduler.Events[t.Event].Name)
		}
		return !world.Keeps(t.action)
	})
}

func (a *agenda) next() task {
	t := a.waiting[len(a.waiting)-1]
	a.waiting = a.waiting[:len(a.waiting)-1]
	return t
}

// Awaits reports whether an event was called and has yet to play.
func (g *Game) Awaits(event scheduler.ID) bool {
	calls := func(t task) bool { return t.kind == callTask && t.Event == event }
	return slices.ContainsFunc(g.agenda.asked, calls) || slices.ContainsFunc(g.agenda.waiting, calls) ||
		slices.ContainsFunc(g.agenda.later, calls)
}

// ask notes an event:, an action:, a battle: or a pick. An event that the open one calls keeps the roles of the same
// name.
func (g *Game) ask(intent *rule.Intent) {
	t := task{Scene: Scene{scheduler.None, scheduler.Alone(intent.Who)}, kind: requestTask, named: intent.Named, action: intent.Name}
	t.after = intent.Delay
	switch intent.Verb {
	case rule.Reward, rule.Shop, rule.Remove, rule.Upgrade, rule.Relic:
		t.kind, t.verb, t.stock = pickTask, intent.Verb, intent.Stock
	case rule.Battle:
		t.kind, t.action, t.encounter = battleTask, "", intent.Target
	case rule.Event:
		t.kind, t.action, t.Event = callTask, "", scheduler.ID(intent.Target)
		for role, name := range g.Scheduler.Events[t.Event].RoleNames {
			// The character of a choice may have a role too, but in the called event nobody plays two parts.
			kept := slices.Index(g.openRoles(), name)
			if kept >= 0 && !slices.Contains(t.Company[1:], g.Open.Company[1+kept]) {
				t.Company[1+role] = g.Open.Company[1+kept]
			}
		}
	}
	g.agenda.asked = append(g.agenda.asked, t)
}

// openRoles names the parts that follow the hero's in the open scene, if there is one.
func (g *Game) openRoles() []string {
	if g.chosen != nil {
		return g.chosen.RoleNames
	} else if open := g.OpenEvent(); open != nil {
		return open.RoleNames
	}
	return nil
}

// start opens a task's event, if it has one to open.
func (g *Game) start(t task) {
	switch hero := t.Company[0]; {
	case t.kind == resumeTask:
		g.Open = t.Scene
	case t.kind == battleTask:
		g.startFight(t.encounter, hero)
	case t.kind == pickTask:
		g.openPick(t.verb, t.stock)
	case t.named && !g.World.Present(hero):
	case t.kind == requestTask:
		g.pick(scheduler.Request{Action: g.Scheduler.FindAction(t.action), Hero: hero, Name: t.action})
	default:
		if t.setHero(g.orRandomHero(hero)) {
			g.Open = t.Scene
			g.openEvent()
		}
	}
}

// setHero reports whether the hero is somebody. Nobody plays two parts, so a role that they had is left to be cast afresh.
func (s *Scene) setHero(hero world.Who) bool {
	if role := slices.Index(s.Company[1:], hero); role >= 0 {
		s.Company[1+role] = world.Nobody
	}
	s.Company[0] = hero
	return hero != world.Nobody
}
