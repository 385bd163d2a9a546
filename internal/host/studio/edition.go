package studio

import (
	"net/http"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/host/site"
)

// edition is one reading of the game that could start. All that is worked out from it goes when it does.
type edition struct {
	name    string // which no other has, in any run of the server
	content *game.Content
	targets target.Set
	site    site.Site
	player  http.Handler // the game alone

	*reading
}

// edition returns the last good one, or nil if there has been none.
func (s *Studio) edition() *edition { return s.latest.Load() }
