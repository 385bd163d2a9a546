package export

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

var (
	emptyID = regexp.MustCompile(`(?im)^[ \t]*["']?id["']?[ \t]*=[ \t]*("[ \t]*"|'[ \t]*')`)
	// The id follows the format if that is the first setting, and else only an editor's #:schema line.
	settingsHead = regexp.MustCompile(`(?i)\A(?:(?:[ \t]*(?:#.*)?\n)*[ \t]*format[ \t]*=.*\n|(?:#:.*\n)*)`)
)

// WriteID gives an id to the game in a folder that has none.
func WriteID(path, id string, extensions ...game.Extensions) error {
	folder, err := source.OpenFolder(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	draft, quoted := edit.NewDraft(folder), string(save.Encode(id)) // a JSON string is one of TOML's too
	line := "id = " + quoted + "  # players' saves are kept under this, so never change it\n"
	if file := compile.ReadOpened(folder, draft, extensions...).Input.SettingsText; file == nil {
		err = draft.Create(input.SettingsFile, fmt.Appendf(nil, "format = %d\n%s", compile.Format, line))
	} else if at := emptyID.FindStringSubmatchIndex(file.Text); at != nil {
		err = draft.Rewrite(edit.Replace(file, at[2], at[3], quoted))
	} else {
		end := len(settingsHead.FindString(file.Text))
		err = draft.Rewrite(edit.Replace(file, end, end, line))
	}
	if err != nil {
		return err
	}
	if after := compile.ReadOpened(folder, draft, extensions...); after.Broken() || after.Content.ID != id {
		return errors.New("the game would not read as it did")
	}
	return draft.Save()
}
