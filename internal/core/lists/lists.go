// Package lists has the few operations on slices that the standard library lacks.
package lists

import (
	"slices"
	"sort"
)

// Map returns what each item becomes, in order. It is nil for no items.
func Map[T, U any](list []T, becomes func(T) U) []U {
	all := slices.Grow([]U(nil), len(list))
	for _, item := range list {
		all = append(all, becomes(item))
	}
	return all
}

// Filter returns the items that pass a test, in a new list. That is nil only if list is.
func Filter[T any](list []T, passes func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !passes(item) })
}

// Every reports whether all the items pass a test.
func Every[T any](list []T, passes func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !passes(item) })
}

// AddOnce appends an item, unless the list has it already.
func AddOnce[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Find returns the first item that matches, or the zero value.
func Find[T any](items []T, matches func(T) bool) (found T) {
	if at := slices.IndexFunc(items, matches); at >= 0 {
		return items[at]
	}
	return found
}

// InOrder returns the numbers below count, sorted by their names.
func InOrder[N ~int32](count int, name func(N) string) []N {
	numbers, names := make([]N, count), make([]string, count)
	for i := range numbers {
		numbers[i], names[i] = N(i), name(N(i))
	}
	sort.Slice(numbers, func(i, j int) bool { return names[numbers[i]] < names[numbers[j]] })
	return numbers
}
