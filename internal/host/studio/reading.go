package studio

import (
	"io/fs"
	"sync"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// reading is the game's files at one moment, and what they compile to, which may be broken.
type reading struct {
	files *edit.Draft // nobody edits it
	// findings returns all that the checker says, to be read only.
	findings func() []diag.Finding

	mutex   sync.Mutex
	project *compile.Project
	derived map[string]any
}

// reading returns the latest.
func (s *Studio) reading() *reading { return s.lastRead.Load() }

// read reads the files as they now are.
func (s *Studio) read() *reading {
	r := &reading{derived: map[string]any{}}
	r.findings = sync.OnceValue(func() (found []diag.Finding) {
		r.withProject(func(p *compile.Project) { found = check.Run(p) })
		return found
	})
	err := s.withFolder(nil, func(w workspace) error {
		r.project, r.files = w.compile(w.draft), w.draft
		return nil
	})
	if err != nil {
		r.project, r.files = compile.ReadPath(s.options.OnDisk, s.options.Extensions...), edit.NewDraft(nil)
	}
	if s.options.OnDisk != "" {
		r.files = r.files.Over(reopened(s.options.OnDisk))
	}
	s.past.Keep(r.files)
	return r
}

// withProject lends the project, which is for one goroutine at a time.
func (r *reading) withProject(use func(*compile.Project)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	use(r.project)
}

// derive returns what build makes of the project, which it makes once for each reading and key.
func derive[T any](r *reading, key string, build func(*compile.Project) T) (made T) {
	r.withProject(func(project *compile.Project) {
		if _, known := r.derived[key]; !known {
			r.derived[key] = build(project)
		}
		made = r.derived[key].(T)
	})
	return made
}

// workspace is a draft of the game, while its folder is open.
type workspace struct {
	draft *edit.Draft
	// compile reads the game from the draft, or from another view of its folder.
	compile func(fs.FS) *compile.Project
	folder  *source.Folder // nil for a bundled game
}

// withFolder lends a draft of the files as a reading had them, or with none as they now are.
func (s *Studio) withFolder(from *reading, use func(workspace) error) error {
	files, extensions := s.options.Bundled, s.options.Extensions
	w := workspace{compile: func(files fs.FS) *compile.Project {
		return compile.ReadFolder(files, s.options.Name, extensions...)
	}}
	if s.options.OnDisk != "" {
		folder, err := source.OpenFolder(s.options.OnDisk)
		if err != nil {
			return err
		}
		defer folder.Close()
		files, w.folder = folder, folder
		w.compile = func(files fs.FS) *compile.Project { return compile.ReadOpened(folder, files, extensions...) }
	}
	if w.draft = edit.NewDraft(files); from != nil {
		w.draft = from.files.Over(files)
	}
	return use(w)
}

// reopened is the folder of the game at a path. It is not held open, so that the author can move or replace it.
type reopened string

func (path reopened) Open(name string) (fs.File, error) {
	folder, err := source.OpenFolder(string(path))
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	return folder.Open(name)
}
