package disk

import (
	"regexp"
	"strings"
)

var deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)`)

// NotOnWindows says why Windows cannot have a file at a slash-separated path, or returns "" if it can.
func NotOnWindows(path string) string {
	for name := range strings.SplitSeq(path, "/") {
		if device := deviceName.FindStringSubmatch(name); device != nil {
			return device[1] + " is the name of a device there"
		}
		if at := strings.IndexAny(name, `<>:"\|?*`); at >= 0 {
			return "a name there cannot hold " + name[at:at+1]
		}
		if strings.HasSuffix(name, ".") || strings.HasSuffix(name, " ") {
			return "a name there cannot end in a dot or a space"
		}
	}
	return ""
}
