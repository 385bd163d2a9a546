package engine

import (
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/wire"
	"github.com/cardloom/cardloom/internal/core/world"
)

// room lends Serve the memory for a reply, which is garbage as soon as it is encoded.
// Go's callers keep what they are given, so they have a nil room, which allocates.
type room struct {
	reply reply
	view  servedView
	text  wire.Scratch

	vars, cast keptObject
	order      *world.Order // of the names that those were written for
	ruler      keptRuler

	eventPool  pool[Event]
	actionPool pool[Action]
	cardPool   pool[BattleCard]
	facePool   pool[Card]
	namePool   pool[string]
	maps       []map[string]int
	mapsLent   int
}

// room returns the game's room, with all that it lent taken back.
func (g *Game) room() *room {
	kept := g.session().Kept()
	if *kept == nil {
		*kept = &room{}
	}
	r := (*kept).(*room)
	r.eventPool.lent, r.actionPool.lent, r.cardPool.lent, r.namePool.lent = 0, 0, 0, 0
	r.facePool.lent, r.mapsLent = 0, 0
	return r
}

func (r *room) events(count int) []Event {
	if r == nil {
		return make([]Event, count)
	}
	return r.eventPool.lend(count)
}

// joined is append for events that the room has lent.
func (r *room) joined(events, more []Event) []Event {
	if len(events) == 0 {
		return more
	}
	if size := len(events) + len(more); size > cap(events) {
		events = append(r.events(2 * size)[:0], events...)
	}
	return append(events, more...)
}

func (r *room) actions(count int) []Action {
	if r == nil {
		return make([]Action, count)
	}
	return r.actionPool.lend(count)
}

func (r *room) cards(count int) []BattleCard {
	if r == nil {
		return make([]BattleCard, count)
	}
	return r.cardPool.lend(count)
}

func (r *room) face() *Card {
	if r == nil {
		return &Card{}
	}
	return &r.facePool.lend(1)[0]
}

// keptRuler is a ruler's name, which every reply has and few change.
type keptRuler struct {
	name    string
	dynasty int32
	catalog *text.Catalog
}

func (r *room) rulerName(reader *session.Reader, dynasty int32) string {
	if r == nil {
		return reader.Monarch(dynasty)
	}
	if kept := &r.ruler; kept.name == "" || kept.dynasty != dynasty || kept.catalog != reader.Catalog {
		*kept = keptRuler{reader.Monarch(dynasty), dynasty, reader.Catalog}
	}
	return r.ruler.name
}

// names returns an empty list, which is to have so many at most.
func (r *room) names(most int) []string {
	if r == nil {
		return []string{}
	}
	return r.namePool.lend(most)[:0]
}

// numbers returns an empty map.
func (r *room) numbers() map[string]int {
	if r == nil {
		return map[string]int{}
	}
	if r.mapsLent == len(r.maps) {
		r.maps = append(r.maps, map[string]int{})
	}
	lent := r.maps[r.mapsLent]
	r.mapsLent++
	clear(lent)
	return lent
}

type pool[T any] struct {
	items []T
	lent  int
}

// lend returns items that still hold what they did, for the caller to overwrite. It is never nil.
func (p *pool[T]) lend(count int) []T {
	if p.lent+count >= len(p.items) {
		p.items, p.lent = make([]T, 2*(p.lent+count)+1), 0
	}
	p.lent += count
	return p.items[p.lent-count : p.lent : p.lent]
}
