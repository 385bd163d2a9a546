package importer

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// collectionDepth reaches Collection from the folder above a Unity project's repository.
const collectionDepth = 6

// readFolder finds the one DeckSwipe collection in or under a folder.
func readFolder(folder string, findings *diag.List) *game {
	files, err := source.OpenFolder(folder)
	if err != nil {
		source.Unreadable(".", err, findings)
		return nil
	}
	defer files.Close()
	found := findCollections(files, ".", collectionDepth)
	switch {
	case len(found) == 0:
		findings.Add(diag.Unreadable, diag.Place{File: "."}, "there is no DeckSwipe collection here: no folder has JSON files in Cards/", knownFormats)
		return nil
	case len(found) > 1:
		findings.Add(diag.Unreadable, diag.Place{File: "."}, "there are several DeckSwipe collections here", "name one of: "+strings.Join(found, ", "))
		return nil
	}
	given, err := filepath.Abs(folder)
	if err != nil {
		source.Unreadable(found[0], err, findings)
		return nil
	}
	collection := filepath.Join(given, found[0])
	project := collection
	for slices.Contains([]string{"Collection", "Resources", "Assets"}, filepath.Base(project)) {
		project = filepath.Dir(project)
	}
	g := newGame("DeckSwipe", filepath.Base(collection), filepath.Base(project))
	readDeckSwipe(g, files, found[0], findings)
	for dir := collection; ; dir = filepath.Dir(dir) {
		if g.readCredits(dir); len(g.licences) > 0 || len(dir) <= min(len(project), len(given)) {
			return g
		}
	}
}

func findCollections(files fs.FS, folder string, depth int) (found []string) {
	if holdsJSON(files, path.Join(folder, "Cards")) {
		return []string{folder}
	}
	entries, _ := fs.ReadDir(files, folder) // what cannot be listed holds no deck to import
	for _, entry := range entries {
		if depth > 0 && entry.IsDir() && !isClutter(entry.Name()) {
			found = append(found, findCollections(files, path.Join(folder, entry.Name()), depth-1)...)
		}
	}
	return found
}

// holdsJSON tells a folder of cards from one of their pictures.
func holdsJSON(files fs.FS, folder string) bool {
	entries, _ := fs.ReadDir(files, folder) // most folders have no such one
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return isJSONName(e.Name()) || e.IsDir() && holdsJSON(files, path.Join(folder, e.Name()))
	})
}

func isJSONName(name string) bool { return strings.EqualFold(path.Ext(name), ".json") }

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, ".meta") || name == "__MACOSX"
}

// document is one file of a collection.
type document struct {
	*value
	name string // within the collection
}

// readDocuments returns the JSON files of a collection by the folder that they are under.
func (g *game) readDocuments(files fs.FS, root string, findings *diag.List) map[string][]document {
	documents := map[string][]document{}
	_ = fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		within := strings.TrimPrefix(name, root+"/")
		folder, _, nested := strings.Cut(within, "/")
		switch {
		case err != nil:
			source.Unreadable(name, err, findings)
		case name != root && isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || isClutter(entry.Name()) || !nested && (licenceFile.MatchString(within) || within == "SOURCE.txt"):
		case !isJSONName(name) || !slices.Contains([]string{"Cards", "SpecialCards", "Characters", "Images"}, folder):
			g.notes.add(Dropped, "Files that are not the JSON of a card, a character or an image.", within)
		default:
			if v := readDocument(files, name, findings); v != nil {
				documents[folder] = append(documents[folder], document{v, within})
			}
		}
		return nil
	})
	return documents
}

func readDocument(files fs.FS, name string, findings *diag.List) *value {
	data, ok := source.ReadFile(files, name, findings)
	if !ok {
		return nil
	}
	file := source.Decode(name, data, findings)
	if file == nil {
		return nil
	}
	top, ok := source.ReadJSON(file, 0, len(file.Text), findings)
	if !ok {
		return nil
	}
	return newValue(top, "", "", findings)
}

// swipeCard is a card or a special card, with its references not yet resolved.
type swipeCard struct {
	card
	key       string // its id, marked if it is special
	id        int
	special   bool
	followUps [2][]followUp // of yes and no
	needs     []prerequisite

	drawable, reached, isFollowUp bool
	copyName                      string // the name of its copy for follow-ups
}

func (c *swipeCard) allFollowUps() []followUp { return slices.Concat(c.followUps[:]...) }

type followUp struct {
	key   string
	delay int
}

type prerequisite struct {
	key    string
	status []string
}

var statuses = []string{"None", "CardShown", "RightActionTaken", "LeftActionTaken"}

func cardKey(id *value, special bool) string {
	if special {
		return "special " + id.text()
	}
	return "card " + strconv.Itoa(id.integer())
}

func (d *deckSwipe) readCard(doc document, special bool) *swipeCard {
	c := &swipeCard{key: cardKey(doc.required("id"), special), special: special}
	c.question, c.remark = doc.required("cardText").text(), doc.name
	speaker := doc.field("characterId").integer()
	bearer, known := d.speakers[speaker]
	if c.bearer = bearer; !known && speaker >= 0 {
		d.notes.add(Dropped, "Speakers that the collection does not have.", doc.name)
	}
	for i, key := range []string{"rightAction", "leftAction"} {
		action, s := doc.field(key), c.sides()[i]
		s.caption = action.field("text").text()
		for kind, list := range []string{"followup", "specialFollowup"} {
			for _, item := range action.field(list).items() {
				c.followUps[i] = append(c.followUps[i], followUp{cardKey(item.required("id"), kind == 1), item.field("delay").integer()})
			}
		}
		for _, stat := range swipeStats {
			if !special {
				by := action.field("statsModification").field(stat).integer()
				s.change(stat, min(max(by, -statMax), statMax)*statScale)
			}
		}
	}
	if !special {
		c.id = doc.field("id").integer()
		c.needs = slices.Concat(readPrerequisites(doc.field("cardPrerequisites"), false), readPrerequisites(doc.field("specialCardPrerequisites"), true))
	}
	d.noteUnread(doc.value, doc.name)
	return c
}

func readPrerequisites(list *value, special bool) (needs []prerequisite) {
	for _, item := range list.items() {
		need := prerequisite{key: cardKey(item.required("id"), special)}
		for _, status := range item.field("status").items() {
			if name := status.text(); !slices.Contains(statuses, name) {
				status.fail(diag.BadValue, "no status is named "+diag.Quote(name), "there are: "+strings.Join(statuses, ", "))
			} else if name != "None" {
				need.status = append(need.status, name)
			}
		}
		if len(need.status) > 0 {
			needs = append(needs, need)
		}
	}
	return needs
}

func (d *deckSwipe) readCast(characters, images []document) {
	for _, doc := range characters {
		id, name := doc.required("id").integer(), strings.TrimSpace(doc.field("name").text())
		if _, repeated := d.speakers[id]; repeated {
			d.notes.add(Dropped, repeatedID, doc.name)
			continue
		}
		if d.speakers[id] = ""; name != "" {
			// seen_ reads both cards and characters, so they must not share a name.
			d.speakers[id] = d.cardNames.of("character "+strconv.Itoa(id), name)
			d.cast = append(d.cast, character{d.speakers[id], name})
		}
		doc.field("imageId")
		d.noteUnread(doc.value, doc.name)
	}
	for _, doc := range images {
		d.notes.add(Dropped, "The characters' pictures: no file is copied or fetched.", joinFilled(" ", doc.name, doc.field("url").text()))
	}
}
