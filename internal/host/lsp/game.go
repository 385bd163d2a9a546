package lsp

import (
	"context"
	"io/fs"
	"maps"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/author/assist"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/watch"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// documents are the open files of a game, by their names in it.
type documents map[string]*document

// game is read again whenever one of its files changes, in the editor or on disk, for as long as one is open.
type game struct {
	gamePath
	server *server
	isGame atomic.Bool // and not just files that lie as a game's would
	wake   chan struct{}
	stop   context.CancelFunc
	ended  chan struct{}

	mutex    sync.Mutex
	read     *sync.Cond // is told of each reading
	open     documents
	revision int
	tried    int // the last revision that has been read, or could not be
	last     *reading
	// whole has for each open file the last reading in which it was well formed, and so gave its names.
	whole map[string]*reading

	published map[uri.URI]string // for the goroutine that reads
	renamed   unsavedRename      // for the one that answers
}

// reading is what the files compiled to. Once the game has it, only the goroutine that answers uses it.
type reading struct {
	open     documents
	project  *compile.Project
	findings []diag.Finding
	helper   *assist.Helper
	uses     func() index.Uses
}

func (s *server) openGame(at gamePath) *game {
	g := &game{
		gamePath: at, server: s, wake: make(chan struct{}, 1), ended: make(chan struct{}),
		open: documents{}, whole: map[string]*reading{},
	}
	g.read = sync.NewCond(&g.mutex)
	g.isGame.Store(at.hasSettings())
	ctx, stop := context.WithCancel(s.ctx)
	g.stop = stop
	s.workers.Go(func() { g.keepReading(ctx) })
	return g
}

// close takes the game's findings away. It waits for that, or they could be taken from a game that is opened next.
func (g *game) close() {
	g.stop()
	<-g.ended
	g.publish(&reading{})
}

func (g *game) readAgain() { g.change(func(documents) {}) }

// change edits the open documents, and has the game read again.
func (g *game) change(edit func(documents)) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	edit(g.open)
	g.revision++
	select {
	case g.wake <- struct{}{}:
	default:
	}
}

// typed spares the reading of what is no game, which may be any large file.
func (g *game) typed(d *document) {
	if g.isGame.Load() || g.current() != nil {
		g.change(func(open documents) { open[d.name] = d })
		return
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.open[d.name] = d
}

// current waits for the reading of the files as they now are. It is nil if they are no game.
func (g *game) current() *reading {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for g.tried < g.revision {
		g.read.Wait()
	}
	return g.last
}

// recent is current for help while typing, which cannot wait and needs only names.
func (g *game) recent(name string) *reading {
	g.mutex.Lock()
	r := g.whole[name]
	g.mutex.Unlock()
	if r == nil {
		return g.current()
	}
	return r
}

func (g *game) keepReading(ctx context.Context) {
	defer close(g.ended)
	defer g.keep(nil, math.MaxInt) // nobody may wait for another
	watching := false
	for {
		select {
		case <-ctx.Done():
			return
		case <-g.wake:
		}
		if !watching && g.isGame.Load() {
			watching = true
			g.follow(ctx)
		}
		g.mutex.Lock()
		open, revision := maps.Clone(g.open), g.revision
		g.mutex.Unlock()
		var r *reading
		if err := g.server.survive(func() { r = g.readFiles(open, revision) }); err != nil {
			g.server.say(protocol.MessageTypeError, err.Error())
		}
		if r != nil && !watching {
			g.readAgain() // it has turned out to be a game, and must be watched before it is read
		}
		if g.keep(r, revision) && r != nil {
			g.publish(r)
		}
	}
}

func (g *game) follow(ctx context.Context) {
	w := watch.New(g.path(g.only))
	g.server.workers.Go(func() {
		w.Follow(ctx, func([]string) (unreadable bool) {
			g.readAgain()
			r := g.current()
			isUnreadable := func(f diag.Finding) bool { return f.Code == diag.Unreadable }
			return r != nil && slices.ContainsFunc(r.findings, isUnreadable)
		})
	})
}

// readFiles returns nil for what is no game, and for a revision that has been overtaken.
func (g *game) readFiles(open documents, revision int) *reading {
	r := &reading{open: open}
	err := g.withFiles(open, func(files fs.FS, read func(fs.FS) *compile.Project) error {
		r.project = read(files)
		return nil
	})
	if err != nil {
		r.project = compile.ReadPath(g.path(g.only)) // which says why, as a finding
	}
	if !g.isGame.Load() && !g.hasSettings() && !looksLikeGame(r.project) {
		return nil
	}
	if g.isGame.Store(true); g.isOvertaken(revision) {
		return nil
	}
	r.findings, r.helper = check.Run(r.project), assist.New(r.project)
	r.uses = sync.OnceValue(func() index.Uses { return append(index.Of(r.project), index.InDrafts(r.project)...) })
	return r
}

func (g *game) isOvertaken(revision int) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return revision < g.revision
}

// withFiles lends the game's folder with some documents in place of their files, and what compiles a view of it.
func (g *game) withFiles(open documents, use func(files fs.FS, read func(fs.FS) *compile.Project) error) error {
	folder, err := source.OpenFolder(g.path(g.only))
	if err != nil {
		return err
	}
	defer folder.Close()
	read := func(files fs.FS) *compile.Project { return compile.ReadOpened(folder, files, g.server.Extensions...) }
	if open == nil {
		return use(folder, read)
	}
	unsaved := edit.NewDraft(folder)
	for name, d := range open {
		_ = unsaved.Write(name, []byte(d.text)) // it fails for a file that cannot be read, which loading reports
	}
	return use(unsaved, read)
}

// keep reports whether a reading is still of the files as they are.
func (g *game) keep(r *reading, revision int) (isCurrent bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	defer g.read.Broadcast()
	if g.tried = revision; r == nil {
		g.last = nil
		return revision == g.revision
	}
	g.last = r
	maps.DeleteFunc(g.whole, func(name string, _ *reading) bool { return r.open[name] == nil })
	for name := range r.open {
		isMalformed := func(f diag.Finding) bool { return f.File == name && f.Code == diag.Syntax }
		if input.IsTable(name) || !slices.ContainsFunc(r.findings, isMalformed) {
			g.whole[name] = r
		}
	}
	return revision == g.revision
}

// uriOf spells an open file as the editor does.
func (g *game) uriOf(r *reading, name string) uri.URI {
	if d := r.open[name]; d != nil {
		return d.uri
	}
	return uri.File(g.path(name))
}
