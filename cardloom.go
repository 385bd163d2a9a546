//go:build !js && !cardloom_player

// Package cardloom is the command line of Cardloom, an engine and toolchain for
// games made of cards and events. To play a game from Go, see the packages load and engine.
package cardloom

import (
	"embed"
	"os"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/host/cli"
)

// bundled holds the games, the browser client, and the source from which an export builds its engine.
//
//go:embed examples templates LICENSE licences.txt
//go:embed clients/web/dist clients/web/dist-studio clients/web/src/transport/export
//go:embed clients/godot/addons clients/godot/client clients/godot/project.godot clients/godot/export_presets.cfg
//go:embed cardloom_js.go cmd/cardloom/main.go cmd/cardloom-player/main.go engine internal/core internal/host/player
var bundled embed.FS

// Main runs the command that os.Args names, and exits with its status. Every
// command honours the extensions, so a main of a few lines gives a team a Cardloom of its own.
func Main(extensions ...engine.Extensions) {
	os.Exit(cli.Run(os.Args[1:], cli.ProcessEnv(bundled, extensions)))
}
