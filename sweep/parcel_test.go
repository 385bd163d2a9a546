package sweep

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"go.temporal.io/api/common/v1"
	"go.temporal.io/api/workflow/v1"
	"go.temporal.io/api/workflowservice/v1"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/testkit"
)

// wordyGame writes a game whose texts hardly compress. Only its first card's weight depends on the version.
func wordyGame(t *testing.T, cards, version int) (folder string) {
	random, folder := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	var table strings.Builder
	table.WriteString("card,weight,yes_gold,no_gold,question\n")
	for n, weight := 0, version; n < cards; n, weight = n+1, 1 {
		fmt.Fprintf(&table, "c%d,%d,%d,-%d,", n, weight, random.IntN(20), random.IntN(20))
		for range 30 {
			fmt.Fprintf(&table, "%x ", random.Uint32())
		}
		table.WriteString("\n")
	}
	if err := os.CopyFS(folder, testkit.Files{"deck/cards.csv": table.String()}.FS()); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestAnotherVersionIsSentAsItsDifferences(t *testing.T) {
	var p packer
	if _, err := p.pack(testkit.Load(t, wordyGame(t, 5000, 1))); err != nil {
		t.Fatal(err)
	}
	other, err := p.pack(testkit.Load(t, wordyGame(t, 5000, 900)))
	if err != nil || len(other.changes) > len(other.first)/100 {
		t.Fatalf("%d bytes of changes to a game of %d: %v", len(other.changes), len(other.first), err)
	}
	if packed, err := decompress(other.changes, p.first); err != nil || digestOf(packed) != other.digest ||
		bytes.Equal(packed, p.first) {
		t.Errorf("it comes back as another game: %v", err)
	}
}

// history lists the workflows of a type with something in their ids, once there are so many and all are over.
func history(
	t *testing.T, c connection, kind, inID string, least int,
) (all []*workflow.WorkflowExecutionInfo, size int) {
	for range 600 {
		listed, err := c.ListWorkflow(t.Context(),
			&workflowservice.ListWorkflowExecutionsRequest{Query: "WorkflowType = '" + kind + "'"})
		if err != nil {
			t.Fatal(err)
		}
		over := 0
		all, size = lists.Filter(listed.GetExecutions(), func(info *workflow.WorkflowExecutionInfo) bool {
			return strings.Contains(info.GetExecution().GetWorkflowId(), inID)
		}), 0
		for _, info := range all {
			if size += int(info.GetHistorySizeBytes()); info.GetCloseTime() != nil {
				over++
			}
		}
		if over == len(all) && over >= least {
			return all, size
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Fatalf("the server lists %d of %s", len(all), kind)
	return nil, 0
}

// drop does to a workflow what the end of its retention would.
func drop(t *testing.T, c connection, which *common.WorkflowExecution) {
	_, err := c.WorkflowService().DeleteWorkflowExecution(t.Context(),
		&workflowservice.DeleteWorkflowExecutionRequest{Namespace: "default", WorkflowExecution: which})
	for ; err == nil; time.Sleep(100 * time.Millisecond) {
		_, err = c.DescribeWorkflow(t.Context(), which.GetWorkflowId(), "")
	}
	if !isNotFound(err) {
		t.Fatal(err)
	}
}

func TestALargeGameIsSentOnce(t *testing.T) {
	address, folder := startServer(t), wordyGame(t, 20_000, 1)
	c, err := (&server{address: address}).connect(t.Context(), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	sent, err := new(packer).pack(testkit.Load(t, folder))
	if err != nil || len(sent.first) < 2<<20 {
		t.Fatalf("the game has only %d bytes: %v", len(sent.first), err)
	}
	large := []string{"sim", folder, "--policy", "careful", "--runs", "2000", "--turns", "1000", "--json"}
	small := []string{"sim", testkit.Root(t, "examples/kingdom"), "--runs", "50", "--json"}
	one, other := startProgram(t, address, append(large, "--batch", "1")...), startProgram(t, address, small...)
	await(t, one.said, "No worker of this very build")

	// A part is lost before the one worker comes, so that it must be sent again.
	lost := fmt.Sprintf("%s-part-%s-1", c.queue, sent.First.Digest)
	for isOut := false; !isOut; time.Sleep(100 * time.Millisecond) {
		listed, _ := c.ListWorkflow(t.Context(),
			&workflowservice.ListWorkflowExecutionsRequest{Query: "WorkflowType = '" + workflowName + "'"})
		isOut = len(listed.GetExecutions()) > 1
	}
	drop(t, c, &common.WorkflowExecution{WorkflowId: lost})
	startProgram(t, address, "worker", "--workers", "2")
	if one.result(t) != locally(t, large...) || other.result(t) != locally(t, small...) {
		t.Error("the results are not those of one machine")
	}
	if all, size := history(t, c, workflowName, "", 4); size > len(all)*40_000 {
		t.Errorf("%d batches left %d bytes of history", len(all), size)
	}
	if all, size := history(t, c, partWorkflowName, sent.First.Digest, sent.First.Parts); size > len(sent.first)*11/10 {
		t.Errorf("a game of %d bytes left %d of history, in %d parts", len(sent.first), size, len(all))
	}
}
