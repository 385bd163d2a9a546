// Command package builds the archives of a release, from the commit that is checked out:
//
//	go run ./tools/package [-o dist] [-only windows/amd64,linux/arm64]
//
// The same commit, tags and Go give the same bytes on any machine.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
)

var platforms = []string{"windows/amd64", "windows/arm64", "linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64"}

func main() {
	out := flag.String("o", "dist", "the `folder` to write")
	only := flag.String("only", strings.Join(platforms, ","), "the `platforms` to build for")
	flag.Parse()
	wanted := strings.Split(*only, ",")
	if flag.NArg() > 0 || slices.ContainsFunc(wanted, func(platform string) bool { return !slices.Contains(platforms, platform) }) {
		flag.Usage()
		os.Exit(2)
	}
	if err := packageCheckout(*out, wanted); err != nil {
		fmt.Fprintln(os.Stderr, "package:", err)
		os.Exit(1)
	}
}

func packageCheckout(out string, wanted []string) error {
	repository, err := shell{}.run("git", "rev-parse", "--show-toplevel")
	if err != nil {
		return err
	}
	if changes, _ := (shell{}).run("git", "status", "--porcelain"); changes != "" {
		fmt.Fprintln(os.Stderr, "What is not committed is left out.")
	}
	return release(strings.TrimSpace(repository), out, wanted, os.Stdout)
}
