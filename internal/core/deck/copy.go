package deck

// CopyFrom makes d stand as another deck of the same content does, reusing its memory. Copy its world first.
func (d *Deck) CopyFrom(from *Deck) {
	d.Table, d.clock, d.lastSpeaker = from.Table, from.clock, from.lastSpeaker
	d.Passed, d.causesShown = append(d.Passed[:0], from.Passed...), append(d.causesShown[:0], from.causesShown...)
	copy(d.effects, from.effects)
	d.only = from.only

	d.selector.copyFrom(&from.selector)
	d.selector.voices.copyFrom(&from.selector.voices, d.world, from.world)

	copy(d.locks.rows, from.locks.rows)
	d.locks.inReign = append(d.locks.inReign[:0], from.locks.inReign...)
	d.locks.timed.copyFrom(&from.locks.timed)

	d.chains.next = from.chains.next
	d.chains.postponed.copyFrom(&from.chains.postponed)
}

func (t *timeline) copyFrom(from *timeline) {
	t.entries, t.added = append(t.entries[:0], from.entries...), from.added
}
