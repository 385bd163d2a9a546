package narrate

import "github.com/cardloom/cardloom/internal/core/save"

// isDealt reports whether an event is the listener's draw or discard. A row of those is told in one sentence.
func (n *Narrator) isDealt(e *save.Event) bool {
	return (e.Type == "Draw" || e.Type == "Discard") && e.Player == n.You && e.Card != ""
}

func (n *Narrator) followsItsLike(events []save.Event, at int) bool {
	return at > 0 && n.isDealt(&events[at]) && n.isDealt(&events[at-1]) && events[at-1].Type == events[at].Type
}

// explanation finds what takes several events to tell: a row of cards, a status that absorbs damage, and a rescue.
func (n *Narrator) explanation(events []save.Event, at int) facts {
	beside := func(way int, is func(*save.Event) bool, passing string) facts {
		for i := at + way; 0 <= i && i < len(events) && events[i].Subject == events[at].Subject; i += way {
			if is(&events[i]) {
				return explained
			} else if events[i].Type != passing {
				break
			}
		}
		return 0
	}
	absorbs := func(e *save.Event) bool {
		status, known := n.content.StatusIDs[e.Detail]
		return e.Type == "StatusChanged" && e.Amount < 0 && known && n.content.Statuses[status].Absorbs
	}
	switch e := &events[at]; {
	case n.followsItsLike(events, at):
		return explained
	case e.Type == "Prevented":
		return beside(-1, absorbs, "")
	case e.Type == "StatChanged":
		return beside(-1, func(e *save.Event) bool { return e.Detail == "AboutToDestroy" }, "StatChanged")
	case e.Type == "StatusChanged" && absorbs(e):
		return beside(1, func(e *save.Event) bool { return e.Type == "Prevented" }, "StatusChanged")
	}
	return 0
}
