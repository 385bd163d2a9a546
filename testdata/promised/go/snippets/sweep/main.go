// Below its imports, this is as docs/machines.md had it.
package main

import "github.com/cardloom/cardloom/sweep"
import "github.com/cardloom/cardloom/testdata/promised/go/examples/extensions/rules"

func main() { sweep.Main(rules.Extensions) }
