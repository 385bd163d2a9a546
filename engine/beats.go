package engine

import "github.com/cardloom/cardloom/internal/core/session"

// Beat is one move of a battle, by either side, and the battle as it left it. With these a client can animate the
// opponent's turn, and the last moves of a fight that the story has already left. A request to Serve asks for them.
type Beat struct {
	Opening bool        `json:"opening"` // the battle began with it
	Events  []Event     `json:"events"`  // the battle's own
	Battle  *BattleView `json:"battle" as:"BattleView"`
}

// news collects what the steps of one call make happen.
type news struct {
	game    *Game
	room    *room
	events  []Event
	beats   []Beat // nil unless they are wanted
	pending Beat
}

// collect returns the events of a call.
func (g *Game) collect(call func(*news) error) ([]Event, error) {
	n := news{game: g}
	if err := call(&n); err != nil {
		return nil, err
	}
	return n.all(), nil
}

func (n *news) all() []Event {
	if n.events == nil {
		return []Event{}
	}
	return n.events
}

func (n *news) reader() reader { return reader{n.game.session().Reader(), n.room} }

// add is a session.Watcher.
func (n *news) add(moved *session.Sight) {
	r := n.reader()
	n.events = n.room.joined(n.events, r.events(n.game.session().Events(), r.Sight()))
	if n.beats == nil {
		return
	}
	if moved != nil {
		n.addBeat(r, *moved)
	}
	if r.BattleStarted() {
		n.pending.Opening = true
		n.addBeat(r, r.Sight())
	}
}

// addBeat ends a beat with a battle's last events. It does not end one while the opponent is asked
// for a response or a choice: that they were asked at all would tell what they hold.
func (n *news) addBeat(r reader, sight session.Sight) {
	n.pending.Events = n.room.joined(n.pending.Events, r.events(sight.AppendEvents(nil), sight))
	b := r.battleView(sight)
	if b.Encounter != "" && b.ToAct != nil && *b.ToAct == 2 && (b.Window != nil || b.Choosing != nil) {
		return
	}
	n.beats = append(n.beats, Beat{n.pending.Opening, n.pending.Events, b})
	n.pending = Beat{}
}
