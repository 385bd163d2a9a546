package check

// flowRules are the findings that rest on what values can be.
var flowRules []checkRule

// flowFacts is what those rules share within a pass.
type flowFacts struct{}
