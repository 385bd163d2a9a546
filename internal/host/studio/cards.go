package studio

import (
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/host/studio/gallery"
)

func (s *Studio) routeCards() {
	route(s, "cards", func(c call, q gallery.Query) (page gallery.Page, _ error) {
		c.edition.withGallery(func(g *gallery.Gallery) { page = g.Search(q) })
		return page, nil
	})
	route(s, "cards/detail", func(c call, wanted gallery.Wanted) (d gallery.Detail, err error) {
		files := gallery.Files{Compiled: c.edition.files, Now: s.reading().files, Follow: s.leadsTo}
		c.edition.withGallery(func(g *gallery.Gallery) { d, err = g.Detail(wanted, files) })
		return d, err
	})
	routeAlways(s, "written", func(_ call, place diag.Place) (around gallery.Neighbours, err error) {
		if err = s.checkName(place.File); err == nil {
			r := s.reading()
			r.withProject(func(p *compile.Project) {
				around, err = gallery.Reader{Project: p, Files: r.files}.Around(place)
			})
		}
		return around, err
	})
}

func (e *edition) withGallery(use func(*gallery.Gallery)) {
	g := derive(e.reading, "gallery", gallery.New)
	e.withProject(func(*compile.Project) { use(g) })
}

// leadsTo returns where an address that was read from another version of some files is in these, unless it is gone.
func (s *Studio) leadsTo(files *edit.Draft, at edit.Address) (edit.Address, bool) {
	if s.checkName(at.File) != nil {
		return at, false
	}
	at, err := s.past.Find(files, at)
	return at, err == nil
}
