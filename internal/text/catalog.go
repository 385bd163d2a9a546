// Package text holds what a player reads: messages, the catalogue that
// translates them, and the placeholders inside them.
package text

// Key names a message in every language.
type Key struct {
	Owner string // "card:harvest", "cast:miller", or "engine" for Cardloom's own words
	Field string // "question", "name"
}

func (k Key) String() string { return k.Owner + "/" + k.Field }

// Message is a string for a player, as its author wrote it. Only
// Catalog.Lookup and Catalog.Count turn one into something to show.
type Message struct {
	Key
	Source string
	Plural string // the source text for a count other than 1, if it differs
}

// Catalog is one language's translations. The nil catalogue is the source language.
type Catalog struct {
	// Forms holds each message's translation: one form, or one for each plural class.
	Forms map[Key][]string
}

// Lookup returns m in the catalogue's language, or as written if it has no translation.
func (c *Catalog) Lookup(m Message) string { return c.Count(m, 1) }

// Count is Lookup for a message that speaks of n things.
func (c *Catalog) Count(m Message, n int) string {
	form, source := 0, m.Source
	if n != 1 && m.Plural != "" {
		form, source = 1, m.Plural
	}
	if c != nil && source != "" {
		if forms := c.Forms[m.Key]; form < len(forms) && forms[form] != "" {
			return forms[form]
		}
	}
	return source
}

// Format looks m up and fills its placeholders from pairs of name and value.
func (c *Catalog) Format(m Message, pairs ...string) string {
	return FillPairs(c.Lookup(m), pairs...)
}

// Own declares one of Cardloom's own messages.
func Own(field, source string) Message {
	return Message{Key: Key{Owner: "engine", Field: field}, Source: source}
}

// OwnCounted declares one of Cardloom's own messages that has a plural.
func OwnCounted(field, one, many string) Message {
	m := Own(field, one)
	m.Plural = many
	return m
}

// IsOwn reports whether m is one of Cardloom's own messages, not an author's.
func (m Message) IsOwn() bool { return m.Owner == "engine" }
