package pack

import (
	"encoding/binary"
	"math"
	"reflect"

	"github.com/cardloom/cardloom/internal/core/game"
)

// decoder mirrors encoder. After a fault it reads only zeros, which end every list.
type decoder struct {
	in       []byte
	text     string
	damaged  bool
	strings  []string
	pointers []reflect.Value
}

func decode(data []byte) (*game.Content, error) {
	d, content := decoder{in: data}, &game.Content{}
	letters := d.count()
	d.text, d.in = string(d.in[:letters]), d.in[letters:]
	if d.value(reflect.ValueOf(content).Elem()); d.damaged || len(d.in) > 0 {
		return nil, errDamaged
	}
	return content, nil
}

func (d *decoder) fail() { d.in, d.damaged = nil, true }

func read[Number int64 | uint64](d *decoder, varint func([]byte) (Number, int)) Number {
	number, size := varint(d.in)
	if size <= 0 {
		d.fail()
		return 0
	}
	d.in = d.in[size:]
	return number
}

func (d *decoder) number() uint64 { return read(d, binary.Uvarint) }

func (d *decoder) upTo(limit int) int {
	if number := d.number(); number <= uint64(limit) {
		return int(number)
	}
	d.fail()
	return 0
}

// count reads how many things follow, each of which takes a byte at least.
func (d *decoder) count() int { return d.upTo(max(len(d.in)-1, 0)) }

func (d *decoder) present() bool { return d.upTo(1) == 1 }

func (d *decoder) value(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(d.present())
	case v.CanInt():
		v.SetInt(read(d, binary.Varint))
	case v.CanUint():
		v.SetUint(d.number())
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(d.number()))
	case kind == reflect.String:
		v.SetString(d.string())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			d.value(settable(v.Field(i)))
		}
	case kind == reflect.Array:
		d.elements(v)
	case kind == reflect.Slice && d.present():
		count := d.count()
		v.Set(reflect.MakeSlice(v.Type(), count, count))
		d.elements(v)
	case kind == reflect.Map && d.present():
		d.entries(v)
	case kind == reflect.Pointer && d.present():
		d.pointer(v)
	}
}

// settable opens an unexported field, so that caches arrive built and no package needs to know of packs.
func settable(field reflect.Value) reflect.Value {
	if field.CanSet() {
		return field
	}
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}

func (d *decoder) string() string {
	if number := d.upTo(len(d.strings)); number > 0 {
		return d.strings[number-1]
	}
	size := d.upTo(len(d.text))
	d.strings, d.text = append(d.strings, d.text[:size]), d.text[size:]
	return d.strings[len(d.strings)-1]
}

func (d *decoder) elements(v reflect.Value) {
	for i := 0; i < v.Len() && !d.damaged; i++ {
		d.value(v.Index(i))
	}
}

func (d *decoder) entries(v reflect.Value) {
	count := d.count()
	v.Set(reflect.MakeMapWithSize(v.Type(), count))
	for ; count > 0 && !d.damaged; count-- {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		d.value(key)
		d.value(value)
		v.SetMapIndex(key, value)
	}
}

func (d *decoder) pointer(v reflect.Value) {
	switch number := d.upTo(len(d.pointers)); {
	case number == 0:
		v.Set(reflect.New(v.Type().Elem()))
		d.pointers = append(d.pointers, v.Elem().Addr())
		d.value(v.Elem())
	case d.pointers[number-1].Type() == v.Type():
		v.Set(d.pointers[number-1])
	default:
		d.fail()
	}
}
