package export

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/internal/core/pack"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/site"
)

const (
	godotFolder = "clients/godot"
	projectName = "project.godot"
	presetsName = "export_presets.cfg"
	// gameFolder is the part of a project that every export replaces. Godot neither imports nor lists it.
	gameFolder  = "cardloom/"
	contentName = "content.bin"
	addonFolder = "addons/cardloom/"
	classesName = ".godot/global_script_class_cache.cfg"
)

// godotManifest is the game.json that the addon reads. Its paths start from gameFolder.
type godotManifest struct {
	Engines []godotEngine              `json:"engines"`
	Words   map[string]json.RawMessage `json:"words"`
}

// godotEngine has the feature tags of its platform.
type godotEngine struct {
	Path string `json:"path"`
	OS   string `json:"os"`
	Arch string `json:"arch"`
}

// Godot returns the files of a game's Godot project. bundled holds the repository's files by their own paths.
// warn is told of each file that Godot cannot show as a browser does.
func Godot(s site.Site, bundled fs.FS, engines []Engine, licences string, warn func(string)) ([]File, error) {
	b, content := &builder{site: s, bundled: bundled}, *s.Content
	content.Assets = b.addGodotMedia(warn)
	packed, err := pack.Encode(words.ForExport(&content))
	b.note(err)
	b.addGodotClient()
	b.addFonts()
	b.add(gameFolder+contentName, packed)
	m := godotManifest{Words: words.Shared()}
	for _, engine := range engines {
		b.files = append(b.files, engine.file(gameFolder))
		entry := godotEngine{engine.file("").Name, godotSystems[engine.OS], godotArchitectures[engine.Arch]}
		m.Engines = append(m.Engines, entry)
	}
	b.add(gameFolder+".gdignore", nil)
	b.add(gameFolder+licencesName, append(b.gameCredits(), licences...))
	b.add(gameFolder+site.ManifestName, save.Encode(m))
	return b.files, b.err
}

var classHead = regexp.MustCompile(`(?m)^class_name (\w+)\nextends (\w+)`)

// addGodotClient also lists the scripts' classes as the editor would, so that the project runs without it.
func (b *builder) addGodotClient() {
	var classes []string
	for _, from := range b.list(b.bundled, godotFolder) {
		name, data := strings.TrimPrefix(from, godotFolder+"/"), b.read(b.bundled, from)
		if name == projectName || name == presetsName {
			data = b.named(data)
		}
		if head := classHead.FindSubmatch(data); head != nil {
			classes = append(classes, fmt.Sprintf(`{"base": &"%s", "class": &"%s", "icon": "", "is_abstract": false, "is_tool": false, `+
				`"language": &"GDScript", "path": "res://%s"}`, head[2], head[1], name))
		}
		b.add(name, data)
	}
	b.add(classesName, []byte("list=["+strings.Join(classes, ",\n")+"]\n"))
	b.add(".gitignore", []byte("/.godot/\n"))
}

// named gives a project the game's title, and a folder for saves and a name on macOS that follow from the game's id.
func (b *builder) named(project []byte) []byte {
	title := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(b.site.Title())
	parts := strings.FieldsFunc(b.site.ID(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	// With a prefix it is neither another program's folder nor a name that Windows reserves.
	folder := []rune(strings.Join(append([]string{"cardloom"}, parts...), "-"))
	return []byte(strings.NewReplacer(
		`config/name="Cardloom"`, `config/name="`+title+`"`,
		`"cardloom-game"`, `"`+string(folder[:min(len(folder), 60)])+`"`,
		`"game.cardloom.id"`, `"game.cardloom.id`+hashOf([]byte(b.site.ID()))+`"`, // an id may have any letters
	).Replace(string(project)))
}

const fontResource = `[gd_resource type="FontFile" format=4]

[sub_resource type="FontFile" id="extended"]
data = PackedByteArray("%s")

[resource]
fallbacks = Array[Font]([SubResource("extended")])
data = PackedByteArray("%s")
`

// addFonts makes resources of the browser's typefaces. Unlike a font's own file, a resource needs no importing.
func (b *builder) addFonts() {
	extended, _ := fs.Glob(b.site.Client, "fonts/*"+extendedFont+"*.woff2") // the pattern is sound
	encoded := func(name string) string { return base64.StdEncoding.EncodeToString(b.read(b.site.Client, name)) }
	for _, name := range extended {
		resource := strings.NewReplacer("-latin-ext", "", ".woff2", ".tres").Replace(name)
		b.add("client/"+resource, fmt.Appendf(nil, fontResource, encoded(name), encoded(strings.Replace(name, "-ext", "", 1))))
	}
}
