package compile

// The names that only the loader has, for the schemas.
var (
	AILevels = aiLevels
	OpNames  = opNames
)
