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
	"github.com/cardloom/cardloom/internal/host/tui"
)

const (
	wipeLine  = "\r\x1b[K"
	drawPause = 100 * time.Millisecond
)

// statusLine is a line of a terminal that is drawn over and over. Anywhere else it shows nothing.
type statusLine struct {
	terminal *os.File
	drawn    time.Time
}

func (e *Env) statusLine() *statusLine {
	return &statusLine{terminal: tui.Terminal(e.Stderr)}
}

// draw shows a line, unless the last one has only just appeared.
func (s *statusLine) draw(line func() string) {
	if s.terminal == nil || time.Since(s.drawn) < drawPause {
		return
	}
	s.drawn = time.Now()
	shown := text.Printable(line())
	if width, _, err := term.GetSize(s.terminal.Fd()); err == nil && width > 0 {
		shown = ansi.Truncate(shown, width-1, "") // a line that wraps cannot be wiped
	}
	fmt.Fprint(s.terminal, wipeLine+shown)
}

func (s *statusLine) wipe() {
	if s.terminal != nil {
		fmt.Fprint(s.terminal, wipeLine)
	}
}

func progressBar(label string, done, total int, spent time.Duration) string {
	const cells = 24
	share := min(float64(done)/float64(max(total, 1)), 1)
	bar := strings.Repeat("█", int(share*cells)) + strings.Repeat("░", cells-int(share*cells))
	line := fmt.Sprintf("%s %s %3d%%", label, bar, int(share*100))
	if spent > time.Second && done > 0 {
		left := time.Duration(min(spent.Seconds()*(1-share)/share, 1e9)) * time.Second
		line += fmt.Sprintf("  %s left; Ctrl-C stops early", left+time.Second)
	}
	return line
}

// interruptible returns a context that the first Ctrl-C ends. A second one ends the program, as usual.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
