package edit

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// A Past forgets the oldest versions past either of these.
const (
	pastBytes    = 64 << 20
	pastReadings = 2000
)

// Past keeps recent versions of a game's files, so that an address that was read from one still leads to its own part
// after rows have been added above it, or sorted. The zero value is ready, and is safe for many goroutines.
type Past struct {
	mutex    sync.Mutex
	versions map[fileVersion]pastVersion
	serial   int // of the last Keep
}

type fileVersion struct{ name, version string }

type pastVersion struct {
	data string
	kept int // when it was last read
	// next is the version that Apply made of it, if any, for an author; shifts is what that moved.
	next, author string
	shifts       []shift
}

// Conflict says that somebody else has changed the very part that an operation is for.
type Conflict struct {
	At Address
	// Gone says that the part cannot be found any more. If it can, Now is what it says.
	Gone bool
	Now  string
	// Others is how many more of the operations are for parts that have changed.
	Others int
}

func (c *Conflict) Error() string {
	switch {
	case c.Gone:
		return c.At.File + " has changed, and what you edited is no longer where it was"
	case c.Others > 0:
		return fmt.Sprintf("%s has changed, in %d of the parts that you edited", c.At.File, c.Others+1)
	case c.Now == "":
		return c.At.File + " has changed, in the very part that you edited"
	}
	return fmt.Sprintf("%s has changed, and now says %s there", c.At.File, diag.Quote(c.Now))
}

// Keep notes the files that a draft has read, and what its operations made of them.
func (p *Past) Keep(d *Draft) {
	d.reading.Lock()
	read := maps.Clone(d.read)
	d.reading.Unlock()
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.serial++; p.versions == nil {
		p.versions = map[fileVersion]pastVersion{}
	}
	for name, data := range read {
		if CheckFormat(name) != nil {
			continue
		}
		v := pastVersion{data: data, kept: p.serial}
		if d.isEdited(name) && d.applied[name] == d.edited[name] {
			v.next, v.author = versionOf(d.edited[name]), d.Author
			v.shifts = lists.Filter(d.shifts, func(s shift) bool { return s.item.File == name })
		}
		p.versions[fileVersion{name, versionOf(data)}] = v
	}
	newestFirst := func(a, b fileVersion) int { return p.versions[b].kept - p.versions[a].kept }
	size := 0
	for _, key := range slices.SortedFunc(maps.Keys(p.versions), newestFirst) {
		v := p.versions[key]
		if size += len(v.data); v.kept < p.serial && size > pastBytes || v.kept < p.serial-pastReadings {
			delete(p.versions, key)
		}
	}
}

// Find returns the address that a part has in a draft, whether or not its value has changed.
func (p *Past) Find(d *Draft, a Address) (Address, error) {
	ops, err := p.Follow(d, []Op{{Do: Copy, At: a}}) // which overwrites nothing
	if err != nil {
		return a, err
	}
	return ops[0].At, nil
}

// Follow returns operations with the addresses that their parts have in a draft. With a *Conflict that is not Gone
// it returns them too, for an author who insists.
func (p *Past) Follow(d *Draft, ops []Op) (_ []Op, conflict error) {
	ops, f := slices.Clone(ops), follower{p, d, map[fileVersion]*parsed{}, map[string]*alignment{}}
	conflicts := 0
	for i := range ops {
		var err error
		if ops[i].At, err = f.follow(ops[i]); err == nil && ops[i].Was != "" {
			if now, _ := d.Read(ops[i].At); now.Text != ops[i].Was { // Apply tells why a part cannot be read
				err = &Conflict{At: ops[i].At, Now: now.Text}
			}
		}
		if changed, is := errors.AsType[*Conflict](err); is && !changed.Gone {
			conflict, changed.Others, conflicts = err, conflicts, conflicts+1
		} else if err != nil {
			return nil, err
		}
	}
	return ops, conflict
}

// follower reads each old file once, however many operations are in it.
type follower struct {
	*Past
	draft   *Draft
	files   map[fileVersion]*parsed
	aligned map[string]*alignment
}

// overwrites reports whether the operation would lose a change that somebody else has made to its part.
func (op Op) overwrites() bool { return op.Do == Set || op.Do == Remove }

// ownEdits takes an address through the operations that were made since it was read, whose moves are known exactly.
// If it could overwrite, it stops at another author's, which are then compared as any other program's are.
func (f follower) ownEdits(op Op, now string) (_ Address, last *pastVersion, gone bool) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	a := op.At
	for seen := 0; a.Version != now; {
		v, known := f.versions[fileVersion{a.File, a.Version}]
		if !known {
			return a, nil, gone
		}
		if v.next == "" || v.kept <= seen || op.overwrites() && v.author != f.draft.Author {
			return a, &v, gone
		}
		moved, left := a.after(v.shifts)
		a, gone, seen = moved, gone || left, v.kept
		a.Version = v.next
	}
	return a, nil, gone
}

func (f follower) follow(op Op) (Address, error) {
	a := op.At
	if a.Version == "" {
		return a, nil
	}
	file, err := f.draft.parse(a.File)
	if err != nil {
		return a, err
	}
	a, old, gone := f.ownEdits(op, file.version())
	switch {
	case gone && op.Do != Add:
		return a, &Conflict{At: a, Gone: true}
	case a.Version == file.version():
		return a, nil
	case old == nil && !slices.ContainsFunc(a.Path, isNumbered) && !op.overwrites():
		return f.draft.Address(a.File, a.Sheet, a.Path...), nil
	case old == nil:
		return a, &Conflict{At: a, Gone: true}
	}
	key := fileVersion{a.File, a.Version}
	if f.files[key] == nil {
		f.files[key] = f.draft.parseAs(a.File, old.data)
	}
	before, err := f.files[key].document(a)
	if err != nil {
		return a, err
	}
	now, err := file.document(a)
	if err != nil {
		return a, err
	}
	moved := f.draft.Address(a.File, a.Sheet, a.Path...)
	if !f.move(a, moved.Path, before, now) {
		return a, &Conflict{At: a, Gone: true}
	}
	if was, is := before.read(a.Path), now.read(moved.Path); op.overwrites() &&
		was.said() != is.said() && (op.Do == Remove || op.Raw != "" || is.said() != op.Text) {
		return moved, &Conflict{At: moved, Now: is.Text}
	}
	return moved, nil
}

func isNumbered(step string) bool {
	_, index, _ := splitStep(step)
	return index >= 0
}

// move gives each step of a path into a list the index that its item has now.
func (f follower) move(a Address, moved []string, before, now document) (found bool) {
	for depth, step := range a.Path {
		name, index, _ := splitStep(step)
		if index < 0 {
			continue
		}
		key := strings.Join(append([]string{a.File, a.Sheet, a.Version, name}, a.Path[:depth]...), "\x00")
		if f.aligned[key] == nil {
			f.aligned[key] = align(before.items(a.Path[:depth], name), now.items(moved[:depth], name))
		}
		if index = f.aligned[key].now(index); index < 0 {
			return false
		}
		moved[depth] = itemStep(name, index)
	}
	return true
}
