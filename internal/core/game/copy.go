package game

// Copy makes another game of the same content stand as g does, reusing that game's memory, and returns it.
// With nil it makes a new one. It is what a search returns to a state by: a few flat copies, where a save looks up names.
func (g *Game) Copy(into *Game) *Game {
	if into == nil {
		into = assemble(g.Content, 0)
	}
	into.World.CopyFrom(g.World)
	into.Deck.CopyFrom(g.Deck)
	into.Scheduler.CopyFrom(g.Scheduler)
	into.Rand, into.Mode, into.Open, into.Ending = g.Rand, g.Mode, g.Open, g.Ending
	into.Seed = g.Seed
	into.acted = append(into.acted[:0], g.acted...)
	into.agenda = agenda{
		append(into.agenda.asked[:0], g.agenda.asked...), append(into.agenda.waiting[:0], g.agenda.waiting...),
		append(into.agenda.later[:0], g.agenda.later...), g.agenda.then,
	}
	into.loadout = loadout{
		g.loadout.character, append(into.loadout.changes[:0], g.loadout.changes...),
		append(into.loadout.relics[:0], g.loadout.relics...),
	}
	into.Pick = Pick{g.Pick.Verb, g.Pick.Stock, append(into.Pick.Items[:0], g.Pick.Items...), g.Pick.Sold}

	reply := &into.Reply
	reply.Remark, reply.Actors, reply.Values = g.Reply.Remark, append(reply.Actors[:0], g.Reply.Actors...), append(reply.Values[:0], g.Reply.Values...)
	into.Fight.copyFrom(&g.Fight)
	return into
}

func (f *Fight) copyFrom(from *Fight) {
	state, modifiers, deck := f.State, f.setup.Modifiers, f.setup.Fighters[0].Deck
	relics, tied := f.setup.Fighters[0].Statuses, f.setup.Tied
	*f = *from
	if from.State != nil {
		f.State = from.State.Clone(state)
	}
	// These are buffers, which the next fight writes over.
	modifiers = append(modifiers[:0], from.setup.Modifiers...)
	deck = append(deck[:0], from.setup.Fighters[0].Deck...)
	f.setup.Modifiers, f.setup.Fighters[0].Deck = modifiers, deck
	tied = append(tied[:0], from.setup.Tied...)
	relics = append(relics[:0], from.setup.Fighters[0].Statuses...)
	f.setup.Tied, f.setup.Fighters[0].Statuses = tied, relics
}
