// Below its imports, this is as docs/c.md had it.
package main

import "github.com/cardloom/cardloom/testdata/promised/go/examples/extensions/rules"

import "github.com/cardloom/cardloom/clib"

func init() { clib.Use(rules.Extensions) }
func main() {}
