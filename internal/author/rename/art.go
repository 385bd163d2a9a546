package rename

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/assets"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// Move is a picture that gets the new name. It is copied if something else still shows it.
type Move struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Copied bool   `json:"copied"`
}

// inArt renames the pictures that things had only by being named like them.
func (r *renamer) inArt() error {
	old, now, lost := r.before.pictures, pictures(r.game.Content), map[string]bool{}
	for i, file := range old {
		if file != "" && now[i] != file {
			lost[file] = true
		}
	}
	if len(lost) == 0 {
		return nil
	}
	inUse := slices.Collect(maps.Values(r.game.Content.Assets.Art))
	for _, file := range slices.Sorted(maps.Keys(lost)) {
		for _, from := range r.inEveryFormat(file) {
			move := Move{from, r.pictureName(from), slices.Contains(inUse, file)}
			if err := r.draft.Copy(move.From, move.To, move.Copied); err != nil {
				return fmt.Errorf("%s cannot take the new name: %w", from, err)
			}
			r.report.Pictures = append(r.report.Pictures, move)
		}
	}
	if err := r.recompile(); err != nil {
		return err
	}
	for i, shown := range pictures(r.game.Content) {
		if file := old[i]; file != "" && shown != file && shown != r.pictureName(file) {
			return fmt.Errorf("with the name %s, %s would be shown in place of %s; move one of them first",
				diag.Quote(r.To), diag.Quote(shown), file)
		}
	}
	return nil
}

// pictures lists the file, or "", of everything that can have a picture, in an order that no rename changes.
func pictures(content *game.Content) (files []string) {
	assets.EachArt(content, func(art *string, _ string) { files = append(files, content.Assets.Art[*art]) })
	variants := lists.Map(content.Deck.Cards, func(card deck.Card) string { return card.Variant })
	for _, variant := range slices.Compact(slices.Sorted(slices.Values(variants))) {
		for _, character := range content.Schema.Cast {
			files = append(files, content.Assets.Art[character.ID+">"+variant])
		}
	}
	return files
}

func withoutFormat(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// inEveryFormat returns a file, and those beside it that differ only in their ending, such as the drawing that it was exported from.
func (r *renamer) inEveryFormat(file string) (files []string) {
	entries, _ := fs.ReadDir(r.draft, path.Dir(file)) // the file was found there
	for _, entry := range entries {
		if name := path.Join(path.Dir(file), entry.Name()); entry.Type().IsRegular() && withoutFormat(name) == withoutFormat(file) {
			files = append(files, name)
		}
	}
	return files
}

var betweenWords = regexp.MustCompile(`[/_\- >]+`)

// pictureName puts the new name in a path. The old one may be spelt there with other signs between its words, or begin a variant.
func (r *renamer) pictureName(file string) string {
	words := lists.Map(betweenWords.Split(strings.Trim(r.From, "_"), -1), regexp.QuoteMeta)
	old := regexp.MustCompile(`(?i)^(.*/_*)` + strings.Join(words, betweenWords.String()) + `((?:` + betweenWords.String() + `.*)?)$`)
	parts := old.FindStringSubmatch(source.Code(withoutFormat(file)))
	if parts == nil {
		return file
	}
	return parts[1] + strings.TrimLeft(r.To, "_") + parts[2] + path.Ext(file)
}
