package tui

import (
	"math"
	"time"
)

const (
	frameTime  = 25 * time.Millisecond
	leanTime   = 140 * time.Millisecond
	flightTime = 220 * time.Millisecond
	gaugeTime  = 450 * time.Millisecond
)

// tween is a number on its way to another. It depends on the clock alone, so a late frame only skips ahead.
type tween struct {
	from, to float64
	start    time.Time
	duration time.Duration
}

func still(value float64) tween { return tween{to: value} }

func (t tween) moving(now time.Time) bool { return t.duration > 0 && now.Sub(t.start) < t.duration }

func (t tween) at(now time.Time) float64 {
	if !t.moving(now) {
		return t.to
	}
	left := 1 - float64(now.Sub(t.start))/float64(t.duration)
	return t.to + (t.from-t.to)*left*left
}

// toward sets off for a new end from wherever t has got to.
func (t tween) toward(to float64, now time.Time, duration time.Duration) tween {
	return tween{t.at(now), to, now, duration}
}

// slide is a picture pushed sideways from its place, tilting as it goes.
type slide struct {
	picture *canvas
	place   rect
	offset  tween
}

func (s slide) draw(c *canvas, now time.Time) {
	offset := s.offset.at(now)
	c.paste(s.picture, s.place.x+round(offset), s.place.y, tiltAt(offset))
}

func tiltAt(offset float64) float64 {
	const perColumn, steepest = 0.36, 4.8
	return clamp(offset*perColumn, -steepest, steepest)
}

func round(value float64) int { return int(math.Round(value)) }

// clamp keeps value between low and high; low wins if they cross.
func clamp[T int | float64](value, low, high T) T { return max(low, min(value, high)) }
