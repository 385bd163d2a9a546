package sweep

import (
	"cmp"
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
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/host/cli"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

const (
	workflowName = "CardloomBatch"
	activityName = "CardloomPlay"
	lostType     = "CardloomPartLost"

	heartbeat    = 2 * time.Second
	presumedDead = 5 * heartbeat
	longestBatch = 7 * 24 * time.Hour
	mostAttempts = 10 // so that a batch that kills its worker does not go on to kill them all for ever

	mostTallyInResult = 16_000 // history holds a result twice, so more bytes are cheaper as a part
)

// batchWorkflow sees that a batch is played once, by whichever worker lives to the end of it.
func batchWorkflow(ctx workflow.Context, b batch, g sentGame) (tally parcel, err error) {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		StartToCloseTimeout: longestBatch, HeartbeatTimeout: presumedDead,
		RetryPolicy: &temporal.RetryPolicy{MaximumAttempts: mostAttempts, BackoffCoefficient: 1},
	})
	err = workflow.ExecuteActivity(ctx, activityName, b, g).Get(ctx, &tally)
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
		w.RegisterWorkflowWithOptions(partWorkflow, workflow.RegisterOptions{Name: partWorkflowName})
		play := activities{newLibrary(c, env.Extensions, int(cores)), env.Stderr}.play
		w.RegisterActivityWithOptions(play, activity.RegisterOptions{Name: activityName})
		if err := w.Start(); err != nil {
			return err
		}
		interrupted := worker.InterruptCh()
		fmt.Fprintf(env.Stderr, "Waiting for work from %s on the queue %s, with %s.\n",
			c.address, c.queue, diag.Counted(cores, "core"))
		return w.Run(interrupted)
	}
	return command
}

type activities struct {
	*library
	log io.Writer
}

// final marks an error as one that another attempt would meet again.
func final(err error) error {
	if err == nil {
		return nil
	}
	return temporal.NewNonRetryableApplicationError(err.Error(), "", nil)
}

// play is the activity. Only the loss of a worker, or of its link to the server, is worth another attempt.
func (p activities) play(ctx context.Context, b batch, g sentGame) (_ parcel, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = final(fmt.Errorf("play panicked: %v", cause))
		}
	}()
	beating, stop := context.WithCancel(ctx)
	defer stop()
	go beat(beating)
	content, err := p.get(ctx, g)
	if errors.Is(err, errLost) {
		return parcel{}, temporal.NewNonRetryableApplicationError(err.Error(), lostType, nil)
	} else if err != nil {
		return parcel{}, err
	}
	games := diag.Counted(int64(b.Plan.GamesIn(b.From, b.To)), "game")
	fmt.Fprintf(p.log, "Playing %s of %s.\n", games, text.Printable(content.Title.Source))
	counts, err := countsOf(ctx, content, b)
	if err != nil {
		return parcel{}, cmp.Or(ctx.Err(), final(err))
	}
	tally := parcelOf(counts, mostTallyInResult)
	return tally, p.send(ctx, tally, counts)
}

// countsOf plays a batch, and returns its tally as compressed JSON.
func countsOf(ctx context.Context, content *game.Content, b batch) ([]byte, error) {
	tally, err := sim.Local{Workers: 1}.Play(ctx, content, b.Plan, b.From, b.To, nil)
	if err != nil {
		return nil, err
	}
	counts, err := json.Marshal(tally)
	if err != nil {
		return nil, err
	}
	return compress(counts, nil)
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
