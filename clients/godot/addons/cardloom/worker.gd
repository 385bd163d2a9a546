class_name CardloomWorker
extends RefCounted
## A thread that does jobs in the order in which they were asked for.


class Job:
	signal done(result: Dictionary)
	var work: Callable


var _jobs: Array[Job] = []
var _lock: Mutex = Mutex.new()
var _waiting: Semaphore = Semaphore.new()
var _thread: Thread = Thread.new()


## Queues a call. Await it for the result.
func run(work: Callable) -> Dictionary:
	if not _thread.is_started():
		_thread.start(_work)
	var job: Job = Job.new()
	job.work = work
	_lock.lock()
	_jobs.append(job)
	_lock.unlock()
	_waiting.post()
	return await job.done


## Waits for the jobs that are queued.
func stop() -> void:
	if _thread.is_started():
		_waiting.post()
		_thread.wait_to_finish()


func _work() -> void:
	while true:
		_waiting.wait()
		_lock.lock()
		var job: Job = _jobs.pop_front()
		_lock.unlock()
		if job == null:
			return
		job.done.emit.call_deferred(job.work.call())
