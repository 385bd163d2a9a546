package tui

import "slices"

// recall sets the table of a resumed game as its last action left it.
func (t *table) recall() {
	recap := t.game.Session.Recap()
	var done deed
	if recap.Action != nil {
		t.view = *recap.Before
		done = t.deedOf(*recap.Action)
	}
	t.look(done)
	events, now := recap.Events, t.view
	at := len(events)
	for _, fight := range slices.Backward(recap.Fights) {
		// As in play, a fight's own events follow its start, or else come first.
		for at > 0 && (!fight.Began || !startsFight(events[at-1])) {
			at--
		}
		events = slices.Insert(events, at, fight.Log[fight.Fresh:]...)
		at = max(0, at-1)
		if !fight.Began {
			t.view.Battle = fight.Battle
			t.tell(moment{events: fight.Log[:fight.Fresh]})
			t.view = now
		}
	}
	t.tell(moment{events: events, acted: true, warnings: t.game.Notices})
}
