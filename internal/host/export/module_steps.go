package export

import (
	"bytes"
	"slices"

	"github.com/cardloom/cardloom/internal/core/save"
)

// counter is an operand in Go's WebAssembly that is a little different at each use. Those few bytes break up what
// would be long repeats, and written as steps from the last use they make the download a tenth smaller.
type counter struct {
	After []byte `json:"after"` // what leads up to it; no two start alike, and none holds another
	Size  int    `json:"size"`
	Place int    `json:"place"` // among the last values, which two counters may share
}

var counters = []counter{
	{[]byte("\x24\x00\x20\x01\x42"), 5, 0}, // the address that a call returns to
	{[]byte("\x23\x00\x21\x01\x0d"), 1, 5}, // the depth of the branch after a call
	{[]byte("\x21\x00\x0c"), 1, 5},         // and of a jump
}

// inSteps returns a line of JSON that lists the counters, and then a module with each of their bytes less the
// one before it. The client's worker adds them up again. That works for any bytes, so nothing need be parsed.
func inSteps(module []byte) []byte {
	out := slices.Clone(module)
	var last [8]byte
	for at := 0; at < len(module); at++ {
		for _, c := range counters {
			if module[at] != c.After[0] || !bytes.HasPrefix(module[at:], c.After) {
				continue
			}
			at += len(c.After)
			for i, b := range module[at:min(at+c.Size, len(module))] {
				out[at+i], last[c.Place+i] = b-last[c.Place+i], b
			}
			at += c.Size - 1
			break
		}
	}
	return slices.Concat(save.Encode(counters), []byte("\n"), out)
}
