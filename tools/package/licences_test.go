package main

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestLicencesAreThoseOfWhatIsLinked(t *testing.T) {
	text, err := licences(testkit.Root(t, "."), mainPackage)
	if err != nil {
		t.Fatal(err)
	}
	testkit.Golden(t, testkit.Root(t, licencesName), text)
}

func TestTheSweepProgramsLicencesCanBeListed(t *testing.T) {
	text, err := licences(testkit.Root(t, "."), sweepPackage)
	if err != nil || !strings.Contains(text, "\ngo.temporal.io/sdk\n") {
		t.Errorf("got %d bytes without Temporal's, and %v", len(text), err)
	}
}
