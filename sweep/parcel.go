package sweep

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math/bits"
	"time"

	"github.com/klauspost/compress/zstd"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/workflow"
	"golang.org/x/sync/errgroup"
)

// parcel is compressed bytes of any size. A few travel in it. More are kept by the server, once, in parts:
// each is the input of a workflow that does nothing, and is named for the bytes.
type parcel struct {
	Digest string `json:"digest"`
	Data   []byte `json:"data,omitempty"`
	Parts  int    `json:"parts,omitempty"`
}

const (
	partWorkflowName = "CardloomPart"

	partSize    = 500_000 // Temporal warns of a payload past 512 KiB
	partsAtOnce = 8
)

// errLost says that the server no longer has a part, as once its namespace's retention is over.
var errLost = errors.New("the server has dropped a part of what was sent")

func partWorkflow(workflow.Context, []byte) error { return nil }

func digestOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// parcelOf returns the parcel of some compressed bytes, which holds them itself if there are at most so many.
func parcelOf(data []byte, mostWithin int) parcel {
	if len(data) <= mostWithin {
		return parcel{Digest: digestOf(data), Data: data}
	}
	return parcel{Digest: digestOf(data), Parts: (len(data) + partSize - 1) / partSize}
}

// eachPart calls do with the number of each part, and the id of its workflow.
func (c connection) eachPart(ctx context.Context, p parcel, do func(context.Context, int, string) error) error {
	running, ctx := errgroup.WithContext(ctx)
	running.SetLimit(partsAtOnce)
	for i := range p.Parts {
		running.Go(func() error { return do(ctx, i, fmt.Sprintf("%s-part-%s-%d", c.queue, p.Digest, i)) })
	}
	return running.Wait()
}

// send gives the server those parts of a parcel's bytes that it lacks.
func (c connection) send(ctx context.Context, p parcel, data []byte) error {
	return c.eachPart(ctx, p, func(ctx context.Context, i int, id string) error {
		if _, err := c.DescribeWorkflow(ctx, id, ""); !isNotFound(err) {
			return err
		}
		_, err := c.ExecuteWorkflow(ctx, client.StartWorkflowOptions{
			ID: id, TaskQueue: c.queue, WorkflowIDReusePolicy: enums.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE,
			WorkflowExecutionTimeout: 24 * time.Hour, // so that it ends, and is dropped, even if no worker comes
		}, partWorkflowName, data[i*partSize:min((i+1)*partSize, len(data))])
		return err
	})
}

// open returns what a parcel's bytes were before they were compressed against a base, which may be nil.
func (c connection) open(ctx context.Context, p parcel, base []byte) ([]byte, error) {
	parts := make([][]byte, p.Parts)
	err := c.eachPart(ctx, p, func(ctx context.Context, i int, id string) error {
		history := c.GetWorkflowHistory(ctx, id, "", false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT)
		if !history.HasNext() {
			return errLost
		}
		first, err := history.Next()
		if isNotFound(err) {
			return errLost
		} else if err != nil {
			return err
		}
		input := first.GetWorkflowExecutionStartedEventAttributes().GetInput()
		return converter.GetDefaultDataConverter().FromPayloads(input, &parts[i])
	})
	if err != nil {
		return nil, err
	}
	return decompress(append(bytes.Join(parts, nil), p.Data...), base)
}

// compress leaves out whatever the data has in common with a base, which may be nil.
func compress(data, base []byte) ([]byte, error) {
	options := []zstd.EOption{zstd.WithEncoderConcurrency(1)}
	if base != nil {
		window := min(max(zstd.MinWindowSize, 1<<bits.Len(uint(len(base)+len(data)))), zstd.MaxWindowSize)
		options = append(options, zstd.WithEncoderLevel(zstd.SpeedBetterCompression),
			zstd.WithWindowSize(window), zstd.WithEncoderDictRaw(1, base))
	}
	encoder, err := zstd.NewWriter(nil, options...)
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(data, nil), nil
}

func decompress(data, base []byte) ([]byte, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderDictRaw(1, base))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	return decoder.DecodeAll(data, nil)
}
