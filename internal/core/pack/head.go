package pack

import (
	"bytes"
	"crypto/sha256"
)

// FirstNames reads the id and the title from a pack of the first release, whose Godot exports have them nowhere else.
func FirstNames(packed []byte) (id, title string, ok bool) {
	packed, isPack := bytes.CutPrefix(packed, []byte(magic))
	if !isPack || len(packed) < sha256.Size {
		return "", "", false
	}
	d := decoder{in: packed[sha256.Size:]}
	id, owner, field, title := d.string(), d.string(), d.string(), d.string()
	return id, title, !d.damaged && owner == "game" && field == "title"
}
