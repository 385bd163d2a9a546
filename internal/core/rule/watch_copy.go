package rule

// CopyFrom makes t know what another watcher of the same list does, reusing its memory.
func (t *Watcher) CopyFrom(from *Watcher) {
	t.read = from.read
	copy(t.cursors, from.cursors)
	copy(t.groups, from.groups)
	copy(t.holding, from.holding)
	copy(t.passed, from.passed)
	t.touched = append(t.touched[:0], from.touched...)
	for section, stale := range from.stale {
		t.stale[section] = append(t.stale[section][:0], stale...)
	}
}
