package rules

import "github.com/cardloom/cardloom/engine"

const (
	rivals  engine.Filter = `{"side": "enemy", "kinds": ["Creature"]}`
	imitate engine.Effect = `{"type": "Transform", "to": "self", "card": {"copy": "target"}}`
	giveUp  engine.Effect = `{"type": "Transform", "to": "self", "card": "$otherwise"}`
)

// mimic is {"type": "Custom", "handler": "mimic", "to": "self", "args": {"otherwise": "crab"}}.
// A filter cannot ask which creatures have a twin, so that part is in Go.
var mimic = engine.Handler{
	Filters: []engine.Filter{rivals},
	Effects: []engine.Effect{imitate, giveUp},
	Build: func(map[string]any) (string, func(engine.Call), error) {
		return "transform {to} into a copy of a random enemy creature that has a twin", runMimic, nil
	},
}

func runMimic(call engine.Call) {
	var twins []engine.Piece
	pieces, counts := call.List(rivals), map[string]int{}
	for _, piece := range pieces {
		counts[piece.Card]++
	}
	for _, piece := range pieces {
		if counts[piece.Card] > 1 {
			twins = append(twins, piece)
		}
	}
	if len(twins) == 0 {
		call.Do(giveUp)
		return
	}
	call.For(twins[call.Roll(0, len(twins)-1)].ID).Do(imitate)
}
