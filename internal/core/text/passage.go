package text

// Passage is a message with what a translator needs to know around it.
type Passage struct {
	Message
	Speaker  string   // who says it, or who is being answered
	Question string   // the card's question or the event's text that it follows
	Choice   string   // the answer that it replies to
	Subject  string   // the name of what it describes
	Filled   bool     // play fills in its markup
	Roles    []string // that its placeholders may name
}
