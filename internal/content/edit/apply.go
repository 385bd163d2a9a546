package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/source"
)

// Verb is what an Op does.
type Verb string

const (
	// Set gives a part a value, and makes whatever is missing on the way to it.
	Set Verb = "set"
	// Add puts a new part at an address, before any that is there. A column goes last.
	Add Verb = "add"
	// Copy puts a copy of a row, an element or an item after it. That of a column goes last, headed Text.
	Copy Verb = "copy"
	// Remove takes a part out, if it is there.
	Remove Verb = "remove"
)

// Op is one change to one part of a file.
type Op struct {
	Do Verb    `json:"do"`
	At Address `json:"at"`
	// Text is a value as it is typed. In JSON and TOML it is a number or a flag if it spells one and replaces one.
	Text string `json:"text,omitempty"`
	// Raw is given in its place: an element in XML, the content of a new file, and otherwise JSON. A row is an object.
	Raw string `json:"raw,omitempty"`
	// Verbatim says that Raw is a new item of a list as Draft.Verbatim gives one, which is written as it is.
	Verbatim bool `json:"verbatim,omitempty"`
	// With sets parts of a copy, by their steps.
	With map[string]string `json:"with,omitempty"`
	// Was is for an operation that was worked out from the part's text. Past.Follow refuses it if that is now another.
	Was string `json:"was,omitempty"`
}

var errGone = errors.New("it is no longer there")

// Apply makes all of some operations or none, and returns where the part of each then is. Each address means its file
// as it was before any of them.
func (d *Draft) Apply(ops ...Op) ([]Address, error) {
	type group struct{ file, sheet string }
	var order []group
	groups := map[group][]int{}
	for i, op := range ops {
		key := group{op.At.File, op.At.Sheet}
		if groups[key] == nil {
			order = append(order, key)
		}
		groups[key] = append(groups[key], i)
	}
	undo, made := d.Mark(), make([]Address, len(ops))
	for _, key := range order {
		own := make([]Op, len(groups[key]))
		for i, index := range groups[key] {
			own[i] = ops[index]
		}
		if err := d.applyInOne(own); err != nil {
			undo()
			return nil, err
		}
		for i, index := range groups[key] {
			made[index] = own[i].At
		}
	}
	for _, key := range order {
		if d.isEdited(key.file) {
			d.applied[key.file] = d.edited[key.file]
		}
		version := d.Address(key.file, key.sheet).Version
		for _, index := range groups[key] {
			made[index].Version = version
		}
	}
	return made, nil
}

// applyInOne makes operations on one document, and leaves the address of each where its part then is.
func (d *Draft) applyInOne(ops []Op) error {
	name := ops[0].At.File
	if err := CheckFormat(name); err != nil {
		return err
	}
	for i := range ops {
		if err := ops[i].tidy(); err != nil {
			return err
		}
	}
	for ; len(ops) > 0 && len(ops[0].At.Path) == 0 && ops[0].Do != Set; ops = ops[1:] {
		if err := d.applyToFile(ops[0]); err != nil {
			return err
		}
	}
	if len(ops) == 0 {
		return nil
	}
	was, err := d.ReadString(name)
	if errors.Is(err, fs.ErrNotExist) && slices.ContainsFunc(ops, func(op Op) bool { return op.Do != Remove }) {
		err = d.Create(name, nil)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case syntaxOf(name) != nil:
		return d.applyInTree(ops)
	}
	if err = d.applyInSheet(ops); err == nil && isASCII(was) && !isASCII(d.edited[name]) {
		d.markAsUTF8(name, was)
	}
	return err
}

func isASCII(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r > '~' }) }

// markAsUTF8 sees to a table that has just got its first letter outside ASCII, which Excel misreads without a mark.
// Only a new one is given that. One with the line ends of Windows is likely opened there.
func (d *Draft) markAsUTF8(name, was string) {
	if was == "" {
		d.edited[name] = "\ufeff" + d.edited[name]
	} else if strings.Contains(was, "\r\n") {
		d.Notes = append(d.Notes, name+` now has letters outside a to z, as UTF-8; if Excel garbles them, `+
			`open it there with Data, From Text/CSV, and save it as "CSV UTF-8"`)
	}
}

func (d *Draft) applyToFile(op Op) error {
	switch {
	case op.At.Sheet != "" || op.Do == Copy:
		return fmt.Errorf("%s cannot be changed as a whole", op.At)
	case op.Do == Add:
		return d.Create(op.At.File, []byte(op.Raw))
	}
	return d.Remove(op.At.File)
}

// tidy gives typed texts plain line ends, and refuses what no file could hold.
func (op *Op) tidy() (err error) {
	if !slices.Contains([]Verb{Set, Add, Copy, Remove}, op.Do) {
		return fmt.Errorf("%q is not set, add, copy or remove", op.Do)
	}
	op.At, op.Raw, op.With = op.At.Within(), plainLineEnds.Replace(op.Raw), maps.Clone(op.With)
	for step := range op.With {
		if op.With[step], err = tidied(op.With[step]); err != nil {
			return err
		}
	}
	op.Text, err = tidied(op.Text)
	return err
}

// A word processor breaks a line within a paragraph with \v.
var plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n")

func tidied(typed string) (string, error) {
	typed = plainLineEnds.Replace(typed)
	for _, r := range typed {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == 0xfffe || r == 0xffff {
			return "", fmt.Errorf("the text has the unseen character %U, which a game's files cannot hold", r)
		}
	}
	if len(typed) > source.MaxCellBytes {
		return "", fmt.Errorf("the text has more than the limit of %d bytes", source.MaxCellBytes)
	}
	return typed, nil
}
