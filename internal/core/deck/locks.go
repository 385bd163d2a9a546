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
	timed   timeline // with one entry for each row that has a timed lock
	inReign []Row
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
			l.timed.push(from+int64(lock), int32(row))
		}
		held.until = max(held.until, from+int64(lock))
	}
}

// expire lifts one timed lock that has run out and returns its row, or NoRow when none is left.
func (l *locks) expire(clock int64) Row {
	for l.timed.due(clock) {
		row := Row(l.timed.pop())
		if until := l.rows[row].until; until > clock {
			l.timed.push(until, int32(row)) // it was prolonged since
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
