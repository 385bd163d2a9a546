package ai

import "github.com/cardloom/cardloom/internal/core/battle"

// closeness ranks states in the search for a win. Damage already dealt is surer than damage to come.
func (o outlook) closeness(s *battle.State, me battle.ID) int64 {
	return 8*(o.margin-o.guards) - int64(s.Cards[me.Opponent()].Health) + 4*int64(s.Side(me).Energy)
}

// narrowest is the width that finds a plain win at once.
const narrowest = 4

// findWin searches for a win alone, ever wider, until it has one, has seen every line or has spent its nodes.
func (s *search) findWin(nodes int) {
	if s.root.Active != s.me {
		return
	}
	if o := s.outlookOf(&s.root, s.me); !s.root.Resolving() && o.hopeless() {
		return
	} else if !o.likely() {
		nodes /= 8
	}
	for _, width := range [...]int{narrowest, 64, MaxNodes} {
		if s.run(pass{forWin: true, width: width, depth: maxDepth, until: nodes}); s.won != none || !s.pruned || s.spent >= nodes {
			return
		}
	}
}
