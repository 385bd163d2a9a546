package clib

import (
	"archive/zip"
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/load"
)

// maxZip also catches a negative size that C has made unsigned.
const maxZip = 1<<31 - 1

func (l *library) openPath(path []byte) (handle, []byte) {
	switch {
	case len(path) == 0:
		return 0, save.Encode(refusal(engine.ErrBadRequest, "the path is NULL or empty"))
	case !utf8.Valid(path):
		return 0, save.Encode(refusal(engine.ErrBadRequest, "the path is not UTF-8"))
	}
	return l.add(func() (*engine.Content, []load.Finding) { return load.Path(string(path), l.extensions...) })
}

func (l *library) openZip(data []byte) (handle, []byte) {
	if data == nil {
		return 0, save.Encode(refusal(engine.ErrBadRequest, "the zip file is NULL, or has 2 GiB or more"))
	}
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return 0, save.Encode(refusal(engine.ErrBadRequest, "the zip file cannot be read: %v", err))
	}
	return l.add(func() (*engine.Content, []load.Finding) { return load.Zip(files, l.extensions...) })
}

// add opens the game that read gives, if it can start.
func (l *library) add(read func() (*engine.Content, []load.Finding)) (h handle, report []byte) {
	defer func() {
		if cause := recover(); cause != nil {
			report = save.Encode(panicked(cause, "so the game cannot start"))
		}
	}()
	content, findings := read()
	a := answer{OK: true}
	if content == nil {
		first := findings[slices.IndexFunc(findings, load.Finding.Blocks)]
		a = refusal("bad_game", "%s: %s", first.Place, diag.WithHint(first.Message, first.Hint))
	} else {
		h = handle(l.last.Add(1))
		l.open.Store(h, &openGame{content: content, game: engine.Open(content)})
	}
	a.Findings = append([]load.Finding{}, findings...)
	return h, save.Encode(a)
}
