package lab

import (
	"sync"
	"sync/atomic"
)

// share does jobs 0 to count-1 on so many workers. Each worker calls newWorker once, for a function that may keep buffers of its own.
func share(count, workers int, newWorker func() func(job int)) {
	var started atomic.Int64
	var running sync.WaitGroup
	for range max(1, min(workers, count)) {
		running.Go(func() {
			do := newWorker()
			for job := started.Add(1); job <= int64(count); job = started.Add(1) {
				do(int(job - 1))
			}
		})
	}
	running.Wait()
}
