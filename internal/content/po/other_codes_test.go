package po

import (
	"maps"
	"strings"
	"testing"

	"golang.org/x/text/language"
)

func TestOtherCodesAreThoseOfCLDR(t *testing.T) {
	want := map[string]string{}
	for _, written := range language.Supported.BaseLanguages() {
		tag, _ := language.All.Compose(written)
		if base, _, _ := tag.Raw(); base != written {
			want[base.String()] = strings.TrimSpace(want[base.String()] + " " + written.String())
		}
	}
	if !maps.Equal(otherCodes, want) {
		t.Errorf("CLDR has %#v", want)
	}
}
