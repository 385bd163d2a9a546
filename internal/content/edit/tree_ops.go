package edit

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// applyInTree makes operations one by one, and reads the file again after each.
func (d *Draft) applyInTree(ops []Op) error {
	first, shiftsBefore := len(d.shifts), make([]int, len(ops))
	for i := range ops {
		op := &ops[i]
		at, gone := op.At.after(d.shifts[first:])
		switch op.At = at; {
		case gone && op.Do == Remove:
		case gone && op.Do != Add:
			return fmt.Errorf("%s cannot be edited: %w", op.At, errGone)
		default:
			if err := d.applyToNode(op); err != nil {
				return err
			}
		}
		shiftsBefore[i] = len(d.shifts)
	}
	for i := range ops {
		ops[i].At, _ = ops[i].At.after(d.shifts[shiftsBefore[i]:])
	}
	return nil
}

func (d *Draft) applyToNode(op *Op) error {
	doc, err := d.document(op.At)
	if err != nil {
		return err
	}
	t := doc.(*tree)
	edits, by, err := t.plan(op)
	if err != nil {
		return fmt.Errorf("%s cannot be edited: %w", op.At, err)
	} else if len(edits) == 0 {
		return nil
	}
	if err := d.rewriteFile(t.file, edits); err != nil {
		return err
	}
	if _, err := d.document(op.At); err != nil {
		return fmt.Errorf("%s cannot be edited so, since the file could then not be read", op.At)
	}
	if by != 0 {
		d.shifts = append(d.shifts, shift{op.At, by})
	}
	for _, step := range slices.Sorted(maps.Keys(op.With)) {
		if err := d.applyToNode(&Op{Do: Set, At: op.At.Within(step), Text: op.With[step]}); err != nil {
			return err
		}
	}
	return nil
}

// plan returns the rewrites of an operation, and by how many items its list grows. It leaves op.At on what it makes.
func (t *tree) plan(op *Op) (edits []Rewrite, by int, err error) {
	text, path := t.file.Text, op.At.Path
	n, rest := t.find(path)
	switch {
	case len(rest) > 0 && op.Do == Remove, len(rest) == 0 && op.Do == Set && n.says(*op):
		return nil, 0, nil
	case len(rest) > 0 && op.Do == Copy, len(path) == 0 && op.Do != Set:
		return nil, 0, errGone
	case len(rest) > 0:
		edits, err = t.makePath(n, rest, *op)
		return edits, 0, err
	case op.Do == Set:
		edits, err = t.set(text, n, *op)
		return edits, 0, err
	}
	parent, _ := t.find(path[:len(path)-1])
	_, isItem := parent.itemsLike(n.step)
	switch index := parent.index(n.step); {
	case op.Do == Remove && isItem:
		return t.remove(text, parent, index), -1, nil
	case op.Do == Remove:
		return t.remove(text, parent, index), 0, nil
	case !isItem:
		return nil, 0, errors.New("there can be only one of that name")
	case op.Do == Copy:
		name, number, _ := splitStep(n.step)
		path[len(path)-1] = itemStep(name, number+1)
		edits, err = t.insert(text, parent, index+1, path[len(path)-1:], Op{Raw: t.verbatim(text, n), Verbatim: true})
		return edits, 1, err
	default:
		edits, err = t.insert(text, parent, index, path[len(path)-1:], *op)
		return edits, 1, err
	}
}

func (n *node) says(op Op) bool {
	return op.Raw == "" && n.text == op.Text && n.kind != List && n.kind != Object
}

// makePath makes the steps of a path that are not there, and numbers those that ask for the end of a list.
func (t *tree) makePath(parent *node, rest []string, op Op) ([]Rewrite, error) {
	items, isList := parent.itemsLike(rest[0])
	name, index, _ := splitStep(rest[0])
	before := len(parent.nodes)
	switch {
	case isList && index > len(items):
		return nil, errGone
	case isList && len(items) > 0:
		before = parent.index(items[len(items)-1].step) + 1
	case isList && index == 0:
		before = 0
	case !isList && parent.kind != Object && parent.kind != Element && parent.kind != Absent:
		return nil, fmt.Errorf("a %s has no part %s", parent.kind, diag.Quote(rest[0]))
	}
	edits, err := t.insert(t.file.Text, parent, before, rest, op)
	for i, step := range rest {
		if inner, _, isItem := splitStep(step); i == 0 && isList {
			rest[i] = itemStep(name, len(items))
		} else if isItem && (i > 0 || parent.kind == Absent) {
			rest[i] = itemStep(inner, 0)
		}
	}
	return edits, err
}
