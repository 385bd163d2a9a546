package wording

// movePieces say which moves a holder has, and when it takes each.
var movePieces = []piece{
	{"moves-one", "Makes this move at the end of your turn, and does not attack.", ""},
	{"moves-one-foe", "Makes this move in each of its turns.", ""},
	{"moves-in-order", "Makes the next of these moves at the end of your turn, and does not attack.", ""},
	{"moves-in-order-foe", "Makes these moves in order.", ""},
	{"moves-by-weight", "Makes one of these moves at random at the end of your turn, and does not attack.", ""},
	{"moves-by-weight-foe", "Makes these moves at random.", ""},
	{"move", "{head}: {text}", ""},
	{"move-terms", "{name} ({terms})", ""},
	{"apart", "{a}; {b}", ""},
	{"move-first", "opening move", ""},
	{"move-urgent", "before any other", ""},
	{"move-once", "once", ""},
	{"move-unweighted", "out of the usual order", ""},
	{"move-weight", "weight {n}", ""},
	{"move-not-twice", "never twice in a row", ""},
	{"move-in-a-row", "at most {n} time in a row", "at most {n} times in a row"},
	{"move-if", "only if {if}", ""},
	{"move-instead", "otherwise {moves}", ""},
	{"move-next", "followed by {moves}", ""},
	{"intending", "{noun} whose next move is {move}", sameForMany},
	{"having-made", "{noun} that has used {move}", "{noun} that have used {move}"},
	{"next-move", "next move", ""},
	{"intends", "{whose} is {move}", ""},
	{"has-made", "{who} has used {move}", ""},
}
