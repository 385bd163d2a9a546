package wire

import (
	"encoding/json"
	"iter"
	"slices"
	"sort"
)

// Object is a JSON object as a list in the order of its keys. Saves have it in place of a map, which would take
// longer to fill and to sort than all else that a save needs.
type Object[T any] []Entry[T]

// Entry is a key and its value.
type Entry[T any] struct {
	Key   string
	Value T
}

// ObjectOf returns the entries of a map.
func ObjectOf[T any](m map[string]T) (o Object[T]) {
	keys := make([]string, 0, len(m))
	for key := range m {
		keys = append(keys, key)
	}
	slices.Sort(keys) // to sort the entries would add a sort for each T to the engine that a browser downloads
	for _, key := range keys {
		o.Add(key, m[key])
	}
	return o
}

// Entries is ObjectOf for a caller that keeps nothing, and so need not allocate for a small map.
func Entries[T any](m map[string]T) Object[T] { return entriesIn(make(Object[T], 0, 8), m) }

func entriesIn[T any](o Object[T], m map[string]T) Object[T] {
	if len(m) > cap(o) {
		return ObjectOf(m)
	}
	for key, value := range m {
		o = append(o, Entry[T]{key, value})
		for at := len(o) - 1; at > 0 && key < o[at-1].Key; at-- {
			o[at-1], o[at] = o[at], o[at-1]
		}
	}
	return o
}

// Add appends an entry. Unless the keys are added in order, and once each, call Sort after the last.
func (o *Object[T]) Add(key string, value T) { *o = append(*o, Entry[T]{key, value}) }

// Sort puts the entries in order. Of those with one key it keeps the last that was added.
func (o *Object[T]) Sort() { *o = ObjectOf(o.Map()) }

// place returns where a key is, or would go.
func (o Object[T]) place(key string) (at int, found bool) {
	at = sort.Search(len(o), func(i int) bool { return o[i].Key >= key })
	return at, at < len(o) && o[at].Key == key
}

// Set gives a key a value, and keeps the order.
func (o *Object[T]) Set(key string, value T) {
	if at, found := o.place(key); found {
		(*o)[at].Value = value
	} else {
		*o = slices.Insert(*o, at, Entry[T]{key, value})
	}
}

// Delete removes a key, if it is there.
func (o *Object[T]) Delete(key string) {
	if at, found := o.place(key); found {
		*o = append((*o)[:at], (*o)[at+1:]...)
	}
}

// All yields the entries in order.
func (o Object[T]) All() iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		for i := 0; i < len(o) && yield(o[i].Key, o[i].Value); i++ {
		}
	}
}

// Find returns the value of a key, and whether there is one.
func (o Object[T]) Find(key string) (value T, found bool) {
	at, found := o.place(key)
	if found {
		value = o[at].Value
	}
	return value, found
}

// Get returns the value of a key, or the zero value.
func (o Object[T]) Get(key string) T {
	value, _ := o.Find(key)
	return value
}

// Keys lists the keys.
func (o Object[T]) Keys() []string {
	keys := make([]string, len(o))
	for i := range o {
		keys[i] = o[i].Key
	}
	return keys
}

// Map returns the entries as a map.
func (o Object[T]) Map() map[string]T {
	m := make(map[string]T, len(o))
	for _, entry := range o {
		m[entry.Key] = entry.Value
	}
	return m
}

// MarshalJSON writes an object.
func (o Object[T]) MarshalJSON() ([]byte, error) { return Reflect(nil, o.Map()), nil }

// UnmarshalJSON reads an object, whose keys may be in any order.
func (o *Object[T]) UnmarshalJSON(data []byte) error {
	var m map[string]T
	err := json.Unmarshal(data, &m)
	*o = ObjectOf(m)
	return err
}
