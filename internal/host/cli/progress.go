package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

const (
	wipeLine  = "\r\x1b[K"
	drawPause = 100 * time.Millisecond
)

// statusLine returns standard error if it is a terminal that can draw a line over again, and else nil.
func (e Env) statusLine() *os.File {
	if file, is := e.Stderr.(*os.File); is && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb" {
		return file
	}
	return nil
}

// progressBar returns a bar for a terminal, or nil anywhere else, and a function that takes it away.
func (e Env) progressBar(label string) (show sim.Progress, wipe func()) {
	const cells = 24
	file := e.statusLine()
	if file == nil {
		return nil, func() {}
	}
	began := time.Now()
	var drawn time.Time
	show = func(done, total int) {
		if time.Since(drawn) < drawPause {
			return
		}
		drawn = time.Now()
		share, spent := min(float64(done)/float64(max(total, 1)), 1), drawn.Sub(began)
		line := fmt.Sprintf("%s %s%s %3d%%", text.Printable(label), strings.Repeat("█", int(share*cells)), strings.Repeat("░", cells-int(share*cells)), int(share*100))
		if spent > time.Second && done > 0 {
			left := time.Duration(min(spent.Seconds()*(1-share)/share, 1e9)) * time.Second
			line += fmt.Sprintf("  %s left; Ctrl-C stops early", left+time.Second)
		}
		drawLine(file, line)
	}
	show(0, 1)
	return show, func() { fmt.Fprint(file, wipeLine) }
}

func drawLine(terminal *os.File, line string) {
	if width, _, err := term.GetSize(terminal.Fd()); err == nil && width > 0 {
		line = ansi.Truncate(line, width-1, "") // a line that wraps cannot be wiped
	}
	fmt.Fprint(terminal, wipeLine+line)
}

// interruptible returns a context that the first Ctrl-C ends. A second one ends the program, as usual.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
