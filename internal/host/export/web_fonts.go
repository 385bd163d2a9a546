package export

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/game"
)

// extendedFont marks the files of the typefaces that have the letters of Polish, Czech, Turkish and their like.
const extendedFont = "-latin-ext-"

// needsExtendedFonts reports whether any text has such a letter. If none has, no browser asks for those files.
func needsExtendedFonts(content *game.Content) bool {
	var texts []string
	for _, message := range content.Messages() {
		texts = append(texts, message.Source)
	}
	for _, language := range content.Languages() {
		texts = append(texts, language.Name)
	}
	for _, catalog := range content.Catalogs {
		texts = append(texts, slices.Concat(slices.Collect(maps.Values(catalog.Forms))...)...)
	}
	return slices.ContainsFunc(texts, func(text string) bool { return strings.ContainsFunc(text, isExtendedLatin) })
}

// isExtendedLatin follows the unicode-range in the client's fonts.css.
func isExtendedLatin(r rune) bool {
	return r >= 0x100 && r <= 0x2ba && !strings.ContainsRune("ıŒœ", r) || r >= 0x1e00 && r <= 0x1eff
}
