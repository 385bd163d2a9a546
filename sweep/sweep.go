// Package sweep is the command line of cardloom-sweep, which runs sim, compare and tune on many machines through a
// Temporal server. It is a program of its own so that cardloom need not link Temporal's SDK.
package sweep

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"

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
			"Workers need no copy of the game, and may come and go. A command that is run again takes up where it stopped.",
		Example: "  temporal server start-dev --headless --ip 127.0.0.1\n  cardloom-sweep worker\n  cardloom-sweep tune my-game",
	}
	at := &server{}
	remote := &runner{server: at, notices: env.Stderr, batchSeconds: 5, atOnce: 256}
	defer remote.close()
	flags := root.PersistentFlags()
	flags.StringVar(&at.address, "address", "127.0.0.1:7233", "the `host:port` of the Temporal server")
	flags.StringVar(&at.namespace, "namespace", client.DefaultNamespace, "the server's namespace")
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

// server is where Temporal is.
type server struct{ address, namespace string }

// connection is a client of the server, and the task queue of this build.
type connection struct {
	client.Client
	queue string
}

// connect sends the SDK's complaints to a writer.
func (s *server) connect(ctx context.Context, complaints io.Writer) (connection, error) {
	build, err := buildName()
	if err != nil {
		return connection{}, err
	}
	const patience = 5 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	logger := slog.New(slog.NewTextHandler(complaints, &slog.HandlerOptions{Level: slog.LevelWarn}))
	c, err := client.DialContext(ctx, client.Options{HostPort: s.address, Namespace: s.namespace, Logger: log.NewStructuredLogger(logger)})
	if err != nil {
		return connection{}, errors.Join(fmt.Errorf("no Temporal server answers at %s: %w", s.address, err),
			errors.New("start one with `temporal server start-dev`, or give its --address"))
	}
	return connection{c, "cardloom-" + build}, nil
}
