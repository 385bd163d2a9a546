package sim

import (
	"sync"
	"sync/atomic"
)

// InParallel does jobs 0 to count-1 on so many workers, each until a job returns false.
// Each worker calls newWorker once, for a function that may keep buffers of its own.
func InParallel(count, workers int, newWorker func() func(job int) (more bool)) {
	var started atomic.Int64
	var running sync.WaitGroup
	work := func() {
		do := newWorker()
		for job := started.Add(1); job <= int64(count) && do(int(job-1)); {
			job = started.Add(1)
		}
	}
	for range min(workers, count) - 1 {
		running.Go(work)
	}
	work() // so that with one worker, a panic in a team's own code reaches the caller
	running.Wait()
}
