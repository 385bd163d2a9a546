// Package wire writes JSON quickly, in the very bytes that encoding/json would. The encoders that tools/typegen
// generates for replies and saves are made of its calls.
//
// A function that takes a key adds that, a value and a comma. The key is spelt out, as in `"turn":`, and is empty
// in a list. Close takes the last comma away.
package wire

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"unicode/utf8"
)

// Open begins an object or a list. The key has its bracket, as in `"cards":[`.
func Open(out []byte, key string) []byte { return append(out, key...) }

// Close ends an object or a list.
func Close(out []byte, bracket byte) []byte { return append(Trim(out), bracket, ',') }

// CloseOrNull is Close for a map or a slice, which is null if it is nil.
func CloseOrNull(out []byte, bracket byte, isNil bool) []byte {
	if isNil {
		return Null(out[:len(out)-1], "")
	}
	return Close(out, bracket)
}

// Trim takes away the comma after the last value.
func Trim(out []byte) []byte {
	if last := len(out) - 1; out[last] == ',' {
		return out[:last]
	}
	return out
}

// Key adds a key that is not known beforehand. Its value follows with an empty one.
func Key(out []byte, name string) []byte { return append(Quote(out, name), ':') }

// Null adds null.
func Null(out []byte, key string) []byte { return append(append(out, key...), "null,"...) }

// Bool adds true or false.
func Bool(out []byte, key string, b bool) []byte {
	return append(strconv.AppendBool(append(out, key...), b), ',')
}

// Int adds a whole number.
func Int(out []byte, key string, n int64) []byte {
	if out = append(out, key...); 0 <= n && n < 10 {
		return append(out, byte('0'+n), ',')
	} else if 10 <= n && n < 100 {
		return append(out, byte('0'+n/10), byte('0'+n%10), ',')
	}
	return append(strconv.AppendInt(out, n, 10), ',')
}

// Digits adds a number as a string, which keeps all its 64 bits in any language.
func Digits(out []byte, key string, n uint64) []byte {
	return append(strconv.AppendUint(append(append(out, key...), '"'), n, 10), '"', ',')
}

// Float adds a number.
func Float(out []byte, key string, f float64) []byte {
	switch size := math.Abs(f); {
	case f == math.Trunc(f) && 1 <= size && size < 1e15, math.Float64bits(f) == 0:
		return Int(out, key, int64(f))
	case 1e-6 <= size && size < 1e21:
		return append(strconv.AppendFloat(append(out, key...), f, 'f', -1, 64), ',')
	}
	return append(Reflect(append(out, key...), f), ',') // it has an exponent
}

// String adds a text.
func String(out []byte, key, s string) []byte { return append(Quote(append(out, key...), s), ',') }

// Strings adds a list of texts.
func Strings(out []byte, key string, list []string) []byte {
	out = append(append(out, key...), '[')
	for _, s := range list {
		out = append(Quote(out, s), ',')
	}
	return CloseOrNull(out, ']', list == nil)
}

// Raw adds what is JSON already.
func Raw(out []byte, key string, raw json.RawMessage) []byte {
	if raw == nil || bytes.ContainsAny(raw, " \t\r\n") {
		return Any(out, key, raw)
	}
	return append(append(append(out, key...), raw...), ',')
}

// Any adds a value of any type.
func Any(out []byte, key string, value any) []byte {
	switch value := value.(type) {
	case string:
		return String(out, key, value)
	case float64:
		return Float(out, key, value)
	}
	return append(Reflect(append(out, key...), value), ',')
}

// Reflect adds plain data as encoding/json writes it, with <, > and & as they are, and no comma.
func Reflect(out []byte, value any) []byte {
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // only a channel, a function or a NaN could cause this, and plain data has none
	}
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

// Quote adds a text in its quotes, and no comma.
func Quote(out []byte, s string) []byte {
	out = append(out, '"')
	if plain := plainPrefix(s); plain < len(s) {
		return escape(append(out, s[:plain]...), s[plain:])
	}
	return append(append(out, s...), '"')
}

// escape adds the rest of a text, and its closing quote.
func escape(out []byte, s string) []byte {
	for {
		plain := plainPrefix(s)
		if out, s = append(out, s[:plain]...), s[plain:]; s == "" {
			return append(out, '"')
		}
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == '"', r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r < ' ', r == utf8.RuneError, r == '\u2028', r == '\u2029':
			quoted := Reflect(nil, s[:size])
			out = append(out, quoted[1:len(quoted)-1]...)
		default:
			out = append(out, s[:size]...)
		}
		s = s[size:]
	}
}

// isPlain marks the bytes that stand for themselves in a text.
var isPlain = func() (plain [256]bool) {
	for c := ' '; c < utf8.RuneSelf; c++ {
		plain[c] = c != '"' && c != '\\'
	}
	return plain
}()

// arePlain is isPlain for the first eight bytes of a text at once. Each term sets the top bit of a byte that is not.
func arePlain(s string) bool {
	const each = 0x0101010101010101
	_ = s[7]
	b := uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
	return (b|(b-each*' ')|((b^(each*'"'))-each)|((b^(each*'\\'))-each))&(each*0x80) == 0
}

func plainPrefix(s string) (length int) {
	for length+8 <= len(s) && arePlain(s[length:]) {
		length += 8
	}
	if len(s) >= 8 && len(s)-length < 8 && arePlain(s[len(s)-8:]) {
		return len(s)
	}
	for length < len(s) && isPlain[s[length]] {
		length++
	}
	return length
}

// IsZero reports whether what a pointer leads to is its type's zero value.
func IsZero(pointer any) bool { return reflect.ValueOf(pointer).Elem().IsZero() }
