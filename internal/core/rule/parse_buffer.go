package rule

// Buffer is memory for parsing many rules in turn, which is otherwise most of what loading allocates.
// What it returns holds until its next call.
type Buffer struct {
	whole, term scanner
	reading     reading
	condition   ParsedCondition
	outcome     ParsedOutcome
}

func (b *Buffer) scan(p Parser, source string) *scanner {
	b.reading = reading{}
	b.whole = scanner{Parser: p, source: source, end: len(source), reading: &b.reading}
	return &b.whole
}

// Condition is Parser.Condition.
func (b *Buffer) Condition(p Parser, source string) (ParsedCondition, []Fault) {
	s := b.scan(p, source)
	if !s.more() {
		return nil, nil
	}
	b.condition = readTermsInto(b.condition, s, &b.term, (*scanner).term)
	return b.condition, s.faults
}

// Outcome is Parser.Outcome.
func (b *Buffer) Outcome(p Parser, source string) (ParsedOutcome, []Fault) {
	s := b.scan(p, source)
	if s.mayRoll = true; !s.more() {
		return nil, nil
	}
	b.outcome = readTermsInto(b.outcome, s, &b.term, (*scanner).step)
	return b.outcome, s.faults
}
