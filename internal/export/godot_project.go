package export

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/disk"
	"github.com/cardloom/cardloom/internal/save"
	"github.com/cardloom/cardloom/internal/store"
)

// Project is the folder of a Godot project. A team goes on working there, so outside
// gameFolder an export replaces only the files that are still as an export left them.
type Project struct {
	path   string
	ledger ledger
}

// ledgerName marks a project, and is not a site's inventory, so that neither kind of export takes the other's folder.
const ledgerName, ledgerFormat = gameFolder + "export.json", 1

type ledger struct {
	Format int `json:"format"`
	// AddonOnly is set for a project that the team began, which gets no client.
	AddonOnly bool `json:"addon_only,omitempty"`
	// Sums has each file that was last written, with the hash that it had then.
	Sums map[string]string `json:"sums"`
}

// OpenProject checks a path: a new or empty folder, an earlier export, or another Godot project. It writes nothing.
func OpenProject(path string) (*Project, error) {
	p := &Project{path, ledger{Format: ledgerFormat, Sums: map[string]string{}}}
	if data, err := os.ReadFile(p.at(ledgerName)); err == nil {
		return p, p.readLedger(data)
	}
	if _, err := os.Stat(p.at(projectName)); err == nil {
		p.ledger.AddonOnly = true
		if _, err := os.Stat(p.at(gameFolder)); err == nil {
			return nil, fmt.Errorf("%s was not written by an export, and is in the way; move it", p.at(gameFolder))
		}
		return p, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) || !disk.IsEmpty(entries) {
		return nil, fmt.Errorf("%s is neither an empty folder nor a Godot project; name a new folder", path)
	}
	return p, nil
}

func (p *Project) at(name string) string { return filepath.Join(p.path, filepath.FromSlash(name)) }

func (p *Project) readLedger(data []byte) error {
	p.ledger = ledger{}
	err := json.Unmarshal(save.Tidy(data), &p.ledger)
	if p.ledger.Format > ledgerFormat {
		return fmt.Errorf("%s was exported by a later Cardloom; update this one, or name a new folder", p.path)
	}
	if err != nil || p.ledger.Format < 1 || p.ledger.Sums == nil || slices.ContainsFunc(slices.Collect(maps.Keys(p.ledger.Sums)), isOutside) {
		return fmt.Errorf("%s is damaged, so it is not known what is safe to replace; restore it, or name a new folder", p.at(ledgerName))
	}
	return nil
}

// AddonOnly reports whether the project gets the addon and the game, and no client.
func (p *Project) AddonOnly() bool { return p.ledger.AddonOnly }

// EnginePaths lists the engines that earlier exports put there.
func (p *Project) EnginePaths() (paths []string) {
	for _, name := range slices.Sorted(maps.Keys(p.ledger.Sums)) {
		if strings.HasPrefix(name, enginesFolder) {
			paths = append(paths, p.at(name))
		}
	}
	return paths
}

// Write returns the files that it left as the team has them, although Cardloom's own have changed.
func (p *Project) Write(files []File) (outdated []string, err error) {
	// With the ledger in place, an export that is cut short can be run again.
	if err := p.writeLedger(p.ledger.Sums); err != nil {
		return nil, err
	}
	sums := map[string]string{}
	for _, file := range files {
		if p.AddonOnly() && !strings.HasPrefix(file.Name, gameFolder) && !strings.HasPrefix(file.Name, addonFolder) {
			continue
		}
		var data bytes.Buffer
		if err := file.copyTo(&data); err != nil {
			return nil, err
		}
		name, sum := file.Name, sumOf(data.Bytes())
		sums[name] = sum
		switch present := p.sumAt(name); {
		case present == sum:
		case present == p.ledger.Sums[name] || strings.HasPrefix(name, gameFolder):
			err = store.Write(p.at(name), data.Bytes())
		case present != "" && sum != p.ledger.Sums[name] && name[0] != '.':
			outdated = append(outdated, name)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := p.removeAllBut(sums); err != nil {
		return nil, err
	}
	return outdated, p.writeLedger(sums)
}

// removeAllBut removes what an earlier export wrote and this one does not, unless the team has changed it.
func (p *Project) removeAllBut(written map[string]string) error {
	root, err := os.OpenRoot(p.path)
	if err != nil {
		return err
	}
	// On some file systems, a picture whose name has changed case is the same file.
	kept := map[string]bool{}
	for name := range written {
		kept[strings.ToLower(name)] = true
	}
	for name, sum := range p.ledger.Sums {
		if !kept[strings.ToLower(name)] && (strings.HasPrefix(name, gameFolder) || p.sumAt(name) == sum) {
			err = errors.Join(err, remove(root, name))
		}
	}
	return errors.Join(err, root.Close())
}

func (p *Project) writeLedger(sums map[string]string) error {
	data, err := json.MarshalIndent(ledger{ledgerFormat, p.ledger.AddonOnly, sums}, "", "\t")
	if err != nil {
		return err
	}
	return store.Write(p.at(ledgerName), append(data, '\n'))
}

// sumAt is "" for a file that is not there.
func (p *Project) sumAt(name string) string {
	data, err := os.ReadFile(p.at(name))
	if errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	return sumOf(data)
}

// sumOf ignores the line ends of a text, which Git changes on Windows.
func sumOf(data []byte) string {
	if bytes.IndexByte(data, 0) < 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])[:hashDigits]
}
