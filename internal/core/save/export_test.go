package save

// AppendSorted is the encoder of the hash.
var AppendSorted = appendSortedGameSaved
