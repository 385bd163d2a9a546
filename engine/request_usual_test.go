package engine

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

var usualRequests = []string{
	`{"op":"act","action":{"type":"Decide","sign":-1}}`,
	`{"action": {"source": 14, "target": 2, "type": "Attack"}, "beats": true, "op": "act"}` + "\r\n",
	`{"op":"act","beats":false,"action":{"type":"HeroAction","hero":"ann","action":"rest"}}`,
	`{"op":"act","action":{"type":"Respond"}}`,
	`{"op":"save"}`,
}

// expectReadAlike reports whether the request was read without encoding/json.
func expectReadAlike(t *testing.T, data []byte) bool {
	var quick request
	if !quick.readUsual(data) {
		return false
	}
	if plain, err := readAnyRequest(data); err != nil || !reflect.DeepEqual(quick, plain) {
		t.Fatalf("%q is read as %+v, and by encoding/json as %+v; %v", data, quick, plain, err)
	}
	var action Action
	if !action.readSound(quick.Action) {
		return quick.Action == nil
	}
	if plain, err := readAnyAction(quick.Action); err != nil || action != plain {
		t.Fatalf("%q is read as %+v, and by encoding/json as %+v; %v", quick.Action, action, plain, err)
	}
	return true
}

func TestTheUsualRequestsAreReadAsEncodingJSONReadsThem(t *testing.T) {
	const signs = "{}[]\":,-.0019 \\\n\x00tOé"
	r := rand.New(rand.NewPCG(1, 2))
	for _, usual := range usualRequests {
		if !expectReadAlike(t, []byte(usual)) {
			t.Errorf("%s is left to encoding/json", usual)
		}
		for range 4000 {
			data, at := []byte(usual), r.IntN(len(usual))
			end := min(at+r.IntN(3), len(usual))
			expectReadAlike(t, slices.Replace(data, at, end, []byte(signs[r.IntN(len(signs)):][:r.IntN(2)])...))
		}
	}
}

func FuzzUsualRequests(f *testing.F) {
	for _, usual := range usualRequests {
		f.Add([]byte(usual))
	}
	f.Fuzz(func(t *testing.T, data []byte) { expectReadAlike(t, data) })
}
