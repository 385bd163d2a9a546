package po

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// dialect is a code with what CLDR knows of it.
type dialect struct {
	code    string
	tag     language.Tag // without the variant, which may be a team's own
	base    string       // one for all of a language's codes: he for iw, no for nb
	script  string       // as written, or else the likeliest
	variant string
}

func dialectOf(parts text.TagParts) dialect {
	d := dialect{code: parts.String(), base: parts.Language, script: parts.Script, variant: parts.Variant}
	parts.Variant = ""
	if tag, err := language.All.Parse(parts.String()); err == nil {
		base, _, _ := tag.Raw()
		script, _ := tag.Script()
		d.tag, d.base, d.script = tag, base.String(), script.String()
	}
	return d
}

// Covers reports whether wide is the language of which narrow is a region or a variant, as fr is of fr-CA, or the same.
func Covers(wide, narrow string) bool {
	w, n := dialectOf(text.SplitTag(wide)), dialectOf(text.SplitTag(narrow))
	_, _, outer := w.tag.Raw()
	_, _, inner := n.tag.Raw()
	return w.base == n.base && w.script == n.script && (w.variant == "" || w.variant == n.variant) &&
		(outer == language.Region{} || outer.Contains(inner))
}

// Agree reports whether two codes can be meant for one catalogue, as zh and zh-TW can.
func Agree(a, b string) bool {
	x, y := text.SplitTag(a), text.SplitTag(b)
	return Covers(a, b) || Covers(b, a) || dialectOf(x).base == dialectOf(y).base && (a == x.Language || b == y.Language)
}

// Nearest works out which of these languages serves each reader. Only a reader's own language does: CLDR would
// also give Danes Norwegian, and Basques Spanish, but a player's own list says better what else they read.
func Nearest(codes []string) text.Nearest {
	families := map[string][]dialect{}
	for _, code := range codes {
		d := dialectOf(text.SplitTag(code))
		families[d.base] = append(families[d.base], d)
	}
	nearest := text.Nearest{}
	for base, dialects := range families {
		// Where CLDR finds two as near, the first wins: let that be the language's home, Germany before Austria.
		slices.SortStableFunc(dialects, func(a, b dialect) int {
			return cmp.Compare(truth(b.isAtHome()), truth(a.isAtHome()))
		})
		f := family{dialects, map[string]language.Matcher{}}
		for _, reader := range readersOf(base, dialects) {
			nearest[reader.String()] = f.choose(reader)
			if reader.Script != "" && len(dialects) == 1 {
				continue // a region could only tell the script, or choose between two catalogues
			}
			for _, reader.Region = range regions() {
				if code := f.choose(reader); code != nearest.For(reader) {
					nearest[reader.String()] = code
				}
			}
		}
	}
	return nearest
}

// family is the catalogues of one language.
type family struct {
	dialects []dialect
	matchers map[string]language.Matcher // by the codes that they choose among; one is slow to make
}

func (d dialect) isAtHome() bool {
	region, _ := d.tag.Region()
	home, _ := language.Make(d.base + "-" + d.script).Region()
	return region == home
}

// Serbian is read in both of its alphabets. Other languages with two scripts have a readership for each.
const serbian = "sr"

// readersOf lists the codes that may ask for one of a language's catalogues, without their regions.
func readersOf(base string, dialects []dialect) (readers []text.TagParts) {
	scripts, variants := map[string]bool{"": true}, map[string]bool{"": true}
	for _, d := range dialects {
		scripts[d.script], variants[d.variant] = true, true
	}
	if base == serbian {
		scripts["Latn"], scripts["Cyrl"] = true, true
	}
	for _, name := range append([]string{base}, strings.Fields(otherCodes[base])...) {
		for script := range scripts {
			for _, variant := range slices.Sorted(maps.Keys(variants)) {
				readers = append(readers, text.TagParts{Language: name, Script: script, Variant: variant})
			}
		}
	}
	return readers
}

// choose narrows a language's catalogues by script and by variant, and leaves the region to CLDR.
func (f family) choose(parts text.TagParts) string {
	reader := dialectOf(parts)
	inScript := func(d dialect) bool { return d.script == reader.script }
	anyScript := reader.base == serbian || parts.Script+parts.Region == ""
	if !anyScript && !slices.ContainsFunc(f.dialects, inScript) {
		return ""
	}
	left := preferring(f.dialects, inScript)
	left = preferring(left, func(d dialect) bool { return d.variant == reader.variant })
	left = preferring(left, func(d dialect) bool { return d.variant == "" })
	if len(left) == 1 {
		return left[0].code
	}
	_, best, _ := f.matcher(left).Match(reader.tag)
	return left[best].code
}

