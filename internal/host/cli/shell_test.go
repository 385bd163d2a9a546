package cli

import "testing"

func TestWordsForWindowsShells(t *testing.T) {
	for word, want := range map[string]string{
		`games\mine`: `games\mine`, `my game`: `"my game"`, `.\my game\`: `".\my game"`, `Ada's`: `"Ada's"`, `R&D`: `"R&D"`, `Ada's $5`: `'Ada''s $5'`,
	} {
		if got := windowsWord(word); got != want {
			t.Errorf("%s gave %s, want %s", word, got, want)
		}
	}
}
