package battles

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// maxPrice keeps the AI's sums within 64 bits.
const maxPrice = 100 * battle.Whole

// readPrices reads [battle.pt]. The keywords may stand in it, or in a table of their own within it.
func (l *Loader) readPrices(section source.Setting) {
	prices, given := &l.content.Battle.Prices, map[*int64]bool{}
	into := func(price *int64, low, high int32) func(source.Setting) {
		return func(s source.Setting) {
			written := fmt.Sprint(s.Value)
			n, err := strconv.ParseFloat(written, 64)
			rounded, fits := toThousandths(n, low, high)
			switch {
			case err != nil && strings.Contains(written, ","):
				s.Report(diag.BadValue, takesDecimal(s.Key, low, high), "write a decimal with a point, as in 1.5")
			case err != nil || !fits:
				s.Report(diag.BadValue, takesDecimal(s.Key, low, high), "")
			case given[price]:
				s.Report(diag.Repeated, diag.Quote(s.Key)+" already has a price", "names ignore letter case")
			}
			*price, given[price] = int64(rounded), true
		}
	}
	keywords := func() source.Readers {
		readers := source.Readers{}
		for i, keyword := range battle.KeywordTable {
			read := into(&prices.Keywords[i], -maxPrice, maxPrice)
			readers[text.Fold(keyword.ID)], readers[text.Fold(strings.ReplaceAll(keyword.Name, " ", "_"))] = read, read
		}
		return readers
	}
	readers := keywords()
	readers["keywords"] = func(s source.Setting) { s.Read(keywords()) }
	readers["delay_discount"] = into(&prices.DelayDiscount, 0, battle.Whole)
	for name, price := range map[string]*int64{
		"damage": &prices.Damage, "heal": &prices.Heal, "draw": &prices.Draw, "energy": &prices.Energy, "attack": &prices.Attack, "health": &prices.Health,
	} {
		readers[name] = into(price, 0, maxPrice)
	}
	section.Read(readers)
}
