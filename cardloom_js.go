package cardloom

import (
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/wasm"
)

// Main, in WebAssembly, is the engine of an exported game, with no commands and no loaders.
// So `export web` has only to build a team's own main again, and its extensions come along.
func Main(extensions ...engine.Extensions) { wasm.Main(extensions...) }
