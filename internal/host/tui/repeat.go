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
	savedAt time.Time // when the answer that this run gave was saved
	run     int       // presses in quick succession
	pace    pace
	waiting int
	// afterBurst is whether the run before this one was a burst.
	afterBurst bool
}

// pace is what is known of a run of presses.
type pace int

const (
	paceOpen   pace = iota // nothing yet
	paceQueued             // its second press waited behind a save, so its timing says nothing
	paceBurst              // it was sent all at once
	paceHeld
)

// press returns the presses that are now known to be deliberate.
func (f *repeatFilter) press(key string, now time.Time) []string {
	gap := now.Sub(f.at)
	f.at = now
	if key == f.key && f.pace == paceHeld && gap < releaseGap {
		return nil
	}
	if key != f.key || gap >= repeatGap || f.pace == paceBurst && gap >= 2*burstGap {
		next := repeatFilter{key: key, at: now, run: 1, afterBurst: f.pace == paceBurst}
		earlier := f.flush()
		*f = next
		return append(earlier, key)
	}
	f.run++
	switch together := gap < burstGap; {
	case f.run == 2 && together:
		f.pace = paceBurst
		return []string{key}
	case f.run == 2:
		if now.Sub(f.savedAt) < burstGap {
			f.pace = paceQueued
		}
	case f.pace == paceQueued && f.run == 3 && !together:
		// A repeat, or the first of a script's next pair: the fourth press will tell.
	case f.pace == paceQueued && f.run == 4 && together:
		f.pace = paceBurst
	case f.pace != paceBurst || f.run > longestBurst:
		f.pace, f.waiting = paceHeld, 0
		return nil
	}
	f.waiting++
	return nil
}

// pressAlone is press for a key that decides by itself. The first repeat of a held key comes after
// a pause, like a new press, so every press waits, and is dropped if another follows at a repeat's pace.
func (f *repeatFilter) pressAlone(key string, now time.Time) []string {
	known := f.press(key, now)
	switch {
	case f.run == 1:
		f.waiting++
		return known[:len(known)-1]
	case f.pace != paceBurst:
		f.pace, f.waiting = paceHeld, 0
		return nil
	}
	f.waiting += len(known)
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

// busyUntil keeps the time that a save took from passing for a pause between
// two presses. Those that queued up meanwhile keep the pace of the ones before.
func (f *repeatFilter) busyUntil(now time.Time) {
	f.savedAt = now
	if f.pace == paceBurst || f.afterBurst {
		f.at = now
	} else if latest := now.Add(-repeatGap / 2); f.at.Before(latest) {
		f.at = latest
	}
}
