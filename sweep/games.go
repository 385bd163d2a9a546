package sweep

import (
	"bytes"
	"context"
	"slices"
	"sync"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/pack"
)

// sentGame is how a batch names its game. A command sends its first game whole, and of each other version that it
// tries only the differences.
type sentGame struct {
	First   parcel  `json:"first"`
	Changes *parcel `json:"changes,omitempty"`
}

// mostGameInBatch is how many bytes of a game are not worth a part of their own.
const mostGameInBatch = 1000

// outgoing is a game on its way to the server.
type outgoing struct {
	sentGame
	digest         string // of the game itself, however it is sent
	first, changes []byte

	sending sync.Mutex
}

// packer makes games ready to send. It is safe for several goroutines.
type packer struct {
	once              sync.Once
	first, compressed []byte
	parcel            parcel
	failure           error
}

func (p *packer) pack(content *game.Content) (*outgoing, error) {
	rules := *content
	rules.Catalogs, rules.Assets = nil, game.Assets{} // which no rule reads
	packed, err := pack.Encode(&rules)
	if err != nil {
		return nil, err
	}
	p.once.Do(func() {
		p.first = packed
		p.compressed, p.failure = compress(packed, nil)
		p.parcel = parcelOf(p.compressed, mostGameInBatch)
	})
	g := &outgoing{sentGame: sentGame{First: p.parcel}, digest: digestOf(packed), first: p.compressed}
	if p.failure != nil || bytes.Equal(packed, p.first) {
		return g, p.failure
	}
	g.changes, err = compress(packed, p.first)
	g.Changes = new(parcelOf(g.changes, mostGameInBatch))
	return g, err
}

// send gives the server whatever it lacks of the game.
func (g *outgoing) send(ctx context.Context, c connection) error {
	g.sending.Lock() // every batch that is out may find a part lost at once
	defer g.sending.Unlock()
	if err := c.send(ctx, g.First, g.first); err != nil || g.Changes == nil {
		return err
	}
	return c.send(ctx, *g.Changes, g.changes)
}

// library is the games that a worker has lately played.
type library struct {
	connection
	extensions []game.Extensions
	firsts     recent[[]byte]
	games      recent[*game.Content]
}

func newLibrary(c connection, extensions []game.Extensions, cores int) *library {
	const commands = 4 // that a worker can serve in turn with no game fetched again
	return &library{c, extensions, recent[[]byte]{room: commands}, recent[*game.Content]{room: cores + commands}}
}

func (l *library) get(ctx context.Context, g sentGame) (*game.Content, error) {
	key := g.First.Digest
	if g.Changes != nil {
		key += g.Changes.Digest
	}
	return l.games.get(key, func() (*game.Content, error) {
		packed, err := l.firsts.get(g.First.Digest, func() ([]byte, error) { return l.open(ctx, g.First, nil) })
		if err == nil && g.Changes != nil {
			packed, err = l.open(ctx, *g.Changes, packed)
		}
		if err != nil {
			return nil, err
		}
		content, err := pack.Decode(packed, l.extensions...)
		return content, final(err)
	})
}

// recent keeps the values that were last asked for. It is safe for several goroutines.
type recent[T any] struct {
	room    int
	listing sync.Mutex
	entries []*entry[T] // the latest last
}

type entry[T any] struct {
	key     string
	loading sync.Mutex
	value   *T
}

// get loads a value once, however many wait for it. A failure is not kept.
func (r *recent[T]) get(key string, load func() (T, error)) (T, error) {
	e := r.entry(key)
	e.loading.Lock()
	defer e.loading.Unlock()
	if e.value == nil {
		value, err := load()
		if err != nil {
			return value, err
		}
		e.value = &value
	}
	return *e.value, nil
}

func (r *recent[T]) entry(key string) *entry[T] {
	r.listing.Lock()
	defer r.listing.Unlock()
	e := &entry[T]{key: key}
	if at := slices.IndexFunc(r.entries, func(other *entry[T]) bool { return other.key == key }); at >= 0 {
		e = r.entries[at]
		r.entries = slices.Delete(r.entries, at, at+1)
	} else if len(r.entries) == r.room {
		r.entries = slices.Delete(r.entries, 0, 1)
	}
	r.entries = append(r.entries, e)
	return e
}
