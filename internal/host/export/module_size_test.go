package export

import (
	"bytes"
	"testing"
)

const (
	wasmHeader = "\x00asm\x01\x00\x00\x00"
	// A memory section whose size is padded, as Go writes it; then "cd" at 5 and "ab" at 1.
	splitModule = wasmHeader + "\x05\x83\x80\x80\x80\x00\x01\x00\x01" +
		"\x0b\x0f\x02" + "\x00\x41\x05\x0b\x02cd" + "\x00\x41\x01\x0b\x02ab"
)

func TestDataIsJoinedAndOtherSectionsAreKept(t *testing.T) {
	want := wasmHeader + "\x05\x03\x01\x00\x01" + "\x0b\x0d\x01\x00\x41\x00\x0b\x07\x00ab\x00\x00cd"
	if got, err := joinData([]byte(splitModule)); err != nil || string(got) != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAModuleThatCannotBeJoinedIsRefused(t *testing.T) {
	for name, module := range map[string]string{
		"cut short":           splitModule[:len(splitModule)-1],
		"a passive segment":   wasmHeader + "\x0b\x05\x01\x01\x02ab",
		"bytes past the last": wasmHeader + "\x0b\x02\x00x",
	} {
		if _, err := joinData([]byte(module)); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func FuzzJoinData(f *testing.F) {
	f.Add([]byte(splitModule))
	f.Fuzz(func(t *testing.T, module []byte) {
		once, err := joinData(module)
		if twice, _ := joinData(once); err == nil && len(once) < 1<<20 && !bytes.Equal(once, twice) {
			t.Errorf("%q was joined as %q, and then as %q", module, once, twice)
		}
	})
}
