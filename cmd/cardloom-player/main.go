// Command cardloom-player is the engine alone: it speaks the protocol for one exported game. `export godot` ships it.
package main

import "github.com/cardloom/cardloom/internal/host/player"

func main() { player.Main() }
