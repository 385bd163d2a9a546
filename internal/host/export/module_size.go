package export

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/klauspost/compress/zstd"
)

// The parts of WebAssembly's binary format that joinData reads and writes.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	segmentStart   = "\x00\x41" // in the first memory, at the constant that follows
	offsetEnd      = "\x0b"
)

var errNotGoModule = errors.New("the engine's WebAssembly is not as Go " + goVersion + " writes it")

// compressModule returns a module in Zstandard, which the client's worker unpacks.
// That is a quarter smaller than a host's gzip would make it, and needs nothing of the host.
func compressModule(module []byte) ([]byte, error) {
	module, err := joinData(module)
	if err != nil {
		return nil, err
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	if err != nil {
		return nil, err
	}
	return encoder.EncodeAll(inSteps(module), nil), nil
}

// joinData rewrites a module's data as one segment. Go's linker leaves out every run of eight zeros, and so
// writes some 90,000 segments, whose addresses compress far worse than the zeros would.
func joinData(module []byte) ([]byte, error) {
	in := wasmReader{rest: module}
	out := slices.Clone(in.take(wasmHeaderSize))
	for len(in.rest) > 0 {
		id, section := in.number(), in.take(in.number())
		if id == dataSection {
			memory, whole := memoryIn(section)
			in.failed = in.failed || !whole
			section = appendSized([]byte("\x01"+segmentStart+"\x00"+offsetEnd), memory) // one segment, at 0
		}
		out = appendSized(binary.AppendUvarint(out, uint64(id)), section)
	}
	if in.failed {
		return nil, errNotGoModule
	}
	return out, nil
}

// memoryIn returns the memory that a data section describes.
func memoryIn(section []byte) (memory []byte, whole bool) {
	in := wasmReader{rest: section}
	for range in.number() {
		start, offset, end, data := in.take(len(segmentStart)), in.number(), in.take(1), in.take(in.number())
		if string(start) != segmentStart || string(end) != offsetEnd {
			return nil, false
		}
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return memory, !in.failed && len(in.rest) == 0
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// wasmReader reads nothing more once it has failed.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) take(size int) (taken []byte) {
	if size <= len(r.rest) {
		taken, r.rest = r.rest[:size], r.rest[size:]
	} else {
		*r = wasmReader{failed: true}
	}
	return taken
}

// number reads a size or an address. No engine comes near 64 MB.
func (r *wasmReader) number() int {
	number, size := binary.Uvarint(r.rest)
	if size <= 0 || number > 64<<20 {
		*r = wasmReader{failed: true}
		return 0
	}
	r.rest = r.rest[size:]
	return int(number)
}
