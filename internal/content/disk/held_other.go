//go:build !windows

package disk

// held is nil, since an open file can be replaced here.
func held(string) error { return nil }
