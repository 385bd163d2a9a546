package sweep

import (
	"cmp"
	"context"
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

	packer     packer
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
		if err != nil {
			r.failure = fmt.Errorf("the Temporal server at %s cannot be used: %w", r.connection.address, err)
		} else if len(queue.GetPollers()) == 0 {
			fmt.Fprintf(r.notices, "\rNo worker of this very build has been seen on the queue %s at %s. "+
				"Waiting for one: cardloom-sweep worker\n", r.connection.queue, r.connection.address)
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
	sent, err := r.packer.pack(content)
	if err == nil {
		err = r.open(parent)
	}
	if err != nil {
		return nil, err
	}
	if err := sent.send(parent, r.connection); err != nil {
		return &sim.Tally{}, cmp.Or(parent.Err(), r.explain(err))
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
			tally, err := r.play(ctx, b, sent)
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

func (r *runner) play(ctx context.Context, b batch, sent *outgoing) (*sim.Tally, error) {
	id := r.connection.queue + "-" + digestOf(append(save.Encode(b), sent.digest...))
	counts, err := r.await(ctx, id, b, sent)
	if ctx.Err() != nil {
		r.takeBack(ctx, id)
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, r.explain(err)
	}
	var tally sim.Tally
	return &tally, json.Unmarshal(counts, &tally)
}

// await starts a batch's workflow unless the server has it, and returns its tally as JSON.
func (r *runner) await(ctx context.Context, id string, b batch, sent *outgoing) ([]byte, error) {
	options := client.StartWorkflowOptions{
		ID: id, TaskQueue: r.connection.queue,
		WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_ALLOW_DUPLICATE_FAILED_ONLY,
	}
	for losses := 0; ; {
		var result parcel
		run, err := r.connection.ExecuteWorkflow(ctx, options, workflowName, b, sent.sentGame)
		if err == nil {
			err = run.Get(ctx, &result)
		}
		switch fault, _ := errors.AsType[*temporal.ApplicationError](err); {
		case err == nil:
			return r.connection.open(ctx, result, nil)
		case temporal.IsTerminatedError(err): // someone else who was waiting for the same batch has given it up
		case fault != nil && fault.Type() == lostType && losses < mostAttempts:
			losses++
			if err := sent.send(ctx, r.connection); err != nil {
				return nil, err
			}
		default:
			return nil, err
		}
	}
}

// takeBack ends a batch that is no longer wanted.
func (r *runner) takeBack(ctx context.Context, id string) {
	const patience = 5 * time.Second
	parting, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	_ = r.connection.TerminateWorkflow(parting, id, "", "no longer wanted") // at worst it is played for nothing
}

// explain words a failure for a person.
func (r *runner) explain(reason error) error {
	if fault, is := errors.AsType[*temporal.ApplicationError](reason); is {
		return errors.New("a worker says: " + fault.Message())
	}
	if temporal.IsTimeoutError(reason) {
		return fmt.Errorf("%d workers in a row were lost on one batch; it may be running them out of memory", mostAttempts)
	}
	return fmt.Errorf("the Temporal server at %s failed: %w\nrun the command again to take up where it stopped",
		r.connection.address, reason)
}
