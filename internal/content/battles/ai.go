package battles

import (
	"fmt"
	"math"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// aiSettings reads an enemy's `ai`: a level, or an object of one and its settings.
func aiSettings(level value) (m battle.AISettings) {
	if level.isObject() {
		settings := level.object("an ai")
		level = settings.get("level")
		m.Width, m.Nodes = settings.get("width").whole(0, 1, ai.MaxWidth), settings.get("nodes").whole(0, 1, ai.MaxNodes)
		m.Threshold, m.HasThreshold = settings.get("threshold").thousandths(0, battle.Whole)
		if weights := settings.get("weights"); weights.given {
			m.Weights = readWeights(weights.object("a list of weights"))
		}
		settings.done()
	}
	if at := level.oneOf(-1, ai.LevelNames); at >= 0 {
		m.Level = ai.LevelNames[at]
	}
	return m
}

func readWeights(o *object) map[string]int32 {
	weights := map[string]int32{}
	for _, term := range ai.Terms {
		if weight, given := o.get(term.Name).thousandths(-ai.MaxWeight, ai.MaxWeight); given {
			weights[term.Name] = weight
		}
	}
	o.done()
	return weights
}

func (v value) thousandths(low, high int32) (rounded int32, given bool) {
	if v.refuseNull("a number"); !v.given {
		return 0, false
	}
	n, err := strconv.ParseFloat(v.Literal(), 64)
	rounded, fits := toThousandths(n, low, high)
	if err != nil || !fits {
		v.report(diag.BadValue, takesDecimal(v.key, low, high), v.unquoteHint())
	}
	return rounded, true
}

func toThousandths(n float64, low, high int32) (rounded int32, fits bool) {
	if n = math.Round(n * battle.Whole); n >= float64(low) && n <= float64(high) {
		return int32(n), true
	}
	return 0, false
}

func takesDecimal(key string, low, high int32) string {
	return fmt.Sprintf("%s takes a number from %d to %d", key, low/battle.Whole, high/battle.Whole)
}
