package cli

import (
	"runtime"
	"strings"
)

// shellWord quotes a word of a suggested command, if this system's shells would otherwise read more into it.
func shellWord(word string) string {
	if runtime.GOOS == "windows" {
		return windowsWord(word)
	}
	if !strings.ContainsAny(word, " \t'\"$`&|;<>()*?[]{}!#\\~") {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// windowsWord quotes for cmd and PowerShell alike where it can, and else for PowerShell.
func windowsWord(word string) string {
	switch {
	case strings.ContainsAny(word, "$`\"%“”„"):
		return "'" + strings.NewReplacer("'", "''", "‘", "‘‘", "’", "’’").Replace(word) + "'"
	case strings.ContainsAny(word, " \t'‘’&|;,<>(){}^@#"):
		return `"` + strings.TrimRight(word, `\`) + `"` // a last backslash would hide the mark
	}
	return word
}
