// Package sweep is the command line of cardloom-sweep, which runs sim, compare and tune on many machines through a
// Temporal server. It is a program of its own so that cardloom need not link Temporal's SDK.
package sweep

import (
	"embed"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/host/cli"
)

// Main runs the command that os.Args names, and exits with its status.
// A game with custom Go code needs a main of its own that passes the extensions, on every machine.
func Main(extensions ...engine.Extensions) {
	os.Exit(run(os.Args[1:], cli.ProcessEnv(embed.FS{}, extensions)))
}

func run(args []string, env cli.Env) int {
	root := &cobra.Command{
		Use:   "cardloom-sweep",
		Short: "Run sim, compare and tune on many machines",
		Long: "Run sim, compare and tune on many machines, through a Temporal server. The results are those of cardloom, byte for byte.\n\n" +
			"Workers need no copy of the game, and may come and go. A command that is run again takes up where it stopped.\n\n" +
			"It connects as Temporal's own tools do: by TEMPORAL_ADDRESS, TEMPORAL_API_KEY, TEMPORAL_TLS_* and profiles.",
		Example: "  cardloom-sweep worker --profile cloud\n  cardloom-sweep tune my-game --profile cloud",
	}
	at := &server{}
	remote := &runner{server: at, notices: env.Stderr, batchSeconds: 5, atOnce: 256}
	defer remote.close()
	at.addFlags(root)
	flags := root.PersistentFlags()
	flags.Var(&remote.batchSeconds, "batch", "about how many seconds of one core's play to hand out as one batch")
	flags.Var(&remote.atOnce, "batches", "how many batches to hand out at once; no fewer than the workers' cores")
	root.AddCommand(workerCommand(at, env))
	env.Runner = remote
	return cli.RunLab(root, args, env)
}

// count is a flag that takes a whole number above 0.
type count int

func (c *count) String() string { return strconv.Itoa(int(*c)) }
func (*count) Type() string     { return "int" }

func (c *count) Set(written string) error {
	const most = 100_000
	n, err := strconv.Atoi(written)
	if err != nil || n < 1 || n > most {
		return fmt.Errorf("it takes a whole number from 1 to %d", most)
	}
	*c = count(n)
	return nil
}
