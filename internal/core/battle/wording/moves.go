package wording

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// OfIntent returns what a move does, with the damage that it would deal now: the author's own words, if they gave any.
func OfIntent(content *battle.Content, catalog *text.Catalog, def *battle.Def, intent *battle.Intent) string {
	w := writerOf(content, catalog, def)
	w.numbers = intent.Numbers
	return w.finish(w.moveText(intent.Move))
}

func (w *writer) moveText(move *battle.Move) string {
	w.begin(moment{})
	w.ownTurn = true
	clauses, _ := w.clauses(w.effectsOf(move.Effects), nil, false)
	if len(clauses) == 0 {
		clauses = []string{w.say("do-nothing")}
	}
	for i, clause := range clauses {
		clauses[i] = w.sentence(clause)
	}
	return cmp.Or(w.caption(move.Text), w.chain("sentences", clauses))
}

func (w *writer) caption(id battle.Caption) string { return w.catalog.Lookup(w.content.Caption(id)) }

// moves has a line for each of a holder's, with when it is taken, after one that says how they follow each other.
func (w *writer) moves(def *battle.Def) (lines []string) {
	switch {
	case len(def.Moves) == 0:
		return nil
	case len(def.Moves) == 1:
		lines = append(lines, w.say("moves-one"))
	case def.ByWeight:
		lines = append(lines, w.say("moves-by-weight"))
	default:
		lines = append(lines, w.say("moves-in-order"))
	}
	for i := range def.Moves {
		move := &def.Moves[i]
		head := w.caption(move.Name)
		if terms := w.moveTerms(def, move); len(terms) > 0 {
			head = w.say("move-terms", "name", head, "terms", w.chain("apart", terms))
		}
		lines = append(lines, w.say("move", "head", head, "text", w.moveText(move)))
	}
	return lines
}

func (w *writer) moveTerms(def *battle.Def, move *battle.Move) (terms []string) {
	add := func(applies bool, key string, n int32) {
		if applies {
			terms = append(terms, w.count(key, n))
		}
	}
	add(move.First, "move-first", 1)
	add(move.Urgent, "move-urgent", 1)
	add(move.Once, "move-once", 1)
	add(move.Weight == 0, "move-unweighted", 1)
	add(move.Weight > 0 && def.ByWeight, "move-weight", move.Weight)
	add(move.InARow == 1, "move-not-twice", 1)
	add(move.InARow > 1, "move-in-a-row", move.InARow)
	if w.begin(moment{}); len(move.If) > 0 {
		terms = append(terms, w.say("move-if", "if", w.condition(move.If)))
	}
	if move.Instead != nil {
		terms = append(terms, w.say("move-instead", "moves", w.weighted(def, move.Instead)))
	}
	if move.Next != nil {
		terms = append(terms, w.say("move-next", "moves", w.weighted(def, move.Next)))
	}
	return terms
}

// weighted names the moves that have a weight, with the chance of each if they are not all as likely.
func (w *writer) weighted(def *battle.Def, weights []int32) string {
	var names []string
	total, most := int32(0), slices.Max(weights)
	for _, weight := range weights {
		total += weight
	}
	even := !slices.ContainsFunc(weights, func(weight int32) bool { return weight != 0 && weight != most })
	for i, weight := range weights {
		if name := w.caption(def.Moves[i].Name); weight > 0 && even {
			names = append(names, name)
		} else if weight > 0 {
			names = append(names, w.count("option-chance", weight, "effects", name, "total", digits(total)))
		}
	}
	return w.list("or", names)
}

// moveName is that of the writer's own move with an id, or else that of the first holder's to have one.
func (w *writer) moveName(id battle.MoveID) string {
	find := func(def *battle.Def) int {
		return slices.IndexFunc(def.Moves, func(m battle.Move) bool { return m.ID == id })
	}
	def := w.def
	for i := 0; (def == nil || find(def) < 0) && i < len(w.content.Defs); i++ {
		def = &w.content.Defs[i]
	}
	return w.caption(def.Moves[find(def)].Name)
}
