//go:build cardloom_player

package cardloom

import (
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/host/player"
)

// Main, with the build tag cardloom_player, is the engine of an exported game, with no commands and no loaders.
// So `export godot` has only to build a team's own main again, and its extensions come along.
func Main(extensions ...engine.Extensions) { player.Main(extensions...) }
