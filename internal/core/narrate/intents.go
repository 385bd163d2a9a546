package narrate

import (
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// deeds are in the order of battle.DeedNames.
var (
	deeds = [...]word{
		{"intent-attack", "Attack"}, {"intent-defend", "Defend"}, {"intent-buff", "Strengthen"},
		{"intent-debuff", "Hinder"}, {"intent-heal", "Heal"}, {"intent-summon", "Summon"}, {"intent-leave", "Leave"},
	}
	noDeed      = word{"intent-other", "Wait"}
	deedMeasure = word{"intent-measure", "{deed} {amount}"}
)

func intentWords() []word { return append([]word{noDeed, deedMeasure}, deeds[:]...) }

// IntentLabel says in a few words what a move would do, such as "Attack 6×2, Defend 5".
func IntentLabel(catalog *text.Catalog, does battle.Deeds, blow battle.IntentHit, block int32) string {
	var parts []string
	for i, deed := range deeds {
		switch bit := does & (1 << i); {
		case bit == battle.Strikes && blow.Times > 0:
			parts = append(parts, deedMeasure.in(catalog, "deed", deed.in(catalog), "amount", measure(blow)))
		case bit == battle.Defends && block > 0:
			parts = append(parts, deedMeasure.in(catalog, "deed", deed.in(catalog), "amount", strconv.Itoa(int(block))))
		case bit != 0:
			parts = append(parts, deed.in(catalog))
		}
	}
	if parts == nil {
		return noDeed.in(catalog)
	}
	return strings.Join(parts, listSeparator.in(catalog))
}

func measure(blow battle.IntentHit) string {
	said := strconv.Itoa(int(blow.Amount))
	if blow.Most > blow.Amount {
		said += "–" + strconv.Itoa(int(blow.Most))
	}
	if blow.Times > 1 {
		said += "×" + strconv.Itoa(int(blow.Times))
	}
	return said
}
