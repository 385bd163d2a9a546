package compile

import (
	"regexp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

var hexColour = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

func (c *compiler) readTheme(section source.Setting) {
	theme, readers := map[string]string{}, map[string]func(source.Setting){}
	for _, part := range []string{"background", "surface", "card", "text", "accent"} {
		readers[part] = func(s source.Setting) { theme[part] = c.colour(s) }
	}
	c.readSettings(section, readers)
	c.content.Assets.Theme = theme
}

// colour returns a setting as #rrggbb. Drawing programs copy colours without the #.
func (c *compiler) colour(s source.Setting) string {
	written, _ := s.Value.(string)
	match := hexColour.FindStringSubmatch(text.Fold(written))
	if match == nil {
		c.findings.Add(diag.BadValue, s.Place(), s.Key+" takes a colour", `write it as six hexadecimal digits in quotation marks, like "#c0392b"`)
		return ""
	}
	digits := match[1]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	return "#" + digits
}

// findAssets ties art to the files under art/, and cues to those under audio/. Art that has no file is left for the checker.
func (c *compiler) findAssets() {
	if c.oneFile {
		return // what lies beside it is not the game's
	}
	if pictures := c.shelve("art", pictureFormats); len(pictures.byName) > 0 {
		c.content.Assets.Art = map[string]string{}
		c.findArt(pictures)
		c.findVariants(pictures)
		for _, file := range pictures.files {
			c.pictures = append(c.pictures, tails(pictures.withoutFormat(file))[0])
		}
	}
	if sounds := c.shelve("audio", soundFormats); len(sounds.files) > 0 {
		c.content.Assets.Audio = map[string]string{}
		c.findCues(sounds)
	}
}

func (c *compiler) findArt(pictures *shelf) {
	// A thing that names no art has that of its id, if there is such a file.
	find := func(art *string, id string) {
		name := *art
		if name == "" {
			name = id
		}
		if file := pictures.find(name); file != "" {
			*art, c.content.Assets.Art[name] = name, file
		}
	}
	// A card that is named after a character is not thereby a picture of them.
	findScene := func(art *string, id string) {
		if *art != "" || c.schema.Find(id) == world.Nobody {
			find(art, id)
		}
	}
	for _, clientsOwn := range []string{"title", "background", "card-back"} {
		find(new(string), clientsOwn)
	}
	for i, pillar := range c.schema.Pillars {
		find(&c.schema.Pillars[i].Art, pillar.Name)
	}
	for i, character := range c.schema.Cast {
		find(&c.schema.Cast[i].Art, character.ID)
	}
	story, battles := &c.content.Deck, &c.content.Battle
	for _, card := range story.Cards {
		findScene(&card.Art, card.Name)
	}
	for i, event := range c.content.Events.Events {
		findScene(&c.content.Events.Events[i].Art, event.Name)
	}
	for i, effect := range story.Effects {
		find(&story.Effects[i].Art, effect.Tag)
	}
	for i, objective := range story.Objectives {
		find(&story.Objectives[i].Art, objective.Name)
	}
	for i := range battles.Defs {
		find(&battles.Defs[i].Art, battles.Defs[i].ID)
	}
	for i := range battles.Statuses {
		find(&battles.Statuses[i].Art, battles.Statuses[i].ID)
	}
}

// findVariants gives each bearer>variant that a card can show its picture, under that very name.
func (c *compiler) findVariants(pictures *shelf) {
	type use struct {
		speaker world.Who
		variant string
	}
	done := map[use]bool{}
	for _, card := range c.content.Deck.Cards {
		if card.Variant == "" || card.Speaker == world.Nobody || done[use{card.Speaker, card.Variant}] {
			continue
		}
		done[use{card.Speaker, card.Variant}] = true
		speakers := c.schema.Cast
		if card.Speaker != deck.Anyone {
			speakers = speakers[card.Speaker : card.Speaker+1]
		}
		for _, speaker := range speakers {
			for _, name := range []string{speaker.ID, pictures.withoutFormat(speaker.Art)} {
				if file := pictures.find(name + "_" + card.Variant); file != "" && name != "" {
					c.content.Assets.Art[speaker.ID+">"+card.Variant] = file
				}
			}
		}
	}
}

// findCues lists every sound, since an embedding program may have cues of its own. An export takes NamedAudio.
func (c *compiler) findCues(sounds *shelf) {
	for _, file := range sounds.files {
		for _, name := range tails(sounds.withoutFormat(file)) {
			cue := strings.NewReplacer("/", "_", " ", "_").Replace(foldName(name))
			if found := sounds.best(cue); len(found) > 0 {
				c.content.Assets.Audio[cue] = found[0].path
			}
		}
	}
}
