package cli

import (
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// Cobra stops a program that Explorer has started, whose window would close at once. That is right
// for a double click or a dropped folder, but not for a shortcut that names a command.
func init() {
	cobra.MousetrapDisplayDuration, cobra.MousetrapHelpText = 0, "Cardloom is run from a terminal. Right-click in its folder, choose Open in Terminal, and type:\n\n"+
		"  .\\cardloom play\n  .\\cardloom new my-game\n  .\\cardloom serve my-game\n\n"
	if len(os.Args) > 1 && !filepath.IsAbs(os.Args[1]) {
		cobra.MousetrapHelpText = ""
	}
}

// allowEscapes makes a console obey escape codes, which it otherwise prints. One that cannot gets plain lines.
func allowEscapes(stream io.Writer) (restore func()) {
	var mode uint32
	file, is := stream.(*os.File)
	if !is || windows.GetConsoleMode(windows.Handle(file.Fd()), &mode) != nil {
		return func() {}
	}
	console := windows.Handle(file.Fd())
	if windows.SetConsoleMode(console, mode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) != nil || underWine() {
		_ = os.Setenv("TERM", "dumb") // only a malformed name fails
	}
	return func() { _ = windows.SetConsoleMode(console, mode) } // the program is ending, and the shell sets its own
}

// underWine is asked because Wine's console agrees to obey escape codes, and then lays them out as text.
func underWine() bool {
	return windows.NewLazySystemDLL("ntdll.dll").NewProc("wine_get_version").Find() == nil
}
