package pack

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// encoder writes values as varints. A string or a pointer is written in full once, and then by its number,
// so what was shared stays shared.
type encoder struct {
	out      []byte
	text     []byte // the strings' letters, which compress better apart from the numbers
	err      error
	strings  map[string]int
	pointers map[pointer]int
}

type pointer struct {
	address uintptr
	to      reflect.Type
}

func newEncoder() *encoder { return &encoder{strings: map[string]int{}, pointers: map[pointer]int{}} }

// isRebuilt reports whether Decode fills in functions of this type.
func isRebuilt(t reflect.Type) bool {
	return t == reflect.TypeFor[func(battle.Call)]() || t == reflect.TypeFor[func(scheduler.Situation) bool]()
}

func (e *encoder) number(n uint64) { e.out = binary.AppendUvarint(e.out, n) }

// present writes whether v is there, and returns that.
func (e *encoder) present(is bool) bool {
	if is {
		e.number(1)
	} else {
		e.number(0)
	}
	return is
}

// first writes the number of a key, and reports whether it is new.
func first[Key comparable](e *encoder, numbers map[Key]int, key Key) bool {
	number, known := numbers[key]
	if !known {
		numbers[key] = len(numbers) + 1
	}
	e.number(uint64(number))
	return !known
}

func (e *encoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		e.present(v.Bool())
	case v.CanInt():
		e.out = binary.AppendVarint(e.out, v.Int())
	case v.CanUint():
		e.number(v.Uint())
	case v.CanFloat():
		e.number(math.Float64bits(v.Float()))
	case kind == reflect.String:
		if first(e, e.strings, v.String()) {
			e.number(uint64(v.Len()))
			e.text = append(e.text, v.String()...)
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			e.value(v.Field(i))
		}
	case kind == reflect.Array:
		e.elements(v)
	case kind == reflect.Slice:
		if e.present(!v.IsNil()) {
			e.number(uint64(v.Len()))
			e.elements(v)
		}
	case kind == reflect.Map:
		if e.present(!v.IsNil()) {
			e.entries(v)
		}
	case kind == reflect.Pointer:
		if e.present(!v.IsNil()) && first(e, e.pointers, pointer{v.Pointer(), v.Type()}) {
			e.value(v.Elem())
		}
	case !isRebuilt(v.Type()):
		e.err = fmt.Errorf("content holds a %s, which cannot be packed", v.Type())
	}
}

func (e *encoder) elements(v reflect.Value) {
	for i := range v.Len() {
		e.value(v.Index(i))
	}
}

func (e *encoder) entries(v reflect.Value) {
	type entry struct {
		order      []byte
		key, value reflect.Value
	}
	entries := make([]entry, 0, v.Len())
	for each := v.MapRange(); each.Next(); {
		alone := newEncoder()
		alone.value(each.Key())
		entries = append(entries, entry{append(alone.text, alone.out...), each.Key(), each.Value()})
	}
	slices.SortFunc(entries, func(a, b entry) int { return bytes.Compare(a.order, b.order) })
	e.number(uint64(len(entries)))
	for _, entry := range entries {
		e.value(entry.key)
		e.value(entry.value)
	}
}
