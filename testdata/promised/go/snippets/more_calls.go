package snippets

import (
	"archive/zip"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/load"
)

// These are the calls that the second release's manual added.
var (
	_ func(*zip.Reader, ...engine.Extensions) (*engine.Content, []load.Finding) = load.Zip

	_ func(*engine.Content) *engine.Game                                       = engine.Open
	_ func(*engine.Game, engine.Options) []engine.Event                        = (*engine.Game).Start
	_ func(*engine.Game, engine.Fight, engine.Options) ([]engine.Event, error) = (*engine.Game).StartFight
	_ func(*engine.Game, engine.Action) string                                 = (*engine.Game).Say
	_ func(*engine.Game, engine.Action) *engine.Refusal                        = (*engine.Game).WhyNot
	_ func(*engine.Game, int) *engine.Refusal                                  = (*engine.Game).WhyIdle
	_ func(*engine.Game) engine.Description                                    = (*engine.Game).Describe
	_ func(*engine.Game) engine.Piles                                          = (*engine.Game).Piles
	_ func(*engine.Game) []engine.Ruler                                        = (*engine.Game).Rulers
	_ func(*engine.Game) engine.Recap                                          = (*engine.Game).Recap
	_ func(*engine.Game, engine.Level) (engine.Hint, error)                    = (*engine.Game).Hint
	_ func(*engine.Game, string)                                               = (*engine.Game).SetLanguage
	_ func(*engine.Game) []byte                                                = (*engine.Game).Recording
	_ func(*engine.Game, []byte) (string, error)                               = (*engine.Game).Replay
	_ func(*engine.Game, string) ([]engine.Event, error)                       = (*engine.Game).Set
	_ func(*engine.Game) error                                                 = (*engine.Game).Undo
	_ func(*engine.Game) *engine.Game                                          = (*engine.Game).Clone
	_ func(*engine.Game) *engine.Battle                                        = (*engine.Game).Battle
	_ func(*engine.Game, string) *engine.Card                                  = (*engine.Game).PreviewCard
	_ func(*engine.Game, string) *engine.Scene                                 = (*engine.Game).PreviewEvent
	_ func(*engine.Game, []byte, []byte) []byte                                = (*engine.Game).AppendReply

	_ func(*engine.Scheduler, string, engine.Value) error = (*engine.Scheduler).SetValue
	_ func(*engine.Scheduler, string) engine.Value        = (*engine.Scheduler).ValueOf

	_ func(*engine.Battle) int                                       = (*engine.Battle).CountActions
	_ func(*engine.Battle, int) bool                                 = (*engine.Battle).ExecuteAt
	_ func(*engine.Battle, engine.Fight, uint64) error               = (*engine.Battle).Restart
	_ func(*engine.Battle, engine.Level, int) ([]engine.Plan, error) = (*engine.Battle).Plans
	_ func(*engine.Battle) *engine.Position                          = (*engine.Battle).Position

	_ func(engine.Call, engine.Effect)                = engine.Call.Do
	_ func(engine.Call, engine.Filter) []engine.Piece = engine.Call.List
	_ func(engine.Call, engine.Amount) int            = engine.Call.Read
	_ func(engine.Call, int, int) int                 = engine.Call.Roll
	_ func(engine.Call, int) engine.Call              = engine.Call.For

	_ = engine.Handler{Filters: []engine.Filter{}, Amounts: []engine.Amount{}, Effects: []engine.Effect{}}
	_ = engine.Fight{Character: "squire", Versus: "witch"}
	_ = []error{engine.ErrBadSave, engine.ErrNewerSave, engine.ErrOtherGame, engine.ErrDamagedSave}
	_ = []engine.Mode{engine.ModeDeck}
	_ = []engine.EventType{engine.EventPillarChanged}

	_ = func(view engine.View) engine.Action {
		if card := view.Offer.Cards[0]; card.Refusal == nil {
			return engine.Action{Type: engine.ActionPick, Card: card.Card}
		}
		return engine.Action{Type: engine.ActionLeave}
	}
)
