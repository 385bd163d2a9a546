// Package version says which Cardloom is running.
package version

import "runtime/debug"

const module = "github.com/cardloom/cardloom"

// String returns the version that Go stamped on the module, also within a team's own program, or else "devel".
func String() string {
	if info, known := debug.ReadBuildInfo(); known {
		for _, m := range append(info.Deps, &info.Main) {
			if m.Path == module && m.Replace == nil && m.Version != "" && m.Version != "(devel)" {
				return m.Version
			}
		}
	}
	return "devel"
}
