package text

import (
	"reflect"
	"strconv"
	"strings"
)

// Words are what the engine itself says to a player.
var Words = struct {
	Yes, No, Continue, Ruler, RegnalName, PillarLow, PillarHigh Message
	Dropped, CardRedrawn, ChainLost, FightRestarted             Message
	StuckWithout                                                Message

	SaveDamaged, SaveOfOtherGame, SaveNewer, SaveIsRecording Message
}{
	Yes:            Own("yes", "Yes"),
	No:             Own("no", "No"),
	Continue:       Own("continue", "Continue"),
	Ruler:          Own("ruler", "Ruler"),
	RegnalName:     Own("regnal-name", "{name} {number}"),
	PillarLow:      Own("pillar-low", "{pillar} has fallen to nothing, and so ends the reign of {monarch}."),
	PillarHigh:     Own("pillar-high", "{pillar} has grown past all control, and so ends the reign of {monarch}."),
	Dropped:        Own("dropped", "The save mentions what this game no longer has, which was left out: {names}."),
	CardRedrawn:    Own("card-redrawn", "What was on the table ({names}) has changed or gone since the save, so the game has dealt again."),
	FightRestarted: Own("fight-restarted", "A card that was being played has changed, so the fight starts again."),
	ChainLost:      Own("chain-lost", "A story was to go on with a card that this game does not have: {names}."),
	StuckWithout: Own("stuck-without", "The game is stuck: the cards that are left need a speaker who is absent "+
		"({names}). That is no fault of yours. For the author: {outcomes} makes them start absent, "+
		"unless cast.csv says that they are present."),

	SaveDamaged:     Own("save-is-damaged", "That file is not a save, or it is damaged."),
	SaveOfOtherGame: Own("save-of-other-game", "That file belongs to another game."),
	SaveNewer:       Own("save-is-newer", "That file was written by a newer Cardloom, so update the game to open it."),
	SaveIsRecording: Own("save-is-recording", "That file is a recording, not a save."),
}

// Messages lists the fields of a struct of messages, such as Words.
func Messages(words any) []Message {
	fields := reflect.ValueOf(words)
	all := make([]Message, fields.NumField())
	for i := range all {
		all[i] = fields.Field(i).Interface().(Message)
	}
	return all
}

// Roman writes a regnal number, in digits once Roman numerals run out.
func Roman(n int) string {
	if n < 1 || n > 3999 {
		return strconv.Itoa(n)
	}
	values := [...]int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	numerals := [...]string{"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"}
	var out strings.Builder
	for i, value := range values {
		for ; n >= value; n -= value {
			out.WriteString(numerals[i])
		}
	}
	return out.String()
}
