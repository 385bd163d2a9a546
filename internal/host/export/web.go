// Package export writes a game as files to ship: a static site with the engine in WebAssembly, or a Godot project.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/internal/core/pack"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/site"
)

// File is one file of an export. Art and audio are read one at a time, as they are needed.
type File struct {
	Name    string
	IsAsset bool
	Read    func() ([]byte, error)
}

func inMemory(name string, data []byte) File {
	return File{Name: name, Read: func() ([]byte, error) { return data, nil }}
}

func (f File) copyTo(to io.Writer) error {
	data, err := f.Read()
	if err == nil {
		_, err = to.Write(data)
	}
	return err
}

// manifest is an export's game.json. It alone says which files make up this version, so no cache can mix two.
type manifest struct {
	site.Manifest
	Script  string            `json:"script"`
	Style   string            `json:"style"`
	Worker  string            `json:"worker"`
	Engine  string            `json:"engine"`
	Content string            `json:"content"`
	Size    int               `json:"size"`   // of the engine and the content, for the progress bar
	Assets  map[string]string `json:"assets"` // hashes, by path
}

const (
	partsFolder = "clients/web/src/transport/export/"
	scriptName  = "app.js"
	styleName   = "app.css"
	workerName  = "worker.js"
	starterName = "start.js"
	hashDigits  = 12
)

// builder gathers the files of an export, and keeps the first error.
type builder struct {
	site    site.Site
	bundled fs.FS
	files   []File
	err     error
}

// Web returns the files of a game's site, with game.json last. bundled holds the repository's files by their own paths.
func Web(s site.Site, bundled fs.FS, module Module) ([]File, error) {
	content, err := pack.Encode(words.ForExport(s.Content))
	b := &builder{site: s, bundled: bundled, err: err}
	m := manifest{
		Manifest: s.Manifest("wasm"),
		Script:   b.addVersion(scriptName, b.read(s.Client, scriptName)),
		Style:    b.addVersion(styleName, b.read(s.Client, styleName)),
		Worker:   b.addVersion(workerName, slices.Concat(module.Support, b.read(s.Client, workerName))),
		Engine:   b.addVersion(codeName, module.Code),
		Content:  b.addVersion("content.bin", content),
		Size:     len(module.Code) + len(content),
		Assets:   b.addAssets(),
	}
	b.addRestOfClient()
	b.add(creditsName, append(b.gameCredits(), b.read(s.Client, creditsName)...))
	b.add(licencesName, b.licences())
	b.add(starterName, b.read(bundled, partsFolder+starterName))
	b.add(site.PageName, b.page())
	b.add(site.ManifestName, save.Encode(m))
	return b.files, b.err
}

func (b *builder) note(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *builder) read(files fs.FS, name string) []byte {
	data, err := fs.ReadFile(files, name)
	b.note(err)
	return data
}

// list returns the names of the files under a folder.
func (b *builder) list(files fs.FS, folder string) (names []string) {
	b.note(fs.WalkDir(files, folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func (b *builder) add(name string, data []byte) { b.files = append(b.files, inMemory(name, data)) }

// addHashed adds a file, and returns the hash of its bytes.
func (b *builder) addHashed(file File) string {
	data, err := file.Read()
	b.note(err)
	b.files = append(b.files, file)
	return hashOf(data)
}

// addVersion adds a file with the hash of its bytes in its name, and returns that name.
func (b *builder) addVersion(name string, data []byte) string {
	format := path.Ext(name)
	name = name[:len(name)-len(format)] + "-" + hashOf(data) + format
	b.add(name, data)
	return name
}

// asset returns one of the game's art and audio, as a file in a folder of the export.
func (b *builder) asset(folder, name string) File {
	return File{folder + name, true, func() ([]byte, error) {
		file, err := b.site.OpenAsset(name)
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(file)
		return data, errors.Join(err, file.Close())
	}}
}

func (b *builder) addAssets() map[string]string {
	hashes := map[string]string{}
	for _, name := range b.site.Assets() {
		hashes[name] = b.addHashed(b.asset("", name))
	}
	return hashes
}

func (b *builder) addRestOfClient() {
	extended := needsExtendedFonts(b.site.Content, b.read(b.site.Client, styleName))
	added := []string{site.PageName, scriptName, styleName, workerName, creditsName}
	for _, name := range b.list(b.site.Client, ".") {
		if !slices.Contains(added, name) && (extended || !strings.Contains(name, extendedFont)) {
			b.add(name, b.read(b.site.Client, name))
		}
	}
}

// page leaves the client for start.js to load, and covers it until the engine has come.
func (b *builder) page() []byte {
	page, err := b.site.Page()
	b.note(err)
	var cover bytes.Buffer
	loading, err := template.ParseFS(b.bundled, partsFolder+"loading.tmpl")
	if b.note(err); err == nil {
		b.note(loading.Execute(&cover, map[string]any{"Title": b.site.Content.Title.Source, "Theme": b.site.Content.Assets.Theme}))
	}
	for _, edit := range [][2]string{
		{`<link rel="stylesheet" href="` + styleName + `">`, ""},
		{`<script type="module" src="` + scriptName + `"></script>`, `<script defer src="` + starterName + `"></script>`},
		{"</body>", cover.String() + "</body>"},
	} {
		if !bytes.Contains(page, []byte(edit[0])) {
			b.note(fmt.Errorf("the browser client's page lacks %s", edit[0]))
		}
		page = bytes.Replace(page, []byte(edit[0]), []byte(edit[1]), 1)
	}
	return page
}
