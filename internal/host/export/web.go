package export

import (
	"io/fs"
	"slices"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/internal/core/pack"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/site"
)

// manifest is an export's game.json. It alone says which files make up this version, and each has the hash of its
// bytes in its name, so no cache can mix two versions.
type manifest struct {
	site.Manifest
	Script  string         `json:"script"`
	Style   string         `json:"style"`
	Worker  string         `json:"worker"`
	Engine  string         `json:"engine"`
	Content string         `json:"content"`
	Index   string         `json:"index"` // which says where each picture and sound is
	Files   map[string]int `json:"files"` // the size of each, by name
}

const (
	partsFolder = "clients/web/src/transport/export/"
	scriptName  = "app.js"
	styleName   = "app.css"
	workerName  = "worker.js"
	starterName = "start.js"
	indexName   = "assets.json"
	// serviceWorkerName never changes, since browsers ask for it again to update it.
	serviceWorkerName = "service-worker.js"
)

// Web returns the files of a game's site, with game.json last, and what its author should know of them.
// bundled holds the repository's files by their own paths.
func Web(s site.Site, bundled fs.FS, module Module) (files []File, warnings []string, err error) {
	content, err := pack.Encode(words.ForExport(s.Content))
	b := &builder{site: s, bundled: bundled, versions: map[string]int{}, err: err}
	version := func(name string, data []byte) string { return b.addVersion(inMemory(name, data)) }
	m := manifest{
		Manifest: s.Manifest("wasm"),
		Script:   version(scriptName, b.read(s.Client, scriptName)),
		Style:    version(styleName, b.addTypefaces(b.read(s.Client, styleName))),
		Worker:   version(workerName, slices.Concat(module.Support, b.read(s.Client, workerName))),
		Engine:   version(codeName, module.Code),
		Content:  version("content.bin", content),
		Files:    b.versions,
	}
	b.add(serviceWorkerName, b.read(s.Client, serviceWorkerName))
	b.add(creditsName, append(b.gameCredits(), b.read(s.Client, creditsName)...))
	b.add(licencesName, b.licences())
	b.add(starterName, b.read(bundled, partsFolder+starterName))
	b.add(site.PageName, b.page(b.addApp()))
	m.Index = version(indexName, save.Encode(b.addAssets(itchFiles-len(b.files)-spareFiles)))
	b.add(site.ManifestName, save.Encode(m))
	b.warnOfOgg()
	return b.files, b.warnings, b.err
}
