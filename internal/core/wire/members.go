package wire

// Members visits the members of a simple object: one whose values are whole numbers, true, false, texts in ASCII
// with no escape, or simple objects. A value comes as it is written. It reports whether all the data is such an
// object, and visit took each member. Anything else is for encoding/json, which can say what is wrong with it.
func Members(data []byte, visit func(key, value []byte) bool) bool {
	s := scanner{data: data}
	return s.object(visit, 0) && s.next() == 0 && s.at == len(data)
}

// Text returns what stands between the quotes of a value that Members gave, and whether it is a text.
func Text(value []byte) (text []byte, is bool) {
	if value[0] != '"' {
		return nil, false
	}
	return value[1 : len(value)-1], true
}

type scanner struct {
	data []byte
	at   int
}

// next skips white space, and returns the byte after it, or 0 at the end.
func (s *scanner) next() byte {
	for ; s.at < len(s.data); s.at++ {
		if c := s.data[s.at]; c != ' ' && c != '\t' && c != '\r' && c != '\n' {
			return c
		}
	}
	return 0
}

func (s *scanner) accept(c byte) bool {
	if s.next() != c {
		return false
	}
	s.at++
	return true
}

func (s *scanner) object(visit func(key, value []byte) bool, depth int) bool {
	if depth > 1 || !s.accept('{') {
		return false
	}
	for more := true; more; more = s.accept(',') {
		key, isText := s.value(depth)
		if isText = isText && key[0] == '"'; !isText || !s.accept(':') {
			return false
		}
		if value, simple := s.value(depth); !simple || visit != nil && !visit(key[1:len(key)-1], value) {
			return false
		}
	}
	return s.accept('}')
}

func (s *scanner) value(depth int) (written []byte, simple bool) {
	first := s.next()
	start := s.at
	switch first {
	case '{':
		simple = s.object(nil, depth+1)
	case '"':
		for s.at++; s.at < len(s.data) && isPlain[s.data[s.at]]; s.at++ {
		}
		if simple = s.at < len(s.data) && s.data[s.at] == '"'; simple {
			s.at++
		}
	case 't':
		simple = s.word("true")
	case 'f':
		simple = s.word("false")
	default:
		s.word("-")
		digits := s.at
		for s.at < len(s.data) && '0' <= s.data[s.at] && s.data[s.at] <= '9' {
			s.at++
		}
		simple = s.at == digits+1 || s.at > digits && s.data[digits] != '0'
	}
	return s.data[start:s.at], simple
}

func (s *scanner) word(word string) bool {
	end := s.at + len(word)
	if end > len(s.data) || string(s.data[s.at:end]) != word {
		return false
	}
	s.at = end
	return true
}
