package tui

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/text"
)

// prompt is the part of plain play that belongs to one mode of the view.
type prompt interface {
	// show prints what there is to decide.
	show(p *plain)
	// question asks for a line.
	question() string
	// read turns a folded line into a legal action, or says why it is none. Both are empty if the line means nothing here.
	read(line string) (action engine.Action, complaint string)
	help() []words.Key
}

// newPrompt returns nil when there is nothing left to decide.
func newPrompt(t *table) prompt {
	switch t.view.Mode {
	case engine.ModeDeck:
		return deckPrompt{t}
	case engine.ModeEvent:
		return eventPrompt{t}
	case engine.ModeHero:
		return heroPrompt{t}
	case engine.ModeBattle:
		return battlePrompt{t}
	}
	if t.view.Offer != nil {
		return offerPrompt{t}
	}
	return nil
}

// plain plays in whole lines with no escape codes, for scripts and screen readers.
type plain struct {
	*table
	in  *bufio.Reader
	out *bufio.Writer
}

func playPlain(t *table, in io.Reader, out io.Writer) error {
	p := &plain{t, bufio.NewReader(in), bufio.NewWriter(out)}
	p.print(t.about.Title)
	p.print(t.say("plain-welcome"))
	if err := p.play(); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// play returns io.EOF if the player leaves before the end.
func (p *plain) play() error {
	for {
		if p.mustHandOver() {
			if err := p.handOver(); err != nil {
				return err
			}
		}
		p.showFrame()
		asking := newPrompt(p.table)
		if asking == nil {
			p.showEnding()
			return p.out.Flush()
		}
		asking.show(p)
		action, err := p.ask(asking)
		if err != nil {
			return err
		}
		p.act(action)
	}
}

func (p *plain) isQuit(line string) bool {
	return slices.Contains([]string{"q", "quit", "exit", text.Fold(p.say("type-quit"))}, text.Fold(line))
}

// ask reads lines until one is a legal action. It returns io.EOF if the player leaves.
func (p *plain) ask(asking prompt) (engine.Action, error) {
	for {
		p.print(asking.question())
		line, err := p.readLine()
		if err != nil {
			return engine.Action{}, err
		}
		folded := p.inEnglish(text.Fold(line), asking)
		if p.answerLanguage(folded, asking) {
			continue
		}
		action, complaint := asking.read(folded)
		switch asked, isPage := p.pageFor(folded, asking); {
		case isPage:
			p.showPage(asked)
		case folded == "q", folded == "quit", folded == "exit":
			return engine.Action{}, io.EOF
		case folded == "look":
			p.showState()
			asking.show(p)
		case action.Type != "":
			return action, nil
		case complaint != "":
			p.print(complaint)
		case folded != "":
			p.print(p.say("plain-unknown", "line", shortened(text.Trim(line), echoWidth)))
		}
	}
}

// pageFor returns the page that a folded line asks for.
func (p *plain) pageFor(line string, asking prompt) (page, bool) {
	switch {
	case line == "help", line == "h", line == "?":
		return p.helpPage(asking.help(), p.byReigns("plain-help-pages", "plain-help-band-pages")), true
	case line == "objectives":
		return p.objectivesPage(), true
	case line == "effects":
		return p.effectsPage(), true
	case line == "rulers" && p.hasReigns() && !p.fighting():
		return p.rulersPage(), true
	case line == "hint" && p.fighting():
		advice, _, given := p.advicePage()
		return advice, given
	case line == "deck" && p.hasDeck():
		return p.deckPage(), true
	case line == "fights" && p.choosesFights():
		return p.fightsPage(), true
	case line == "log" && p.fighting():
		return p.logPage(), true
	case line == "cards" && p.fighting():
		return battlePrompt{p.table}.cardsPage(), true
	}
	return page{}, false
}

// firstLegal picks among the actions that a line could mean, or says why the last of them is refused.
func (t *table) firstLegal(meant ...engine.Action) (action engine.Action, complaint string) {
	for _, a := range meant {
		refusal := t.game.Session.WhyNot(a)
		if refusal == nil {
			return a, ""
		}
		complaint = refusal.Text
	}
	return action, complaint
}

// sameWords reports whether what was typed is what was shown, but for case, emphasis and a closing mark.
func sameWords(shown, typed string) bool {
	bare := func(s string) string { return strings.TrimRight(text.Fold(unmarked(s)), ".!?…。！？ ") }
	return bare(shown) == bare(typed)
}

// echoWidth is how much of a line that was not understood is repeated.
const echoWidth = 60

func (p *plain) readLine() (string, error) {
	if err := p.out.Flush(); err != nil {
		return "", err
	}
	line, err := p.in.ReadString('\n')
	if errors.Is(err, io.EOF) && line != "" {
		return line, nil
	}
	return line, err
}

// print writes one line. The writer keeps its first error for the next Flush.
func (p *plain) print(line string) { _, _ = p.out.WriteString(unmarked(line) + "\n") }

func (p *plain) printParagraphs(prose ...string) {
	for _, part := range prose {
		for line := range strings.SplitSeq(part, "\n") {
			p.print(line)
		}
	}
}

func (p *plain) printNumbered(items []string) {
	for i, item := range items {
		p.print("  " + p.say("plain-numbered", "number", i+1, "text", item))
	}
}

func (p *plain) showFrame() {
	if p.fight.outcome != nil {
		p.showPage(*p.fight.outcome)
	}
	if p.reignEnded {
		p.showPage(p.rulersPage().last(rulersAfterEpitaph))
	}
	if len(p.news) > 0 {
		p.print("")
	}
	for _, news := range p.news {
		p.print(news.text)
	}
	if p.gains != nil && p.fight.outcome == nil {
		p.showEntries(p.gains.entries, 1)
	}
	if fresh := p.fight.log[p.fight.fresh:]; p.fighting() && len(fresh) > 0 {
		p.print("")
		p.showEntries(fresh, 0)
	}
	p.showState()
}

// rulersAfterEpitaph keeps a long game from reading out its whole line at every death.
const rulersAfterEpitaph = 6

func (p *plain) showState() {
	p.print("")
	p.print(p.timeLine())
	if p.fighting() {
		return
	}
	var gauges, warnings []string
	for _, pillar := range p.about.Pillars {
		gauges = append(gauges, p.sayLevel(pillar.Name, pillar.Label, p.view.Pillars[pillar.Name]))
		if low, high := p.dangerOf(pillar); low {
			warnings = append(warnings, p.say("plain-low", "pillar", pillar.Label))
		} else if high {
			warnings = append(warnings, p.say("plain-high", "pillar", pillar.Label))
		}
	}
	resources := strings.Join(p.resourceTexts(), ", ")
	for _, line := range nonEmpty(strings.Join(gauges, ", "), strings.Join(warnings, " "), resources, p.effectsLine()) {
		p.print(line)
	}
}

func (p *plain) showPage(shown page) {
	p.print("")
	p.print(shown.title)
	p.showEntries(shown.entries, 1)
}

func (p *plain) showEntries(entries []entry, depth int) {
	for _, e := range entries {
		indent := strings.Repeat("  ", e.depth+depth)
		p.print(strings.TrimRight(indent+e.text, " "))
		if e.detail != "" {
			p.print(indent + "  " + e.detail)
		}
	}
}

func (p *plain) showEnding() {
	if p.fighting() {
		p.printParagraphs(strings.TrimSpace(p.verdict(p.view.Battle) + "\n" + p.view.Epilogue))
		p.print(p.say("battle-plain-again"))
		return
	}
	p.print("")
	p.print(p.say("the-end"))
	p.printParagraphs(p.endingLines()...)
	p.print(p.say("plain-new-game"))
}
