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
func Hash(g *game.Game) string { return new(Hasher).Hash(g, nil) }

// Hasher keeps the memory that one hash needs for the next.
type Hasher struct{ json []byte }

// Hash returns the hash that a game had under its names before some renames.
func (h *Hasher) Hash(g *game.Game, renames alias.History) string {
	sum := h.sum(g, renames)
	return hex.EncodeToString(sum[:])
}

// Short returns the digits of that hash which a recording keeps.
func (h *Hasher) Short(g *game.Game, renames alias.History) string {
	sum := h.sum(g, renames)
	return hex.EncodeToString(sum[:ShortHash/2])
}

// Size returns how many bytes the last hash was of.
func (h *Hasher) Size() int { return len(h.json) }

func (h *Hasher) sum(g *game.Game, renames alias.History) [sha256.Size]byte {
	essence := g.Essence().After(renames.Undone())
	h.json = wire.Trim(appendSortedGameSaved(h.json[:0], "", &essence))
	return sha256.Sum256(h.json)
}

// Save returns the save of a game and its line of rulers.
func (h *Hasher) Save(g *game.Game, rulers []Ruler) *Save {
	return &Save{Format: Format, Hash: h.Hash(g, nil), Saved: g.Save(), Rulers: rulers}
}
