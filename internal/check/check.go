// Package check finds what is wrong with the meaning of a game that may well load: a list of rules, run over its content.
package check

import (
	"slices"

	"github.com/cardloom/cardloom/internal/compile"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/game"
)

// checkRule is one kind of finding. To add one, add it to a list in rules; the tests then ask for its section in docs/findings.md.
type checkRule struct {
	code     diag.Code
	severity diag.Severity
	summary  string
	find     func(*pass)
}

var rules = slices.Concat(flowRules)

// Kinds describes every code that Run can give.
func Kinds() []diag.Kind {
	kinds := slices.Clone(diag.LoadKinds)
	for _, r := range rules {
		kinds = append(kinds, diag.Kind{Code: r.code, Severity: r.severity, Summary: r.summary})
	}
	return kinds
}

// pass is one run of the rules over a project.
type pass struct {
	*compile.Project
	content *game.Content
	flowFacts

	rule     *checkRule
	findings []diag.Finding
	omitted  int
}

// report adds a finding of the rule that is running. hint says what to do about it.
func (p *pass) report(at compile.Spot, message, hint string) {
	if len(p.findings) >= diag.MaxFindings {
		p.omitted++
		return
	}
	p.findings = append(p.findings, diag.Finding{Code: p.rule.code, Severity: p.rule.severity, Place: at.Place(), Message: message, Hint: hint})
}

// Run returns all the findings of a project, those of loading among them, in reading order.
func Run(project *compile.Project) []diag.Finding {
	p := &pass{Project: project, content: project.Content, findings: project.Findings()}
	if project.Blind() {
		return p.findings
	}
	for i := range rules {
		p.rule = &rules[i]
		p.rule.find(p)
	}
	return diag.Sort(p.findings, p.omitted)
}
