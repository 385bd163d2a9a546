package compile

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Format is the version of game folders that this build reads.
const Format = 1

// manifest is what cardloom.toml says of the world.
type manifest struct {
	file      *source.File
	top       Spot
	pillars   []world.PillarDef
	sections  map[string]source.Setting // of the pillars, by name
	endings   []source.Setting
	variables []source.Setting
	actions   []source.Setting
	opening   settingRule
	targets   source.Setting
	tune      []source.Setting
}

func (c *compiler) readManifest(name string) {
	file := c.readText(name)
	if file == nil {
		return
	}
	top, ok := source.ReadTOML(file, &c.findings)
	if !ok {
		return
	}
	c.manifest.file, c.manifest.top, c.manifest.sections = file, Spot{at: top}, map[string]source.Setting{}
	c.readSettings(top, map[string]func(source.Setting){
		"format":   c.checkFormat,
		"title":    c.readTitle,
		"cues":     func(s source.Setting) { c.cuesIn(s) },
		"id":       func(s source.Setting) { c.content.ID = c.settingText(s) },
		"silence":  c.readSilences,
		"language": func(s source.Setting) { c.content.Language = c.settingText(s) },
		"monarchs": func(s source.Setting) {
			for _, item := range c.settingItems(s, `a list, like ["Ada", "Bran"]`) {
				name := c.settingText(item)
				c.content.Monarchs = append(c.content.Monarchs, message("monarch:"+name, "name", name))
			}
		},
		"pillars": func(s source.Setting) {
			for _, item := range c.settingItems(s, "one [[pillars]] section for each pillar, with double brackets") {
				c.readPillar(item)
			}
		},
		"battle":  c.readBattleSettings,
		"renamed": c.readRenames,
		"theme":   c.readTheme,
		"targets": func(s source.Setting) { c.manifest.targets = s },
		"tune": func(s source.Setting) {
			c.manifest.tune = c.settingItems(s, "one [[tune]] section for each group of things, with double brackets")
		},
		"opening":   func(s source.Setting) { c.manifest.opening = settingRule{s, c.settingText(s)} },
		"variables": func(s source.Setting) { c.manifest.variables = c.settingFields(s) },
		"actions":   func(s source.Setting) { c.manifest.actions = c.settingFields(s) },
		"endings": func(s source.Setting) {
			c.content.Endings = map[string]text.Message{}
			c.manifest.endings = c.settingFields(s)
			for _, ending := range c.manifest.endings {
				name := foldName(ending.Key)
				c.content.Endings[name] = message("ending:"+name, "epilogue", c.settingText(ending))
			}
		},
	})
}

func (c *compiler) readSettings(table source.Setting, readers map[string]func(source.Setting)) {
	c.readSettingsOr(table, readers, "a setting belongs to the section above it; title, monarchs and the like go before the first section")
}

// readSettingsOr gives the advice for a key of a section that is like none of its own.
func (c *compiler) readSettingsOr(table source.Setting, readers map[string]func(source.Setting), advice string) {
	given := map[string]bool{}
	for _, s := range c.settingFields(table) {
		key := text.Fold(s.Key)
		if given[key] {
			c.findings.Add(diag.Repeated, s.Place(), diag.Quote(key)+" is already given", "settings ignore letter case; keep one of the two")
			continue
		}
		if read, known := readers[key]; known {
			given[key] = true
			read(s)
			continue
		}
		hint := diag.DidYouMean(key, maps.Keys(readers))
		if hint == "" && table.Key != "" {
			hint = advice
		}
		c.findings.Add(diag.UnknownKey, s.Place(), "no setting here is named "+diag.Quote(s.Key), hint)
	}
}

func (c *compiler) readTitle(s source.Setting) {
	if title := c.settingText(s); title != "" {
		c.content.Title.Source, c.content.Titled = title, true
	}
}

func (c *compiler) checkFormat(s source.Setting) {
	if format := c.settingNumber(s, 1, world.MaxValue); format > Format {
		c.newerFormat(s.Place(), format)
	}
}

func (c *compiler) newerFormat(at diag.Place, format any) {
	c.findings.Add(diag.NewerFormat, at, fmt.Sprintf("this game is in format %v, and this Cardloom reads up to %d", format, Format), "update Cardloom")
}

