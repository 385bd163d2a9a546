package studio

import (
	"net/http"
	"sync"

	"github.com/cardloom/cardloom/internal/content/compile"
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

	mutex   sync.Mutex
	project *compile.Project
	derived map[string]any
}

// edition returns the last good one, or nil if there has been none.
func (s *Studio) edition() *edition { return s.latest.Load() }

// withProject lends the project, which is for one goroutine at a time.
func (e *edition) withProject(use func(*compile.Project)) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	use(e.project)
}

// derive returns what build makes of the project, which it makes once for each edition and key.
func derive[T any](e *edition, key string, build func(*compile.Project) T) (made T) {
	e.withProject(func(project *compile.Project) {
		if _, known := e.derived[key]; !known {
			e.derived[key] = build(project)
		}
		made = e.derived[key].(T)
	})
	return made
}
