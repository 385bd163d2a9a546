package main

// kind is what a JSON value is. The names are those of JSON Schema.
type kind string

const (
	aString  kind = "string"
	anInt    kind = "integer"
	aNumber  kind = "number"
	aBool    kind = "boolean"
	anArray  kind = "array"
	anObject kind = "object"
	aMap     kind = "map"
	anEnum   kind = "enum"
	aUnion   kind = "union"
	digits   kind = "digits" // a whole number, or its digits as a string
	aValue   kind = "value"  // a number or a string
	anything kind = "anything"
)

// shape is how a Go type looks in JSON.
type shape struct {
	kind      kind
	name, doc string // of one that is declared once and referred to
	item      *shape // of an array or a map
	length    int    // of an array that always has the same
	fields    []field
	values    []value // of an enum
	variants  []variant
	opaque    bool // a client keeps it as it is, so most of its fields are not listed
}

type field struct {
	name, doc          string
	shape              *shape
	optional, nullable bool
}

type value struct{ text, doc string }

// variant is one member of a union, which the value of the union's first field chooses.
type variant struct {
	value
	fields []field
}