func (c *compiler) labelActions() {
	events := &c.content.Events
	for _, s := range c.manifest.actions {
		name := foldName(s.Key)
		if action := events.FindAction(name); action > scheduler.EndOfTurn {
			events.Actions[action].Label.Source = cmp.Or(c.settingText(s), labelFor(name))
		} else {
			c.findings.Add(diag.UnknownAction, s.Place(), "no hero can take the action "+diag.Quote(name), c.linker.Suggest(name, maps.Keys(events.ByName)))
		}
	}
}

func (c *compiler) readPillar(item source.Setting) {
	pillar, named := world.PillarDef{Start: world.PillarHalf}, item
	label := ""
	c.readSettings(item, map[string]func(source.Setting){
		"name":  func(s source.Setting) { pillar.Name, named = foldName(c.settingText(s)), s },
		"label": func(s source.Setting) { label = c.settingText(s) },
		"art":   func(s source.Setting) { pillar.Art = c.settingText(s) },
		"start": func(s source.Setting) { pillar.Start = c.settingNumberOr(world.PillarHalf, s, 0, world.PillarMax) },
	})
	if pillar.Name == "" {
		c.findings.Add(diag.MissingValue, named.Place(), "this pillar has no name", `give it one, as in name = "gold"`)
		return
	}
	c.manifest.sections[pillar.Name] = item
	c.manifest.pillars = c.addPillar(c.manifest.pillars, pillar, label, named.Place)
}

func (c *compiler) declareVariables() {
	declared := map[world.Slot]bool{}
	for _, s := range c.manifest.variables {
		name := foldName(s.Key)
		if !c.name(name, s.Place) {
			continue
		}
		slot := c.schema.Variable(name)
		if declared[slot] {
			c.findings.Add(diag.Repeated, s.Place(), diag.Quote(name)+" already has a starting value", "names ignore letter case")
		}
		declared[slot] = true
		def := c.schema.Slots[slot]
		c.schema.SetStart(slot, int64(c.settingNumberOr(def.Start, s, def.Min, def.Max)))
	}
}

// settingRule is a setting that holds outcomes.
type settingRule struct {
	source.Setting
	text string
}

func (s settingRule) code() string                    { return source.Code(s.text) }
func (s settingRule) placeWithin(_, _ int) diag.Place { return s.Place() }

func foldName(name string) string { return source.Name(name) }

func (c *compiler) settingText(s source.Setting) string {
	value, is := s.Value.(string)
	if !is {
		c.findings.Add(diag.BadValue, s.Place(), s.Key+" takes text", "put it in quotation marks")
	}
	return text.Trim(value)
}

func (c *compiler) settingFlag(s source.Setting) bool {
	flag, is := s.Value.(bool)
	if !is {
		c.findings.Add(diag.BadValue, s.Place(), s.Key+" takes true or false", "write it without quotation marks")
	}
	return flag
}

func (c *compiler) settingNumber(s source.Setting, low, high int32) int32 {
	return c.settingNumberOr(low, s, low, high)
}

func (c *compiler) settingNumberOr(ifFaulty int32, s source.Setting, low, high int32) int32 {
	written := fmt.Sprint(s.Value)
	if flag, is := s.Value.(bool); is {
		written = map[bool]string{true: "1", false: "0"}[flag]
	}
	value, err := strconv.ParseFloat(written, 64)
	if err != nil || !(float64(low) <= value && value <= float64(high)) || value != float64(int32(value)) {
		c.findings.Add(diag.BadValue, s.Place(), fmt.Sprintf("%s takes a whole number from %d to %d", s.Key, low, high), "")
		return ifFaulty
	}
	return int32(value)
}

func (c *compiler) settingItems(s source.Setting, expected string) []source.Setting {
	items, is := s.Items()
	if !is {
		c.findings.Add(diag.BadValue, s.Place(), s.Key+" takes "+expected, "")
	}
	return items
}

func (c *compiler) settingFields(s source.Setting) []source.Setting {
	fields, is := s.Fields()
	if !is {
		c.findings.Add(diag.BadValue, s.Place(), s.Key+" takes a section of settings, one name = value to a line", "")
	}
	return fields
}
