package sweep

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// runner is the sim.Runner that hands batches to workers.
//
// Each batch is a workflow, named for all that decides its result. So one that the server has already
// seen to its end is not played again, and a search that was cut off runs through its old steps at once.
type runner struct {
	*server
	notices              io.Writer
	batchSeconds, atOnce count

	opening    sync.Once
	connection connection
	failure    error
	places     *semaphore.Weighted // one for each batch that is out
}

// open connects at the first use, by when the flags and the game have been found sound.
func (r *runner) open(ctx context.Context) error {
	r.opening.Do(func() {
		if r.connection, r.failure = r.connect(ctx, io.Discard); r.failure != nil {
			return
		}
		r.places = semaphore.NewWeighted(int64(r.atOnce))
		queue, err := r.connection.DescribeTaskQueue(ctx, r.connection.queue, enums.TASK_QUEUE_TYPE_ACTIVITY)
		if r.failure = err; err == nil && len(queue.GetPollers()) == 0 {
			fmt.Fprintf(r.notices, "\rNo worker of this very build has been seen on the queue %s. Waiting for one: cardloom-sweep worker --address %s\n", r.connection.queue, r.address)
		}
	})
	return r.failure
}

func (r *runner) close() {
	if r.connection.Client != nil {
		r.connection.Close()
	}
}

// Run plays every round.
func (r *runner) Run(parent context.Context, content *game.Content, plan sim.Plan, progress sim.Progress) (*sim.Tally, error) {
	packed, err := packGame(content)
	if err == nil {
		err = r.open(parent)
	}
	if err != nil {
		return nil, err
	}
	running, ctx := errgroup.WithContext(parent)
	var sum sim.Tally
	var adding sync.Mutex
	for b := range batches(content, plan, int(r.batchSeconds)) {
		if r.places.Acquire(ctx, 1) != nil {
			break
		}
		running.Go(func() error {
			defer r.places.Release(1)
			tally, err := r.play(ctx, b, packed)
			if err != nil {
				return err
			}
			adding.Lock()
			defer adding.Unlock()
			if err = sum.Add(tally); err == nil && progress != nil {
				progress(sum.Games, plan.Games())
			}
			return err
		})
	}
	err = running.Wait()
	return &sum, cmp.Or(parent.Err(), err)
}

func (r *runner) play(ctx context.Context, b batch, packed []byte) (*sim.Tally, error) {
	options := client.StartWorkflowOptions{
		ID:        fmt.Sprintf("%s-%x", r.connection.queue, sha256.Sum256(append(save.Encode(b), packed...))),
		TaskQueue: r.connection.queue, WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY,
	}
	var result []byte
	var err error
	// Someone else who was waiting for the same batch may give it up.
	for again := true; again; again = temporal.IsTerminatedError(err) {
		var run client.WorkflowRun
		if run, err = r.connection.ExecuteWorkflow(ctx, options, workflowName, b, packed); err == nil {
			err = run.Get(ctx, &result)
		}
	}
	if err != nil {
		return nil, r.giveUp(ctx, options.ID, err)
	}
	var tally sim.Tally
	if result, err = decompress(result); err == nil {
		err = json.Unmarshal(result, &tally)
	}
	return &tally, err
}

// giveUp takes back a batch that is no longer wanted, and words the reason for a person.
func (r *runner) giveUp(ctx context.Context, id string, reason error) error {
	if ctx.Err() != nil {
		const patience = 5 * time.Second
		parting, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
		defer cancel()
		_ = r.connection.TerminateWorkflow(parting, id, "", "no longer wanted") // at worst it is played for nothing
		return ctx.Err()
	}
	if fault, is := errors.AsType[*temporal.ApplicationError](reason); is {
		return errors.New("a worker says: " + fault.Message())
	}
	if temporal.IsTimeoutError(reason) {
		return fmt.Errorf("%d workers in a row were lost on one batch; it may be running them out of memory", mostAttempts)
	}
	return fmt.Errorf("the Temporal server at %s failed: %w\nrun the command again to take up where it stopped", r.address, reason)
}
