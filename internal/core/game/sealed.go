package game

// Sealed is Content as programs outside this module hold it, with nothing of it in reach to become a promise.
type Sealed struct{ content *Content }

// Seal hides content. Nil stays nil.
func Seal(content *Content) *Sealed {
	if content == nil {
		return nil
	}
	return &Sealed{content}
}

// Unseal returns the content that s hides.
func Unseal(s *Sealed) *Content { return s.content }
