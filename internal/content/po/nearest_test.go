package po

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/text"
)

func TestEachReaderGetsTheNearestLanguage(t *testing.T) {
	for has, readers := range map[string]map[string]string{
		"en es-ES de-DE fr-FR": {
			"es-MX": "es-ES", "es": "es-ES", "es_419": "es-ES", "de_AT.UTF-8@euro": "de-DE",
			"fr-CA": "fr-FR", "en-GB": "en",
			"es-Latn-MX": "es-ES", "es-MX-u-ca-gregory": "es-ES", "es-Arab": "", "C": "", "": "",
			"ca": "", "eu-ES": "", "gl": "", "gsw": "", "br": "", "pt": "", "hi": "",
			"it,es-MX,en": "es-ES", "en-US,fr": "en", "it_IT:de_CH:fr": "de-DE", "it;q=1, fr-BE;q=0.8": "fr-FR",
		},
		"es-419 es-ES": {"es-MX": "es-419", "es-US": "es-419", "es-GQ": "es-ES", "es": "es-ES"},
		"es es-MX":     {"es-AR": "es-MX", "es-ES": "es"},
		"pt-BR pt-PT":  {"pt": "pt-BR", "pt-AO": "pt-PT", "pt_PT": "pt-PT"},
		"pt pt-BR":     {"pt-PT": "pt", "pt-BR": "pt-BR"},
		"en en-GB":     {"en-AU": "en-GB", "en-US": "en"},
		"de-AT de-DE":  {"de-CH": "de-DE", "de": "de-DE", "de-Latn-AT": "de-AT"},
		"fr fr-CA":     {"fr-BE": "fr", "fr_ca": "fr-CA"},
		"zh-Hans zh-Hant": {
			"zh-TW": "zh-Hant", "zh_HK": "zh-Hant", "zh-SG": "zh-Hans", "zh": "zh-Hans", "zh-Hans-TW": "zh-Hans",
		},
		"zh-CN zh-TW": {"zh-Hant": "zh-TW", "zh-MO": "zh-TW", "zh-Hans-HK": "zh-CN", "cmn": "zh-CN"},
		"en zh-Hans":  {"zh-TW": "", "zh-Hant": "", "zh-TW,zh,en": "en", "zh-TW,zh-CN": "zh-Hans", "yue": ""},
		"zh-Hant":     {"zh": "zh-Hant", "zh-CN": ""},
		"sr sr-Latn": {
			"sr@latin": "sr-Latn", "sr_RS.UTF-8@latin": "sr-Latn", "sr_RS": "sr", "sr-ME": "sr-Latn", "sh": "sr-Latn",
		},
		"sr":          {"sr@latin": "sr", "hr": "", "bs": ""},
		"uz uz-Cyrl":  {"uz_UZ@cyrillic": "uz-Cyrl", "uz-UZ": "uz", "uz-AF": ""},
		"no":          {"nb": "no", "nb_NO": "no", "da": "", "sv": ""},
		"nb-NO nn":    {"no": "nb-NO", "nn-NO": "nn"},
		"he id tl ro": {"iw": "he", "iw-IL": "he", "in": "id", "fil-PH": "tl", "mo": "ro", "ms": ""},
		"ca ca-valencia": {
			"ca_ES@valencia": "ca-valencia", "ca-ES-valencia": "ca-valencia", "ca-AD": "ca", "ca@other": "ca",
		},
		"de-formal qqq-Latn": {"de-AT": "de-formal", "qqq": "qqq-Latn"},
	} {
		var among []text.Language
		for code := range strings.FieldsSeq(has) {
			among = append(among, text.Language{Code: code})
		}
		nearest := Nearest(strings.Fields(has))
		for typed, want := range readers {
			if got := nearest.Find(typed, among); got != want {
				t.Errorf("among %s, %q gets %q, want %q", has, typed, got, want)
			}
		}
	}
}

func TestACatalogueLeansOnlyOnItsOwnLanguageAndScript(t *testing.T) {
	for pair, want := range map[string]bool{
		"fr fr-CA": true, "es-419 es-MX": true, "zh-Hant zh-TW": true, "no nb-NO": true, "ca ca-ES-valencia": true,
		"fr-CA fr": false, "es-419 es-ES": false, "zh zh-TW": false, "sr sr-Latn": false,
		"ca-valencia ca": false, "no da": false,
	} {
		if wide, narrow, _ := strings.Cut(pair, " "); Covers(wide, narrow) != want {
			t.Errorf("that %s covers %s is %v", wide, narrow, !want)
		}
	}
}

func BenchmarkNearest(b *testing.B) {
	for _, codes := range []string{"en", "en en-GB es-ES es-419 pt-BR pt-PT zh-Hans zh-Hant fr de it ja ko ru pl tr"} {
		b.Run(codes, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(Nearest(strings.Fields(codes)))), "entries")
			}
		})
	}
}
