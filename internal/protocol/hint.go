package protocol

// Hint is what the AI would do.
type Hint struct{}

func (s *Session) serveHint(*request, *reply) error {
	return refuse("no_battle", "a hint needs a battle")
}
