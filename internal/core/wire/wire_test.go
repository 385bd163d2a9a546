package wire

import (
	"bytes"
	"testing"
)

func TestQuoteEscapesEveryByteInEveryPlaceAsEncodingJSONDoes(t *testing.T) {
	for length := range 26 {
		for at := range length {
			for c := range 256 {
				text := bytes.Repeat([]byte("a"), length)
				text[at] = byte(c)
				if got, want := Quote(nil, string(text)), Reflect(nil, string(text)); !bytes.Equal(got, want) {
					t.Fatalf("got %s, want %s", got, want)
				}
			}
		}
	}
}
