package clib

// The header is included so that the compiler holds it to these functions. The typedefs are how cgo spells const.

// #include <stdlib.h>
// #include <string.h>
// #include "cardloom.h"
// typedef const char const_char;
// typedef const void const_void;
import "C"

import (
	"unsafe"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/host/version"
)

var (
	games         library
	versionString = C.CString(version.String())
)

// Use builds a team's own Go code into the library. Call it from init, since a library's main never runs.
func Use(extensions ...engine.Extensions) { games.extensions = append(games.extensions, extensions...) }

//export cardloom_open
func cardloom_open(path *C.const_char, report **C.char) C.cardloom_game {
	game, found := games.openPath(bytesOf(path))
	give(report, found)
	return C.cardloom_game(game)
}

//export cardloom_open_zip
func cardloom_open_zip(zip *C.const_void, size C.size_t, report **C.char) C.cardloom_game {
	var data []byte
	if zip != nil && size <= maxZip {
		data = unsafe.Slice((*byte)(unsafe.Pointer(zip)), size)
	}
	game, found := games.openZip(data)
	give(report, found)
	return C.cardloom_game(game)
}

//export cardloom_request
func cardloom_request(game C.cardloom_game, request *C.const_char) *C.char {
	return (*C.char)(C.CBytes(append(games.request(handle(game), bytesOf(request)), 0)))
}

//export cardloom_free
func cardloom_free(reply *C.char) { C.free(unsafe.Pointer(reply)) }

//export cardloom_close
func cardloom_close(game C.cardloom_game) C.int {
	if games.close(handle(game)) {
		return 1
	}
	return 0
}

//export cardloom_version
func cardloom_version() *C.const_char { return versionString }

// bytesOf returns nil for NULL. Past the limit a request is refused whatever it says, so no more of it is read.
func bytesOf(text *C.const_char) []byte {
	if text == nil {
		return nil
	}
	return C.GoBytes(unsafe.Pointer(text), C.int(C.strnlen(text, engine.MaxRequest+1)))
}

func give(to **C.char, report []byte) {
	if to != nil {
		*to = C.CString(string(report))
	}
}
