package studio

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/site"
	"github.com/cardloom/cardloom/internal/host/store"
)

// keptGame is the present moment, as it is kept on disk between runs of the server.
type keptGame struct {
	Path  string          `json:"path,omitempty"` // of the game's files; "" if it is bundled
	ID    string          `json:"id"`
	Seed  string          `json:"seed,omitempty"` // if nothing has been played
	Save  json.RawMessage `json:"save"`
	Aside json.RawMessage `json:"aside,omitempty"`
}

// keeper has one file for each place that a game is served from, since an edit can change all else about it.
type keeper struct {
	file, gamePath string
	warn           func(error)
	last           []byte
	failing        bool
}

func newKeeper(options Options) keeper {
	if options.Keep == "" {
		return keeper{}
	}
	k := keeper{warn: options.Warn}
	if options.OnDisk != "" {
		k.gamePath, _ = disk.Abs(options.OnDisk) // without one, the name stands in
	}
	sum := sha256.Sum256([]byte(cmp.Or(k.gamePath, options.Name)))
	k.file = filepath.Join(options.Keep, fmt.Sprintf("%x.json", sum[:8]))
	return k
}

// keep writes the present moment.
func (p *play) keep() {
	k, m := &p.keeper, p.present()
	if k.file == "" {
		return
	}
	kept := keptGame{Path: k.gamePath, ID: site.Site{Content: p.content}.ID(), Save: m.save, Aside: m.aside}
	if m.Kind == began && m.ID == p.tip {
		kept.Seed = m.seed
	}
	data := save.Encode(kept)
	if bytes.Equal(data, k.last) {
		return
	}
	err := store.Write(k.file, data)
	if err == nil {
		k.last = data
	} else if !k.failing {
		k.warn(fmt.Errorf("the game in play will be lost when the studio stops: %w", err))
	}
	k.failing = err != nil
}

// resume begins the timeline with the game that was kept, if there is one.
func (p *play) resume() {
	k := &p.keeper
	if k.file == "" {
		return
	}
	id := site.Site{Content: p.content}.ID()
	kept, err := readKept(k.file)
	if errors.Is(err, fs.ErrNotExist) {
		if kept, err = k.findMoved(id); errors.Is(err, fs.ErrNotExist) {
			return
		}
	}
	if err != nil {
		unread := k.file + ".unread"
		err = fmt.Errorf("a new game begins, and the last is left as %s: %w", unread, err)
		k.warn(errors.Join(err, disk.Move(k.file, unread)))
		return
	}
	m := &moment{Kind: loaded, Did: "The game goes on from last time", save: kept.Save, aside: kept.Aside}
	if kept.Seed != "" {
		m.Kind, m.Did, m.seed = began, "A new game, with the seed "+kept.Seed, kept.Seed
	}
	saved := m.saved()
	m.Turn, m.renamed = saved.World.Vars.Get("turn").Int(), saved.Renamed
	p.timeline.add(m) // it has the version of no content, so the next move looks for what to set aside
	// Another id means that another game may have taken the folder. The old one stays in the timeline, in case not.
	if saved.ID != "" && p.content.ID != "" && kept.ID != id {
		_ = p.start("", nil) // only a seed or a fight can be refused
	}
}

// findMoved looks for the game of a folder that has been moved or renamed.
func (k *keeper) findMoved(id string) (keptGame, error) {
	folder := filepath.Dir(k.file)
	entries, _ := os.ReadDir(folder) // there is none before the first game
	for _, entry := range entries {
		file := filepath.Join(folder, entry.Name())
		if kept, err := readKept(file); err == nil && kept.ID == id && kept.Path != "" && k.gamePath != "" {
			if _, err := os.Stat(kept.Path); errors.Is(err, fs.ErrNotExist) {
				return kept, disk.Move(file, k.file)
			}
		}
	}
	return keptGame{}, fs.ErrNotExist
}

func readKept(file string) (kept keptGame, err error) {
	data, err := store.Read(file)
	if err == nil {
		err = save.Explain(data, json.Unmarshal(data, &kept))
	}
	if err == nil {
		_, err = save.Decode(kept.Save)
	}
	return kept, err
}