func (f family) matcher(among []dialect) language.Matcher {
	var tags []language.Tag
	var codes string
	for _, d := range among {
		tags, codes = append(tags, d.tag), codes+d.code+" "
	}
	if f.matchers[codes] == nil {
		f.matchers[codes] = language.NewMatcher(tags)
	}
	return f.matchers[codes]
}

// preferring keeps those that pass a test, if any does.
func preferring(all []dialect, passes func(dialect) bool) []dialect {
	if slices.ContainsFunc(all, passes) {
		return lists.Filter(all, passes)
	}
	return all
}

var regions = sync.OnceValue(func() []string {
	return lists.Map(language.Supported.Regions(), language.Region.String)
})

// otherCodes lists by language the older and narrower codes that mean it. A test holds it to CLDR, in which
// finding them takes longer than loading a small game.
var otherCodes = map[string]string{
	"aas": "aam", "acn": "xia", "adx": "pcr", "aeb": "ajt", "ak": "tw fat", "aog": "myd", "apc": "ajp",
	"ar": "arb", "ay": "ayr", "az": "azj", "bal": "bcc", "bcg": "bgm", "bfy": "ppa", "bho": "bh", "bik": "bcl",
	"bir": "bic", "bmf": "krm", "bnc": "lbk", "bo": "tib", "bpp": "nxu", "bua": "bxr", "cax": "xba", "cbr": "nom",
	"chm": "mhr", "cir": "meg", "cmr": "cka", "cr": "cwd", "crr": "pmk", "cs": "cze", "cy": "wel", "de": "ger",
	"del": "umu", "den": "xsl", "dev": "gav", "dif": "dit", "din": "dik", "dmw": "xrq", "doi": "dgo", "drl": "bjd",
	"dtp": "ktr kzj kzt tdu", "duz": "guv", "dz": "adp", "el": "gre", "ema": "uok", "et": "ekk", "eu": "baq",
	"fa": "per pes", "ff": "fuc", "fil": "tl", "fr": "fre", "gal": "ilw", "gba": "gya", "gdj": "kvs", "gn": "gug",
	"gon": "gno", "grb": "gbo", "gu": "prp", "gvr": "ggn", "hai": "hdn", "he": "iw", "hle": "sca", "hmn": "hea",
	"huw": "pmc", "hy": "arm", "iba": "blg snb", "id": "in", "ik": "esk", "is": "ice", "iu": "ike", "jal": "hrr",
	"jrb": "aju", "jv": "jw", "ka": "geo", "kak": "tne", "kdz": "ncp", "kg": "kng", "kjh": "zkb", "kln": "spy",
	"kmb": "smd", "kml": "kgh", "kok": "knn", "kpe": "xpe", "kr": "knc", "kru": "kxl", "ksp": "lak", "ktz": "aue",
	"ku": "kmr", "kv": "kpv", "kwv": "koj", "kxr": "pat", "kzk": "drr gli", "lah": "pnb", "lcq": "ppr",
	"lrr": "yma", "luy": "bxk", "lv": "lvs", "man": "emk mnk", "mg": "plt", "mi": "mao", "mk": "mac",
	"mn": "drh khk", "mom": "cjr", "mry": "mst myt", "ms": "may zsm", "mtm": "ymt", "mwr": "dhd", "my": "bur",
	"nbr": "nns", "ne": "npi", "ngt": "llo", "ngv": "nnx", "nl": "dut", "no": "nb", "nun": "ayx", "nyc": "gti",
	"oj": "ojg", "ola": "thw", "om": "gaz", "opa": "ibi", "or": "ory", "oyb": "jeg skk thx", "phr": "pmu",
	"pij": "coy nts", "plu": "kgm", "prs": "drw tnf", "prt": "pry", "ps": "pbu", "pub": "puz", "qu": "quz",
	"quh": "cqu", "raj": "mup", "raq": "lii", "ras": "tie", "rki": "ccq ybd", "rmx": "lmm", "ro": "mo rum",
	"rom": "rmy", "sc": "src", "scv": "zir", "sk": "slo", "snz": "asd", "sq": "alb als", "sr": "sh", "srx": "him",
	"sw": "swh", "syr": "cld", "taj": "tsf", "tdf": "kgc", "tdg": "tmk", "tmh": "ttq", "tpn": "tpw", "tpo": "thc",
	"tvd": "kxe", "twm": "tkk", "tyj": "tmp", "umi": "szd", "uz": "uzn", "vaj": "gfx mwj oun", "waw": "xkh",
	"weo": "tlw", "xch": "cmk", "xny": "nad", "yam": "kwq", "yi": "ji ydd", "yug": "yuu", "za": "zyb",
	"zap": "zai", "zh": "chi cmn", "zko": "xss", "zom": "yos", "zza": "diq",
}
