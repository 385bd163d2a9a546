package sweep

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"runtime/debug"
	"strings"
)

// buildName is the same for two programs only if they play alike. Work goes only to workers with the sender's,
// since another build could not unpack the game, or would add the results of other rules to the totals.
func buildName() (string, error) {
	const digits = 12
	info, _ := debug.ReadBuildInfo()
	identity, known := sourceOf(info)
	if !known {
		path, err := os.Executable()
		if err == nil {
			identity, err = os.ReadFile(path)
		}
		if err != nil {
			return "", fmt.Errorf("this program cannot tell which build it is: %w", err)
		}
	}
	sum := sha256.Sum256(identity)
	return hex.EncodeToString(sum[:])[:digits], nil
}

// sourceOf names the source of a build, if all of it has a version. That is the same on every platform.
func sourceOf(info *debug.BuildInfo) ([]byte, bool) {
	if info == nil || !strings.HasPrefix(info.Main.Version, "v") || strings.HasSuffix(info.Main.Version, "+dirty") {
		return nil, false
	}
	for _, module := range info.Deps {
		if module.Replace != nil || !strings.HasPrefix(module.Version, "v") {
			return nil, false
		}
	}
	return []byte(info.Path + "@" + info.Main.Version), true
}
