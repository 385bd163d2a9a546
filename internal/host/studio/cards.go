package studio

import (
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/host/studio/gallery"
)

func (s *Studio) routeCards() {
	routeGallery(s, "cards", func(g *gallery.Gallery, q gallery.Query) (gallery.Page, error) {
		return g.Search(q), nil
	})
	routeGallery(s, "cards/detail", func(g *gallery.Gallery, in struct {
		gallery.Name
		Most int
	}) (gallery.Detail, error) {
		return g.Detail(in.Name, in.Most)
	})
}

func routeGallery[In, Out any](s *Studio, name string, serve func(*gallery.Gallery, In) (Out, error)) {
	route(s, name, func(c call, in In) (result Out, err error) {
		g := derive(c.edition, "gallery", gallery.New)
		c.edition.withProject(func(*compile.Project) { result, err = serve(g, in) })
		return result, err
	})
}
