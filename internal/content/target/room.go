package target

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Room is how far a number may be tuned: between two values, or by so much either way.
type Room struct {
	from, to float64
	by       bool // to is a distance
	percent  bool // of the number
}

// RoomExamples shows how one is written.
const RoomExamples = `"10 to 40", "±5" or "±50%"`

const largestRoom = 1e12

var eitherWay = regexp.MustCompile(`^(?:±|\+ ?/? ?-|by) ?` + amount + `$`)

// ParseRoom reads "10 to 40", "±5", "+-50%" and the like.
func ParseRoom(written string) (r Room, err error) {
	read := func(number string) float64 {
		value, tooLong := strconv.ParseFloat(strings.Replace(number, ",", ".", 1), 64)
		if thousands.MatchString(number) {
			err = errComma(number)
		} else if tooLong != nil || math.Abs(value) > largestRoom {
			err = fmt.Errorf("%s is too large", number)
		}
		return value
	}
	written = plain(written)
	if parts := eitherWay.FindStringSubmatch(written); parts != nil {
		if r = (Room{to: read(parts[1]), by: true, percent: isPercentSign(parts[2])}); r.to <= 0 {
			return r, errors.New("it leaves no room")
		}
		return r, err
	}
	ends := between.FindStringSubmatch(written)
	switch {
	case ends == nil:
		return r, errors.New("it is not a range")
	case isPercentSign(ends[2]) || isPercentSign(ends[4]):
		return r, errors.New("a percentage goes either way")
	}
	from, to := read(ends[1]), read(ends[3])
	return Room{from: min(from, to), to: max(from, to)}, err // "-5 to -20" is as natural as the other way
}

// Around returns the ends of the room for a number. Only a range that says so takes it to 0 or past:
// for a number below 0, one that is all above 0 gives its size.
func (r Room) Around(value float64) (low, high float64) {
	if !r.by {
		if value < 0 && r.from >= 0 {
			return -r.to, -r.from
		}
		return r.from, r.to
	}
	distance := r.to
	if r.percent {
		distance *= math.Abs(value) / 100
	}
	low, high = value-distance, value+distance
	const nearZero = 1e-6
	if value > 0 {
		low = max(low, min(value, nearZero))
	} else if value < 0 {
		high = min(high, max(value, -nearZero))
	}
	return low, high
}
