package snippets

import "github.com/cardloom/cardloom/engine"

// These are the calls that the manual names and no example makes.
var (
	_ func(*engine.Game) []engine.Action = (*engine.Game).Legal
	_ func(*engine.Game, []byte) []byte  = (*engine.Game).Serve

	_ func(*engine.Scheduler) string                             = (*engine.Scheduler).Next
	_ func(*engine.Scheduler) []engine.Event                     = (*engine.Scheduler).Events
	_ func(*engine.Scheduler) string                             = (*engine.Scheduler).Ending
	_ func(*engine.Scheduler)                                    = (*engine.Scheduler).EndTurn
	_ func(*engine.Scheduler, engine.Query) (engine.Odds, error) = (*engine.Scheduler).Odds
	_ func(*engine.Scheduler) []byte                             = (*engine.Scheduler).Save
	_ func(*engine.Scheduler, []byte) ([]string, error)          = (*engine.Scheduler).Load

	_ func(*engine.Battle) = (*engine.Battle).ResolveUntilStable

	_                                     = func(call engine.Call) int { return call.Self().ID }
	_ func(engine.Call, int, int)         = engine.Call.Damage
	_ func(engine.Call, int)              = engine.Call.Destroy
	_ func(engine.Call, int, string)      = engine.Call.Summon
	_ func(engine.Call, int, string)      = engine.Call.MoveCard
	_ func(engine.Call, int, string, int) = engine.Call.ModifyStat
)
