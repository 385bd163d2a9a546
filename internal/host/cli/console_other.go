//go:build !windows

package cli

import "io"

// allowEscapes has work to do only on Windows.
func allowEscapes(io.Writer) (restore func()) { return func() {} }
