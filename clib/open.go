package clib

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// maxZip also catches a negative size that C has made unsigned.
const maxZip = 1<<31 - 1

func (l *library) openPath(path []byte) (handle, []byte) {
	switch {
	case len(path) == 0:
		return 0, save.Encode(refusal("bad_request", "the path is NULL or empty"))
	case !utf8.Valid(path):
		return 0, save.Encode(refusal("bad_request", "the path is not UTF-8"))
	}
	return l.add(func() (*game.Content, []diag.Finding) { return compile.Path(string(path), l.extensions...) })
}

func (l *library) openZip(data []byte) (handle, []byte) {
	if data == nil {
		return 0, save.Encode(refusal("bad_request", "the zip file is NULL, or has 2 GiB or more"))
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0, save.Encode(refusal("bad_request", "the zip file cannot be read: %v", err))
	}
	return l.add(func() (*game.Content, []diag.Finding) {
		folder, name := gameWithin(files)
		return compile.Folder(folder, name, l.extensions...)
	})
}

// gameWithin looks into the one folder that a file manager puts at the top of a zip file.
func gameWithin(files fs.FS) (folder fs.FS, name string) {
	top := (&source.Walker{Files: files, Findings: new(diag.List), Wanted: func(string) bool { return false }}).List(".")
	if len(top) == 1 && top[0].IsDir() && !slices.Contains([]string{"deck", "events", "battle"}, strings.ToLower(top[0].Name())) {
		if folder, err := fs.Sub(files, top[0].Name()); err == nil {
			return folder, top[0].Name()
		}
	}
	return files, "Untitled"
}

// add opens the game that read gives, if it can start.
func (l *library) add(read func() (*game.Content, []diag.Finding)) (h handle, report []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			report = save.Encode(panicked(cause, "so the game cannot start"))
		}
	}()
	content, findings := read()
	a := answer{OK: true}
	if content == nil {
		first := findings[slices.IndexFunc(findings, diag.Finding.Blocks)]
		a = refusal("bad_game", "%s: %s", first.Place, diag.WithHint(first.Message, first.Hint))
	} else {
		h = handle(l.last.Add(1))
		l.open.Store(h, &openGame{content: content, session: bridge.Open(content)})
	}
	a.Findings = append([]diag.Finding{}, findings...)
	return h, save.Encode(a)
}
