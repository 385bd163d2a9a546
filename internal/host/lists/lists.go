// Package lists is what the package slices lacks. A list that it returns is new, and is nil if it is empty.
package lists

import "slices"

// Map returns what each item becomes.
func Map[T, U any](items []T, becomes func(T) U) []U {
	all := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		all = append(all, becomes(item))
	}
	return all
}

// Filter returns the items that match.
func Filter[T any](items []T, matches func(T) bool) (kept []T) {
	for _, item := range items {
		if matches(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Find returns the first item that matches, or the zero value.
func Find[T any](items []T, matches func(T) bool) (found T) {
	if at := slices.IndexFunc(items, matches); at >= 0 {
		return items[at]
	}
	return found
}
