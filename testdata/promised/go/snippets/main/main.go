// Below its imports, this is as docs/embedding.md had it.
package main

import "github.com/cardloom/cardloom"
import "github.com/cardloom/cardloom/testdata/promised/go/examples/extensions/rules"

func main() { cardloom.Main(rules.Extensions) }
