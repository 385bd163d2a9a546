package rename

import (
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// meanings lists a hash of what each use in a game names.
type meanings struct {
	seed   maphash.Seed
	hashes []uint64
	ofKept []int // which of them are those of renamer.uses
}

func (m *meanings) hash(kind alias.Kind, name string) uint64 {
	_, word := valueOf(name) // a value's variable is a use of its own
	return maphash.String(m.seed, word) + uint64(kind)
}

// findUses goes through the names in the game, and keeps the uses that may be of the old or the new one.
func (r *renamer) findUses() error {
	_, from := valueOf(r.From)
	_, to := valueOf(r.To)
	r.words = []string{from, to, compile.ValueName(from), compile.ValueName(to)}
	m := &r.meanings
	m.seed, r.kinds, r.inDrafts = maphash.MakeSeed(), map[string]alias.Kind{}, index.InDrafts(r.game)
	index.Each(r.game, r.words, func(u index.Use) {
		_, value, isValue := strings.Cut(u.Name, "=")
		if u.Name == r.From || u.Name == r.To || isValue && slices.Contains(r.words, value) {
			r.uses, m.ofKept = append(r.uses, u), append(m.ofKept, len(m.hashes))
		}
		m.hashes = append(m.hashes, m.hash(u.Kind, u.Name))
		noteKind(r.kinds, u)
	})
	return nil
}

// expectNewName gives the uses that were rewritten the meaning that they should now have.
func (r *renamer) expectNewName() {
	for i, u := range r.uses {
		if r.means(u) {
			r.meanings.hashes[r.meanings.ofKept[i]] = r.meanings.hash(u.Kind, r.To)
		}
	}
}

// sameMeanings catches every way in which a new name can be read otherwise than the old:
// as a role, a vote, a command, a column or emphasis.
func (r *renamer) sameMeanings() error {
	collect()
	wanted, count, same := r.meanings.hashes, 0, 0
	index.Each(r.game, r.words, func(u index.Use) {
		if same == count && same < len(wanted) && r.meanings.hash(u.Kind, u.Name) == wanted[same] {
			same++
		}
		count++
	})
	if same == max(count, len(wanted)) {
		return nil
	}
	if count <= len(wanted) { // the use that differs may be gone, so it is shown as it was
		r.undo()
		r.game = r.read(r.draft)
	}
	var at diag.Place
	index.Each(r.game, r.words, func(u index.Use) {
		if same--; same == -1 {
			at = u.Place()
		}
	})
	return fmt.Errorf("with the name %s, what is written at %s would mean something else; choose another",
		diag.Quote(r.To), at)
}
