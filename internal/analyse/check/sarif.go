package check

import (
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// object is a JSON object. SARIF nests many that are each used once.
type object = map[string]any

// SARIF returns findings as a SARIF 2.1.0 log, ready to be encoded as JSON.
// locate turns a file of the game into its path, with slashes, from the root of the repository.
func SARIF(findings []diag.Finding, locate func(file string) string) any {
	kinds := Kinds()
	described := make([]object, len(kinds))
	for i, kind := range kinds {
		summary := object{"text": kind.Summary}
		described[i] = object{
			"id": kind.Code, "shortDescription": summary, "fullDescription": summary,
			"help":                 object{"text": kind.Summary + " See " + string(kind.Code) + " in docs/findings.md of Cardloom's manual."},
			"defaultConfiguration": object{"level": kind.Severity},
		}
	}
	results := make([]object, len(findings))
	for i, f := range findings {
		results[i] = object{
			"ruleId": f.Code, "ruleIndex": slices.IndexFunc(kinds, func(kind diag.Kind) bool { return kind.Code == f.Code }),
			"level": f.Severity, "message": object{"text": sarifMessage(f)},
			"locations": []object{{"physicalLocation": object{
				"artifactLocation": object{"uri": (&url.URL{Path: locate(f.File)}).String()},
				"region":           sarifRegion(f.Place),
			}}},
		}
	}
	return object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{
			"tool":       object{"driver": object{"name": "Cardloom", "rules": described}},
			"columnKind": "unicodeCodePoints", "results": results,
		}},
	}
}

// sarifText keeps an author's brackets from being read as a link or a placeholder.
var sarifText = strings.NewReplacer("](", `\](`, "{", "{{", "}", "}}")

func sarifMessage(f diag.Finding) string {
	message := f.Message
	if f.Sheet != "" {
		message += " (sheet " + f.Sheet + ", cell " + f.Cell + ")"
	}
	return sarifText.Replace(diag.WithHint(message, f.Hint))
}

// sarifRegion gives the first line for a whole file or a workbook, since GitHub shows no result that lacks a line.
func sarifRegion(at diag.Place) object {
	if at.Line == 0 || at.Sheet != "" {
		return object{"startLine": 1}
	}
	column := max(at.Column, 1)
	return object{"startLine": at.Line, "startColumn": column, "endColumn": column + utf8.RuneCountInString(at.Marked)}
}
