package testkit

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
)

// Requests returns so many requests of random play, as a client would send them, with a start after each ending.
// It plays them through serve to learn what is legal.
func Requests(t testing.TB, serve func(request []byte) []byte, count int, author bool) (requests [][]byte) {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 2))
	var legal []json.RawMessage
	for len(requests) < count {
		request := fmt.Appendf(nil, `{"op":"start","seed":%d,"author":%t}`, len(requests), author)
		if len(legal) > 0 {
			request = fmt.Appendf(nil, `{"op":"act","action":%s}`, pick(r, legal...))
		}
		var reply struct{ Legal []json.RawMessage }
		if answer := serve(request); json.Unmarshal(answer, &reply) != nil || reply.Legal == nil {
			t.Fatalf("%s got %s", request, answer)
		}
		requests, legal = append(requests, request), reply.Legal
	}
	return requests
}
