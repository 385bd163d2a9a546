// Package version says which Cardloom a program holds.
package version

import "runtime/debug"

// Module is the path of Cardloom's Go module.
const Module = "github.com/cardloom/cardloom"

// Unknown is the version of a build that Go has not stamped.
const Unknown = "devel"

// String returns the version of the running program.
func String() string {
	if info, known := debug.ReadBuildInfo(); known {
		return Of(info)
	}
	return Unknown
}

// Of returns the version that Go stamped on the module, also within a team's own program.
func Of(info *debug.BuildInfo) string {
	for _, m := range append(info.Deps, &info.Main) {
		if m.Path == Module && m.Replace == nil && m.Version != "" && m.Version != "(devel)" {
			return m.Version
		}
	}
	return Unknown
}
