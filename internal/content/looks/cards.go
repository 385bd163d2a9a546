package looks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
)

// chooser gives out icons and colours, and remembers which are taken.
type chooser struct {
	content *battle.Content
	byWord  map[string]string // the icon, or "", of each word that has been looked up
	icons   map[string]bool
	pairs   map[[2]string]bool // of an icon and its badge, or an icon and its colour

	choices, colours, words []string // room that each card uses again
}

type card struct {
	def   *battle.Def
	look  game.Look
	clues []string
}

// ofCards returns a look for each battle card that has no picture, by id. No two are alike until the icons run out,
// unless the author made them so, or one is the other's upgrade.
func ofCards(content *game.Content) map[string]game.Look {
	c := chooser{content: &content.Battle, byWord: map[string]string{}, icons: map[string]bool{}}
	c.pairs = map[[2]string]bool{}
	inherits := map[*battle.Def]bool{}
	for i := range content.Battle.Defs {
		if upgrade := heirOf(content, &content.Battle.Defs[i]); upgrade != nil {
			inherits[upgrade] = true
		}
	}
	cards := make([]card, 0, len(content.Battle.Defs))
	for i := range content.Battle.Defs {
		def := &content.Battle.Defs[i]
		if def.Kind&battle.AnyCard == 0 || content.Assets.Art[def.Art] != "" || inherits[def] {
			continue
		}
		next := card{def: def}
		if Is(def.Art) {
			next.look, _, _ = Read(def.Art)
		}
		if next.look.Icon == "" {
			next.clues = c.cluesOf(def)
		}
		cards = append(cards, next)
	}
	// Those with the least choice go first: the goose is the Gosling's, since a Sentry Goose can have a shield.
	slices.SortStableFunc(cards, func(a, b card) int { return len(a.clues) - len(b.clues) })
	looks := make(map[string]game.Look, len(cards))
	for _, card := range cards {
		look := c.choose(card)
		for def := card.def; def != nil && looks[def.ID].Icon == ""; def = heirOf(content, def) {
			looks[def.ID] = look
		}
	}
	return looks
}

// heirOf returns a card's upgrade, if that has no art of its own.
func heirOf(content *game.Content, def *battle.Def) *battle.Def {
	if upgrade := &content.Battle.Defs[def.Upgrade]; def.Upgrade != 0 && (upgrade.Art == "" || upgrade.Art == def.Art) {
		return upgrade
	}
	return nil
}

// cluesOf returns the icons that a card's words suggest, the likeliest first: its id and name, the status that a spell
// begins by giving, and its tags.
func (c *chooser) cluesOf(def *battle.Def) (clues []string) {
	names := append(make([]string, 0, 8), def.ID, def.Name.Source)
	if effect := c.firstEffect(def); effect != nil && effect.Impact().AddsStacks && c.isStatus(effect.Arg) {
		status := &c.content.Statuses[effect.Arg]
		names = append(names, iconIn(status.Art), status.ID)
	}
	for _, name := range append(names, def.Tags...) {
		c.words = c.words[:0]
		for word := range strings.FieldsFuncSeq(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' }) {
			c.words = append(c.words, word)
		}
		c.words = append(c.words, strings.Join(c.words, "-"))
		for _, word := range slices.Backward(c.words) { // after the whole, since in English the last noun names the thing
			if icon := c.iconFor(word); icon != "" && !slices.Contains(clues, icon) {
				clues = append(clues, icon)
			}
		}
	}
	return clues
}

func (c *chooser) iconFor(word string) string {
	icon, known := c.byWord[word]
	if known {
		return icon
	}
	for _, ending := range []string{"", "s", "es", "ed", "ing"} {
		if stem, has := strings.CutSuffix(word, ending); has && icon == "" {
			icon = vocabulary().iconOf[stem]
		}
	}
	if icon == "" && len(word) > 2 {
		icon = cmp.Or(iconNamed(word), iconNamed(strings.TrimSuffix(word, "s")))
	}
	c.byWord[word] = icon
	return icon
}

// choose completes a card's look. If its likeliest icon is taken it gets another, and keeps that one as its badge.
func (c *chooser) choose(card card) game.Look {
	look, id := card.look, card.def.ID
	if look.Icon == "" {
		choices := c.choices[:0]
		choices = append(choices, card.clues...)
		for _, clue := range card.clues {
			choices = slices.AppendSeq(choices, strings.FieldsSeq(kin[clue]))
		}
		if c.choices = appendRotated(choices, c.standInsOf(card.def), id); len(choices) == 0 {
			choices = c.choices // which are otherwise spares, for the badge
		}
		look.Icon = first(choices, func(icon string) bool { return !c.icons[icon] })
		if c.icons[look.Icon] {
			look.Badge = c.freeBeside(look.Icon, c.choices[1:])
		} else if look.Icon != choices[0] && len(card.clues) > 1 {
			look.Badge = choices[0]
		}
	}
	if look.Colour == "" {
		c.words = append(append(c.words[:0], elements[look.Icon]...), elements[look.Badge]...)
		c.colours = appendRotated(c.colours[:0], c.words, id)
		for i, name := range c.colours {
			c.colours[i] = colourNamed(name)
		}
		for _, colour := range appendRotated(make([]colour, 0, 16), palette, id) {
			c.colours = append(c.colours, colour.hex)
		}
		// Cards of one badge are of a family, and likely to lie side by side.
		look.Colour = c.freeBeside(cmp.Or(look.Badge, look.Icon), c.colours)
	}
	c.icons[look.Icon] = true
	return look
}

// freeBeside takes the first of some badges or colours that no card has with that icon.
func (c *chooser) freeBeside(icon string, choices []string) string {
	chosen := first(choices, func(choice string) bool { return !c.pairs[[2]string{icon, choice}] })
	c.pairs[[2]string{icon, chosen}] = true
	return chosen
}

func (c *chooser) standInsOf(def *battle.Def) []string {
	if effect := c.firstEffect(def); effect != nil && standIns[effect.Type.Row().Name] != nil {
		return standIns[effect.Type.Row().Name]
	}
	return standIns[def.Kind.Name()]
}

// isStatus is false of what an effect names in a game with errors.
func (c *chooser) isStatus(id int32) bool { return id >= 0 && int(id) < len(c.content.Statuses) }

// firstEffect returns what a spell does first, or nil.
func (c *chooser) firstEffect(def *battle.Def) *battle.Effect {
	if effects := c.content.Lists[def.Effects].Effects; def.Kind == battle.Spell && len(effects) > 0 {
		return &effects[0]
	}
	return nil
}

func iconIn(art string) string {
	if !Is(art) {
		return ""
	}
	look, _, _ := Read(art)
	return look.Icon
}

// first returns the first choice that is free, or the very first if none is.
func first(choices []string, isFree func(string) bool) string {
	return choices[max(0, slices.IndexFunc(choices, isFree))]
}

// appendRotated starts a list at a place that depends on the id alone, so that a new card changes few others.
func appendRotated[T any](to, list []T, id string) []T {
	at := hash(id) % max(1, len(list))
	return append(append(to, list[at:]...), list[:at]...)
}
