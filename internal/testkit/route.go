package testkit

import (
	"encoding/json"
	"os"
	"testing"
)

// Route is one whole run, which the tests of every client play to the same hash. Routes are kept in
// clients/testdata/routes, and `go test ./internal/e2e -run Routes -update` chooses them again.
type Route struct {
	Game    string            `json:"game"` // its folder, from the top of the repository
	Seed    uint64            `json:"seed"`
	Hash    string            `json:"hash"`
	Actions []json.RawMessage `json:"actions"` // as the protocol has them
}

// RoutePath returns the file of the route of that name.
func RoutePath(t testing.TB, name string) string {
	return Root(t, "clients/testdata/routes/"+name+".json")
}

// ReadRoute returns the route of that name.
func ReadRoute(t testing.TB, name string) (route Route) {
	t.Helper()
	data, err := os.ReadFile(RoutePath(t, name))
	if err == nil {
		err = json.Unmarshal(data, &route)
	}
	if err != nil {
		t.Fatal(err)
	}
	return route
}
