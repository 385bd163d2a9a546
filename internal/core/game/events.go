package game

import (
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Scene is an event and who takes part in it.
type Scene struct {
	Event   scheduler.ID
	Company scheduler.Company
}

var noScene = Scene{Event: scheduler.None}

// OpenEvent returns the event that has begun and is not yet answered, or nil.
func (g *Game) OpenEvent() *scheduler.Event {
	if g.Open.Event == scheduler.None {
		return nil
	}
	return &g.Content.Events.Events[g.Open.Event]
}

// Offer returns the open event's choice of that number, or nil if it is not offered.
func (g *Game) Offer(choice int32) *scheduler.Choice {
	return g.OpenEvent().Offer(int(choice), g.World, g.Open.Company[:])
}

func (g *Game) request(action scheduler.ActionID, hero world.Who) {
	g.pick(scheduler.Request{Action: action, Hero: hero, Name: g.Content.Events.Actions[action].Name})
}

// pick asks the scheduler, for a random hero if the request has none, and opens the event that it gives.
func (g *Game) pick(request scheduler.Request) {
	if request.Hero = g.orRandomHero(request.Hero); request.Hero == world.Nobody {
		return
	}
	if g.BeforePick != nil {
		g.BeforePick(request)
	}
	if event := g.Scheduler.Pick(request); event != scheduler.None {
		g.openEvent(Scene{event, scheduler.Alone(request.Hero)})
	}
}

func (g *Game) orRandomHero(hero world.Who) world.Who {
	if hero == world.Nobody {
		if heroes := g.Heroes(); len(heroes) > 0 {
			return heroes[g.Rand.Index(len(heroes))]
		}
	}
	return hero
}

// openEvent fills a scene's roles and runs its event up to the choices. It does nothing if a role cannot be filled.
func (g *Game) openEvent(scene Scene) {
	if !g.Scheduler.Cast(scene.Event, &scene.Company) {
		return
	}
	g.Open = scene
	g.Scheduler.MarkRun(scene.Event)
	g.World.Report(world.Event{Kind: world.EventRan, Subject: int32(scene.Event), From: int32(scene.Company[0])})
	if do := g.OpenEvent().Do; do != nil {
		g.run(do, g.Open.Company[:])
		g.Deck.Settle()
	}
}

func (g *Game) choose(choice *scheduler.Choice) {
	actors, reply := g.Open.Company[:], choice.Reply
	g.run(choice.Do, actors)
	if result := choice.Roll(g.World, &g.Rand, actors); result != nil {
		if g.run(result.Do, actors); result.Reply != nil {
			reply = result.Reply
		}
	}
	if reply != nil {
		g.Reply.Make(reply, g.World, actors[:1+len(reply.Roles)])
	}
	g.Deck.Settle()
	g.closeEvent()
}

func (g *Game) closeEvent() {
	g.Open = noScene
	g.agenda.queueAsked()
}
