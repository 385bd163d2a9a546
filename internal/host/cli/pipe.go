package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/host/player"
	"github.com/cardloom/cardloom/internal/host/store"
)

func (e *Env) pipeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "pipe GAME",
		Short:   "Speak the protocol: one JSON request and one reply a line",
		Example: `  echo '{"op": "start", "seed": 7}' | cardloom pipe kingdom`,
	}
	var recorder store.Recorder
	command.Flags().StringVar(&recorder.Path, "record", "", "write a recording to this `file`")
	hashAll := command.Flags().Bool("hash-every-step", false, "with --record: slower, but replay can name the very step")
	packed := command.Flags().Bool("packed", false, "GAME is the content.bin that this program wrote in an export")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *hashAll && recorder.Path == "" {
			return wrongCall("--hash-every-step needs --record")
		}
		content, err := e.openPiped(args[0], *packed)
		if err != nil {
			return err
		}
		if err := checkRecorder(recorder.Path, ""); err != nil {
			return err
		}
		g := bridge.Open(content)
		if recorder.Path == "" {
			return player.Serve(g.AppendReply, e.Stdin, e.Stdout)
		}
		recorder.Sparse = !*hashAll
		return e.pipeRecorded(command.Context(), g, &recorder)
	}
	return command
}

// pipeRecorded writes the recording as play goes, and once more when the input ends or a signal stops the program.
func (e *Env) pipeRecorded(ctx context.Context, g *engine.Game, recorder *store.Recorder) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	var serving sync.Mutex
	ended := make(chan error, 1)
	go func() {
		ended <- player.Serve(func(text, request []byte) []byte {
			serving.Lock()
			defer serving.Unlock()
			reply := g.AppendReply(text, request)
			_ = recorder.Played(bridge.Session(g)) // Finish reports a failure that lasts
			return reply
		}, e.Stdin, e.Stdout)
	}()
	var err error
	select {
	case err = <-ended:
	case <-ctx.Done():
		err = context.Cause(ctx)
	}
	serving.Lock() // for good: nothing may be served that the recording lacks
	return errors.Join(err, recorder.Finish(bridge.Session(g)))
}

func (e *Env) openPiped(name string, packed bool) (*game.Content, error) {
	if !packed {
		g, err := e.open(name, cannotStart)
		if err != nil {
			return nil, err
		}
		return g.Content, nil
	}
	content, err := player.Unpack(name, e.Extensions)
	if _, unread := errors.AsType[*fs.PathError](err); unread {
		return nil, wrongCall("%w", err)
	}
	return content, err
}
