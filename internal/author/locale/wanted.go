// Package locale keeps a game's catalogues in step with its text, and says how far each has come.
package locale

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Game is all that a game's players can read.
type Game struct {
	content *game.Content
	wanted  []wanted // the author's text, and then the engine's
}

// wanted is a message to translate, and what its translator is told.
type wanted struct {
	text.Passage
	notes []string
	at    diag.Place // nowhere, for the engine's words
}

// Gather lists a game's text, and those of the engine's words that it can use.
func Gather(project *compile.Project) *Game {
	g := &Game{content: project.Content}
	places := map[text.Key]diag.Place{}
	for written := range project.Texts() {
		if _, known := places[written.Key]; !known {
			places[written.Key] = written.Node().Place()
		}
	}
	for _, p := range g.content.Passages() {
		g.wanted = append(g.wanted, wanted{p, g.notesOn(p, places[p.Key]), places[p.Key]})
	}
	g.wanted = append(g.wanted, engineWords(g.content, piecesOf(g.content))...)
	return g
}

// Count returns how many messages the author wrote, and how many are the engine's.
func (g *Game) Count() (authored, own int) {
	authored = slices.IndexFunc(g.wanted, wanted.IsOwn)
	return authored, len(g.wanted) - authored
}

// wantedIn leaves the author's text out of a catalogue for the language that it is written in, unless someone has put
// it there. It adds the engine's other words that are translated already, so that one file can serve a team's games.
func (g *Game) wantedIn(t compile.Translation) []wanted {
	all, finished := slices.Clip(g.wanted), map[po.Original]bool{}
	rewords := func(e *po.Entry) bool { return e.Begun() && !strings.HasPrefix(e.Context, text.Engine+"/") }
	if authored, _ := g.Count(); t.Code == g.content.Language && !slices.ContainsFunc(t.Entries, rewords) {
		all = all[authored:]
	}
	for _, e := range po.Moved(t.Entries, t.Rule) {
		finished[e.Original] = finished[e.Original] || !e.Obsolete && !e.Fuzzy() && e.Translated(t.Rule)
	}
	for _, w := range all {
		delete(finished, po.OriginalOf(w.Message))
	}
	for _, w := range everyWord() {
		if finished[po.OriginalOf(w.Message)] {
			all = append(all, w)
		}
	}
	return all
}

// roles say what a message is, by its owner's kind and its field without numbers.
var roles = map[string]string{
	"game/title": "The game's title.", "monarch/name": "A ruler's name. A number follows it.", "pillar/label": "The label of a gauge. Keep it short.",
	"cast/name": "A character's name.", "cast/title": "A character's title.", "action/label": "An action that a hero can take.",
	"card/question": "A card's question.", "ending/epilogue": "What is told when the game ends.",
	"card/answer_yes": "The reply to an answer.", "card/answer_no": "The reply to an answer.",
	"card/override_yes": "The answer on the right, for yes. Keep it short.", "card/override_no": "The answer on the left, for no. Keep it short.",
	"event/text": "An event.", "event/choice": "A choice.", "event/choice-reply": "The reply to a choice.",
	"tag/name": "A family of battle cards, as in “a Beast card”.", "battle/name": "A battle card's name.", "battle/flavor": "A battle card's flavour text.",
	"event/title": "An event's heading.", "event/choice-note": "A second line under a choice.",
	"event/choice-locked": "Why a choice cannot be taken.",
	"variable/label":      "The label of something that the player has. Keep it short.",
	"event/choice-result": "One of the replies to a choice.",
}

func roleOf(key text.Key) string {
	kind, _, _ := strings.Cut(key.Owner, ":")
	parts := slices.DeleteFunc(strings.Split(key.Field, "-"), func(part string) bool { return strings.Trim(part, "0123456789") == "" })
	if strings.HasPrefix(key.Field, "=") {
		return "One of the things that " + strings.TrimPrefix(key.Owner, kind+":") + " can be, as a sentence has it."
	} else if kind == "handler" {
		return "What a battle card does. {to} is whom it is done to."
	}
	return roles[kind+"/"+strings.Join(parts, "-")]
}

func (g *Game) notesOn(p text.Passage, at diag.Place) (notes []string) {
	for _, note := range [][2]string{
		{"", roleOf(p.Key)}, {po.SpeakerNote, p.Speaker}, {po.QuestionNote, excerpt(p.Question)},
		{"Answer: ", excerpt(p.Choice)}, {"Of: ", p.Subject}, {"Sheet: ", at.Sheet},
	} {
		if note[1] != "" {
			notes = append(notes, note[0]+text.Printable(note[1]))
		}
	}
	return append(notes, g.notesOnMarkup(p)...)
}

// excerpt keeps a long event from being repeated whole above each of its choices. Its end is what they answer.
func excerpt(s string) string {
	const longest = 500
	if len(s) <= longest {
		return s
	}
	return "…" + strings.ToValidUTF8(s[len(s)-longest:], "")
}

// reference says where a message was written, as gettext does.
func reference(at diag.Place) []string {
	name := text.Printable(at.File)
	switch {
	case name == "":
		return nil
	case strings.Contains(name, " "):
		name = fmt.Sprintf("\u2068%s\u2069", name)
	}
	if at.Line > 0 {
		name += ":" + strconv.Itoa(at.Line)
	}
	return []string{name}
}
