package cli

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/host/store"
)

func (p *terminalGame) languageFlag(command *cobra.Command) {
	command.Flags().StringVar(&p.lang, "lang", "",
		"play in the language with this `code`, like fr or pt-BR (default: the last one picked, or the system's)")
}

// chooseLanguage puts --lang in force, or else the player's last choice if the game has it, or else the system's.
func (p *terminalGame) chooseLanguage() error {
	content := p.session.Content()
	if p.lang != "" && content.FindLanguage(p.lang) == "" {
		return wrongCall("this game is not in %q; its languages are: %s", p.lang, listLanguages(content.Languages()))
	}
	p.game.SetLanguage(cmp.Or(p.lang, content.FindLanguage(rememberedLanguage()), systemLanguages()))
	return nil
}

// systemLanguages lists those that the environment asks for, as gettext reads it.
func systemLanguages() string {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return ""
	}
	return os.Getenv("LANGUAGE") + ":" + locale
}

func listLanguages(languages []text.Language) string {
	named := lists.Map(languages, func(l text.Language) string { return l.Code + " (" + l.Name + ")" })
	return strings.Join(named, ", ")
}

// playerHome is where a player's saves and settings are: $CARDLOOM_HOME, or a folder among the user's settings.
func playerHome() string {
	if home := os.Getenv("CARDLOOM_HOME"); home != "" {
		return home
	}
	settings, err := os.UserConfigDir()
	if err != nil {
		settings = os.TempDir()
	}
	return filepath.Join(settings, "cardloom")
}

// languageChoice is the file that keeps a player's language for all games.
type languageChoice struct {
	Format int    `json:"format"`
	Lang   string `json:"lang"`
}

func languagePath() string { return filepath.Join(playerHome(), "language.json") }

// rememberedLanguage is "" if there is no choice to read, which costs the player two keys at most.
func rememberedLanguage() string {
	var choice languageChoice
	if data, err := os.ReadFile(languagePath()); err != nil || json.Unmarshal(save.Tidy(data), &choice) != nil {
		return ""
	}
	return choice.Lang
}

func rememberLanguage(code string) error {
	return store.Write(languagePath(), append(save.Encode(languageChoice{1, code}), '\n'))
}
