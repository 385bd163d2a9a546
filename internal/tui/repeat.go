package tui

import (
	"slices"
	"time"
)

const (
	// No keyboard repeats faster than burstGap, so presses that close were sent together, by a script.
	burstGap = 10 * time.Millisecond
	// Keyboards repeat faster than repeatGap, and fingers do not keep that pace up.
	repeatGap = 110 * time.Millisecond
	// A held key has been let go after releaseGap, which allows for a hiccup on the line.
	releaseGap = 250 * time.Millisecond
	// A burst longer than this is a held key whose repeats were delayed.
	longestBurst = 8
)

// repeatFilter tells presses of a key from its auto-repeat, which most terminals
// send alike. A quick second press could be either, so it waits: if a third
// follows as quickly the key is held and both are dropped, and if not it counts.
type repeatFilter struct {
	key     string
	at      time.Time // of the last press
	run     int       // presses in quick succession
	waiting int
	burst   bool
	held    bool
}

// press returns the presses that are now known to be deliberate.
func (f *repeatFilter) press(key string, now time.Time) []string {
	gap := now.Sub(f.at)
	f.at = now
	switch {
	case key == f.key && f.held && gap < releaseGap:
		return nil
	case key != f.key || gap >= repeatGap || f.burst && gap >= burstGap:
		earlier := f.flush()
		*f = repeatFilter{key: key, at: now, run: 1}
		return append(earlier, key)
	}
	if f.run++; f.run == 2 && gap < burstGap {
		f.burst = true
		return []string{key}
	}
	f.waiting++
	if !f.burst && f.run > 2 || f.run > longestBurst {
		f.held, f.waiting = true, 0
	}
	return nil
}

// due returns the waiting presses once no repeat can still follow them.
func (f *repeatFilter) due(now time.Time) []string {
	if f.waiting == 0 || now.Sub(f.at) < repeatGap {
		return nil
	}
	return f.flush()
}

// flush ends the run, and returns the presses that were waiting.
func (f *repeatFilter) flush() []string {
	keys := slices.Repeat([]string{f.key}, f.waiting)
	*f = repeatFilter{}
	return keys
}

// busyUntil keeps the time that a slow save took from passing for a pause between two presses.
func (f *repeatFilter) busyUntil(now time.Time) {
	if latest := now.Add(-repeatGap / 2); f.at.Before(latest) {
		f.at = latest
	}
}
