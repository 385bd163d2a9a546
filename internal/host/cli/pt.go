package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/core/battle/price"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

func (e *Env) ptCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "pt GAME",
		Short: "Show each battle card's point value, against what its cost usually buys",
		Long: "Show each battle card's point value by part, against what its cost usually buys in the same game.\n\n" +
			"The prices are [battle.pt] in cardloom.toml. A part whose worth depends on the situation is listed, and given no number.",
		Example: "  cardloom pt skirmish\n  cardloom pt my-game --json",
	})
	command.RunE = e.withGame(func(g opened, args []string) error {
		report := price.Appraise(&g.Content.Battle)
		if len(report.Cards) == 0 {
			return wrongCall("%s has no battle cards", args[0])
		}
		return cmp.Or(e.showPoints(report), e.result(report))
	})
	return command
}

func (e *Env) showPoints(report price.Report) error {
	if line := report.Usual; line != nil {
		e.say("A card usually has %s points, and %s more for each energy that it costs.", points(line.Base), points(line.PerEnergy))
	} else {
		e.say("Too few cards are wholly priced to tell what a cost usually buys.")
	}
	groups := []struct {
		heading string
		has     func(price.Card) bool
	}{
		{"Out of line", func(c price.Card) bool { return c.Outlier }},
		{"In line", func(c price.Card) bool { return !c.Outlier && len(c.Unpriced) == 0 }},
		{"Partly priced: PT leaves out what is marked ?", func(c price.Card) bool { return !c.Outlier && len(c.Unpriced) > 0 }},
	}
	if report.Usual == nil {
		groups[1].heading = "Wholly priced"
	}
	table := tabwriter.NewWriter(e.Stdout, 0, 0, 2, ' ', 0)
	for _, group := range groups {
		for i, card := range lists.Filter(report.Cards, group.has) {
			if i == 0 {
				fmt.Fprintf(table, "\n%s\n  card\tcost\t   PT\tusual\t  off\tparts\n", group.heading)
			}
			writeCardPoints(table, card)
		}
	}
	return table.Flush()
}

func writeCardPoints(table *tabwriter.Writer, card price.Card) {
	var lines []string
	priced := lists.Map(card.Parts, func(p price.Priced) string { return p.Part + " = " + points(p.Points) })
	if priced != nil || len(card.Unpriced) == 0 {
		lines = append(lines, strings.Join(priced, ", "))
	}
	for _, part := range card.Unpriced {
		lines = append(lines, "? "+part.Part+": "+part.DependsOn)
	}
	usual, off := "", ""
	if card.Usual != nil {
		usual, off = fmt.Sprintf("%.1f", card.Usual.Float()), fmt.Sprintf("%+.1f", card.Difference.Float())
	}
	fmt.Fprintf(table, "  %s\t%4d\t%5.1f\t%5s\t%5s", text.Printable(card.ID), card.Cost, card.Points.Float(), usual, off)
	for i, line := range lines {
		fmt.Fprintf(table, "%s\t%s\n", strings.Repeat("\t", 4*min(i, 1)), text.Printable(line))
	}
}

func points(p price.Points) string { return strings.TrimSuffix(fmt.Sprintf("%.1f", p.Float()), ".0") }
