package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// postponeFirstCollection lets the heap reach 40 MB, and not 4, before garbage is first collected. Nearly all that
// loading allocates stays in use, so those early collections free little, and took a fifth of a short command's time.
func postponeFirstCollection() {
	const postponed = 1000
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(postponed)
	runtime.AddCleanup(new(*int), func(usual int) {
		if chosen := debug.SetGCPercent(usual); chosen != postponed {
			debug.SetGCPercent(chosen) // a command has set its own
		}
	}, usual)
}
