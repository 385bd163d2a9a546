package main

import (
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestLicencesAreThoseOfWhatIsLinked(t *testing.T) {
	text, err := licences(testkit.Root(t, "."))
	if err != nil {
		t.Fatal(err)
	}
	testkit.Golden(t, testkit.Root(t, licencesName), text)
}
