package testkit

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"

	"github.com/cardloom/cardloom/internal/core/world"
)

// Scrambled returns a value whose exported fields are each left empty or filled at random, however deep they lie.
// It makes no sense, and is for holding one encoder to another.
func Scrambled[T any](seed uint64) *T {
	value := new(T)
	newDice(seed).scramble(reflect.ValueOf(value).Elem(), 0)
	return value
}

func (d *dice) scramble(v reflect.Value, depth int) {
	if !v.CanSet() && v.Kind() != reflect.Struct || depth > 0 && d.IntN(4) == 0 || depth > 12 {
		return
	}
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[json.RawMessage]():
		v.SetBytes([]byte(d.one(`{"a":1}`, `{"a": "b c"}`)))
	case v.Type() == reflect.TypeFor[world.Value]():
		v.Set(reflect.ValueOf(pick(d.Rand, world.Named(d.awkwardText()), world.NumberOf(d.awkwardNumber()))))
	case kind == reflect.Interface:
		v.Set(reflect.ValueOf(pick[any](d.Rand, d.awkwardText(), d.awkwardNumber(), true)))
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(int64(d.Uint64()) >> d.IntN(64))
	case v.CanUint():
		v.SetUint(d.Uint64() >> d.IntN(64))
	case v.CanFloat():
		v.SetFloat(d.awkwardNumber())
	case kind == reflect.String:
		v.SetString(d.awkwardText())
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.scramble(v.Elem(), depth+1)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			d.scramble(v.Field(i), depth+1)
		}
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range d.IntN(4) {
			key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
			d.scramble(key, depth+1)
			d.scramble(value, depth+1)
			v.SetMapIndex(key, value)
		}
	default:
		if size := d.IntN(3); kind == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), size, size))
		}
		for i := range v.Len() {
			d.scramble(v.Index(i), depth+1)
		}
		if object, is := v.Addr().Interface().(interface{ Sort() }); is {
			object.Sort()
		}
	}
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (d *dice) awkwardText() string {
	var text strings.Builder
	for range d.IntN(5) {
		text.WriteString(d.one("a", "Bc", ",", `"`, `\`, "<&>", "\n", "\t", "\x00", "\x7f", "é", "’", "\u2028", "\ufffd"))
	}
	return text.String()
}

func (d *dice) awkwardNumber() float64 {
	return pick(d.Rand, 1, -1, 0.35, d.NormFloat64()) * math.Pow10(pick(d.Rand, 0, 1, d.IntN(60)-30))
}
