package deck

// Lock is how long an answered card sits out: a number of turns, or one of the constants.
type Lock int32

const (
	NoLock      Lock = 0
	LockReign   Lock = -1
	LockForever Lock = -2
)

// rowLock is all that keeps a row out. Its parts are independent, so that no lock shortens another.
type rowLock struct {
	until     int64 // the clock at which a timed lock lifts, or 0
	reign     bool
	forever   bool
	destroyed bool
}

type locks struct {
	rows    []rowLock
	timed   []expiry // a heap, the soonest first, with one entry for each row that has a timed lock
	inReign []Row
}

type expiry struct {
	at  int64
	row Row
}

func (l *locks) barred(row Row) bool { return l.rows[row] != rowLock{} }

// add locks a row; a timed lock counts from the clock given.
func (l *locks) add(row Row, lock Lock, from int64) {
	held := &l.rows[row]
	switch lock {
	case LockForever:
		held.forever = true
	case LockReign:
		if !held.reign {
			l.inReign = append(l.inReign, row)
		}
		held.reign = true
	default:
		if held.until == 0 {
			l.push(expiry{from + int64(lock), row})
		}
		held.until = max(held.until, from+int64(lock))
	}
}

// expire lifts one timed lock that has run out and returns its row, or NoRow when none is left.
func (l *locks) expire(clock int64) Row {
	for len(l.timed) > 0 && l.timed[0].at <= clock {
		row := l.pop()
		if until := l.rows[row].until; until > clock {
			l.push(expiry{until, row}) // it was prolonged since
			continue
		}
		l.rows[row].until = 0
		return row
	}
	return NoRow
}

// endReign lifts the reign locks and returns their rows.
func (l *locks) endReign() []Row {
	lifted := l.inReign
	for _, row := range lifted {
		l.rows[row].reign = false
	}
	l.inReign = l.inReign[:0]
	return lifted
}

// push and pop stand in for container/heap, whose interface would allocate for each entry.
func (l *locks) push(e expiry) {
	l.timed = append(l.timed, e)
	heap := l.timed
	for i := len(heap) - 1; i > 0 && heap[i].at < heap[(i-1)/2].at; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
}

func (l *locks) pop() Row {
	row, last := l.timed[0].row, len(l.timed)-1
	l.timed[0] = l.timed[last]
	l.timed = l.timed[:last]
	for heap, i := l.timed, 0; ; {
		child := 2*i + 1
		if child+1 < last && heap[child+1].at < heap[child].at {
			child++
		}
		if child >= last || heap[i].at <= heap[child].at {
			return row
		}
		heap[i], heap[child], i = heap[child], heap[i], child
	}
}
