package cli

import (
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// addCompletions teaches a shell the values of a command. It goes by names, so a new command needs nothing.
func (e *Env) addCompletions(command *cobra.Command) {
	if strings.Contains(command.Use, "GAME") {
		command.ValidArgsFunction = e.completeGame
	}
	levels := cobra.FixedCompletions(ai.LevelNames, cobra.ShellCompDirectiveNoFileComp)
	for flag, complete := range map[string]cobra.CompletionFunc{
		"ai": levels, "enemy-ai": levels,
		"template":  cobra.FixedCompletions(e.templateNames(), cobra.ShellCompDirectiveNoFileComp),
		"character": e.completeFromGame(characterIDs),
		"encounter": e.completeFromGame(encounterIDs),
		"lang":      e.completeFromGame(languagesOf),
	} {
		_ = command.RegisterFlagCompletionFunc(flag, complete) // it fails where there is no such flag
	}
}

// completeGame offers bundled games where no file fits, since most shells stop offering files once they are given names.
func (e *Env) completeGame(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	here, _ := os.ReadDir(".")
	if len(args) > 0 || slices.ContainsFunc(here, func(entry os.DirEntry) bool { return strings.HasPrefix(entry.Name(), typed) }) {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return slices.DeleteFunc(e.names(examplesFolder), func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveDefault
}

// completeFromGame offers names from the GAME that has been typed, if it starts.
func (e *Env) completeFromGame(list func(*game.Content) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		if at, err := e.locate(append(args, defaultGame)[0]); err == nil {
			if content, _ := e.read(at).Playable(); content != nil {
				names = list(content)
			}
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}

func characterIDs(content *game.Content) []string {
	return slices.Sorted(maps.Keys(content.Battle.Characters))
}

func encounterIDs(content *game.Content) []string {
	return lists.Map(content.Battle.Encounters, func(e battle.Encounter) string { return e.ID })
}

func languagesOf(content *game.Content) []string { return lists.Map(content.Languages(), codeOf) }

func codeOf(language text.Language) string { return language.Code }
