package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/analyse/storymap"
	"github.com/cardloom/cardloom/internal/core/diag"
)

func (e *Env) mapCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "map GAME",
		Short: "Draw the story as a graph of chains, calls and the variables that unlock things",
		Long: "Draw the story as a graph of chains, calls and the variables that unlock things.\n\n" +
			"It prints DOT, which Graphviz turns into a picture, or Mermaid, which many wikis draw themselves.\n" +
			"For a large game start with --overview, then look at one --group, or --around one name.",
		Example: "  cardloom map my-game | dot -Tsvg -o story.svg\n  cardloom map kingdom --overview --format mermaid\n" +
			"  cardloom map kingdom --group goose\n  cardloom map kingdom --around _lease_lost --depth 1",
	})
	var o storymap.Options
	flags := command.Flags()
	format := flags.String("format", "dot", "the graph's `language`: dot, mermaid or json")
	flags.StringArrayVar(&o.Around, "around", nil, "show only what leads to the card, event or variable of this `name`, and what follows from it")
	flags.IntVar(&o.Depth, "depth", 2, "how many `steps` --around goes each way")
	flags.StringArrayVar(&o.Groups, "group", nil, "show only the thematic, or the file, of this `name`, and what it is linked to")
	flags.StringArrayVar(&o.Speakers, "speaker", nil, "show only the cards of the character with this `id`, and what they are linked to")
	flags.StringArrayVar(&o.Without, "without", nil, "leave out the card, event or variable of this `name`")
	flags.BoolVar(&o.NoVariables, "no-variables", false, "leave out every variable")
	flags.BoolVar(&o.Overview, "overview", false, "draw each group as one box")
	flags.BoolVar(&o.All, "all", false, "keep cards with no link, and variables that link nothing or too much")
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch *format = strings.ToLower(*format); {
		case *format != "dot" && *format != "mermaid" && *format != "json":
			return wrongCall("--format is dot, mermaid or json, not %q", *format)
		case e.asJSON && flags.Changed("format") && *format != "json":
			return wrongCall("give either --json or --format")
		case o.Depth < 1 || flags.Changed("depth") && len(o.Around) == 0:
			return wrongCall("--depth goes with --around, and is 1 or more")
		case e.asJSON:
			*format = "json"
		}
		g, err := e.open(args[0], "cannot be mapped")
		if err != nil {
			return err
		}
		part, err := storymap.Build(g.Project).Narrow(o)
		if err != nil {
			return wrongCall("%w", err)
		}
		return e.showMap(part, *format)
	}
	return command
}

// busyShown keeps the note on variables to a line. --json has them all.
const busyShown = 8

func (e *Env) showMap(m *storymap.Map, format string) error {
	if format == "json" {
		return e.sayJSON(m)
	}
	drawn := map[string]func() string{"dot": m.DOT, "mermaid": m.Mermaid}[format]()
	if busy := m.LeftOut.Busy; len(busy) > 0 {
		names := diag.Some(busy, busyShown)
		e.warn("left out, since more than %d things touch each: %s; see one with --around", storymap.MaxLinks, names)
	}
	if m.LeftOut.Unlinked > 0 {
		e.warn("left out: %s with no link; see everything with --all", diag.Counted(m.LeftOut.Unlinked, "thing"))
	}
	if len(m.Edges) > storymap.MermaidEdges || format == "mermaid" && len(drawn) > storymap.MermaidBytes {
		e.warn("with %s this may be too large to draw; try --overview, --group or --around", diag.Counted(len(m.Edges), "link"))
	}
	_, err := fmt.Fprint(e.Stdout, drawn)
	return err
}
