package tui

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// The letters of a portrait: s skin, O its outline, b a blush, E eyes, w their
// whites, M mouth, H hair, C cloth, t its trim, G gold, I iron,
// g an animal's eyes, W water, f its foam and e its depths.
var (
	bust = layer{3, `....OOOO ...Ossss ...Ossss ...Ossss ..OOssss ...Ossss ...Ossss ....Osss ..CCCOOO .CCCCCts CCCCCCCt`}

	eyes   = []layer{{7, `.....E..`}, {7, `....wE..`}, {6, `.....E.. .....E..`}, {7, `.....E.. ....b...`}}
	mouths = []layer{{9, `.......M`}, {9, `......MM`}, {8, `.......O .......M`}}
	hairs  = []layer{
		{2, `....HHHH ...HHHHH ..HHHHHH ..HH....`},
		{1, `.....HHH ...HHHHH ..HHHHHH ..HHHH.. ..HH.... .HHH.... .HHH.... .HHH.... .HHH.... .HHHH...`},
		{0, `......HH ......HH ....HHHH ...HHHHH ..HHHHH. ..HH....`},
		{1, `...H.HH. ..HHHHHH .HHHHHHH .HHHH.H. .HHH.... ..H.....`},
		{2, `....HHHH ..HHHHHH ..HHHHHH ..HH.... ..HH.... ..HH.... ..HH....`},
	}

	flatCap = layer{1, `....CCCC ..CCCCCC .CCCCCCC ...ttttt`}
	hood    = layer{1, `......CC ....CCCC ...CCCCC ..CCCCtt .CCCt... .CCt.... .CCt.... .CCt.... .CCC.... ..CCC...`}
	// anyHats could be anyone's, and most people wear none.
	anyHats = []layer{{}, {}, {}, flatCap}
)

// costume is a look for any character whose id or art has one of its names.
type costume struct {
	names string
	layer layer
}

// creatures take the place of a person.
var creatures = []costume{
	{"goose duck hen swan gull bird", layer{0, `......II .....Iww ....Iwww ....IEww ....IwwG ....IwGG .....IGG .....Iww .....Iww .....Iww ...IIwww .IIwwwww Iwwwwwww IwwIwwww`}},
	{"dog hound cat wolf fox bear", layer{1, `..HH.... ..HbH... ..HbHHHH ..HHHHHH ..HHwgHH ..HHHHHH .HHHHHww ..HHHwwE ...HHwww ....HHHH ....tttt ...HHHHG ..HHHHHH`}},
	{"sea ocean river tide flood", layer{1, `.....fff ...fffWW ..ffWWWW ..fWWWWW ..WWwwWW ..WWweWW .fWWWWWW .WWWWWWW .WWWWWee fWWWWWWW WWffWWff WfWWffWW WWWWWWWW`}},
}

// hats are worn on the head.
var hats = []costume{
	{"king queen prince princess monarch heir duke duchess emperor empress crown", layer{0, `...G...G ...G.G.G ...GGGGG ...GGtGG`}},
	{"witch wizard mage sorcerer sorceress alchemist astrologer", layer{0, `.......C ......CC .....CCC ....tttt CCCCCCCC`}},
	{"captain general knight guard soldier marshal admiral", layer{0, `.......t .....IIt ...IIIII ..IIIIII ..IIIIII ..II...I ..II...I ..II.... ..II....`}},
	{"bishop priest cardinal dean pope abbot abbess", layer{0, `.......G .....CCG ....CGGG ...CCCCG ...GGGGG`}},
	{"farmer peasant miller shepherd reeve", layer{1, `.....GGG ....GGGG ....CCCC GGGGGGGG`}},
	{"pirate smuggler sailor", layer{1, `.....CCC C..CCCCw CCCCCCCC .GGGGGGG`}},
	{"jester fool", layer{0, `.CCC...G CCCCC..t G.CCCCtt ...CCCtt ...GGGGG`}},
	{"spy spymaster monk nun hermit thief assassin stranger executioner", hood},
	{"merchant banker treasurer steward chancellor bailiff", flatCap},
}

var (
	skins   = [][2]colour{{223, 180}, {216, 173}, {180, 137}, {173, 130}, {137, 94}}
	hairHue = []colour{236, 52, 94, 130, 166, 246, 58}
	cloths  = [][2]colour{{24, 74}, {88, 174}, {22, 107}, {54, 140}, {23, 73}, {60, 146}, {124, 215}}
)

// portraitOf gives a character the same face in every game and on every machine.
func portraitOf(id, art string) picture {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(id))
	bits := hash.Sum64()
	skin, cloth := takeOne(&bits, skins), takeOne(&bits, cloths)
	palette := map[byte]colour{
		's': skin[0], 'O': skin[1], 'b': 174, 'E': 233, 'w': chalk, 'M': wax,
		'H': takeOne(&bits, hairHue), 'C': cloth[0], 't': cloth[1], 'G': 178, 'I': 245, 'g': 34, 'W': 31, 'f': 152, 'e': 17,
	}
	if creature := costumeOf(id+" "+art, creatures); creature.rows != "" {
		return newPicture(palette, creature)
	}
	gaze, mouth, hair, hat := takeOne(&bits, eyes), takeOne(&bits, mouths), takeOne(&bits, hairs), takeOne(&bits, anyHats)
	hat = cmp.Or(costumeOf(id+" "+art, hats), hat)
	if hat.rows != "" {
		hair = hair.below(4) // the rest of the hair is under the hat
	}
	return newPicture(palette, bust, gaze, mouth, hair, hat)
}

// costumeOf has no rows if none suits.
func costumeOf(description string, costumes []costume) layer {
	named := strings.FieldsFunc(strings.ToLower(description), func(r rune) bool { return !unicode.IsLetter(r) })
	return lists.Find(costumes, func(g costume) bool {
		return slices.ContainsFunc(strings.Fields(g.names), func(name string) bool { return slices.Contains(named, name) })
	}).layer
}

// takeOne picks one of options, and uses up that much of bits.
func takeOne[T any](bits *uint64, options []T) T {
	count := uint64(len(options))
	picked := options[*bits%count]
	*bits /= count
	return picked
}

// below drops the rows above top.
func (l layer) below(top int) layer {
	return layer{top, strings.Join(strings.Fields(l.rows)[top-l.top:], " ")}
}
