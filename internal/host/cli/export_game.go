package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/pack"
	"github.com/cardloom/cardloom/internal/host/export"
	"github.com/cardloom/cardloom/internal/host/site"
)

// shipped is the GAME of an export.
type shipped struct {
	site.Site
	engines export.Builder
	at      location
	lacksID bool // in a folder to which one can be written
}

const soundsListed = 20

// openToShip refuses a game in which `check` finds an error, and says what of it is left out.
func (e *Env) openToShip(name string) (shipped, error) {
	g, err := e.open(name, cannotStart)
	if err != nil {
		return shipped{}, err
	}
	if faults := countErrors(check.Run(g.Project)); faults > 0 {
		return shipped{}, fmt.Errorf("%s has %s, so it is not exported; cardloom check says more",
			name, diag.Counted(faults, "error"))
	}
	own := *g.Content
	audio, leftOut := g.NamedAudio()
	if own.Assets.Audio = audio; len(leftOut) > 0 {
		e.warn("Left out %s that nothing names: %s.\n"+
			"To ship one that your own code plays, list it in cues in cardloom.toml.",
			diag.Counted(len(leftOut), "sound"), diag.Some(leftOut, soundsListed))
	}
	game := shipped{Site: e.siteOf(&own, g.location), at: g.location}
	if game.lacksID = own.ID == "" && g.bundled == nil && !g.isOneFile(); game.lacksID {
		own.ID = game.ID() // so that the next export gives the same bytes
	}
	game.engines, err = e.engineBuilder(game)
	return game, err
}

// keepID writes down the id that a game was exported under. The export is right without it, so failing is no error.
func (e *Env) keepID(game shipped) {
	if !game.lacksID {
		return
	}
	if err := export.WriteID(game.at.path, game.ID(), e.Extensions...); err != nil {
		e.warn("The game's id could not be written: %v.\n"+
			"Add id = %q at the top of cardloom.toml, or a new title will hide players' saves.", err, game.ID())
		return
	}
	e.warn("Wrote id = %q into the game's cardloom.toml. Players' saves are kept under it, so never change it.",
		game.ID())
}

// engineBuilder must be called from the main goroutine.
func (e *Env) engineBuilder(game shipped) (builder export.Builder, err error) {
	builder = export.Builder{Bundled: e.Bundled, Cache: os.Getenv("CARDLOOM_HOME")}
	builder.Say = func(progress string) {
		for line := range strings.Lines(progress) {
			e.warn("%s", strings.TrimSpace(line))
		}
	}
	if cache, err := os.UserCacheDir(); err == nil && builder.Cache == "" {
		builder.Cache = filepath.Join(cache, "cardloom")
	}
	if builder.Program, err = os.Executable(); err == nil {
		builder.Program, err = filepath.EvalSymlinks(builder.Program) // a link on the PATH has no engines beside it
	}
	if pack.NeedsExtensions(game.Content) {
		builder.Team = export.ThisTeam(".", game.at.path, filepath.Dir(builder.Program))
	}
	return builder, err
}
