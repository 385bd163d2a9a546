package game

import (
	"maps"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// Extensions is a team's own Go code, by the names that their files use. The package bridge makes it of engine's.
type Extensions struct {
	Conditions map[string]scheduler.ConditionType
	Handlers   map[string]battle.Handler
}

// Merge returns extensions as one. Of two with one name the later counts.
func Merge(extensions []Extensions) Extensions {
	all := Extensions{map[string]scheduler.ConditionType{}, map[string]battle.Handler{}}
	for _, more := range extensions {
		maps.Copy(all.Conditions, more.Conditions)
		maps.Copy(all.Handlers, more.Handlers)
	}
	return all
}
