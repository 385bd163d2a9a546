// Command cardloom-sweep runs sim, compare and tune on many machines.
package main

import "github.com/cardloom/cardloom/sweep"

func main() { sweep.Main() }
