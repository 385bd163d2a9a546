package cli

import (
	"embed"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/server"
	"github.com/cardloom/cardloom/internal/site"
)

const (
	clientFolder = "clients/web/dist"
	// defaultAddress has a fixed port, since a browser keeps saves for each port apart.
	defaultAddress = "127.0.0.1:7373"
)

func (e Env) serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "serve [GAME]",
		Short: "Play in the browser",
		Long:  "Serves the game to a browser on this machine, and prints the address to open. Ctrl-C stops it.",
		Example: "  cardloom serve my-game\n  cardloom serve my-game --addr 8080\n" +
			"  cardloom serve my-game --addr 0.0.0.0:8080 --share   # for a phone on the same network",
		Args: takes("[GAME]"),
	}
	written := command.Flags().String("addr", defaultAddress, "listen on this `host:port`, or this port of loopback; port 0 picks a free one")
	share := command.Flags().Bool("share", false, "allow an --addr that other machines can reach")
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		address, err := server.ParseAddress(*written)
		switch {
		case err != nil:
			return wrongCall("--addr: %w", err)
		case !address.IsLoopback() && !*share:
			return wrongCall("anyone who can reach %s could play the game and read its text; add --share if you mean that", address)
		case address.IsLoopback() && *share:
			return wrongCall("only this machine can reach %s; to share the game, add --addr 0.0.0.0:%d", address, address.Port)
		}
		served, err := e.openSite(append(args, defaultGame)[0])
		if err != nil {
			return err
		}
		stopped, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		listener, address, err := address.Listen()
		if err != nil {
			return err
		}
		if err := e.sayURLs(address.URLs(), *asJSON); err != nil {
			return err
		}
		e.warn("Serving %s. Ctrl-C stops it.", served.Content.Title.Source)
		return server.Serve(stopped, listener, server.Handler(served, address))
	}
	return command
}

func (e Env) sayURLs(urls []string, asJSON bool) error {
	if asJSON {
		return e.sayJSON(map[string][]string{"urls": urls})
	}
	for _, url := range urls {
		e.say("%s", url)
	}
	return nil
}

// openSite compiles the GAME of a command, and joins it to the browser client.
func (e Env) openSite(name string) (site.Site, error) {
	content, at, err := e.open(name)
	if err != nil {
		return site.Site{}, err
	}
	folder := at.bundled
	if info, err := os.Stat(at.path); err == nil && info.IsDir() {
		folder = os.DirFS(at.path) // a site follows no link at all, so it must be able to see them
	} else if folder == nil {
		folder = embed.FS{} // a game that is one file has no other
	}
	client, err := fs.Sub(e.Bundled, clientFolder)
	return site.Site{Client: client, Content: content, Folder: folder}, err
}
