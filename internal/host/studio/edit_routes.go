package studio

import (
	"errors"

	"github.com/cardloom/cardloom/internal/content/edit"
)

type editRequest struct {
	Label string    `json:"label"`
	Ops   []edit.Op `json:"ops"`
	// Page is the load of the studio's page that asks. What another has saved counts as somebody else's work.
	Page string `json:"page"`
	// Insist is the message of a conflict that the author has seen, and overrules. Any other is told of again.
	Insist string `json:"insist"`
}

type editResult struct {
	Made     []edit.Address `json:"made,omitempty"`
	Notes    []string       `json:"notes,omitempty"`
	Conflict *editConflict  `json:"conflict,omitempty"` // if so, nothing was changed
}

type editConflict struct {
	Message string `json:"message"`
	Gone    bool   `json:"gone"` // insisting will not help
}

func (s *Studio) routeEdits() {
	s.routeEditTools()
	routeAlways(s, "edit/apply", s.applyEdit)
	routeAlways(s, "edit/try", s.tryEdit)
	routeAlways(s, "edit/undo", func(call, struct{}) (string, error) {
		return s.takeBack("undo", &s.history.done, &s.history.undone)
	})
	routeAlways(s, "edit/redo", func(call, struct{}) (string, error) {
		return s.takeBack("redo", &s.history.undone, &s.history.done)
	})
}

// follow is Past.Follow for operations that come from a page.
func (s *Studio) follow(files *edit.Draft, ops []edit.Op) ([]edit.Op, error) {
	for _, op := range ops {
		if err := s.checkName(op.At.File); err != nil {
			return nil, err
		}
	}
	return s.past.Follow(files, ops)
}

func (s *Studio) applyEdit(_ call, in editRequest) (result editResult, err error) {
	err = s.change(in.Label, func(d *edit.Draft) error {
		d.Author = in.Page
		ops, err := s.follow(d, in.Ops)
		if err == nil || ops != nil && err.Error() == in.Insist {
			result.Made, err = d.Apply(ops...)
			result.Notes = d.Notes
		}
		return err
	})
	if conflict, is := errors.AsType[*edit.Conflict](err); is {
		return editResult{Conflict: &editConflict{conflict.Error(), conflict.Gone}}, nil
	}
	return result, err
}
