package save

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// Hash is the SHA-256 of a game's essence as compact JSON with sorted keys.
// Two games with the same hash and content play on identically.
func Hash(g *game.Game) string {
	var h Hasher
	return h.digits(g.Essence(&h.room), 2*sha256.Size)
}

// Hasher keeps the memory that one hash or save needs for the next.
type Hasher struct {
	json []byte
	room game.SaveRoom
}

// Short returns the digits that a recording keeps of the hash that a game had under its names before some renames.
func (h *Hasher) Short(g *game.Game, renames alias.History) string {
	return h.digits(g.Essence(&h.room).After(renames.Undone()), ShortHash)
}

// Size returns how many bytes the last hash was of.
func (h *Hasher) Size() int { return len(h.json) }

func (h *Hasher) digits(essence game.Saved, count int) string {
	h.json = wire.Trim(appendSortedGameSaved(h.json[:0], "", &essence))
	sum := sha256.Sum256(h.json)
	return hex.EncodeToString(sum[:count/2])
}

// Save returns the save of a game and its line of rulers. It holds until the hasher is next used.
func (h *Hasher) Save(g *game.Game, rulers []Ruler) *Save {
	saved := g.SaveIn(&h.room)
	hash := h.digits(g.EssenceOf(saved, &h.room), 2*sha256.Size)
	return &Save{Format: Format, Hash: hash, Saved: saved, Rulers: rulers}
}
