package battles

// OpNames are names that only the loader has, for the schemas.
var OpNames = opNames
