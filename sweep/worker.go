package sweep

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/spf13/cobra"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/pack"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/host/cli"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

const (
	workflowName = "CardloomBatch"
	activityName = "CardloomPlay"

	heartbeat    = 2 * time.Second
	presumedDead = 5 * heartbeat
	longestBatch = 7 * 24 * time.Hour
	mostAttempts = 10 // so that a batch that kills its worker does not go on to kill them all for ever
)

// batchWorkflow sees that a batch is played once, by whichever worker lives to the end of it.
func batchWorkflow(ctx workflow.Context, b batch, packed []byte) (tally []byte, err error) {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: longestBatch, HeartbeatTimeout: presumedDead,
		RetryPolicy: &temporal.RetryPolicy{MaximumAttempts: mostAttempts, BackoffCoefficient: 1},
	})
	err = workflow.ExecuteActivity(ctx, activityName, b, packed).Get(ctx, &tally)
	return tally, err
}

func workerCommand(at *server, env cli.Env) *cobra.Command {
	command := &cobra.Command{
		Use:     "worker",
		Short:   "Play batches for the server, until Ctrl-C",
		Example: "  cardloom-sweep worker --address 10.0.0.5:7233",
		Args:    cobra.NoArgs,
	}
	cores := count(runtime.GOMAXPROCS(0))
	command.Flags().Var(&cores, "workers", "how many batches to play at once")
	command.RunE = func(*cobra.Command, []string) error {
		c, err := at.connect(command.Context(), env.Stderr)
		if err != nil {
			return err
		}
		defer c.Close()
		worker.SetStickyWorkflowCacheSize(0) // a workflow is one step, and must not wait for a worker that has died
		w := worker.New(c.Client, c.queue, worker.Options{
			MaxConcurrentActivityExecutionSize: int(cores), MaxHeartbeatThrottleInterval: heartbeat,
			DeadlockDetectionTimeout: presumedDead, // every core is busy
		})
		w.RegisterWorkflowWithOptions(batchWorkflow, workflow.RegisterOptions{Name: workflowName})
		play := activities{env.Extensions, env.Stderr}.play
		w.RegisterActivityWithOptions(play, activity.RegisterOptions{Name: activityName})
		if err := w.Start(); err != nil {
			return err
		}
		interrupted := worker.InterruptCh()
		fmt.Fprintf(env.Stderr, "Waiting for work from %s on the queue %s, with %s.\n", at.address, c.queue, diag.Counted(cores, "core"))
		return w.Run(interrupted)
	}
	return command
}

type activities struct {
	extensions []game.Extensions
	log        io.Writer
}

// play is the activity. Only the loss of a worker is worth another attempt: all else would go the same way again.
func (p activities) play(ctx context.Context, b batch, packed []byte) (tally []byte, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("play panicked: %v", cause)
		}
		if err != nil && ctx.Err() == nil {
			err = temporal.NewNonRetryableApplicationError(err.Error(), "", nil)
		}
	}()
	beating, stop := context.WithCancel(ctx)
	defer stop()
	go beat(beating)
	if packed, err = decompress(packed); err != nil {
		return nil, err
	}
	content, err := pack.Decode(packed, p.extensions...)
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(p.log, "Playing %s of %s.\n", diag.Counted(int64(b.Plan.GamesIn(b.From, b.To)), "game"), text.Printable(content.Title.Source))
	counted, err := sim.Local{Workers: 1}.Play(ctx, content, b.Plan, b.From, b.To, nil)
	if err != nil {
		return nil, err
	}
	tally, err = json.Marshal(counted)
	if tally = compress(tally); len(tally) > largestPayload {
		return nil, errors.New("the counts of a batch are over Temporal's limit of 2 MB; lower --batch, or raise --turns, until one holds only a few runs")
	}
	return tally, err
}

// beat tells the server that this worker lives. It is also how the worker hears that a batch is no longer wanted.
func beat(ctx context.Context) {
	for ticks := time.Tick(heartbeat); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			activity.RecordHeartbeat(ctx)
		}
	}
}
