package input

import (
	"io/fs"
	"regexp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// languageSetting is searched for, since the settings cannot be parsed before their own encoding is known.
var languageSetting = regexp.MustCompile(`(?im)^\s*["']?language["']?\s*=\s*["']+\s*([\w@-]+)`)

// CodePage returns the encoding of those files in a game's folder that are not Unicode.
func CodePage(files fs.FS) source.CodePage {
	entries, _ := fs.ReadDir(files, ".") // loading reports what cannot be read
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), SettingsFile) {
			data, _ := source.ReadFile(files, entry.Name(), &diag.List{})
			if setting := languageSetting.FindStringSubmatch(source.Skim(data)); setting != nil {
				return source.CodePageOf(setting[1])
			}
		}
	}
	return ""
}
